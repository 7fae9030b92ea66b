#pragma once

#include <functional>
#include <span>
#include <vector>

#include "proof/packets.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// An estimate of a position's length. It may be wrong either way, so it never prunes.
using Guess = std::function<double(const Position&)>;

/// Joins subtrees, sorted by trail, into about `count` packets that cover all trails. With a guess, those likeliest
/// to hold a short path come first: an iteration that has one then ends after a small part of its work.
std::vector<Packet> plan_packets(const Position& root, std::span<const Subtree> subtrees, std::size_t count,
                                 const Guess& guess);

/// For a search that goes in order: `count` packets of equal width.
std::vector<Packet> even_packets(std::size_t count);

}  // namespace taquin
