#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace taquin {

using Seconds = std::chrono::duration<double>;

/// The limit that cut an answer short. `signal` is `Limits::interrupt`.
enum class Stop { time, nodes, memory, signal };

/// As in JSON.
std::string_view name(Stop stop);

struct Progress {
    enum class Stage { building_tables, shortening, proving };

    Stage stage = Stage::proving;
    /// The share done of this table, or of the proof that no path has `lower_bound` moves.
    double fraction = 0;
    /// The estimated time until `fraction` reaches 1.
    std::optional<Seconds> remaining;
    /// Of the best path so far.
    std::optional<int> length;
    int lower_bound = 0;
    std::uint64_t nodes = 0;
    Seconds elapsed{};
};

/// How long to work on each puzzle. By default, up to 16 cells are solved optimally and larger boards get 2 seconds.
struct Limits {
    /// Includes the building of tables. Zero gives the first path at once.
    std::optional<Seconds> time;
    /// On one thread, a node limit without a time limit gives a reproducible answer.
    std::optional<std::uint64_t> nodes;
    /// Lifts the default time limit.
    bool optimal = false;
    /// Work ends soon after this becomes true. It may be set from a signal handler or from `on_progress`.
    const std::atomic<bool>* interrupt = nullptr;
    /// Called about ten times a second, from any of the solver's threads but one at a time. It must not throw.
    std::function<void(const Progress&)> on_progress;
};

}  // namespace taquin
