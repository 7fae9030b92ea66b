#include "solver/checkpoint.hpp"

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
    const CheckpointRecord stored = parse_checkpoint(read_file(file)).at(0);
    EXPECT_TRUE(stored.path && !stored.proof.finished.empty());
    EXPECT_EQ(solve(puzzle, {.nodes = 0}).lower_bound, stored.proof.bound);
    EXPECT_EQ(solve(puzzle).length, shortest);
}

TEST_F(Checkpoints, KeepTheirEstimateWhenResumed) {
    solve(puzzle, {.nodes = 3'000'000});
    const Proof before = parse_checkpoint(read_file(file)).at(0).proof;
    solve(puzzle, {.nodes = 1});
    EXPECT_EQ(parse_checkpoint(read_file(file)).at(0).proof.last_nodes, before.last_nodes);
}

TEST_F(Checkpoints, OfAStoppedBreadthFirstSearchOpen) {
    const Puzzle far(parse_board("8 6 7/2 5 4/3 0 1"));
    for (std::uint64_t nodes = 200'000; nodes < 480'000; nodes += 40'000) {
        std::filesystem::remove(file);
        cacheless_solver().solve(far, {.nodes = nodes}, {.method = Method::bfs_rank, .checkpoint = file});
        EXPECT_EQ(parse_checkpoint(read_file(file)).at(0).proof.bound % 2, 1);
    }
}

TEST_F(Checkpoints, OfAnotherPuzzleAreRefusedAndKept) {
    solve(puzzle, {.nodes = 1000});
    const std::string before = read_file(file);
    EXPECT_NE(refusal([&] { solve(Puzzle(parse_board("1 2/0 3"))); }).find("another puzzle"), std::string::npos);
    EXPECT_NE(refusal([&] { solve(puzzle, {}, Metric::multi); }), "");
    EXPECT_EQ(read_file(file), before);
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
