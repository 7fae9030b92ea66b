// Uses nothing but the shared library and its header.

#include <gtest/gtest.h>
#include <taquin.h>

#include <array>
#include <cmath>
#include <memory>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Calls a function that must succeed, and owns its result.
template <class T, class Function, class... Arguments>
Owned<T> make(void (*release)(T*), Function function, Arguments... arguments) {
    T* result = nullptr;
    taquin_error error{"stale"};
    EXPECT_EQ(function(arguments..., &result, &error), TAQUIN_OK);
    EXPECT_STREQ(error.message, "");
    return {result, release};
}

/// Calls a function that must refuse its input, and gives the message.
template <class T, class Function, class... Arguments>
std::string refusal(Function function, Arguments... arguments) {
    taquin_error error;
    T* result = reinterpret_cast<T*>(&error);
    EXPECT_EQ(function(arguments..., &result, nullptr), TAQUIN_BAD_INPUT);
    EXPECT_EQ(result, nullptr);
    EXPECT_EQ(function(arguments..., nullptr, nullptr), TAQUIN_BAD_INPUT);
    function(arguments..., &result, &error);
    return error.message;
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

auto parse(const char* text) { return make(taquin_board_free, taquin_board_parse, text); }

auto goal(int side, const char* name = nullptr) {
    return make(taquin_board_free, taquin_goal_board, side, side, name, TAQUIN_USUAL_BLANK);
}

std::string text_of(const taquin_board* board) { return make(taquin_string_free, taquin_board_format, board).get(); }

auto new_solver() {
    const taquin_solver_options options{.size = sizeof options, .cache = "", .memory = 64 << 20, .threads = 2};
    return make(taquin_solver_free, taquin_solver_new, &options);
}

Owned<taquin_board> draw(taquin_generator* generator, int* length = nullptr) {
    taquin_board* board = nullptr;
    EXPECT_EQ(taquin_generate(generator, nullptr, &board, length, nullptr), TAQUIN_OK);
    return {board, taquin_board_free};
}

class CInterface : public testing::Test {
protected:
    auto solve(const taquin_board* board, const taquin_board* to = nullptr) {
        return make(taquin_solution_free, taquin_solve, solver.get(), board, to, &options);
    }
    auto verify(const taquin_board* board, const char* moves) {
        return make(taquin_verdict_free, taquin_verify, board, nullptr, moves, &options);
    }
    std::string refusal_of(const taquin_options& given) {
        return refusal<taquin_solution>(taquin_solve, solver.get(), easy.get(), nullptr, &given);
    }

    Owned<taquin_solver> solver = new_solver();
    Owned<taquin_board> easy = parse("1 2 3/4 5 6/0 7 8");
    taquin_options options{.size = sizeof options};
};

TEST_F(CInterface, MakesAndReadsBoards) {
    const std::array labels{1, 2, 3, 4, 6, 5};
    const auto board = make(taquin_board_free, taquin_board_new, 2, 3, labels.data(), 6U, TAQUIN_USUAL_BLANK);
    EXPECT_EQ(taquin_board_rows(board.get()), 2);
    EXPECT_EQ(taquin_board_cols(board.get()), 3);
    EXPECT_EQ(taquin_board_blank(board.get()), 6);
    EXPECT_EQ(taquin_board_labels(board.get())[5], 5);
    EXPECT_EQ(taquin_board_blank(make(taquin_board_free, taquin_board_new, 2, 3, labels.data(), 6U, 2).get()), 2);

    const auto snail = goal(3, "snail");
    EXPECT_STREQ(make(taquin_string_free, taquin_rank, snail.get()).get(), "46685");
    EXPECT_EQ(text_of(make(taquin_board_free, taquin_unrank, 3, 3, "46685", 0).get()), "1 2 3/8 0 4/7 6 5");
}

TEST_F(CInterface, TakesLookAlikeTiles) {
    const std::array labels{TAQUIN_LETTER('T'), TAQUIN_ANY, TAQUIN_ANY, TAQUIN_ANY};
    const auto corner = make(taquin_board_free, taquin_board_new_alike, 2, 2, labels.data(), 4U, TAQUIN_USUAL_BLANK);
    EXPECT_EQ(text_of(corner.get()), "T ?/? ?");
    const auto word = make(taquin_board_free, taquin_board_parse_alike, "_ t/E E");
    EXPECT_EQ(taquin_board_labels(word.get())[1], TAQUIN_LETTER('T'));
    EXPECT_STREQ(solve(word.get(), corner.get())->moves, "R");
    EXPECT_STREQ(solve(parse("Start: _ T/E E\nGoal: T ?/? ?").get())->moves, "R");
    EXPECT_PRED2(has, refusal<taquin_solution>(taquin_solve, solver.get(), word.get(), nullptr, nullptr),
                 "need a goal");
    EXPECT_PRED2(has, refusal<taquin_solution>(taquin_solve, solver.get(), corner.get(), corner.get(), nullptr),
                 "only a goal");
    const auto generator = make(taquin_generator_free, taquin_generator_new, corner.get(), 1U, nullptr);
    EXPECT_GT(solve(draw(generator.get()).get(), corner.get())->length, 0);
}

TEST_F(CInterface, RefusesBadInputWithItsCause) {
    const std::array labels{1, 1, 2, 0};
    EXPECT_PRED2(has, refusal<taquin_board>(taquin_board_new, 2, 2, labels.data(), 4U, 0), "appears twice");
    EXPECT_PRED2(has, refusal<taquin_board>(taquin_board_new, 3, 3, labels.data(), 4U, 0), "9 cells, not 4");
    EXPECT_PRED2(has, refusal<taquin_board>(taquin_board_new, 2, 2, labels.data(), SIZE_MAX, 0), "at most");
    EXPECT_PRED2(has, refusal<taquin_board>(taquin_goal_board, 3, 3, "spiral", 0), "snail");
    EXPECT_PRED2(has, refusal<taquin_board>(taquin_board_parse, nullptr), "the text cannot be NULL");
    EXPECT_PRED2(has, refusal<taquin_solution>(taquin_hint, nullptr, easy.get(), nullptr, nullptr), "the solver");
    EXPECT_PRED2(has, refusal<taquin_generator>(taquin_generator_new, nullptr, 1U, nullptr), "the goal");
    EXPECT_PRED2(has, refusal_of({.size = sizeof options, .metric = "metres"}), "multi");
    EXPECT_PRED2(has, refusal_of({.size = sizeof options, .time_limit = NAN}), "time limit");
    const taquin_solver_options crowded{.size = sizeof crowded, .threads = int64_t{1} << 32};
    EXPECT_PRED2(has, refusal<taquin_solver>(taquin_solver_new, &crowded), "threads");
}

TEST_F(CInterface, ReadsADeviceOnlyFromOptionsThatHaveOne) {
    taquin_solver_options resources{.size = sizeof resources, .cache = "", .device = "abacus"};
    EXPECT_PRED2(has, refusal<taquin_solver>(taquin_solver_new, &resources), "auto, cpu or gpu");
    resources.size = offsetof(taquin_solver_options, device);  // That of release 1.0.0.
    const auto old = make(taquin_solver_free, taquin_solver_new, &resources);
    const auto found = make(taquin_solution_free, taquin_solve, old.get(), parse("1 2/0 3").get(), nullptr, nullptr);
    EXPECT_STREQ(found->device, "cpu");
}

TEST_F(CInterface, TakesOptionsFromALaterHeaderUnlessTheyAskForMore) {
    struct {
        taquin_options known;
        int64_t added;
    } later{{.size = sizeof later, .notation = "tile"}, 0};
    EXPECT_STREQ(make(taquin_solution_free, taquin_solve, solver.get(), easy.get(), nullptr, &later.known)->moves,
                 "LL");
    later.added = 1;
    EXPECT_PRED2(has, refusal_of(later.known), "later release");
    EXPECT_PRED2(has, refusal_of({}), "sizeof");
}

TEST_F(CInterface, AnswersThatABoardIsUnsolvable) {
    const auto board = parse("1 2 3/4 5 6/8 7 0");
    int solvable = -1;
    const auto reason = make(taquin_string_free, taquin_is_solvable, board.get(), nullptr, &solvable);
    EXPECT_EQ(solvable, 0);
    const auto solution = solve(board.get());
    EXPECT_FALSE(solution->solvable);
    EXPECT_EQ(solution->length, -1);
    EXPECT_STREQ(solution->reason, reason.get());
    EXPECT_EQ(taquin_is_solvable(board.get(), goal(3, "snail").get(), &solvable, nullptr, nullptr), TAQUIN_OK);
    EXPECT_EQ(solvable, 1);
}

TEST_F(CInterface, SolvesAndVerifiesInTheChosenTerms) {
    EXPECT_EQ(solve(parse("283104765").get(), goal(3, "snail").get())->length, 4);
    options.metric = "multi";
    options.compact = 1;
    const auto solution = solve(easy.get());
    EXPECT_STREQ(solution->moves, "R2");
    EXPECT_TRUE(solution->optimal);
    EXPECT_EQ(solution->length, 1);
    EXPECT_EQ(verify(easy.get(), "RR")->length, 1);
    EXPECT_EQ(text_of(verify(easy.get(), "R")->result), "1 2 3/4 5 6/7 0 8");

    options.notation = "number";
    EXPECT_TRUE(verify(easy.get(), "7 8")->solved);
    const auto overshot = verify(easy.get(), "7 8 1");
    EXPECT_FALSE(overshot->solved);
    EXPECT_STRNE(overshot->reason, "");
}

TEST_F(CInterface, HintsEveryBestMove) {
    const auto board = parse("1 2 3/4 0 8/7 6 5");
    const auto hint = make(taquin_solution_free, taquin_hint, solver.get(), board.get(), nullptr, nullptr);
    EXPECT_EQ(hint->length, 6);
    std::set<std::pair<int, std::string>> best;
    for (size_t index = 0; index < hint->best_count; ++index)
        best.emplace(hint->best[index].tile, hint->best[index].move);
    EXPECT_EQ(best, (decltype(best){{6, "D"}, {8, "R"}}));
}

TEST_F(CInterface, GeneratesAtADistanceAfterTheSolverIsFreed) {
    const auto uniform = make(taquin_generator_free, taquin_generator_new, goal(3).get(), 7U, nullptr);
    EXPECT_EQ(text_of(draw(uniform.get()).get()), "2 0 4/1 3 7/8 6 5");

    auto own = new_solver();
    taquin_generator_options rated{.size = sizeof rated, .min_distance = 12, .max_distance = 12};
    EXPECT_PRED2(has, refusal<taquin_generator>(taquin_generator_new, goal(4).get(), 7U, &rated), "the solver");
    rated.solver = own.get();
    const auto generator = make(taquin_generator_free, taquin_generator_new, goal(4).get(), 7U, &rated);
    own.reset();
    int length = 0;
    EXPECT_EQ(solve(draw(generator.get(), &length).get())->length, 12);
    EXPECT_EQ(length, 12);
}

TEST_F(CInterface, ReportsALimitThatLeavesNoBoard) {
    const taquin_generator_options far{sizeof far, 0, 0, 70, 70, nullptr, solver.get()};
    const auto generator = make(taquin_generator_free, taquin_generator_new, goal(4).get(), 7U, &far);
    options.node_limit = 1;
    taquin_board* board = nullptr;
    EXPECT_EQ(taquin_generate(generator.get(), &options, &board, nullptr, nullptr), TAQUIN_LIMIT);
}

TEST_F(CInterface, TheCallbackStopsAnEndlessProofAndLeavesAPath) {
    const auto board = draw(make(taquin_generator_free, taquin_generator_new, goal(6).get(), 1U, nullptr).get());
    std::vector<taquin_progress> reports;
    options.optimal = 1;
    options.context = &reports;
    options.on_progress = [](const taquin_progress* progress, void* context) {
        auto& seen = *static_cast<std::vector<taquin_progress>*>(context);
        seen.push_back(*progress);
        return seen.size() == 2 ? 1 : 0;
    };
    const auto solution = solve(board.get());
    EXPECT_FALSE(solution->optimal);
    EXPECT_TRUE(verify(board.get(), solution->moves)->solved);
    ASSERT_EQ(reports.size(), 2U);
    EXPECT_GE(reports[1].length, solution->length);
    EXPECT_GT(reports[1].lower_bound, 0);
}

TEST_F(CInterface, SolvesInStages) {
    const auto board = parse("8 6 7/2 5 4/3 0 1");
    const auto solution =
        make(taquin_solution_free, taquin_solve_in_stages, solver.get(), board.get(), nullptr, "rows", nullptr);
    ASSERT_EQ(solution->stage_count, 2U);
    const taquin_solution_stage& first = solution->stages[0];
    EXPECT_STREQ(first.name, "Row 1");
    EXPECT_EQ(std::vector(first.tiles, first.tiles + first.tile_count), (std::vector{1, 2, 3}));
    EXPECT_EQ(std::string(first.moves) + solution->stages[1].moves, solution->moves);
    EXPECT_TRUE(verify(board.get(), solution->moves)->solved);
}

TEST_F(CInterface, ShowsTheWorkingOfUnsolvableBoards) {
    const taquin_generator_options asked{.size = sizeof asked, .unsolvable = 1};
    const auto board = draw(make(taquin_generator_free, taquin_generator_new, goal(3).get(), 1, &asked).get());
    uint64_t count = 0;
    EXPECT_EQ(taquin_inversions(board.get(), &count, nullptr), TAQUIN_OK);
    EXPECT_EQ(count % 2, 1U);
    EXPECT_TRUE(has(make(taquin_string_free, taquin_explain_inversions, board.get(), nullptr).get(), "unsolvable"));
    EXPECT_TRUE(has(make(taquin_string_free, taquin_explain_rank, parse("123804765").get()).get(), "is 46685"));
}

TEST_F(CInterface, GivesARisingPack) {
    const taquin_generator_options pack{
        .size = sizeof pack, .min_distance = 1, .max_distance = 21, .solver = solver.get(), .rising = 3};
    const auto generator = make(taquin_generator_free, taquin_generator_new, goal(3).get(), 1, &pack);
    for (const int length : {1, 11, 21}) {
        const auto level = make(taquin_level_free, taquin_generate_level, generator.get(), nullptr);
        EXPECT_EQ(level->length, length);
        EXPECT_EQ(verify(level->board, level->moves)->length, length);
        EXPECT_TRUE(level->excess >= 0 && level->solution_count >= 1);
    }
}

TEST_F(CInterface, ThreadsShareASolver) {
    const auto board = parse("8 6 7/2 5 4/3 0 1");
    std::array<std::jthread, 4> threads;
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int round = 0; round < 10; ++round) {
                const auto ask = round % 2 == 0 ? taquin_solve : taquin_hint;
                EXPECT_EQ(make(taquin_solution_free, ask, solver.get(), board.get(), nullptr, nullptr)->length, 31);
            }
        });
    }
}

TEST_F(CInterface, ReviewsMoves) {
    const auto board = parse("1 2 3/4 5 6/0 7 8");
    const auto review =
        make(taquin_review_free, taquin_review_moves, solver.get(), board.get(), nullptr, "UDRR", nullptr);
    EXPECT_TRUE(review->verdict->solved && review->proven && review->stopped == nullptr);
    EXPECT_STREQ(review->best->moves, "RR");
    EXPECT_EQ(std::vector(review->remaining, review->remaining + review->remaining_count),
              (std::vector{2, 3, 2, 1, 0}));
    ASSERT_EQ(review->mistake_count, 1U);
    EXPECT_STREQ(review->mistakes[0].played.move, "U");
    EXPECT_EQ(review->mistakes[0].better.tile, 7);
    EXPECT_EQ(std::tuple(review->excess, review->multi.length, review->splits[2].end), std::tuple(2, 3, 4));
    EXPECT_TRUE(has(refusal<taquin_review>(taquin_review_moves, solver.get(), board.get(), nullptr, nullptr, nullptr),
                    "moves"));
}

TEST_F(CInterface, LabelsTheCallersArrays) {
    const std::array<uint8_t, 12> labels{1, 2, 0, 3, 2, 1, 3, 0, 1, 2, 3, 0};
    std::array<int32_t, 3> distances{};
    std::array<uint8_t, 12> moves{};
    const auto to = goal(2);
    EXPECT_EQ(taquin_distances(solver.get(), labels.data(), 1, 3, to.get(), nullptr, distances.data(), nullptr),
              TAQUIN_OK);
    EXPECT_EQ(distances, (std::array{1, TAQUIN_UNSOLVABLE, 0}));
    EXPECT_EQ(taquin_best_moves(solver.get(), labels.data(), 1, 3, to.get(), nullptr, moves.data(), nullptr, nullptr),
              TAQUIN_OK);
    EXPECT_EQ(moves, (std::array<uint8_t, 12>{0, 0, 0, 1}));

    const std::array<int64_t, 8> wide{1, 2, 0, 3, 1, 2, 0, 3 + (int64_t{1} << 32)};
    taquin_error error;
    EXPECT_EQ(taquin_distances(solver.get(), wide.data(), 8, 2, to.get(), nullptr, distances.data(), &error),
              TAQUIN_BAD_INPUT);
    EXPECT_TRUE(has(error.message, "boards[1]"));
    EXPECT_EQ(taquin_distances(solver.get(), wide.data(), 3, 1, to.get(), nullptr, distances.data(), nullptr),
              TAQUIN_BAD_INPUT);
    EXPECT_EQ(taquin_distances(solver.get(), nullptr, 1, 0, to.get(), nullptr, nullptr, nullptr), TAQUIN_OK);
}

TEST_F(CInterface, ABoardKeepsWhatItsTextStates) {
    const auto board = parse(R"({"id": 7, "board": "1 2 0/3 4 5/6 7 8", "goal": "blank-first", "metric": "multi"})");
    EXPECT_STREQ(taquin_board_id(board.get()), "7");
    EXPECT_STREQ(taquin_board_metric(board.get()), "multi");
    EXPECT_EQ(text_of(taquin_board_goal(board.get())), "0 1 2/3 4 5/6 7 8");
    EXPECT_STREQ(solve(board.get(), goal(3).get())->moves, "LL");
    EXPECT_EQ(solve(parse(text_of(board.get()).c_str()).get())->length, 1);
    EXPECT_STREQ(solve(verify(board.get(), "L")->result)->moves, "L");
    options.metric = "single";
    EXPECT_EQ(solve(board.get())->length, 2);

    EXPECT_EQ(taquin_board_goal(easy.get()), nullptr);
    EXPECT_EQ(taquin_board_id(easy.get()), nullptr);
    EXPECT_EQ(text_of(parse("Goal\n1 2\n0 3").get()), "1 2/0 3");
}

TEST_F(CInterface, AnAnswerNamesTheLimitThatStoppedIt) {
    EXPECT_EQ(solve(easy.get())->stopped, nullptr);
    options.node_limit = 10;
    EXPECT_STREQ(solve(parse("15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2").get())->stopped, "nodes");
}

}  // namespace
