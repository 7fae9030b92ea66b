#include <algorithm>

#include "bounds/labels/abstraction.hpp"
#include "platform/cpu.hpp"

namespace taquin::labels {

namespace {

constexpr std::uint8_t unseen = 255;
constexpr int no_member = -1;

/// Goes by layers, and within one by *rows*: the entries that differ only in the blank's cell.
class TableBuilder {
public:
    TableBuilder(const Abstraction& abstraction, const Position& pattern)
        : cost_(abstraction.cost),
          cells_(pattern.shape.cells()),
          strides_(abstraction.strides(pattern)),
          table_(strides_.back()),
          distances_(table_.as<std::uint8_t>().data()),
          layer_of_(strides_.back() / cells_),
          held_(abstraction.names.size()) {
        std::ranges::fill(table_.as<std::uint8_t>(), unseen);
        for (int cell = 0; cell < cells_; ++cell) {
            for (const Move move : all_moves)
                neighbours_[cell][static_cast<int>(move)] = neighbour(pattern.shape, cell, move);
        }
        const auto cells_for = [&](int wanted) {
            Cells cells = 0;
            for (int cell = 0; cell < cells_; ++cell) cells |= pattern.wanted[cell] == wanted ? only(cell) : 0;
            return cells;
        };
        free_ = cells_for(any_tile);
        homes_ = pattern.places_blank() ? only(pattern.home()) : free_;
        for (const int name : abstraction.names) {
            wanted_.push_back(cells_for(name));
            const std::int64_t count = strides_[sets_.size() + 1] / strides_[sets_.size()];
            std::vector<Cells>& sets = sets_.emplace_back(count);
            Cells set = only(static_cast<int>(std::ranges::count(pattern.tiles, name))) - 1;
            for (Cells& listed : sets) listed = std::exchange(set, next_set(set));
        }
        add_goals(0, 0, 0);
    }

    std::optional<Pages> build(Budget& budget) {
        constexpr std::size_t rows_per_poll = 1 << 14;
        for (grew_ = true; std::exchange(grew_, false) && distance_ + 1 < unseen; ++distance_) {
            for (std::size_t first = 0; first < layer_of_.size(); first += rows_per_poll) {
                if (!budget.has_time()) return {};
                with_best_instructions([&] {
                    for (std::size_t row = first; row < std::min(first + rows_per_poll, layer_of_.size()); ++row) {
                        if ((layer_of_[row] & mark(distance_)) != 0) expand(row);
                    }
                });
            }
        }
        return std::move(table_);
    }

private:
    /// The next larger number with as many bits set, which has the next rank.
    static Cells next_set(Cells set) {
        const Cells carried = set + (set & -set);
        return carried | (set ^ carried) >> 2 >> std::countr_zero(set);
    }

    /// A row notes whether it has entries in this layer and in the next.
    static std::uint8_t mark(int distance) { return distance % 2 + 1; }

    /// Spare tiles and a free blank may be on any free cells.
    void add_goals(std::size_t member, std::int64_t first_entry, Cells taken) {
        if (member == sets_.size()) {
            for (Cells homes = homes_ & ~taken; homes != 0; homes &= homes - 1)
                distances_[first_entry + std::countr_zero(homes)] = 0;
            layer_of_[first_entry / cells_] = mark(0);
            return;
        }
        for (const Cells set : sets_[member]) {
            if ((set & ~free_) == wanted_[member] && (set & taken) == 0)
                add_goals(member + 1, first_entry + rank_of(set) * strides_[member], taken | set);
        }
    }

    void expand(std::size_t row) {
        layer_of_[row] ^= mark(distance_);
        std::array<std::int8_t, max_table_cells> member_on;
        member_on.fill(no_member);
        auto rest = static_cast<std::uint32_t>(row);
        for (std::size_t member = 0; member < sets_.size(); ++member) {
            const auto count = static_cast<std::uint32_t>(sets_[member].size());
            held_[member] = sets_[member][rest % count];
            rest /= count;
            for (Cells cells = held_[member]; cells != 0; cells &= cells - 1)
                member_on[std::countr_zero(cells)] = static_cast<std::int8_t>(member);
        }
        std::uint8_t* const entries = distances_ + row * cells_;
        Cells blanks = 0;
        for (int cell = 0; cell < cells_; ++cell) blanks |= entries[cell] == distance_ ? only(cell) : 0;
        while (blanks != 0) {
            const int blank = std::countr_zero(blanks);
            blanks &= blanks - 1;
            for (int move = 0; move < 4; ++move) {
                const int next = neighbours_[blank][move];
                if (next == no_cell) continue;
                if (cost_ != Abstraction::Cost::own_steps || member_on[next] != no_member) {
                    push(static_cast<std::int64_t>(row), blank, move, member_on);
                } else if (entries[next] > distance_) {
                    entries[next] = distance_;
                    blanks |= only(next);
                }
            }
        }
    }

    /// Reaches the entry one step on and, if runs count as one move, those beyond it.
    void push(std::int64_t row, int blank, int move, const std::array<std::int8_t, max_table_cells>& member_on) {
        const int next = neighbours_[blank][move];
        const int member = member_on[next];
        const Cells both = only(blank) | only(next);
        if (member != no_member) row += (rank_of(held_[member] ^ both) - rank_of(held_[member])) * row_strides_[member];
        if (std::uint8_t& entry = distances_[row * cells_ + next]; entry == unseen) {
            entry = distance_ + 1;
            layer_of_[row] |= mark(distance_ + 1);
            grew_ = true;
        }
        if (cost_ != Abstraction::Cost::all_runs || neighbours_[next][move] == no_cell) return;
        if (member != no_member) held_[member] ^= both;
        push(row, next, move, member_on);
        if (member != no_member) held_[member] ^= both;
    }

    Abstraction::Cost cost_;
    int cells_;
    std::vector<std::int64_t> strides_;
    std::vector<std::int64_t> row_strides_ = [this] {
        std::vector<std::int64_t> in_rows = strides_;
        for (std::int64_t& stride : in_rows) stride /= cells_;
        return in_rows;
    }();
    Pages table_;
    std::uint8_t* distances_;
    std::vector<std::uint8_t> layer_of_;
    std::array<std::array<int, 4>, max_table_cells> neighbours_{};
    Cells free_ = 0;
    Cells homes_ = 0;

    // By member, one of the abstraction's names: its goal cells, its sets by rank, and its set in the row at hand.
    std::vector<Cells> wanted_;
    std::vector<std::vector<Cells>> sets_;
    std::vector<Cells> held_;

    int distance_ = 0;
    bool grew_ = false;
};

}  // namespace

std::optional<Pages> Abstraction::build(const Position& pattern, Budget& budget) const {
    return TableBuilder(*this, pattern).build(budget);
}

}  // namespace taquin::labels
