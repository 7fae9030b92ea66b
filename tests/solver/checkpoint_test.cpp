#include "proof/checkpoint.hpp"

#include <gtest/gtest.h>

#include "solver/puzzles.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "taquin/reader.hpp"

namespace taquin::testing {
namespace {

class Checkpoints : public ::testing::Test {
protected:
    Solution solve(const Puzzle& wanted, const Limits& limits = {}, Metric metric = Metric::single) const {
        return Solver({.threads = 2, .memory = 6 << 20, .cache = folder.path() / "cache"})
            .solve(wanted, limits, {.metric = metric, .checkpoint = file});
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "proof";
    Puzzle puzzle{parse_board("15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2")};
    int shortest = 72;
};

TEST_F(Checkpoints, CarryAProofAcrossManyStops) {
    int stops = 0;
    Solution solution;
    for (; !solution.optimal(); ++stops) {
        const int proven = solution.lower_bound;
        solution = solve(puzzle, {.nodes = 2'000'000});
        ASSERT_GE(solution.lower_bound, proven);
        ASSERT_LT(stops, 100);
    }
    EXPECT_GT(stops, 2);
    EXPECT_EQ(solution.length, shortest);
    EXPECT_EQ(solve(puzzle).nodes, 0U);
}

// Written by the first release: every later one must resume from it.
TEST_F(Checkpoints, OfVersionOneStillOpen) {
    std::filesystem::copy_file(TAQUIN_TEST_DIR "/solver/version1.checkpoint", file);
    const CheckpointRecord stored = parse_checkpoint(read_file(file)).back();
    EXPECT_TRUE(stored.path && !stored.proof.finished.empty());
    EXPECT_EQ(solve(puzzle, {.nodes = 0}).lower_bound, stored.proof.bound);
    EXPECT_EQ(solve(puzzle).length, shortest);
}

TEST_F(Checkpoints, KeepTheirEstimateWhenResumed) {
    solve(puzzle, {.nodes = 3'000'000});
    const Proof before = parse_checkpoint(read_file(file)).back().proof;
    solve(puzzle, {.nodes = 1});
    EXPECT_EQ(parse_checkpoint(read_file(file)).back().proof.last_nodes, before.last_nodes);
}

TEST_F(Checkpoints, OfAStoppedBreadthFirstSearchOpen) {
    const Puzzle far(parse_board("8 6 7/2 5 4/3 0 1"));
    for (std::uint64_t nodes = 200'000; nodes < 480'000; nodes += 40'000) {
        std::filesystem::remove(file);
        cacheless_solver().solve(far, {.nodes = nodes}, {.method = Method::bfs_rank, .checkpoint = file});
        EXPECT_EQ(parse_checkpoint(read_file(file)).back().proof.bound % 2, 1);
    }
}

TEST_F(Checkpoints, AddAnotherPuzzleAndKeepTheRest) {
    std::filesystem::copy_file(TAQUIN_TEST_DIR "/solver/version1.checkpoint", file);
    const std::string stored = format_record(parse_checkpoint(read_file(file)).at(0));
    EXPECT_EQ(solve(Puzzle(parse_board("1 2/0 3"))).length, 1);
    solve(puzzle, {.nodes = 0}, Metric::multi);
    EXPECT_EQ(format_record(parse_checkpoint(read_file(file)).at(0)), stored);
    EXPECT_EQ(solve(puzzle, {.nodes = 0}).lower_bound, 70);
}

TEST_F(Checkpoints, GrowByTheNewBoardAlone) {
    Random random(1);
    Solver solver = cacheless_solver();
    const std::vector<Puzzle> puzzles = uniform_puzzles({3, 3}, 0, 20, random);
    solver.solve(puzzles[0], {}, {.checkpoint = file});
    std::filesystem::create_hard_link(file, folder.path() / "first");
    for (const Puzzle& next : std::span(puzzles).subspan(1)) solver.solve(next, {}, {.checkpoint = file});
    EXPECT_TRUE(std::filesystem::equivalent(file, folder.path() / "first")) << "it was written anew";
    EXPECT_LE(parse_checkpoint(read_file(file)).size(), puzzles.size() + 1);
}

TEST_F(Checkpoints, ShedLinesThatAreOutOfDate) {
    Solver solver = cacheless_solver();
    for (int run = 0; run < 30; ++run) solver.solve(puzzle, {.nodes = 100}, {.checkpoint = file});
    EXPECT_LE(parse_checkpoint(read_file(file)).size(), 4U);
}

TEST_F(Checkpoints, OutliveAKillInTheMiddleOfALine) {
    const int bound = solve(puzzle, {.nodes = 100'000}).lower_bound;
    write_file(file, read_file(file) + R"({"rows":4,"co)");
    EXPECT_EQ(solve(puzzle, {.nodes = 0}).lower_bound, bound);
    EXPECT_TRUE(read_file(file).ends_with("}\n"));
}

TEST_F(Checkpoints, ComeBackWhenRemovedInUse) {
    Solver solver = cacheless_solver();
    solver.solve(puzzle, {.nodes = 0}, {.checkpoint = file});
    std::filesystem::remove(file);
    solver.solve(Puzzle(parse_board("1 2/0 3")), {}, {.checkpoint = file});
    EXPECT_EQ(parse_checkpoint(read_file(file)).size(), 2U);
}

TEST_F(Checkpoints, AreSharedByTheSolversOfAProcessUnderAnyName) {
    std::filesystem::create_symlink(file.filename(), folder.path() / "link");
    Solver first = cacheless_solver();
    first.solve(Puzzle(parse_board("1 2/0 3")), {}, {.checkpoint = folder.path() / "link"});
    const int bound = solve(puzzle, {.nodes = 100'000}).lower_bound;
    EXPECT_EQ(first.solve(puzzle, {.nodes = 0}, {.checkpoint = folder.path() / "link"}).lower_bound, bound);
    EXPECT_TRUE(std::filesystem::is_symlink(folder.path() / "link"));
}

TEST_F(Checkpoints, KeepTheBoardsBeforeOneThatIsRefused) {
    const std::vector puzzles{Puzzle(parse_board("1 2/0 3")), Puzzle(goal_board({3, 3})), Puzzle(goal_board({2, 257}))};
    const auto solve_all = [&] {
        cacheless_solver().solve_batch(puzzles, [](std::size_t, const Solution&) {}, {}, {.checkpoint = file});
    };
    EXPECT_NE(refusal(solve_all), "");
    EXPECT_EQ(parse_checkpoint(read_file(file)).back().position.shape.cells(), 9);
}

TEST_F(Checkpoints, ThatAreDamagedAreRefusedAndKept) {
    solve(puzzle, {.nodes = 1000});
    const std::string sound = read_file(file);
    for (std::size_t place = 0; place < sound.size(); ++place) {
        std::string flipped = sound;
        flipped[place] ^= 2;
        for (const std::string& text : {flipped, sound.substr(0, place)}) {
            write_file(file, text);
            ASSERT_NE(refusal([&] { solve(puzzle); }).find("cannot resume"), std::string::npos) << text;
            ASSERT_EQ(read_file(file), text);
        }
    }
}

TEST_F(Checkpoints, ThatCannotBeWrittenFailAtOnce) {
    file = folder.path() / "missing" / "proof";
    EXPECT_NE(refusal([&] { solve(puzzle); }, Error::Kind::system).find("cannot write"), std::string::npos);
}

}  // namespace
}  // namespace taquin::testing
