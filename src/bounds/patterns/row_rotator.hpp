#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bounds/patterns/bit_block.hpp"
#include "bounds/patterns/group_index.hpp"

namespace taquin {

/// Applies one rotation of the order to whole rows of bits, 32 rows at a time.
///
/// Rotating a row moves each bit on its own. But once 32 rows are transposed, a word holds the same bit of all of
/// them, and one load and store moves 32 bits.
class RowRotator {
public:
    static constexpr int rows_at_once = BitBlock::height;

    /// Rows to merge: each order of `target` gains the bit of its rotated order in `source`.
    struct Batch {
        std::array<const std::uint32_t*, rows_at_once> sources;
        std::array<std::uint32_t*, rows_at_once> targets;
        int size = 0;
    };

    RowRotator(const GroupIndex& index, int from_slot, int to_slot);

    /// Empties the batch. `scratch` is the calling thread's own.
    void merge(Batch& batch, std::vector<std::uint32_t>& scratch) const;

private:
    void merge_short_rows(const Batch& batch) const;
    void merge_long_rows(const Batch& batch, std::uint32_t* transposed) const;

    std::uint32_t row_words_;
    /// For each place in the target, the place in the source: of a bit in short rows, of a transposed word in long.
    std::vector<std::uint16_t> origin_;
};

}  // namespace taquin
