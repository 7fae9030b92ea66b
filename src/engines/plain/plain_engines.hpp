#pragma once

#include <memory>

#include "proof/engine.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// The plain search on any heuristic but `tables`. Throws Error if that does not take the shape.
std::shared_ptr<const Engine> make_plain_engine(Heuristic heuristic, Shape shape, int home);

}  // namespace taquin
