#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "taquin/notation.hpp"
#include "text/draft.hpp"

namespace taquin::notation {

/// A goal as the input gives it, or why it is none.
using Aim = std::variant<Goal, Written, Fault>;

inline Aim aim_of(Outcome outcome) {
    return std::visit([](auto& held) { return Aim(std::move(held)); }, outcome);
}

/// What the input says about a board beside its cells.
struct Carried {
    /// Shared, since one may serve many boards.
    std::shared_ptr<const Aim> goal;
    std::optional<std::string> id;
    std::optional<std::string> moves;
    std::optional<Notation> notation;
    std::optional<Metric> metric;
    std::optional<std::string> length;
};

/// A board on its way to an Entry, or the fault in its place.
struct Item {
    std::size_t line = 0;
    Outcome outcome;
    Carried carried;
    /// For --pairs, which takes it as one more board.
    bool labelled_goal = false;
};

}  // namespace taquin::notation
