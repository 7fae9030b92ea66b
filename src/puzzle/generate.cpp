#include "taquin/generate.hpp"

#include <limits>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "puzzle/labels.hpp"
#include "puzzle/numbering.hpp"
#include "puzzle/random.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

std::uint64_t count_boards(const Board& goal, bool blank_home) {
    if (Numbering::covers(goal.shape())) return Numbering(goal.shape(), goal.blank_cell()).count(blank_home) - 1;
    if (blank_home && goal.shape().cells() == max_permutation_items + 1) return factorials.back() / 2 - 1;
    return std::numeric_limits<std::uint64_t>::max();
}

}  // namespace

struct Generator::State {
    Board goal;
    GenerateOptions options;
    Random random;
    std::uint64_t population = count_boards(goal, options.blank_home);
    /// For `unique`: the numbers not yet dealt or, where there are too many to number, the boards already drawn.
    Deck deck{population};
    std::unordered_set<std::uint64_t> drawn{};

    /// Unlike drawing again after a repeat, dealing is as fast for the last board as for the first.
    Position deal() {
        if (deck.empty()) {
            throw Error("there " + (population == 1 ? "is only 1" : "are only " + std::to_string(population)) +
                        " different " + shape_name(goal.shape()) + (population == 1 ? " board" : " boards") +
                        " to draw" + (options.blank_home ? " with the blank at home" : ""));
        }
        return Numbering(goal.shape(), goal.blank_cell()).position(1 + deck.deal(random));
    }

    Position draw() {
        const auto shuffled = options.blank_home ? random_position_at_home : random_position;
        while (true) {
            Position position = shuffled(goal.shape(), goal.blank_cell(), random);
            if (!position.solved() && (!options.unique || drawn.insert(fingerprint(position)).second)) return position;
        }
    }
};

Generator::Generator(Board goal, std::uint64_t seed, GenerateOptions options)
    : state_(std::make_unique<State>(State{std::move(goal), options, Random(seed)})) {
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
    const bool deals = state_->options.unique && Numbering::covers(state_->goal.shape());
    return to_board(deals ? state_->deal() : state_->draw(), state_->goal);
}

std::uint64_t Generator::population() const { return state_->population; }

}  // namespace taquin
