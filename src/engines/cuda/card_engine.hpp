#pragma once

#include <memory>

#include "engines/cuda/card.hpp"
#include "proof/engine.hpp"

namespace taquin {

struct SearchTables;

/// The pattern search on a GPU, under the rules of `PatternEngine`: either goes on with the other's proof. The host
/// walks the top of each packet, and the card all below. This and its walkers throw cuda::CardFailure.
std::shared_ptr<const Engine> make_card_engine(std::shared_ptr<cuda::Card> card,
                                               std::shared_ptr<const SearchTables> tables);

}  // namespace taquin
