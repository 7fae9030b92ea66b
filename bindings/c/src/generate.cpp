#include "handles.hpp"
#include "request.hpp"
#include "taquin/dealer.hpp"

using namespace taquin;
using namespace taquin::c;

struct taquin_generator {
    std::shared_ptr<Solver> solver;
    Dealer dealer;
};

namespace {

/// A level, and what its pointers lead to.
class OwnedLevel : public taquin_level {
public:
    OwnedLevel(const Deal& deal, const MoveOptions& options)
        : taquin_level{.length = deal.length.value(),
                       .excess = deal.excess.value_or(-1),
                       .solution_count = deal.solution_count.value_or(-1)},
          board_{deal.board},
          moves_(deal.path ? options.format(deal.board, *deal.path) : "") {
        board = &board_;
        moves = moves_.c_str();
    }

private:
    taquin_board board_;
    std::string moves_;
};

}  // namespace

taquin_status taquin_generator_new(const taquin_board* goal, uint64_t seed, const taquin_generator_options* options,
                                   taquin_generator** generator, taquin_error* error) {
    return produce(generator, error, [&] {
        const auto given = read_options(options, offsetof(taquin_generator_options, solver) + sizeof(void*));
        DealOptions deal{seed, {.blank_home = given.blank_home != 0, .unique = given.unique != 0}};
        deal.generate.unsolvable = given.unsolvable != 0;
        deal.count = given.rising;
        deal.rising = given.rising != 0;
        const Metric metric = MoveOptions::named(option_text(given.metric)).chosen_metric();
        std::shared_ptr<Solver> solver;
        if (given.min_distance != 0 || given.max_distance != 0) {
            deal.distance = {given.min_distance, given.max_distance, metric};
            solver = required(given.solver, "with a distance, the solver")->solver;
        }
        return new taquin_generator{solver, Dealer(solver.get(), required(goal, "the goal")->board, deal)};
    });
}

taquin_status taquin_generate(taquin_generator* generator, const taquin_options* options, taquin_board** board,
                              int* length, taquin_error* error) {
    return produce(board, error, [&] {
        const Request request(options);
        Deal deal = required(generator, "the generator")->dealer.next(request.limits);
        if (length != nullptr) *length = deal.length.value_or(-1);
        return new taquin_board{std::move(deal.board)};
    });
}

void taquin_generator_free(taquin_generator* generator) { delete generator; }

taquin_status taquin_generate_level(taquin_generator* generator, const taquin_options* options, taquin_level** level,
                                    taquin_error* error) {
    return produce(level, error, [&] {
        const Request request(options);
        Dealer& dealer = required(generator, "the generator")->dealer;
        if (!dealer.options().distance) throw Error("a level needs a generator with a distance");
        return new OwnedLevel(dealer.next_with_solutions(request.limits), request.moves);
    });
}

void taquin_level_free(taquin_level* level) { delete static_cast<OwnedLevel*>(level); }
