#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "puzzle/random.hpp"

namespace taquin {

/// Deals the numbers below a size in random order: a Fisher-Yates shuffle that stores only what it has moved.
///
/// When that fills its memory, it forgets all but what the next deals will need, and later works the rest out again.
/// Seeded boards depend on the order, which the memory does not change.
class Deck {
public:
    Deck(std::uint64_t size, Random random, std::uint64_t memory);

    bool empty() const { return left_ == 0; }
    std::uint64_t deal();

private:
    std::uint64_t at(std::uint64_t place) const;
    void recall(std::uint64_t deals);

    std::uint64_t size_;
    std::uint64_t left_;
    Random random_;
    std::uint64_t capacity_;
    /// How many more deals `moved_` serves.
    std::uint64_t known_deals_;
    std::unordered_map<std::uint64_t, std::uint64_t> moved_;
    /// The generator as it was before each stretch of deals.
    std::vector<Random> stretches_;
};

}  // namespace taquin
