#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace taquin {

/// A set of cells or labels below a given size. Up to 64 it allocates nothing.
class CellSet {
public:
    explicit CellSet(std::size_t size) : large_(size > 64 ? size : 0) {}

    bool contains(int cell) const { return large_.empty() ? ((small_ >> cell) & 1U) != 0 : large_[cell]; }

    /// Returns whether it is new.
    bool insert(int cell) {
        if (contains(cell)) return false;
        if (large_.empty()) {
            small_ |= std::uint64_t{1} << cell;
        } else {
            large_[cell] = true;
        }
        return true;
    }

private:
    std::uint64_t small_ = 0;
    std::vector<bool> large_;
};

}  // namespace taquin
