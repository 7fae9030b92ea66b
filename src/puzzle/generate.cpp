#include "taquin/generate.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "puzzle/deck.hpp"
#include "puzzle/labels.hpp"
#include "puzzle/numbering.hpp"
#include "puzzle/pattern_space.hpp"
#include "puzzle/random.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// A node of the set, and its buckets while they grow.
constexpr std::uint64_t fingerprint_bytes = 56;
constexpr std::uint64_t least_fingerprints = 1000;

std::uint64_t count_boards(const Board& goal, bool blank_home) {
    if (Numbering::covers(goal.shape())) return Numbering(goal.shape(), goal.blank_cell()).count(blank_home) - 1;
    if (blank_home && goal.shape().cells() == max_permutation_items + 1) return factorials.back() / 2 - 1;
    return std::numeric_limits<std::uint64_t>::max();
}

std::uint64_t count_unsolvable(const Board& goal, bool blank_home) {
    if (!goal.is_numbered()) throw Error("unsolvable boards need ", Error::Field::goal, " to have each number once");
    const int cells = goal.shape().cells();
    const int items = blank_home ? cells - 1 : cells;
    if (items > max_permutation_items) return std::numeric_limits<std::uint64_t>::max();
    return is_line(goal.shape()) ? factorials[items] - (blank_home ? 1 : cells) : factorials[items] / 2;
}

Position random_unsolvable(const Board& goal, bool blank_home, Random& random) {
    const int home = goal.blank_cell();
    Position position = Position::goal(goal.shape(), home);
    while (is_solvable(position)) {
        random.shuffle(std::span(position.tiles));
        position.blank = static_cast<int>(std::ranges::find(position.tiles, home) - position.tiles.begin());
        if (blank_home) std::swap(position.tiles[std::exchange(position.blank, home)], position.tiles[home]);
    }
    return position;
}

}  // namespace

struct Generator::State {
    Board goal;
    GenerateOptions options;
    Random random;
    std::optional<PatternSpace> pattern =
        goal.is_numbered() ? std::nullopt : std::optional(PatternSpace(goal, options.blank_home));
    std::uint64_t population = options.unsolvable ? count_unsolvable(goal, options.blank_home)
                               : pattern          ? pattern->population()
                                                  : count_boards(goal, options.blank_home);
    std::uint64_t given = 0;
    /// For `unique`: the numbers not yet dealt or, where there are too many to number, the boards already drawn.
    Deck deck{population, random, options.memory};
    std::unordered_set<std::uint64_t> drawn{};
    const Random first_random = random;
    /// The shuffles so far, and the first for which `drawn` may lack a repeat.
    std::uint64_t shuffles = 0;
    std::uint64_t horizon = 0;

    /// Unlike drawing again after a repeat, dealing is as fast for the last board as for the first.
    Position deal() { return Numbering(goal.shape(), goal.blank_cell()).position(1 + deck.deal()); }

    void count_unique() {
        if (given++ >= population) {
            throw Error("there " + (population == 1 ? "is only 1" : "are only " + std::to_string(population)) +
                        " different " + shape_name(goal.shape()) + (population == 1 ? " board" : " boards") +
                        " to draw" + (options.blank_home ? " with the blank at home" : ""));
        }
    }

    Position shuffle(Random& source) const {
        if (pattern) return pattern->draw(source);
        if (options.unsolvable) return random_unsolvable(goal, options.blank_home, source);
        return (options.blank_home ? random_position_at_home : random_position)(goal.shape(), goal.blank_cell(),
                                                                                source);
    }

    Position draw() {
        while (true) {
            if (options.unique && shuffles++ == horizon) move_horizon();
            Position position = shuffle(random);
            if ((pattern || !position.solved()) && (!options.unique || drawn.insert(fingerprint(position)).second))
                return position;
        }
    }

    /// Makes room for a memory's worth of boards: of the earlier ones, it keeps only those that will come again.
    void move_horizon() {
        const std::uint64_t earlier = horizon;
        const std::uint64_t room = std::max(options.memory / fingerprint_bytes, least_fingerprints);
        horizon += room;
        if (earlier == 0) return;
        drawn.clear();
        Random source = random;
        for (std::uint64_t ahead = 0; ahead < room; ++ahead) drawn.insert(fingerprint(shuffle(source)));
        std::unordered_set<std::uint64_t> repeats;
        source = first_random;
        for (std::uint64_t past = 0; past < earlier; ++past)
            repeats.insert(drawn.extract(fingerprint(shuffle(source))));
        drawn = std::move(repeats);
    }
};

Generator::Generator(Board goal, std::uint64_t seed, GenerateOptions options)
    : state_(std::make_unique<State>(State{std::move(goal), options, Random(seed)})) {
    if (state_->population == 0 && options.unsolvable) throw Error("every board of 2 cells is solvable");
    if (state_->population == 0 && state_->pattern) {
        throw Error(std::string("there is no board to draw: every one that can reach this goal fits it already") +
                    (options.blank_home ? ", if its blank is at home" : ""));
    }
    if (state_->population == 0) {
        throw Error(
            "on a single row or column, only the goal itself has the blank at home; "
            "the other solvable boards have it elsewhere");
    }
}

Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Board Generator::next() {
    if (state_->options.unique) state_->count_unique();
    if (state_->pattern) return state_->goal.rearranged(state_->draw().tiles);
    const bool deals = state_->options.unique && !state_->options.unsolvable && Numbering::covers(state_->goal.shape());
    return to_board(deals ? state_->deal() : state_->draw(), state_->goal);
}

std::uint64_t Generator::population() const { return state_->population; }

}  // namespace taquin
