#include "anytime/anytime_search.hpp"

#include <utility>

namespace taquin {

AnytimeSearch::AnytimeSearch(const Position&, Metric metric, Path first, int, std::uint64_t)
    : best_(std::move(first)), best_length_(length(best_, metric)) {}

bool AnytimeSearch::improve(Budget&) { return false; }

}  // namespace taquin
