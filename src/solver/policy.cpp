#include "solver/policy.hpp"

#include <algorithm>
#include <cmath>

#include "bounds/labels/abstraction.hpp"
#include "bounds/patterns/group_index.hpp"
#include "proof/proof.hpp"

namespace taquin {

namespace {

/// The side that is not favoured gets this much for each second of the other.
constexpr double lesser_share = 0.06;
/// With no limit, a path only serves to spare the proof's last iteration, which mostly ends early anyway.
constexpr double share_for_proof = 0.015;
/// After so many seconds of it, a board that has tables goes on to its proof.
constexpr double enough_shortening = 4;

bool favours_proof(const Standing& standing) {
    constexpr double least_iteration = 4e-5;
    constexpr double reach = 20;
    if (standing.cells <= max_exact_cells) return true;
    // Few tiles matter then, so their tables are strong.
    if (standing.has_many_free_cells && standing.cells <= labels::max_table_cells) return true;
    if (standing.cells <= max_table_cells && (!standing.has_limit || standing.shortening > enough_shortening))
        return true;
    if (!standing.gap) return false;
    const int later_iterations = *standing.gap - 1;
    const double proof = std::max(standing.next_iteration, least_iteration) *
                         std::pow(iteration_growth(standing.metric), later_iterations);
    return proof < reach * (standing.shortening + standing.proving);
}

}  // namespace

std::optional<Seconds> time_to_work(Shape shape, const Limits& limits, int passes) {
    constexpr Seconds default_time{2};
    if (shape.cells() <= max_exact_cells || (!limits.time && (limits.optimal || limits.nodes))) return {};
    return limits.time.value_or(default_time) - 5e-9 * passes * Seconds(shape.cells() * (shape.rows + shape.cols));
}

bool allows_last_round(const Standing& standing) {
    const bool will_favour =
        standing.cells <= max_table_cells && standing.shortening + standing.last_round > enough_shortening;
    return standing.last_round > 0 && !will_favour && !favours_proof(standing);
}

bool should_leap(const Standing& standing) {
    // Only there is the path mostly shortest. Under a limit, the lesser bound is worth having.
    return standing.gap == 2 && !standing.has_limit && standing.metric == Metric::single &&
           standing.cells > max_exact_cells;
}

Turn next_turn(const Standing& standing) {
    if (!standing.can_shorten) return Turn::prove;
    const bool proof_first = favours_proof(standing);
    const double share = !proof_first ? 1 / lesser_share : standing.has_limit ? lesser_share : share_for_proof;
    // The proof gets its share of a last round beforehand.
    const double shortening = standing.shortening + (allows_last_round(standing) ? standing.last_round : 0);
    if (shortening <= share * (standing.proving + standing.next_iteration / standing.walkers)) return Turn::shorten;
    return proof_first ? Turn::prove : Turn::prove_briefly;
}

double reserve_of(double limit) {
    // A few milliseconds already bring a path close to the shortest.
    constexpr double first_seconds = 0.01;
    return std::max(std::min(limit / 2, first_seconds), lesser_share * limit);
}

std::uint64_t quick_nodes(int cells, bool has_tables, double limit) {
    // Without tables, it should soon ask whether they would pay.
    constexpr double without_tables = 20'000;
    constexpr double with_tables = 2'000'000;
    if (!has_tables || cells <= max_exact_cells)
        return static_cast<std::uint64_t>(has_tables ? with_tables : without_tables);
    // Tables that earlier boards paid for must not take this one's limit from its shortening.
    return static_cast<std::uint64_t>(
        std::clamp(lesser_share * limit / nominal_seconds_per_node, without_tables, with_tables));
}

double seconds_at_stake(const Workload& work) {
    // The question comes up on a hard board, so the first few overstate the rest.
    constexpr double easy_boards = 3;
    const double boards = static_cast<double>(work.boards_done + 1) + easy_boards;
    // A path may end the next iteration early.
    return work.spent * (1 + static_cast<double>(work.later_boards) / boards) + work.next_iteration / 2;
}

double allowance(double at_stake, Turn turn, std::optional<double> time_left, int threads) {
    return time_left ? std::min(at_stake, *time_left * threads * (turn == Turn::prove ? 0.5 : 0.15)) : at_stake;
}

}  // namespace taquin
