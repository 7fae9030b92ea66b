#include "progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "prose.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

std::string share_done(const Progress& progress) {
    std::string percent = fmt::format("{:.0f}%", 100 * std::clamp(progress.fraction, 0.0, 1.0));
    if (progress.remaining < Seconds{1}) return percent;
    return fmt::format("{}, {} left", percent, duration_text(*progress.remaining));
}

std::string status_line(const Progress& progress) {
    if (progress.stage == Progress::Stage::building_tables) {
        constexpr int width = 30;
        const auto filled = static_cast<std::size_t>(width * std::clamp(progress.fraction, 0.0, 1.0));
        return fmt::format("Building a table [{:<{}}] {}", std::string(filled, '#'), width, share_done(progress));
    }
    std::string line = progress.length ? fmt::format("Best {}, bound ", grouped(*progress.length)) : "Bound ";
    line += grouped(progress.lower_bound);
    if (progress.stage == Progress::Stage::shortening) return line + ": shortening";
    const double rate = static_cast<double>(progress.nodes) / std::max(progress.elapsed.count(), 1e-3);
    return fmt::format("{}: proving, {:.1f}M nodes/s, {}", line, rate / 1e6, share_done(progress));
}

}  // namespace

Limits watched_limits(const Arguments& arguments, Console& console) {
    Limits limits = arguments.limits;
    limits.interrupt = halt_flag();
    limits.on_progress = [&console](const Progress& progress) {
        // Quick answers must not wait in the buffer behind a slow one.
        console.keep_up();
        if (console.watched()) console.show_status(status_line(progress));
    };
    return limits;
}

}  // namespace taquin::cli
