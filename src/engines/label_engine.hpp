#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bounds/labels/abstraction.hpp"
#include "proof/engine.hpp"

namespace taquin {

/// For the positions of one pattern, in either metric, with a table for each abstraction. There need be none.
std::shared_ptr<const Engine> make_label_engine(const Position& pattern, Metric metric,
                                                std::span<const labels::Abstraction> abstractions = {},
                                                std::vector<std::shared_ptr<const Pages>> tables = {});

}  // namespace taquin
