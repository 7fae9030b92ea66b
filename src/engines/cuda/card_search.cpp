#include "engines/cuda/card_search.hpp"

#include <algorithm>
#include <vector>

namespace taquin::cuda {

namespace {

/// A launch lasts about ten milliseconds, so that limits hold and a desktop's watchdog leaves it alone.
constexpr std::uint64_t most_rounds = 4096;

}  // namespace

CardSearch::CardSearch(Card& card, const Tables* tables)
    : card_(card),
      tables_(tables),
      heights_(card.allocate(card.warps() * sizeof(Word))),
      report_(card.allocate(sizeof(Report))) {
    // A pool has room for every warp to return a full stack.
    const std::size_t bytes = sizeof(Node) * Launch::stack_nodes * card.warps();
    pools_ = {card.allocate(bytes), card.allocate(bytes)};
    stacks_ = card.allocate(bytes);
}

Iteration CardSearch::search(std::span<const Node> roots, int bound, Budget& budget, Goal& goal) {
    Iteration iteration{Iteration::Result::none};
    if (roots.empty()) return iteration;
    std::unique_lock turn(turn_, std::defer_lock);
    while (!turn.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10))) {
        if (budget.exhausted()) return {Iteration::Result::stopped};
    }
    const std::vector<Word> empty(card_.warps());
    card_.write(heights_.get(), empty.data(), empty.size() * sizeof(Word));
    card_.write(pools_[0].get(), roots.data(), roots.size_bytes());
    Launch launch{.tables = tables_,
                  .stacks = static_cast<Node*>(stacks_.get()),
                  .heights = static_cast<Word*>(heights_.get()),
                  .report = static_cast<Report*>(report_.get()),
                  .given_count = static_cast<Word>(roots.size()),
                  .bound = bound};
    for (Report report{};;) {
        launch.given = static_cast<Node*>(pools_[0].get());
        launch.returned = static_cast<Node*>(pools_[1].get());
        launch.portion = std::clamp<Word>(launch.given_count / card_.warps(), 1, Launch::warp_lanes);
        const std::uint64_t lanes = std::uint64_t{Launch::warp_lanes} * card_.warps();
        launch.rounds =
            static_cast<int>(std::min(budget.nodes_left().value_or(most_rounds * lanes) / lanes + 1, most_rounds));
        report = {.taken = report.taken};
        card_.write(launch.report, &report, sizeof report);
        card_.run(launch);
        card_.read(&report, launch.report, sizeof report);
        if (report.overflowed != 0) throw CardFailure("a search outgrew its stack");

        iteration.expanded += report.expanded;
        iteration.look_ups += report.look_ups;
        const bool may_go_on = budget.spend(report.generated);
        if (report.taken >= launch.given_count) {
            std::swap(pools_[0], pools_[1]);
            launch.given_count = report.returned;
            report.taken = 0;
        }
        if (report.found != 0) {
            goal = {report.goal_trail, report.goal_moves_left};
            iteration.result = Iteration::Result::found;
            return iteration;
        }
        if (launch.given_count == 0 && report.kept == 0) return iteration;
        if (may_go_on) continue;
        iteration.result = Iteration::Result::stopped;
        return iteration;
    }
}

}  // namespace taquin::cuda
