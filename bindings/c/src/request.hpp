#pragma once

#include <taquin.h>

#include <atomic>

#include "taquin/request.hpp"

namespace taquin::c {

inline OptionText option_text(const char* text) { return text != nullptr ? OptionText(text) : std::nullopt; }

/// The options of one call, checked and in the engine's terms. Its limits point into it, so it cannot move.
struct Request {
    explicit Request(const taquin_options* options, std::optional<Metric> own_metric = {});

    const taquin_options given;
    const MoveOptions moves;
    Limits limits;

private:
    void report(const Progress& progress);

    std::atomic<bool> stopped_ = false;
};

}  // namespace taquin::c
