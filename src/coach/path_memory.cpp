#include "coach/path_memory.hpp"

#include <algorithm>

namespace taquin {

namespace {

constexpr std::size_t max_memories = 256;
/// The newest is kept whatever its size.
constexpr std::size_t max_bytes = std::size_t{4} << 20;
/// How far along a path to look for the position.
constexpr std::size_t max_steps = 4096;
/// How many cells a player's own moves may have changed: a few steps, or the push of a row.
constexpr int max_strayed = 12;

/// The steps from one position to another, if each of them puts a tile where that has it.
std::optional<Path> way_back(Position position, const Position& to) {
    Path way;
    while (position.blank != to.blank) {
        std::optional<Move> move;
        for (const Move tried : all_moves) {
            const int cell = neighbour(to.shape, position.blank, tried);
            if (cell != no_cell && position.tiles[cell] == to.tiles[position.blank] &&
                position.tiles[cell] != to.tiles[cell])
                move = tried;
        }
        if (!move) return {};
        position.apply(*move);
        way.push_back(*move);
    }
    if (position.tiles != to.tiles) return {};
    return way;
}

}  // namespace

void PathMemory::consult(const Memory& memory, const Position& position, Knowledge& knowledge) {
    Position walker = memory.start;
    const auto differs = [&](int cell) { return walker.tiles[cell] != position.tiles[cell] ? 1 : 0; };
    int differences = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) differences += differs(cell);

    const std::span<const Move> path = *memory.known.path;
    for (std::size_t step = 0;; ++step) {
        if (std::optional<Path> way = differences <= max_strayed ? way_back(position, walker) : std::nullopt) {
            const int apart = length(path.first(step), memory.metric) + length(*way, memory.metric);
            knowledge.bound = std::max(knowledge.bound, memory.known.bound - apart);
            knowledge.time = std::max(knowledge.time, memory.known.time);
            way->insert(way->end(), path.begin() + static_cast<std::ptrdiff_t>(step), path.end());
            if (!knowledge.path || length(*way, memory.metric) < length(*knowledge.path, memory.metric))
                knowledge.path = std::move(way);
        }
        if (step == std::min(path.size(), max_steps)) return;
        const int from = walker.blank;
        const int to = neighbour(walker.shape, from, path[step]);
        differences -= differs(from) + differs(to);
        walker.apply(path[step]);
        differences += differs(from) + differs(to);
    }
}

Knowledge PathMemory::recall(const Position& position, Metric metric) {
    const std::lock_guard lock(mutex_);
    Knowledge knowledge;
    for (const Memory& memory : memories_) {
        if (memory.metric == metric && memory.start.shape == position.shape && memory.start.home() == position.home() &&
            memory.start.wanted == position.wanted) {
            consult(memory, position, knowledge);
        }
    }
    return knowledge;
}

void PathMemory::remember(const Position& position, Metric metric, Knowledge knowledge) {
    const std::lock_guard lock(mutex_);
    memories_.push_front({position, metric, std::move(knowledge)});
    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (; kept < std::min(memories_.size(), max_memories) && bytes <= max_bytes; ++kept) {
        bytes += memories_[kept].known.path->size() + sizeof(int) * memories_[kept].start.tiles.size();
    }
    memories_.erase(memories_.begin() + static_cast<std::ptrdiff_t>(kept), memories_.end());
}

}  // namespace taquin
