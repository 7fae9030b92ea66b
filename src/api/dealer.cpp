#include "taquin/dealer.hpp"

#include "taquin/error.hpp"

namespace taquin {

Dealer::Dealer(Solver* solver, Board goal, const DealOptions& options) : goal_(std::move(goal)), options_(options) {
    if (options.distance) {
        if (solver == nullptr) throw Error("a distance needs a solver");
        rated_.emplace(*solver, goal_, *options.distance, options.seed, options.generate);
        return;
    }
    const std::uint64_t most = uniform_.emplace(goal_, options.seed, options.generate).population();
    if (options.generate.unique && options.count > most) {
        throw Error("", Error::Field::unique,
                    " cannot give " + std::to_string(options.count) + " boards: the most is " + std::to_string(most));
    }
}

Deal Dealer::next(const Limits& limits) {
    if (!rated_) return {uniform_.value().next()};
    RatedBoard rated = rated_->next(limits);
    return {std::move(rated.board), rated.length};
}

}  // namespace taquin
