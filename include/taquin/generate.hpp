#pragma once

#include <cstdint>
#include <memory>

#include "taquin/board.hpp"

namespace taquin {

struct GenerateOptions {
    bool blank_home = false;  ///< Keep the blank on its goal cell.
    bool unique = false;      ///< Never give a board twice.
    /// The bytes in which `unique` remembers. Past them it goes over its earlier draws again: same boards, more time.
    std::uint64_t memory = std::uint64_t{1} << 30;
    /// Draw from the boards that cannot reach the goal, which must be numbered.
    bool unsolvable = false;
};

/// Draws uniformly from the boards that can reach a goal, other than those that fit it. They have the tiles of
/// `solved_board(goal)`. A seed gives the same boards on every platform and in every release.
class Generator {
public:
    /// Throws Error if there is no such board.
    Generator(Board goal, std::uint64_t seed, GenerateOptions options = {});
    Generator(Generator&&) noexcept;
    Generator& operator=(Generator&&) noexcept;
    ~Generator();

    /// Throws Error once `unique` has used up every board.
    Board next();

    /// How many different boards there are to draw, or the largest value of the type if there are more.
    std::uint64_t population() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace taquin
