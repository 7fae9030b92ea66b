#pragma once

#include <map>
#include <memory>

#include "engines/cuda/card.hpp"
#include "engines/patterns/expander.hpp"

namespace taquin::cuda {

/// A copy of a pattern search's tables in a card's memory.
class CardTables {
public:
    /// Throws CardFailure if they do not fit.
    CardTables(Card& card, const SearchTables& tables);

    const Tables* on_card() const { return on_card_; }

    /// The same node as a lane holds it. It has at most `most_root_slack`.
    Node convert(const PatternNode& node) const;

private:
    /// Copies each array once.
    template <class T>
    const T* copy(std::span<const T> array);
    Group describe(const Views::Source& source, ViewSet views);

    Code code(int cell) const { return 8 * (cell / shape_.cols) + cell % shape_.cols; }
    int place_of(int tile) const { return tile > home_ ? tile - 1 : tile; }

    Card& card_;
    const Views& views_;
    Shape shape_;
    int home_;
    std::map<const void*, std::shared_ptr<void>> copies_;
    const Tables* on_card_ = nullptr;
};

}  // namespace taquin::cuda
