// Searches that share little must agree, on every shape of up to 16 cells and with the blank's home on every cell.

#include <gtest/gtest.h>

#include <algorithm>

#include "proof/driver.hpp"
#include "puzzle/symmetry.hpp"
#include "solver/context.hpp"
#include "solver/puzzles.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

using Puzzles = std::vector<Puzzle>;

constexpr int most_cells = 16;

/// Each stands for its transpose too, which uses the same tables.
std::vector<Shape> small_shapes() {
    std::vector<Shape> shapes;
    for (int rows = 2; rows <= most_cells; ++rows) {
        for (int cols = 1; cols <= rows && rows * cols <= most_cells; ++cols) shapes.push_back({rows, cols});
    }
    return shapes;
}

Family family_of(const Puzzle& puzzle, Metric metric) {
    const Position position = NormalForm(puzzle).position;
    return {metric, position.shape, position.home()};
}

Puzzles reversed(const Puzzles& puzzles) {
    Puzzles back;
    for (const Puzzle& puzzle : puzzles) back.emplace_back(puzzle.goal(), puzzle.board());
    return back;
}

/// Which tables a solver is put on. By itself it would build none for so few boards.
enum class Tables {
    lightest,
    /// The first set with two groups beside its automaton, which is what the vector kernel takes.
    two_groups,
};

class Agreement : public ::testing::TestWithParam<Shape> {
protected:
    static bool has_patterns() { return GetParam().cols > 1 && GetParam().cells() > 10; }

    /// For every home in both orientations, a board after each count of steps.
    Puzzles boards(std::initializer_list<int> step_counts) {
        Puzzles puzzles;
        for (const Shape shape : {GetParam(), Shape{GetParam().cols, GetParam().rows}}) {
            for (int home = 0; home < shape.cells(); ++home) {
                for (const int steps : step_counts)
                    puzzles.push_back(as_puzzle(scrambled(shape, home, steps + random.below(2), random)));
            }
        }
        return puzzles;
    }

    Solver solver_on(Tables tables, const Puzzles& puzzles, int threads, Metric metric = Metric::single) const {
        Solver solver({.threads = threads, .memory = std::uint64_t{2} << 30, .cache = cache.path()});
        TableLibrary& library = context_of(solver).library;
        std::vector<Family> done;
        for (const Puzzle& puzzle : puzzles) {
            const Family family = family_of(puzzle, metric);
            if (std::ranges::count(done, family) > 0) continue;
            done.push_back(family);
            const std::vector<TableSet> sets = table_sets(family);
            if (sets.empty()) continue;
            // Those of 8x2 take seconds each, so only its outermost and innermost homes get them.
            const bool spared = family.shape == Shape{8, 2} && family.home != 0 && family.home != 6;
            const auto wanted = std::ranges::find_if(sets, [&](const TableSet& set) {
                return tables == Tables::lightest || spared || set.tables.size() <= 3;
            });
            Budget unlimited;
            EXPECT_TRUE(library.engine(library.entry(NormalForm(puzzle).position, metric), wanted->id(), unlimited));
        }
        return solver;
    }

    /// The lengths, each from a search that used tables if its shape has any.
    static std::vector<int> lengths_by_tables(Solver& solver, const Puzzles& puzzles, Metric metric = Metric::single) {
        if (GetParam().cols > 1) {
            const std::string_view method = solver.solve(puzzles.back(), {}, {.metric = metric}).method;
            EXPECT_NE(method, plain_engine(family_of(puzzles.back(), metric)).engine->traits().method);
        }
        return proven_lengths(solver, puzzles, {.metric = metric});
    }

    /// Small boards are proven before a second thread would help, so this claims that the iterations are long.
    static void expect_same_in_packets(Solver& solver, const Puzzles& puzzles, const std::vector<int>& lengths) {
        if (!has_patterns()) return;
        TableLibrary& library = context_of(solver).library;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const Position position = NormalForm(puzzles[index]).position;
            const auto engine = library.engine(library.entry(position, Metric::single))->engine;
            Budget unlimited;
            int packets = 0;
            const ProofContext with{.budget = unlimited, .threads = 3, .on_packet = [&] { ++packets; }};
            const int truth = lengths[index];
            if (engine->lower_bound(position) < truth) {
                Proof too_short{.bound = truth - 2, .last_nodes = 1'000'000};
                ASSERT_FALSE(deepen(*engine, position, too_short, truth, with));
                ASSERT_GT(packets, 0);
            }
            Proof enough{.bound = truth, .last_nodes = 1'000'000};
            const std::optional<Path> path = deepen(*engine, position, enough, truth + 1, with);
            ASSERT_TRUE(path && solves(position, *path) && length(*path) == truth) << index;
        }
    }

    /// Gives the lengths of `far`, which are beyond a textbook method.
    std::vector<int> expect_agreement(Tables tables, const Puzzles& near, const std::vector<int>& truth,
                                      const Puzzles& far) const {
        std::vector<int> lengths;
        {
            Solver solver = solver_on(tables, near, 3);
            EXPECT_EQ(lengths_by_tables(solver, near), truth);
            lengths = lengths_by_tables(solver, far);
            EXPECT_EQ(lengths_by_tables(solver, reversed(far)), lengths);
            expect_same_in_packets(solver, far, lengths);
        }
        const WithoutVectorCode scope;
        // Light tables are cheap enough to be built again, by the portable code.
        if (tables == Tables::lightest) std::filesystem::remove_all(cache.path());
        Solver solver = solver_on(tables, near, 1);
        EXPECT_EQ(lengths_by_tables(solver, near), truth);
        EXPECT_EQ(lengths_by_tables(solver, far), lengths);
        return lengths;
    }

    ScratchFolder cache;
    Random random{static_cast<std::uint64_t>(100 * GetParam().rows + GetParam().cols)};
};

TEST_P(Agreement, InSingleSteps) {
    const Puzzles near = boards({1, 20, 40});
    const Puzzles far = boards({GetParam().cells() < 14 ? 1000 : 70});
    Solver plain = cacheless_solver();
    const std::vector<int> truth = proven_lengths(plain, near, {.method = Method::idastar});
    EXPECT_EQ(proven_lengths(plain, near), truth);

    const std::vector<int> lengths = expect_agreement(Tables::lightest, near, truth, far);
    // Sanitizers make the larger tables too slow to build.
    if (!has_patterns() || (is_sanitized() && GetParam().cells() > 12)) return;
    EXPECT_EQ(expect_agreement(Tables::two_groups, near, truth, far), lengths);
}

TEST_P(Agreement, InRuns) {
    const Puzzles near = boards({2, 8});
    const Puzzles far = boards({24});
    Solver plain = cacheless_solver();
    const std::vector<int> truth = proven_lengths(plain, near, {.metric = Metric::multi, .method = Method::bfs_linear});
    EXPECT_EQ(proven_lengths(plain, near, {.metric = Metric::multi}), truth);

    Solver solver = solver_on(Tables::lightest, near, 3, Metric::multi);
    EXPECT_EQ(lengths_by_tables(solver, near, Metric::multi), truth);
    const std::vector<int> lengths = lengths_by_tables(solver, far, Metric::multi);
    EXPECT_EQ(lengths_by_tables(solver, reversed(far), Metric::multi), lengths);

    const WithoutVectorCode scope;
    Solver portable = solver_on(Tables::lightest, near, 1, Metric::multi);
    EXPECT_EQ(lengths_by_tables(portable, far, Metric::multi), lengths);
}

INSTANTIATE_TEST_SUITE_P(EveryShape, Agreement, ::testing::ValuesIn(small_shapes()), [](const auto& test) {
    return std::to_string(test.param.rows) + "x" + std::to_string(test.param.cols);
});

}  // namespace
}  // namespace taquin::testing
