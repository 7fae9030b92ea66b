#include "request.hpp"

#include "boundary.hpp"

namespace taquin::c {
namespace {

taquin_stage to_stage(Progress::Stage stage) {
    switch (stage) {
        case Progress::Stage::building_tables: return TAQUIN_BUILDING_TABLES;
        case Progress::Stage::shortening: return TAQUIN_SHORTENING;
        case Progress::Stage::proving: break;
    }
    return TAQUIN_PROVING;
}

}  // namespace

Metric to_metric(const char* name, std::optional<Metric> own) {
    return name != nullptr ? parse_metric(name) : own.value_or(Metric::single);
}

Request::Request(const taquin_options* given, std::optional<Metric> own_metric)
    : options_(read_options(given, offsetof(taquin_options, compact) + sizeof(int))),
      metric_(to_metric(options_.metric, own_metric)),
      notation_(options_.notation != nullptr ? parse_notation(options_.notation) : Notation::blank) {
    if (!(options_.time_limit >= 0)) throw Error("a time limit is a number of seconds, and cannot be negative");
    if (options_.time_limit > 0) limits_.time = Seconds(options_.time_limit);
    if (options_.node_limit > 0) limits_.nodes = options_.node_limit;
    limits_.optimal = options_.optimal != 0;
    if (options_.on_progress != nullptr) {
        limits_.interrupt = &stopped_;
        limits_.on_progress = [this](const Progress& progress) { report(progress); };
    }
}

Path Request::known_path(const Board& start) const {
    return options_.known_moves != nullptr ? parse_moves(start, options_.known_moves, notation_).path : Path{};
}

std::string Request::format(const Board& start, const Path& path) const {
    return format_moves(start, path, notation_, options_.compact != 0);
}

void Request::report(const Progress& progress) {
    const taquin_progress plain{.stage = to_stage(progress.stage),
                                .length = progress.length.value_or(-1),
                                .lower_bound = progress.lower_bound,
                                .fraction = progress.fraction,
                                .seconds = progress.elapsed.count(),
                                .nodes = progress.nodes};
    if (!stopped_ && options_.on_progress(&plain, options_.context) != 0) stopped_ = true;
}

}  // namespace taquin::c
