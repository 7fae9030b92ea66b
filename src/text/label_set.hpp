#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "text/cells.hpp"

namespace taquin::notation {

/// The labels of a board so far. Clearing it, and asking if they are a whole board, take constant time.
class LabelSet {
public:
    void clear() {
        ++round_;
        size_ = 0;
        largest_ = second_largest_ = 0;
    }

    /// Returns false if the label is a repeat, or fits no board.
    bool insert(Label label) {
        if (!fits(label)) return false;
        if (slot(label) >= rounds_.size()) rounds_.resize(slot(label) + 1);
        if (rounds_[slot(label)] == round_) return false;
        rounds_[slot(label)] = round_;
        second_largest_ = std::max(second_largest_, std::min(largest_, label));
        largest_ = std::max(largest_, label);
        ++size_;
        return true;
    }

    bool contains(Label label) const {
        return fits(label) && slot(label) < rounds_.size() && rounds_[slot(label)] == round_;
    }

    int size() const { return size_; }

    /// A marked cell stands for the label before the first or after the last, or else for `blank`.
    bool is_board(std::optional<Label> blank) const {
        const int first = contains(0) ? 0 : 1;
        // A blank beyond the labels is only a mark.
        if (!contains(blank_mark))
            return largest_ == first + size_ - 1 || (blank == largest_ && second_largest_ == first + size_ - 2);
        return largest_ == first + size_ - 2 ||
               (blank > 0 && blank < largest_ && !contains(*blank) && largest_ == first + size_ - 1);
    }

private:
    static bool fits(Label label) { return label >= blank_mark && label <= max_cells; }
    static std::size_t slot(Label label) { return static_cast<std::size_t>(label - blank_mark); }

    /// By label, the round in which it was last inserted.
    std::vector<std::uint64_t> rounds_;
    std::uint64_t round_ = 1;
    int size_ = 0;
    Label largest_ = 0;
    Label second_largest_ = 0;
};

}  // namespace taquin::notation
