#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "proof/engine.hpp"
#include "taquin/solver.hpp"

// Rank 0, the leader, runs the command. The others follow: they ask for work, and the leader answers while it shares
// an iteration. It only ever waits for followers that hold a packet, so one that is building tables delays nobody.

namespace taquin::cluster {

enum class Tag : std::uint8_t {
    // From a follower.
    idle,     ///< Asks for an assignment.
    request,  ///< {assignment}: asks for a packet.
    settled,  ///< {nodes, begin, end, reached}
    report,   ///< {assignment, nodes, expanded, found, moves...}: it has left the iteration.
    goodbye,  ///< Its last message.
    // From the leader.
    assignment,
    packet,  ///< {begin, end}, or empty if there is none.
    stop,    ///< {assignment}
    dismissal,
};

using Words = std::vector<std::uint64_t>;

struct Message {
    int rank;
    Tag tag;
    Words words;
};

/// One iteration, and what a follower needs to take part in it.
struct Assignment {
    std::uint64_t number = 0;
    /// As the user gave them: each rank fills in its own defaults.
    Resources resources;
    Metric metric = Metric::single;
    EngineId engine = 0;
    Rules rules = 0;
    int bound = 0;
    std::uint64_t expected_nodes = 0;
    std::uint64_t slice = 0;
    Position position;

    Words encode() const;
    static Assignment decode(const Words& words);
};

inline constexpr int leader_rank = 0;

// One thread at a time may call these.

/// Returns at once: two ranks that waited to send to each other would hang, unless MPI chose to buffer.
void send(const Message& message);
/// Waits briefly for a message. It sleeps meanwhile, where MPI's own wait would spin on a core that the search needs.
std::optional<Message> poll();
/// Waits until all that was sent has been received.
void await_deliveries();

}  // namespace taquin::cluster
