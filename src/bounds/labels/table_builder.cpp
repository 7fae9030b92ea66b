#include <algorithm>

#include "bounds/labels/abstraction.hpp"
#include "platform/cpu.hpp"

namespace taquin::labels {

namespace {

constexpr std::uint8_t unseen = 255;

/// Goes by layers, and within one by *rows*: the entries that differ only in the blank's cell.
class TableBuilder {
public:
    TableBuilder(const Abstraction& abstraction, const Position& pattern)
        : cost_(abstraction.cost),
          cells_(pattern.shape.cells()),
          cols_(pattern.shape.cols),
          strides_(abstraction.strides(pattern)),
          table_(strides_.back()),
          distances_(table_.as<std::uint8_t>().data()),
          layer_of_(strides_.back() / cells_),
          held_(abstraction.names.size()) {
        std::ranges::fill(table_.as<std::uint8_t>(), unseen);
        for (int cell = 0; cell < cells_; ++cell) {
            all_ |= only(cell);
            first_column_ |= cell % cols_ == 0 ? only(cell) : 0;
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
        Cells occupied = 0;
        auto rest = static_cast<std::uint32_t>(row);
        for (std::size_t member = 0; member < sets_.size(); ++member) {
            const auto count = static_cast<std::uint32_t>(sets_[member].size());
            occupied |= held_[member] = sets_[member][rest % count];
            rest /= count;
            for (Cells cells = held_[member]; cells != 0; cells &= cells - 1)
                member_on_[std::countr_zero(cells)] = static_cast<int>(member);
        }
        std::uint8_t* const entries = distances_ + row * cells_;
        Cells blanks = 0;
        for (int cell = 0; cell < cells_; ++cell) blanks |= Cells{entries[cell] == distance_} << cell;

        if (cost_ == Abstraction::Cost::own_steps) {
            for (Cells before = 0; std::exchange(before, blanks) != blanks;) blanks |= around(blanks) & ~occupied;
            for_each(blanks, [&](int cell) { entries[cell] = distance_; });
        } else if (cost_ == Abstraction::Cost::all_steps) {
            for_each(around(blanks) & ~occupied, [&](int cell) { reach(row, cell); });
        }
        for (const Move move : all_moves) {
            // What is left are the moves that push a tile.
            const Cells first_cells = beside(blanks, move) & (cost_ == Abstraction::Cost::all_runs ? all_ : occupied);
            for_each(first_cells, [&](int cell) { push(row, only(cell), move, occupied); });
        }
    }

    /// Moves the blank onto a cell and, if a run counts as one move, on beyond it.
    void push(std::size_t row, Cells cell, Move move, Cells occupied) {
        Cells none = 0;
        const int member = member_on_[std::countr_zero(cell)];
        Cells& held = (cell & occupied) != 0 ? held_[member] : none;
        const Cells both = cell | beside(cell, opposite(move));
        if (held != 0) row += (rank_of(held ^ both) - rank_of(held)) * row_strides_[member];
        reach(row, std::countr_zero(cell));
        if (cost_ != Abstraction::Cost::all_runs || beside(cell, move) == 0) return;
        held ^= both;
        push(row, beside(cell, move), move, occupied);
        held ^= both;
    }

    void reach(std::size_t row, int blank) {
        std::uint8_t& entry = distances_[row * cells_ + blank];
        if (entry != unseen) return;
        entry = distance_ + 1;
        layer_of_[row] |= mark(distance_ + 1);
        grew_ = true;
    }

    template <class Visit>
    static void for_each(Cells cells, Visit visit) {
        for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
    }

    Cells beside(Cells cells, Move move) const {
        switch (move) {
            case Move::up: return cells >> cols_;
            case Move::down: return cells << cols_ & all_;
            case Move::left: return (cells & ~first_column_) >> 1;
            case Move::right: return cells << 1 & ~first_column_ & all_;
        }
        return 0;
    }
    Cells around(Cells cells) const {
        return beside(cells, Move::up) | beside(cells, Move::down) | beside(cells, Move::left) |
               beside(cells, Move::right);
    }

    Abstraction::Cost cost_;
    int cells_;
    int cols_;
    std::vector<std::int64_t> strides_;
    std::vector<std::int64_t> row_strides_ = [this] {
        std::vector<std::int64_t> in_rows = strides_;
        for (std::int64_t& stride : in_rows) stride /= cells_;
        return in_rows;
    }();
    Pages table_;
    std::uint8_t* distances_;
    std::vector<std::uint8_t> layer_of_;
    Cells all_ = 0;
    Cells first_column_ = 0;
    Cells free_ = 0;
    Cells homes_ = 0;

    // By member, one of the abstraction's names: its goal cells, its sets by rank, and its set in the row at hand.
    std::vector<Cells> wanted_;
    std::vector<std::vector<Cells>> sets_;
    std::vector<Cells> held_;
    /// By occupied cell.
    std::array<int, max_table_cells> member_on_{};

    int distance_ = 0;
    bool grew_ = false;
};

}  // namespace

std::optional<Pages> Abstraction::build(const Position& pattern, Budget& budget) const {
    return TableBuilder(*this, pattern).build(budget);
}

}  // namespace taquin::labels
