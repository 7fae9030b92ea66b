#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "engines/patterns/instructions.hpp"
#include "platform/cpu.hpp"

namespace taquin {

/// Reads the entries of many boards in many slots. The questions go through three stages in blocks, and each stage
/// prefetches what the next one reads. So the cache misses overlap with each other and with the work on the next block,
/// and no branch depends on one.
template <class With>
class LookUps {
public:
    explicit LookUps(const Views& views) : views_(views), rank_(group_ranker(views)) {}

    /// For the caller to fill in.
    TileCells& board(std::size_t number) { return questions_.boards[number]; }
    /// An answer flips its slot's bit here if the stored bit is set.
    SlotSet& bits(std::size_t board) { return bits_[board]; }

    /// Adds to `count` questions one for the lowest of the slots, and returns the new count.
    std::size_t ask_lowest(std::size_t count, std::size_t board, SlotSet slots) {
        questions_.board[count] = board;
        questions_.slot[count] = std::countr_zero(slots);
        return count + 1;
    }

    /// The same for all of the slots.
    std::size_t ask_all(std::size_t count, std::size_t board, SlotSet slots) {
        std::memset(&questions_.board[count], static_cast<int>(board), 8 * sizeof slots);
        With::list(slots, &questions_.slot[count]);
        return count + std::popcount(slots);
    }

    /// Answers the first `wanted` of `count` questions, and gets the others under way.
    void answer_first(std::size_t wanted, std::size_t count) {
        // A block that is not full waits for more questions if it can.
        const std::size_t in_full_blocks = count / Questions::block * Questions::block;
        for (const std::size_t end = wanted <= in_full_blocks ? in_full_blocks : count; ranked_ < end;) {
            const std::size_t begin = ranked_;
            find_regions(std::min(begin + Questions::block, end));
            find_entries(begin);
        }
        if (located_ < wanted) find_entries(ranked_);
        read_entries(wanted);
    }

    /// The next questions are counted from zero again.
    void answer_the_rest(std::size_t count) {
        answer_first(count, count);
        ranked_ = located_ = answered_ = 0;
    }

private:
    // Each stage goes on to the question `end`.

    void find_regions(std::size_t end) {
        const std::size_t begin = std::exchange(ranked_, end);
        rank_(views_, questions_, begin, end);
        const std::uint64_t* const* const regions = views_.columns.regions.data();
#pragma GCC unroll 4
        for (std::size_t i = begin; i < end; ++i)
            prefetch(entries_.addresses[i] = regions[questions_.slot[i]] + questions_.mask_rank[i]);
    }

    void find_entries(std::size_t end) {
        const std::size_t begin = std::exchange(located_, end);
        With::find_entries(views_, questions_, begin, end, entries_);
        // This stands alone, as a prefetch that misses the TLB holds up the instructions behind it: only in a short
        // loop do many such misses overlap.
#pragma GCC unroll 4
        for (std::size_t i = begin; i < end; ++i) prefetch(entries_.addresses[i]);
    }

    void read_entries(std::size_t end) {
#pragma GCC unroll 2
        for (std::size_t i = std::exchange(answered_, end); i < end; ++i) {
            const std::uint32_t word = *static_cast<const std::uint32_t*>(entries_.addresses[i]);
            bits_[questions_.board[i]] ^= (word >> entries_.places[i] % 32 & 1) << questions_.slot[i];
        }
    }

    const Views& views_;
    GroupRanker rank_;
    /// How many questions each stage has done.
    std::size_t ranked_ = 0;
    std::size_t located_ = 0;
    std::size_t answered_ = 0;
    Questions questions_;
    Entries entries_;
    std::array<SlotSet, max_children> bits_;
};

}  // namespace taquin
