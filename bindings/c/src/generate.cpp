#include "handles.hpp"
#include "request.hpp"
#include "taquin/distance.hpp"

using namespace taquin;
using namespace taquin::c;

struct taquin_generator {
    taquin_generator(const Board& goal, std::uint64_t seed, const taquin_generator_options& given) {
        const GenerateOptions options{.blank_home = given.blank_home != 0, .unique = given.unique != 0};
        const Distance distance{given.min_distance, given.max_distance, to_metric(given.metric)};
        if (distance.least == 0 && distance.most == 0) {
            uniform_.emplace(goal, seed, options);
        } else {
            solver_ = required(given.solver, "with a distance, the solver")->solver;
            rated_.emplace(*solver_, goal, distance, seed, options);
        }
    }

    RatedBoard next(const Limits& limits) { return rated_ ? rated_->next(limits) : RatedBoard{uniform_->next(), -1}; }

private:
    std::shared_ptr<Solver> solver_;
    std::optional<Generator> uniform_;
    std::optional<DistanceGenerator> rated_;
};

taquin_status taquin_generator_new(const taquin_board* goal, uint64_t seed, const taquin_generator_options* options,
                                   taquin_generator** generator, taquin_error* error) {
    return produce(generator, error, [&] {
        const auto given = read_options(options, offsetof(taquin_generator_options, solver) + sizeof(void*));
        return new taquin_generator(required(goal, "the goal")->board, seed, given);
    });
}

taquin_status taquin_generate(taquin_generator* generator, const taquin_options* options, taquin_board** board,
                              int* length, taquin_error* error) {
    return produce(board, error, [&] {
        const Request request(options);
        RatedBoard rated = required(generator, "the generator")->next(request.limits());
        if (length != nullptr) *length = rated.length;
        return new taquin_board{std::move(rated.board)};
    });
}

void taquin_generator_free(taquin_generator* generator) { delete generator; }
