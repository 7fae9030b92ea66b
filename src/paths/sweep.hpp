#pragma once

#include <optional>

#include "paths/beam.hpp"

namespace taquin {

/// A position, with the first and the last moves of its path already chosen.
struct Swept {
    /// The whole path, given one that solves `rest`.
    Path around(const Path& middle) &&;

    Path opening;
    Position rest;
    /// From the goal backwards.
    Path closing;
};

/// What will solve the rest.
enum class Finish { peel, descent };

/// Tours the blank over the whole board, again and again, until the tiles are about two cells from their goals on
/// average. It places no tile, but nearly every move brings one closer. Nothing if the budget ends.
std::optional<Swept> sweep(const Position& position, Finish finish, Effort effort, Budget& budget);

}  // namespace taquin
