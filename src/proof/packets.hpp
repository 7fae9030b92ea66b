#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "taquin/moves.hpp"

namespace taquin {

/// The start of a path as a number, so that the paths of a subtree are a range. Each engine has its own encoding; these
/// functions serve the plainest: two bits a move, from the top.
using Trail = std::uint64_t;

inline constexpr int trail_moves = 31;
inline constexpr Trail trail_end = Trail{1} << (2 * trail_moves);

/// How many trails share their first `moves` moves.
constexpr Trail trail_span(int moves) { return trail_end >> (2 * moves); }
constexpr Move trail_move(Trail trail, int step) { return static_cast<Move>(trail / trail_span(step + 1) % 4); }
/// Moves past the trail's end are shifted out of it.
constexpr Trail extend_trail(Trail trail, int step, Move move) {
    return trail + (static_cast<Trail>(move) * trail_span(1) >> (2 * (step < trail_moves ? step : trail_moves)));
}

/// The paths that start with the first `depth` moves of a trail.
struct Subtree {
    Trail trail = 0;
    int depth = 0;
};

/// The ID of an encoding of trails, together with the pruning under which packets of them are searched.
using Rules = std::uint64_t;

/// A part of one iteration: the paths whose trails lie in [begin, end).
struct Packet {
    Trail begin = 0;
    Trail end = trail_end;

    bool contains(Packet other) const { return begin <= other.begin && other.end <= end; }
    bool overlaps(Packet other) const { return begin < other.end && other.begin < end; }
    friend bool operator==(Packet, Packet) = default;
};

/// A union of packets.
class PacketSet {
public:
    void insert(Packet packet);
    /// The parts of `packet` that are not in the set.
    std::vector<Packet> missing(Packet packet) const;
    /// In order, with neighbours joined.
    std::vector<Packet> packets() const;
    bool empty() const { return end_of_.empty(); }

private:
    std::map<Trail, Trail> end_of_;
};

/// Hands out the packets of one iteration to any thread that asks.
class PacketSource {
public:
    virtual ~PacketSource() = default;

    /// Nothing once there are no more, or the iteration is over. It waits while others may yet hand some back.
    virtual std::optional<Packet> take() = 0;
    /// Once for each packet taken: it holds no path within the bound below `reached`. The rest is handed back.
    virtual void settle(Packet packet, Trail reached) = 0;
    /// Ends the iteration for all, because one has found a path or cannot go on.
    virtual void close() = 0;
};

}  // namespace taquin
