#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bounds/multi/colouring.hpp"
#include "platform/budget.hpp"

namespace taquin::multi {

/// How turns join the blocks of a table. A turn takes all of a block to one other block, and reorders the two
/// groups independently: one permutation of the matrix's rows, and one of its columns.
class BlockLinks {
public:
    struct Link {
        std::uint32_t block = 0;
        /// Where in `ranks` to find, for each arrangement in the column family, that in the row family.
        std::uint32_t first = 0;
        /// The other way round: from the row family to the column family.
        std::uint32_t second = 0;
    };

    /// Nothing if the budget ends first.
    static std::optional<BlockLinks> make(const FamilyGraph& graph, const Colouring& colouring, Budget& budget);
    /// No less than `make` uses.
    static std::uint64_t bytes(Shape shape, std::string_view letters);

    const Link& link(std::uint32_t block, int to) const { return links_[block * width_ + to]; }
    const std::uint16_t* ranks(std::uint32_t start) const { return &ranks_[start]; }

private:
    std::size_t width_ = 0;
    std::vector<Link> links_;
    std::vector<std::uint16_t> ranks_;
};

}  // namespace taquin::multi
