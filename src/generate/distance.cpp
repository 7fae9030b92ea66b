#include "taquin/distance.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "generate/distance_census.hpp"
#include "generate/distance_climb.hpp"
#include "generate/distance_pattern.hpp"
#include "generate/distance_range.hpp"
#include "generate/distance_walk.hpp"
#include "puzzle/deck.hpp"
#include "puzzle/labels.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// Up to here the solver proves any board soon, so trial is cheap, and gives more ordinary boards than a walk does.
constexpr int max_trial_cells = 16;
constexpr int walks_before_trial = 300;
constexpr int walks_per_detour = 8;

/// A detour is two moves over the Manhattan distance. Shuffled 5x5 and 6x6 boards need 4 to 13.
int usual_detours(int length) { return std::min((length + 4) / 9, 13); }

constexpr Seconds default_time{2};
/// Near the greatest distance boards are so rare, or even absent, that a search without a limit might never end.
constexpr Seconds default_trial_time{60};

}  // namespace

class DistanceGenerator::State {
public:
    State(Solver& solver, Board goal, Distance distance, std::uint64_t seed, GenerateOptions options)
        : solver_(solver),
          goal_(std::move(goal)),
          pattern_(goal_.is_numbered() ? std::nullopt : std::optional(PatternSpace(goal_, options.blank_home))),
          request_{goal_.shape(), goal_.blank_cell(), distance, options.blank_home, pattern_.has_value()},
          range_(possible_range(request_)),
          unique_(options.unique),
          random_(seed),
          census_(pattern_ ? take_census(*pattern_, range_.metric, range_.most)
                           : take_census(request_.shape, request_.home, range_.metric, range_.most)),
          pool_(census_ ? list_pool() : std::vector<std::uint32_t>{}),
          deck_(pool_.size(), random_, options.memory),
          memory_(options.memory) {}

    RatedBoard next(const Limits& limits) {
        RatedPosition found = census_ ? draw_from_pool() : search(limits);
        return {pattern_ ? pattern_->to_board(std::move(found.position), &random_)
                         : to_board(std::move(found.position), goal_),
                found.length, std::move(found.path)};
    }

    void aim_at(int length) {
        if (std::exchange(is_aimed_, true) && length == range_.least) return;
        request_.distance.least = request_.distance.most = length;
        range_ = possible_range(request_);
        climber_.reset();
        if (census_) pool_ = list_pool();
        shuffle_pool();
    }

private:
    bool in_range(int length) const { return length >= range_.least && length <= range_.most; }

    std::vector<std::uint32_t> list_pool() const {
        std::vector<std::uint32_t> pool;
        for (std::uint32_t index = 0; index < census_->lengths.size(); ++index) {
            if (!in_range(census_->lengths[index])) continue;
            if (!request_.blank_home || census_->position(index).blank == request_.home) pool.push_back(index);
        }
        if (pool.empty()) refuse(request_, *census_);
        return pool;
    }

    void shuffle_pool() { deck_ = Deck(pool_.size(), Random(random_.next()), memory_); }

    RatedPosition draw_from_pool() {
        if (deck_.empty() && !unique_) shuffle_pool();
        if (deck_.empty()) {
            throw Error(pool_.size() == 1
                            ? "there is only 1 " + describe(request_)
                            : "there are only " + std::to_string(pool_.size()) + " " + describe(request_, "boards"));
        }
        const std::uint32_t index = pool_[unique_ || is_aimed_ ? deck_.deal() : random_.below(pool_.size())];
        return {census_->position(index), census_->lengths[index],
                census_->path ? std::optional(census_->path(index)) : std::nullopt};
    }

    RatedPosition search(const Limits& limits) {
        const bool small = request_.shape.cells() <= max_trial_cells;
        const bool fits_solver = std::max(request_.shape.rows, request_.shape.cols) <= max_solve_side;
        // The solver reports progress; this budget only keeps the time and the nodes of the whole board.
        Limits own{limits.time, limits.nodes, limits.optimal, limits.interrupt};
        if (!own.time && !own.nodes && !own.optimal) own.time = small || pattern_ ? default_trial_time : default_time;
        Budget budget(own);
        int walks_left = small || !walks_can_fit() ? 0 : walks_before_trial;
        for (int reach = 0; budget.spend(1);) {
            std::optional<RatedPosition> found;
            if (!pattern_ && (walks_left > 0 || !fits_solver)) {
                found = walk(reach, budget);
                if (!found) walks_left = std::max(walks_left - 1, 0);
            } else {
                found = climb(limits, budget);
            }
            if (found && (!unique_ || given_.insert(fingerprint(found->position)).second)) return std::move(*found);
        }
        throw limit_error(limits);
    }

    /// A multi-tile walk crosses the same two borders in turn, so it comes home only every fourth move.
    bool walks_can_fit() const {
        return range_.metric == Metric::single || !request_.blank_home || range_.most / 4 * 4 >= range_.least;
    }

    int draw_target(int most) {
        const int stride = request_.even_only() ? 2 : 1;
        return range_.least + stride * random_.below((most - range_.least) / stride + 1);
    }

    /// `reach` is the most that a failed walk has managed, or 0. It reins in a range that goes far past that.
    std::optional<RatedPosition> walk(int& reach, Budget& budget) {
        const int target = draw_target(reach == 0 ? range_.most : std::clamp(2 * reach, range_.least, range_.most));
        WalkRequest request{request_.shape, request_.home, range_.metric, target, request_.blank_home};
        WalkResult result = walk_outwards(request, random_, budget);
        reach = std::max(reach, result.reach);
        if (!result.found || !request.can_detour()) return std::move(result.found);
        // That length can be had, so it is worth asking for more detours.
        for (int tries = walks_per_detour * usual_detours(target); tries > walks_per_detour * result.detours; --tries) {
            request.detours = (tries - 1) / walks_per_detour + 1;
            if (WalkResult harder = walk_outwards(request, random_, budget); harder.found)
                return std::move(harder.found);
            if (budget.exhausted()) break;
        }
        return std::move(result.found);
    }

    std::optional<RatedPosition> climb(const Limits& limits, Budget& budget) {
        RatedPosition last;
        const auto measure = [&](const Position& position) {
            if (budget.exhausted()) throw limit_error(limits);
            const Limits rest{budget.time_left(), budget.nodes_left(), true, limits.interrupt, limits.on_progress};
            const Puzzle puzzle(pattern_ ? pattern_->to_board(position) : to_board(position, goal_), goal_);
            const Solution solution = solver_.solve(puzzle, rest, {.metric = range_.metric});
            budget.spend(solution.nodes);
            if (!solution.optimal()) throw limit_error(limits);
            last = {position, solution.length, solution.path};
            return solution.length;
        };
        if (!pattern_ && !climber_) climber_.emplace(request_.shape, request_.home, range_, request_.blank_home);
        const int target = draw_target(range_.most);
        RatedPosition found = pattern_ ? wander(*pattern_, request_, target, random_, measure)
                                       : climber_->climb(target, random_, budget, measure);
        if (!in_range(found.length)) return {};
        return found.position == last.position ? last : found;
    }

    Error limit_error(const Limits& limits) const {
        const bool interrupted = limits.interrupt != nullptr && *limits.interrupt;
        return Error(std::string(interrupted ? "an interrupt" : "a limit") + " ended the search before it had proven " +
                         (given_.empty() ? "a " : "another ") + describe(request_),
                     Error::Kind::limit);
    }

    Solver& solver_;
    Board goal_;
    std::optional<PatternSpace> pattern_;
    DistanceRequest request_;
    Distance range_;
    bool unique_;
    bool is_aimed_ = false;
    Random random_;

    // Where all the boards in range can be listed.
    std::optional<Census> census_;
    std::vector<std::uint32_t> pool_;
    Deck deck_;
    std::uint64_t memory_;

    // Where they are searched for.
    std::optional<Climber> climber_;
    std::unordered_set<std::uint64_t> given_;
};

DistanceGenerator::DistanceGenerator(Solver& solver, Board goal, Distance distance, std::uint64_t seed,
                                     GenerateOptions options) {
    if (options.unsolvable) throw Error("an unsolvable board has no distance");
    state_ = std::make_unique<State>(solver, std::move(goal), distance, seed, options);
}

DistanceGenerator::DistanceGenerator(DistanceGenerator&&) noexcept = default;
DistanceGenerator& DistanceGenerator::operator=(DistanceGenerator&&) noexcept = default;
DistanceGenerator::~DistanceGenerator() = default;

RatedBoard DistanceGenerator::next(const Limits& limits) { return state_->next(limits); }

void DistanceGenerator::aim_at(int length) { state_->aim_at(length); }

}  // namespace taquin
