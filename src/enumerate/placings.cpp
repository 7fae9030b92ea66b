#include "enumerate/placings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace taquin::census {

Placings::Placings(const Position& sample) : shape_(sample.shape), blank_(sample.tiles[sample.blank]) {
    std::map<Label, int> tiles;
    for (const Label label : sample.tiles) ++tiles[label];
    tiles.erase(blank_);
    filler_ = std::ranges::max_element(tiles, {}, [](const auto& kind) { return kind.second; })->first;
    tiles.erase(filler_);
    int left = shape_.cells();
    for (const auto& [label, count] : tiles) {
        kinds_.push_back({label, count, shape_.cells() <= most_cells ? binomials[count][left] : 0});
        count_ *= kinds_.back().sets;
        for (int nth = 1; nth <= count; ++nth) log_count_ += std::log10(static_cast<double>(left--) / nth);
    }
}

void Placings::place(std::uint64_t number, Placing& placing) const {
    // First as sets among the cells that are left, which are then spread out from the last kind back.
    for (std::size_t kind = kinds_.size(); kind-- > 0;) {
        std::uint64_t rest = number % kinds_[kind].sets;
        number /= kinds_[kind].sets;
        Cells set = 0;
        int cell = shape_.cells();
        for (int nth = kinds_[kind].tiles; nth > 1; --nth) {
            while (binomials[nth][--cell] > rest) {
            }
            rest -= binomials[nth][cell];
            set |= only(cell);
        }
        placing[kind] = set |= only(static_cast<int>(rest));
        for (; set != 0; set &= set - 1) {
            const Cells from_there = ~(~set & (set - 1));
            for (std::size_t later = kind + 1; later < kinds_.size(); ++later)
                placing[later] += placing[later] & from_there;
        }
    }
}

std::uint64_t Placings::number(const Position& position) const {
    Placing placing{};
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        const auto kind = std::ranges::find(kinds_, position.tiles[cell], &Kind::label);
        if (kind != kinds_.end()) placing[kind - kinds_.begin()] |= only(cell);
    }
    return number(placing);
}

Position Placings::position(std::uint64_t number, int blank) const {
    Placing placing{};
    place(number, placing);
    Position position{shape_, std::vector(shape_.cells(), filler_), blank};
    position.tiles[blank] = blank_;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        for (Cells cells = placing[kind]; cells != 0; cells &= cells - 1)
            position.tiles[std::countr_zero(cells)] = kinds_[kind].label;
    }
    return position;
}

}  // namespace taquin::census
