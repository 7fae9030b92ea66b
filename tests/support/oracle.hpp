#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "puzzle/position.hpp"
#include "puzzle/random.hpp"

namespace taquin::testing {

/// The positions one move away. In the multi-tile metric a move is a straight run of any length.
inline std::vector<Position> successors(const Position& position, Metric metric = Metric::single) {
    std::vector<Position> all;
    for (const Move move : all_moves) {
        for (Position next = position; next.apply(move);) {
            all.push_back(next);
            if (metric == Metric::single) break;
        }
    }
    return all;
}

/// The goal after random steps, of which none undoes the one before unless it must.
inline Position scrambled(Shape shape, int home, int steps, Random& random) {
    Position position = Position::goal(shape, home);
    for (int previous = no_cell; steps > 0; --steps) {
        std::vector<Move> onward;
        std::optional<Move> back;
        for (const Move move : all_moves) {
            const int to = neighbour(shape, position.blank, move);
            if (to == no_cell) continue;
            if (to == previous) {
                back = move;
            } else {
                onward.push_back(move);
            }
        }
        previous = position.blank;
        position.apply(onward.empty() ? *back : onward[random.below(onward.size())]);
    }
    return position;
}

/// True distances from plain breadth-first search, which shares nothing with the engines but `Position::apply`.
/// All of 3x3 takes a fifth of a second; give anything larger a `depth`.
class Oracle {
public:
    Oracle(Shape shape, int home, Metric metric = Metric::single, int depth = std::numeric_limits<int>::max())
        : metric_(metric), layers_{{Position::goal(shape, home)}} {
        distances_.emplace(layers_[0][0], 0);
        while (greatest() < depth) {
            std::vector<Position> layer;
            for (const Position& position : layers_.back()) {
                for (const Position& next : successors(position, metric)) {
                    if (distances_.try_emplace(next, greatest() + 1).second) layer.push_back(next);
                }
            }
            if (layer.empty()) break;
            layers_.push_back(std::move(layer));
        }
    }

    /// Nothing if the position is unsolvable, or deeper than the search went.
    std::optional<int> distance(const Position& position) const {
        const auto found = distances_.find(position);
        return found == distances_.end() ? std::nullopt : std::optional(found->second);
    }

    /// The distance of a solvable position of any depth, by a second search from it that meets the first.
    int far_distance(const Position& position) const {
        Distances seen{{position, 0}};
        std::vector<Position> queue{position};
        for (std::size_t head = 0;; ++head) {
            const int depth = seen.at(queue.at(head));
            if (const std::optional<int> rest = distance(queue[head])) return depth + *rest;
            for (const Position& next : successors(queue[head], metric_)) {
                if (seen.try_emplace(next, depth + 1).second) queue.push_back(next);
            }
        }
    }

    /// The positions by distance, from 0.
    const std::vector<std::vector<Position>>& layers() const { return layers_; }
    int greatest() const { return static_cast<int>(layers_.size()) - 1; }
    std::size_t size() const { return distances_.size(); }

private:
    struct Hash {
        std::size_t operator()(const Position& position) const {
            std::size_t hash = 0;
            for (const int tile : position.tiles) hash = hash * 131 + tile;
            return hash;
        }
    };
    using Distances = std::unordered_map<Position, int, Hash>;

    Metric metric_;
    std::vector<std::vector<Position>> layers_;
    Distances distances_;
};

}  // namespace taquin::testing
