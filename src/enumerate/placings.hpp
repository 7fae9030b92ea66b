#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzle/position.hpp"

namespace taquin::census {

/// Numbers the ways to place the tiles of a board with look-alike tiles. The most numerous kind and the blank are left
/// out: they fill the other cells, so all the boards that differ only in the blank's cell share a number.
class Placings {
public:
    /// A set of cells, one bit each.
    using Cells = std::uint64_t;
    static constexpr int most_cells = 64;
    /// By kind, its cells.
    using Placing = std::array<Cells, most_cells>;

    static constexpr Cells only(int cell) { return Cells{1} << cell; }

    /// `sample` holds labels. All but `log_count` need at most `most_cells`, and a count that fits the type.
    explicit Placings(const Position& sample);

    /// The decimal logarithm of how many there are.
    double log_count() const { return log_count_; }
    std::uint64_t count() const { return count_; }
    std::size_t kinds() const { return kinds_.size(); }

    /// Each kind is numbered as a set among the cells that those before it leave.
    std::uint64_t number(const Placing& placing) const {
        std::uint64_t number = 0;
        Cells taken = 0;
        for (std::size_t kind = 0; kind < kinds_.size(); taken |= placing[kind++]) {
            number *= kinds_[kind].sets;
            int nth = 1;
            for (Cells cells = placing[kind]; cells != 0; cells &= cells - 1) {
                const Cells below = ~cells & (cells - 1);
                number += binomials[nth++][std::popcount(below & ~taken)];
            }
        }
        return number;
    }

    void place(std::uint64_t number, Placing& placing) const;

    std::uint64_t number(const Position& position) const;
    Position position(std::uint64_t number, int blank) const;

private:
    struct Kind {
        Label label;
        int tiles;
        std::uint64_t sets = 0;
    };

    /// By the size of a set, and then by the cells to choose from.
    static constexpr auto binomials = [] {
        std::array<std::array<std::uint64_t, most_cells + 1>, most_cells + 1> choose{};
        choose[0].fill(1);
        for (int k = 1; k <= most_cells; ++k) {
            for (int n = 1; n <= most_cells; ++n) choose[k][n] = choose[k - 1][n - 1] + choose[k][n - 1];
        }
        return choose;
    }();

    Shape shape_;
    Label blank_;
    Label filler_ = 0;
    std::vector<Kind> kinds_;
    double log_count_ = 0;
    std::uint64_t count_ = 1;
};

}  // namespace taquin::census
