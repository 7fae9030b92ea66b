#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "nets/architecture.hpp"

namespace taquin::learned {

/// Lets the best scores pass before all are known: it follows the level below which the wanted number have come so far.
class RunningCut {
public:
    /// It starts from where it was, since one stride is much like the last.
    void restart() {
        counts_.fill(0);
        below_ = 0;
    }

    /// Scores are relative to a base, and count within 16 moves of it.
    bool passes(int score) const { return grade_of(score) < cut_; }
    void count(int score) {
        ++counts_[grade_of(score)];
        below_ += passes(score) ? 1 : 0;
    }

    /// Moves by one small step, so that a few odd boards cannot throw it far, but never lets too many pass.
    void follow(std::uint64_t wanted, std::uint64_t most) {
        while (below_ > most && cut_ > 1) below_ -= counts_[--cut_];
        if (below_ > wanted && cut_ > 1) {
            below_ -= counts_[--cut_];
        } else if (below_ + counts_[cut_] <= wanted && cut_ + 1 < grade_count) {
            below_ += counts_[cut_++];
        }
    }

private:
    static constexpr int grade_count = 2048;
    static constexpr int grade_step = score_one / 64;

    static int grade_of(int score) {
        return std::clamp(score + grade_count / 2 * grade_step, 0, grade_count * grade_step - 1) / grade_step;
    }

    std::array<std::uint32_t, grade_count> counts_{};
    int cut_ = grade_count / 2;
    std::uint64_t below_ = 0;
};

}  // namespace taquin::learned
