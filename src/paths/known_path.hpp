#pragma once

#include <cstdint>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Without the steps that only undo the one before.
Path without_returns(std::span<const Move> path);

/// A path that the caller gave, which is shortened piece by piece. On a large board that is only partly scrambled, no
/// search from scratch comes near it.
class KnownPath {
public:
    explicit KnownPath(Path path) : path_(std::move(path)) {}

    const Path& path() const { return path_; }

    /// What the next round takes.
    std::uint64_t round_bytes(Metric metric) const;

    /// Does the next round, each about twice the last, or as much of it as the budget allows. Returns false when no
    /// further round can help, or fit `memory`.
    bool improve(const Position& position, Metric metric, std::uint64_t memory, Budget& budget);

private:
    Path path_;
    int round_ = 0;
};

}  // namespace taquin
