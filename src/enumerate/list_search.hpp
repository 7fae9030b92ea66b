#pragma once

#include <memory>

#include "enumerate/layer_search.hpp"

namespace taquin::census {

/// A search of the first layers of any space, which lists the boards of the last two. It throws Error as soon as it is
/// clear that a layer up to the request's distance will not fit.
std::unique_ptr<LayerSearch> make_list_search(const Request& request);

}  // namespace taquin::census
