#pragma once

#include <algorithm>
#include <optional>

#include "taquin/solver.hpp"

namespace taquin {

/// A path to the goal that grows at its start, for one who follows a game backwards.
class WayBack {
public:
    /// `best` must outlive it.
    WayBack(const Path& best, Metric metric) : best_(best), metric_(metric) {}

    int length() const { return length_; }
    Path path() const { return {steps_.rbegin(), steps_.rend()}; }

    void prepend(Move move) { !steps_.empty() && steps_.back() == opposite(move) ? pop() : push(move); }

    void become(const Path& path) {
        while (!steps_.empty()) pop();
        std::for_each(path.rbegin(), path.rend(), [this](Move move) { push(move); });
    }

    /// Becomes the last steps of the best path. It only rewrites what it does not share with them already.
    void join_best(std::size_t steps) {
        while (steps_.size() > std::min(shared_, steps)) pop();
        while (steps_.size() < steps) push(best_[best_.size() - 1 - steps_.size()]);
        shared_ = steps;
    }

    /// Without its tile.
    std::optional<NextMove> first_move() const {
        if (steps_.empty()) return {};
        const auto turn =
            std::find_if(steps_.rbegin(), steps_.rend(), [&](Move move) { return move != steps_.back(); });
        return NextMove{.move = steps_.back(),
                        .steps = metric_ == Metric::multi ? static_cast<int>(turn - steps_.rbegin()) : 1};
    }

private:
    int cost(Move move) const { return metric_ == Metric::multi && !steps_.empty() && steps_.back() == move ? 0 : 1; }

    void push(Move move) {
        length_ += cost(move);
        steps_.push_back(move);
    }

    void pop() {
        const Move move = steps_.back();
        steps_.pop_back();
        length_ -= cost(move);
        shared_ = std::min(shared_, steps_.size());
    }

    const Path& best_;
    Metric metric_;
    /// The last step first.
    Path steps_;
    int length_ = 0;
    /// So many of them are the best path's.
    std::size_t shared_ = 0;
};

}  // namespace taquin
