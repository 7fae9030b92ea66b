#include "request.hpp"

#include "boundary.hpp"

namespace taquin::c {

static_assert(static_cast<int>(Progress::Stage::building_tables) == TAQUIN_BUILDING_TABLES &&
              static_cast<int>(Progress::Stage::proving) == TAQUIN_PROVING);

Request::Request(const taquin_options* options, std::optional<Metric> own_metric)
    : given(read_options(options, offsetof(taquin_options, compact) + sizeof(int))),
      moves(MoveOptions::named(option_text(given.metric), option_text(given.notation), given.compact != 0)
                .over(own_metric)) {
    if (!(given.time_limit >= 0)) throw Error("a time limit is a number of seconds, and cannot be negative");
    if (given.time_limit > 0) limits.time = Seconds(given.time_limit);
    if (given.node_limit > 0) limits.nodes = given.node_limit;
    limits.optimal = given.optimal != 0;
    if (given.on_progress != nullptr) {
        limits.interrupt = &stopped_;
        limits.on_progress = [this](const Progress& progress) { report(progress); };
    }
}

void Request::report(const Progress& progress) {
    const taquin_progress plain{.stage = static_cast<taquin_stage>(progress.stage),
                                .length = progress.length.value_or(-1),
                                .lower_bound = progress.lower_bound,
                                .fraction = progress.fraction,
                                .seconds = progress.elapsed.count(),
                                .nodes = progress.nodes};
    if (!stopped_ && given.on_progress(&plain, given.context) != 0) stopped_ = true;
}

}  // namespace taquin::c
