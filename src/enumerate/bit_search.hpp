#pragma once

#include <memory>

#include "enumerate/layer_search.hpp"

namespace taquin::census {

/// The decimal logarithm of the bytes that the search takes, for any shape.
double log_bit_search_bytes(Shape shape, Metric metric);

/// A search of a whole space, with one bit a board, or two in the multi-tile metric. It takes up to 20 cells.
std::unique_ptr<LayerSearch> make_bit_search(const Request& request);

}  // namespace taquin::census
