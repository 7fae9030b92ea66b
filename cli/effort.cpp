#include "effort.hpp"

#include <fmt/format.h>

#include "prose.hpp"
#include "taquin/notation.hpp"

namespace taquin::cli {
namespace {

void append_step(std::string& out, const SearchStep& step) {
    JsonLine json(out);
    json.text("event", name(step.event)).list("board", step.board, append_label).number("depth", step.depth);
    if (step.from_goal) json.boolean("from_goal", true);
    if (step.estimate) json.number("estimate", *step.estimate);
    if (step.place) json.number(step.probes > 0 ? "slot" : "rank", *step.place);
    if (step.probes > 0) json.number("probes", step.probes);
    json.close();
}

std::string step_text(const Puzzle& puzzle, const SearchStep& step) {
    const bool expands = step.event == SearchStep::Event::expand;
    std::string text = fmt::format("{:<11} {}  depth {}", fmt::format("{}{}", expands ? "" : "  ", name(step.event)),
                                   format_board(puzzle.board().rearranged(step.board)), step.depth);
    if (step.from_goal) text += " from the goal";
    if (step.estimate) text += fmt::format(", estimate {}", *step.estimate);
    if (step.place) text += fmt::format(", {} {}", step.probes > 0 ? "slot" : "rank", *step.place);
    if (step.probes > 0) text += ", " + counted(step.probes, "probe");
    return text + '\n';
}

std::string storage_text(const Storage& storage) {
    std::string text = fmt::format("{} stored in {}, {}", counted(storage.stored, "board"), size_text(storage.bytes),
                                   counted(storage.duplicates, "duplicate"));
    if (const std::optional<Hashing>& table = storage.hashing) {
        text += fmt::format("; {}, {}, longest probe {}", counted(table->slots, "slot"),
                            counted(table->collisions, "collision"), grouped(table->longest_probe));
    }
    return text + '\n';
}

}  // namespace

void add_effort(JsonLine& json, const Solution& solution) {
    json.text("method", solution.method);
    if (solution.heuristic) json.text("heuristic", name(*solution.heuristic));
    json.text("device", name(solution.device)).seconds("seconds", solution.time);
    if (const std::optional<Storage>& storage = solution.storage) {
        json.number("stored", storage->stored)
            .number("duplicates", storage->duplicates)
            .number("bytes", storage->bytes);
        if (const std::optional<Hashing>& table = storage->hashing) {
            json.number("slots", table->slots).number("collisions", table->collisions);
            json.number("longest_probe", table->longest_probe);
        }
    }
    json.number("root_bound", solution.root_bound)
        .number("nodes", solution.nodes)
        .number("expanded", solution.expanded);
    if (solution.probes) json.number("probes", *solution.probes);
    if (!solution.trace.empty()) json.list("trace", solution.trace, append_step);
}

std::string effort_text(const Puzzle& puzzle, const Solution& solution) {
    std::string text;
    for (const SearchStep& step : solution.trace) text += step_text(puzzle, step);
    if (solution.storage) text += storage_text(*solution.storage);
    text += fmt::format("{}: {} generated, {} expanded, ", solution.method, counted(solution.nodes, "node"),
                        grouped(solution.expanded));
    if (solution.probes) text += counted(*solution.probes, "probe") + ", ";
    return text + duration_text(solution.time) + '\n';
}

}  // namespace taquin::cli
