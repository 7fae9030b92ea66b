#pragma once

#include <array>
#include <span>
#include <vector>

#include "train/lesson.hpp"
#include "train/model.hpp"

namespace taquin::learned {

/// The forward and backward pass in floats.
///
/// Like the evaluator, the forward pass goes from one example to the next by the cells that differ. It records each
/// step, and the backward pass plays them in reverse, so neither pays for the cells that a lesson's boards share.
class Backprop {
public:
    /// The model's excess for each example.
    std::vector<float> forward(const Model& model, const Lesson& lesson);
    /// Adds the gradient of the last forward pass, given the derivative of the loss by each excess.
    void backward(const Model& model, std::span<const float> errors, Model& gradient);

private:
    using Pools = std::array<Floats, 2>;
    /// One feature replaced another in a window's sums.
    struct Edit {
        int window;
        int added;
        int removed;
    };
    struct Trace {
        /// By block of channels.
        std::vector<Pools> pools;
        /// The derivative of the loss by one block of the pools, summed over this example and the later ones.
        Pools pull;
        std::vector<float> hidden;
        /// Where its entries begin in `edits_` and `refreshed_`.
        std::size_t first_edit;
        std::size_t first_refresh;
    };

    void record_edits(const Tiles* before, const Tiles& after);
    void update_pools(const Model& model, Trace& trace);
    void backward_block(const Model& model, int block, std::span<const float> errors, Model& gradient);

    const Layout* layout_ = nullptr;
    /// Both by block of channels, then by window.
    std::vector<Floats> sums_;
    std::vector<Floats> outputs_;
    std::vector<Trace> traces_;
    std::vector<Edit> edits_;
    /// The windows whose outputs changed, and for each block the slope of the activation each time.
    std::vector<int> refreshed_;
    std::vector<std::vector<Floats>> slopes_;
};

}  // namespace taquin::learned
