#include "taquin/enumerate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "commands.hpp"
#include "drawing.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "prose.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_boards_drawn = 4;

std::string bar(double fraction, int width) {
    std::string marks(static_cast<std::size_t>(std::ceil(width * std::clamp(fraction, 0.0, 1.0))), '#');
    return marks;
}

std::string status_line(const Progress& progress) {
    constexpr int width = 30;
    return fmt::format("Distance {} [{:<{}}] {} found", progress.lower_bound, bar(progress.fraction, width), width,
                       counted(progress.nodes, "board"));
}

std::string histogram(const std::vector<std::uint64_t>& counts) {
    constexpr int width = 50;
    const std::uint64_t most = std::ranges::max(counts);
    const std::size_t digits = std::max(grouped(most).size(), std::string_view("Boards").size());
    std::string out = fmt::format("Distance  {:>{}}\n", "Boards", digits);
    for (std::size_t distance = 0; distance < counts.size(); ++distance) {
        const double share = static_cast<double>(counts[distance]) / static_cast<double>(most);
        out += fmt::format("{:>8}  {:>{}}  {}\n", distance, grouped(counts[distance]), digits, bar(share, width));
    }
    return out;
}

std::string summary(const Enumeration& result) {
    std::uint64_t boards = 0;
    double moves = 0;
    for (std::size_t distance = 0; distance < result.counts.size(); ++distance) {
        boards += result.counts[distance];
        moves += static_cast<double>(distance) * static_cast<double>(result.counts[distance]);
    }
    const std::string extent = result.complete ? "in all" : "within " + counted(result.counts.size() - 1, "move");
    return fmt::format("{} {}, at a mean distance of {:.2f}.\n", counted(boards, "board"), extent,
                       moves / static_cast<double>(boards));
}

std::string farthest_text(const Enumeration& result, const Board& goal, const Console& console) {
    const std::size_t drawn = is_drawable(goal.shape()) ? std::min(result.farthest.size(), most_boards_drawn) : 0;
    std::string out = fmt::format("{} at distance {}{}", counted(result.counts.back(), "board"),
                                  result.counts.size() - 1, result.complete ? ", the greatest" : "");
    if (drawn < result.counts.back()) out += fmt::format("; --json lists {}", result.farthest.size());
    out += drawn > 0 ? ":\n" : ".\n";
    for (std::size_t index = 0; index < drawn; ++index) {
        if (index > 0) out += '\n';
        out += draw(result.farthest[index], goal, console);
    }
    return out;
}

std::string json_text(const Enumeration& result, const Board& goal, Metric metric) {
    std::string out;
    JsonLine json(out);
    json.number("rows", goal.shape().rows).number("cols", goal.shape().cols);
    json.labels("goal", goal).number("blank", goal.blank()).text("metric", name(metric));
    json.boolean("complete", result.complete);
    if (result.stopped) json.text("stopped", name(*result.stopped));
    json.list("counts", result.counts, [](std::string& to, std::uint64_t count) { append_number(to, count); });
    json.list("farthest", result.farthest, append_labels).end();
    return out;
}

}  // namespace

void run_enumerate(const Arguments& arguments, Console& console) {
    const Board goal = chosen_goal(arguments);
    const EnumerateOptions options{arguments.chosen_metric(), arguments.max_distance, arguments.search.checkpoint};
    Limits limits = watched_limits(arguments, console);
    limits.on_progress = [&console](const Progress& progress) {
        console.keep_up();
        if (console.watched()) console.show_status(status_line(progress));
    };
    const Enumeration result = enumerate(goal, options, arguments.resources, limits);
    console.write(arguments.json ? json_text(result, goal, options.metric)
                                 : histogram(result.counts) + summary(result) + farthest_text(result, goal, console));
}

}  // namespace taquin::cli
