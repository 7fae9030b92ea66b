#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "engines/multi/multi_engine.hpp"
#include "engines/patterns/pattern_engine.hpp"
#include "proof/driver.hpp"

namespace taquin::testing {

inline constexpr int no_end = 999;

inline std::shared_ptr<const SearchTables> search_tables(Shape shape, int home, const Catalogue& catalogue,
                                                         int depth = 10) {
    Budget unlimited;
    std::map<int, std::shared_ptr<GroupIndex>> indexes;
    std::vector<PatternTable> tables;
    for (const CellMask group : table_groups(shape, home, catalogue)) {
        auto& index = indexes[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(shape, std::popcount(group));
        tables.push_back(
            {index, group, home, std::make_shared<Pages>(*build_pattern_bits(*index, group, home, 1, unlimited))});
    }
    return std::make_shared<SearchTables>(catalogue, tables,
                                          std::make_shared<Pages>(*learn_automaton(shape, depth, 1, unlimited)));
}

/// On the drawn partitions and their images.
inline std::shared_ptr<const SearchTables> drawn_tables(Shape shape, int home, const std::vector<std::string>& drawings,
                                                        int depth = 10) {
    Catalogue drawn;
    for (const std::string& drawing : drawings) drawn.push_back(parse_partition(drawing));
    return search_tables(shape, home, with_images(shape, home, drawn), depth);
}

inline PatternEngine drawn_engine(Shape shape, int home, const std::vector<std::string>& drawings, int depth = 10) {
    return PatternEngine(drawn_tables(shape, home, drawings, depth));
}

/// With their images, 32 partitions of 4x4 on 16 groups.
inline std::vector<std::string> many_partitions() {
    std::vector<std::string> drawings;
    for (const std::string top : {".aaa/abbb/", ".abb/aabb/", ".aaa/a---/", ".---/-bbb/"}) {
        for (const std::string bottom : {"cccc/dddd", "ccdd/ccdd", "cccc/----", "--dd/--dd"})
            drawings.push_back(top + bottom);
    }
    return drawings;
}

inline std::unique_ptr<Engine> multi_engine(Shape shape, int home, int level) {
    const std::vector<MultiTableSpec> specs = multi_table_levels(shape, home).at(level);
    std::vector<std::shared_ptr<const Pages>> tables;
    for (const MultiTableSpec& spec : specs) {
        Budget budget;
        tables.push_back(std::make_shared<Pages>(build_multi_table(shape, home, spec, 1, budget).value()));
    }
    return make_multi_engine(shape, home, specs, tables);
}

/// The length, and the nodes that it took.
inline std::pair<int, std::uint64_t> prove(const Engine& engine, const Position& position, int threads = 1) {
    Budget budget;
    Proof proof;
    const Path path = deepen(engine, position, proof, no_end, {budget, threads}).value();
    EXPECT_TRUE(solves(position, path));
    EXPECT_EQ(length(path, engine.traits().metric), proof.bound);
    return {proof.bound, budget.nodes()};
}

}  // namespace taquin::testing
