#pragma once

#include <taquin.h>

#include <atomic>
#include <optional>
#include <string>

#include "taquin/limits.hpp"
#include "taquin/notation.hpp"

namespace taquin::c {

/// For null, the board's own or the default.
Metric to_metric(const char* name, std::optional<Metric> own = {});

/// The options of one call, checked and in the engine's terms. Its limits point into it, so it cannot move.
class Request {
public:
    explicit Request(const taquin_options* given, std::optional<Metric> own_metric = {});

    Metric metric() const { return metric_; }
    Notation notation() const { return notation_; }
    const Limits& limits() const { return limits_; }
    Path known_path(const Board& start) const;
    std::string format(const Board& start, const Path& path) const;

private:
    void report(const Progress& progress);

    taquin_options options_;
    Metric metric_;
    Notation notation_;
    std::atomic<bool> stopped_ = false;
    Limits limits_;
};

}  // namespace taquin::c
