#include "coach/path_memory.hpp"

#include <algorithm>

namespace taquin {

namespace {

constexpr std::size_t max_memories = 256;
/// The newest is kept whatever its size.
constexpr std::size_t max_bytes = std::size_t{4} << 20;
/// How far along a path to look for the position.
constexpr std::size_t max_steps = 4096;

}  // namespace

void PathMemory::consult(const Memory& memory, const Position& position, Knowledge& knowledge) {
    Position walker = memory.start;
    const auto differs = [&](int cell) { return walker.tiles[cell] != position.tiles[cell] ? 1 : 0; };
    int differences = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) differences += differs(cell);

    const std::span<const Move> path = memory.path;
    for (std::size_t step = 0;; ++step) {
        // Two cells differ only when one tile and the blank have traded places.
        Path way_back;
        for (const Move move : all_moves) {
            if (differences == 2 && neighbour(position.shape, position.blank, move) == walker.blank &&
                walker.tiles[position.blank] == position.tiles[walker.blank])
                way_back.push_back(move);
        }
        if (differences == 0 || !way_back.empty()) {
            const int strayed = static_cast<int>(way_back.size());
            knowledge.bound =
                std::max(knowledge.bound, memory.bound - length(path.first(step), memory.metric) - strayed);
            way_back.insert(way_back.end(), path.begin() + static_cast<std::ptrdiff_t>(step), path.end());
            if (!knowledge.path || length(way_back, memory.metric) < length(*knowledge.path, memory.metric))
                knowledge.path = std::move(way_back);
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

void PathMemory::remember(const Position& position, Metric metric, Path path, int bound) {
    const std::lock_guard lock(mutex_);
    memories_.push_front({position, metric, std::move(path), bound});
    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (; kept < std::min(memories_.size(), max_memories) && bytes <= max_bytes; ++kept) {
        bytes += memories_[kept].path.size() + sizeof(int) * memories_[kept].start.tiles.size();
    }
    memories_.erase(memories_.begin() + static_cast<std::ptrdiff_t>(kept), memories_.end());
}

}  // namespace taquin
