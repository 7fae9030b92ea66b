#pragma once

#include <memory>

#include "bounds/multi/colouring.hpp"
#include "platform/cpu.hpp"
#include "platform/pages.hpp"

namespace taquin::multi {

/// A table as seen from a board, or from its mirror image. The goal's row family does not say where in the row the
/// blank belongs, so the mirror image has the same goal, whatever the home.
class TableView {
public:
    TableView(const FamilyGraph& graph, int goal_row, std::shared_ptr<const Colouring> colouring,
              std::shared_ptr<const Pages> table, bool mirrored);

    /// `Instructions` is one of those in instructions.hpp.
    template <class Instructions>
    std::uint64_t entry(const Sequence& tiles, Axis axis, int line) const {
        const Sequence colours = Instructions::pick(colours_, Instructions::pick(tiles, places_[axis][line]));
        return colouring_->entry(axis, lines_[axis][line], Instructions::codes(*colouring_, colours));
    }

    const std::uint64_t* word(std::uint64_t entry) const { return &words_[entry / 64]; }
    /// Bit 1 of the distance.
    unsigned bit(std::uint64_t entry) const { return *word(entry) >> (entry % 64) & 1; }

    /// The turns to the goal's colours, counted by walking downhill. Throws Error if the table leads nowhere.
    int distance(const FamilyGraph& graph, Family family) const;

private:
    std::shared_ptr<const Colouring> colouring_;
    std::shared_ptr<const Pages> table_;
    const std::uint64_t* words_;
    Sequence colours_;
    std::array<std::array<Sequence, max_lines>, 2> places_{};
    std::array<std::array<std::uint8_t, max_lines>, 2> lines_{};
    std::uint64_t goal_entry_ = 0;
    bool use_avx2_ = has_avx2();
};

}  // namespace taquin::multi
