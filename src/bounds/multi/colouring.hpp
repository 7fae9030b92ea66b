#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bounds/multi/families.hpp"

namespace taquin::multi {

/// Numbers the ways to line up tiles of at most four colours.
///
/// The code of an arrangement has the low bit of each place's colour, and above those the high bits.
class Arrangements {
public:
    using Counts = std::array<int, 4>;

    explicit Arrangements(const Counts& counts);
    static std::uint64_t count(const Counts& counts);

    int places() const { return places_; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(codes_.size()); }
    std::uint32_t rank(std::uint32_t code) const { return ranks_[code]; }
    std::uint32_t code(std::uint32_t rank) const { return codes_[rank]; }

private:
    int places_ = 0;
    std::vector<std::uint32_t> codes_;
    std::vector<std::uint16_t> ranks_;
};

/// The colours of a family's tiles, as three arrangement codes.
struct ColourCodes {
    /// The places that hold the first group.
    std::uint32_t mask = 0;
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    friend bool operator==(const ColourCodes&, const ColourCodes&) = default;
};

/// What a table keeps of a board, and where: tiles of one colour are not told apart.
///
/// The colours a to d form the first group and e to h the second. A table has a block for each line and mask: a
/// matrix of bits, first group by second for a row family, and second by first for a column family.
class Colouring {
public:
    // The bits of a byte of `colours()`: the highest, which vector instructions collect most easily.
    static constexpr int first_group_bit = 7;
    static constexpr int low_bit = 6;
    static constexpr int high_bit = 5;

    struct Sizes {
        int first_tiles;
        std::uint64_t masks;
        std::uint64_t first;
        std::uint64_t second;

        std::uint64_t block_words() const { return (first * second + 63) / 64; }
        std::uint64_t bytes(Shape shape) const { return (shape.rows + shape.cols) * masks * block_words() * 8; }
    };

    /// `letters` has the colour of each tile.
    Colouring(Shape shape, std::string_view letters);
    /// Costs nothing, unlike the constructor.
    static Sizes sizes(std::string_view letters);

    /// By tile.
    const Sequence& colours() const { return colours_; }
    const Arrangements& masks() const { return masks_; }
    const Arrangements& first() const { return first_; }
    const Arrangements& second() const { return second_; }

    /// `colours` go by place.
    ColourCodes codes(const Sequence& colours) const {
        ColourCodes codes;
        for (int place = masks_.places() - 1; place >= 0; --place) {
            const std::uint32_t colour = colours[place];
            const std::uint32_t is_first = colour >> first_group_bit;
            const std::uint32_t low = (colour >> low_bit) & 1;
            const std::uint32_t high = (colour >> high_bit) & 1;
            codes.mask = codes.mask << 1 | is_first;
            codes.first = codes.first << is_first | ((low | high << first_.places()) & (0 - is_first));
            codes.second = codes.second << (1 - is_first) | ((low | high << second_.places()) & (is_first - 1));
        }
        return codes;
    }

    std::uint32_t block(Axis axis, int line, std::uint32_t mask_rank) const {
        return ((axis == row_axis ? 0 : rows_) + line) * masks_.size() + mask_rank;
    }
    std::uint64_t first_entry(std::uint32_t block) const { return block * block_entries_; }

    std::uint64_t entry(Axis axis, int line, const ColourCodes& codes) const {
        const std::uint32_t first = first_.rank(codes.first);
        const std::uint32_t second = second_.rank(codes.second);
        return first_entry(block(axis, line, masks_.rank(codes.mask))) +
               (axis == row_axis ? first * second_.size() + second : second * first_.size() + first);
    }

private:
    int rows_;
    Sequence colours_{};
    Arrangements masks_;
    Arrangements first_;
    Arrangements second_;
    std::uint64_t block_entries_;
};

}  // namespace taquin::multi
