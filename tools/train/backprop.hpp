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
    struct alignas(64) Inputs : std::array<float, input_count> {};
    /// One feature replaced another in a window's sums.
    struct Edit {
        int window;
        int added;
        int removed;
    };
    struct TermEdit {
        int index;
        float sign;
    };
    /// Where an example's entries begin in `edits_`, `term_edits_` and `refreshed_`.
    struct Mark {
        std::size_t edit;
        std::size_t term;
        std::size_t refresh;
    };

    void record(const Tiles* before, const Tiles& after);
    void forward_block(const Floats* features, std::vector<Floats>& slopes);
    void backward_head(const Model& model, std::span<const float> errors, Model& gradient);
    void backward_block(const std::vector<Floats>& slopes, Floats* features);

    const Layout* layout_ = nullptr;
    std::size_t count_ = 0;
    /// One for each example, and one for the end.
    std::vector<Mark> marks_;
    std::vector<Edit> edits_;
    std::vector<TermEdit> term_edits_;
    /// The windows whose outputs changed, and for each block the slope of the activation each time.
    std::vector<int> refreshed_;
    std::vector<std::vector<Floats>> slopes_;

    // By example.
    std::vector<Inputs> inputs_;
    std::vector<Hidden> hidden_;
    /// The derivative of the loss by the inputs, summed over this example and the later ones.
    std::vector<Inputs> pulls_;
};

}  // namespace taquin::learned
