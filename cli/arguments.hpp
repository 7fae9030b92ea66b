#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "taquin/distance.hpp"
#include "taquin/reader.hpp"
#include "taquin/solver.hpp"

namespace taquin::cli {

enum class Print { length, moves, scramble };

/// What the command line said. Each command takes only some of these.
struct Arguments {
    /// The words that are no flags.
    std::vector<std::string> operands;

    std::optional<Shape> shape;
    /// These two as written, for `read_options`.
    std::optional<std::string> blank;
    std::optional<std::string> goal;
    Pairs pairs = Pairs::none;
    std::optional<std::string> scramble;

    bool json = false;
    std::optional<Print> print;
    std::optional<Notation> notation;
    std::optional<Metric> metric;
    bool compact = false;
    bool steps = false;

    Limits limits;
    Resources resources;
    /// Without the metric, and with `prefer` still in the chosen notation.
    SolveOptions search;
    bool all = false;

    GenerateOptions generate;
    std::uint64_t count = 1;
    std::optional<std::uint64_t> seed;
    std::optional<Distance> distance;
    std::optional<int> max_distance;

    std::optional<std::string> moves;
    std::optional<std::string> moves_file;
    bool fix = false;
    bool deep = false;

    Notation chosen_notation() const { return notation.value_or(Notation::blank); }
    Metric chosen_metric() const { return metric.value_or(Metric::single); }
    /// The flag wins over what the input states.
    Metric metric_of(const Entry& entry) const { return metric.value_or(entry.metric.value_or(Metric::single)); }
};

}  // namespace taquin::cli
