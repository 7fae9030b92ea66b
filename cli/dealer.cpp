#include "dealer.hpp"

#include <fmt/format.h>

#include <random>

#include "goal.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

constexpr Shape default_shape{4, 4};

std::uint64_t fresh_seed() {
    std::random_device device;
    const std::uint64_t high = device();
    // 53 bits, which survive a JSON reader that keeps numbers as doubles.
    return (high << 32 | device()) >> 11;
}

}  // namespace

Dealer::Dealer(const Arguments& arguments, Solver* solver)
    : goal_(chosen_goal(arguments, default_shape)), seed_(arguments.seed ? *arguments.seed : fresh_seed()) {
    GenerateOptions options = arguments.generate;
    options.memory = granted(arguments.resources).memory;
    if (arguments.distance) {
        Distance distance = *arguments.distance;
        distance.metric = arguments.chosen_metric();
        rated_.emplace(*solver, goal_, distance, seed_, options);
        return;
    }
    uniform_.emplace(goal_, seed_, options);
    if (arguments.generate.unique && arguments.count > uniform_->population()) {
        throw Error(
            fmt::format("--unique cannot give {} boards: the most is {}", arguments.count, uniform_->population()));
    }
}

Dealer::Deal Dealer::next(const Limits& limits) {
    if (uniform_) return {uniform_->next()};
    RatedBoard rated = rated_->next(limits);
    return {std::move(rated.board), rated.length};
}

}  // namespace taquin::cli
