#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace taquin {

/// One step, named by where the blank goes.
enum class Move : std::uint8_t { up, down, left, right };

using Path = std::vector<Move>;

enum class Metric {
    single,  ///< Every step counts.
    multi,   ///< A straight run of steps counts once.
};

constexpr Move opposite(Move move) { return static_cast<Move>(static_cast<unsigned>(move) ^ 1U); }

int length(std::span<const Move> path, Metric metric = Metric::single);

}  // namespace taquin
