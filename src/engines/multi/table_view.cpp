#include "engines/multi/table_view.hpp"

#include "engines/multi/instructions.hpp"
#include "taquin/error.hpp"

namespace taquin::multi {

TableView::TableView(const FamilyGraph& graph, int goal_row, std::shared_ptr<const Colouring> colouring,
                     std::shared_ptr<const Pages> table, bool mirrored)
    : colouring_(std::move(colouring)), table_(std::move(table)), words_(table_->as<std::uint64_t>().data()) {
    for (const Axis axis : {row_axis, column_axis}) {
        for (int line = 0; line < graph.lines(axis); ++line) {
            places_[axis][line] = mirrored ? graph.mirror_places(axis, line) : in_order;
            lines_[axis][line] = static_cast<std::uint8_t>(mirrored ? graph.mirror_line(axis, line) : line);
        }
    }
    colours_ = pick(colouring_->colours(), places_[row_axis][goal_row]);
    goal_entry_ = entry<PortableInstructions>(in_order, row_axis, goal_row);
}

int TableView::distance(const FamilyGraph& graph, Family family) const {
    constexpr int beyond_any_distance = 100;
    const int turns = with_instructions(use_avx2_, [&]<class Instructions>(Instructions) {
        std::uint64_t here = entry<Instructions>(family.tiles, family.axis, family.line);
        int taken = 0;
        for (; here != goal_entry_ && taken < beyond_any_distance; ++taken) {
            // One less than an even distance has the other bit 1, and one less than an odd distance the same.
            const unsigned nearer = bit(here) ^ (family.axis == row_axis ? 1 : 0);
            const Family from = family;
            family.axis = other(from.axis);
            for (family.line = 0;; ++family.line) {
                if (family.line == graph.lines(family.axis)) return beyond_any_distance;
                family.tiles = Instructions::pick(from.tiles, graph.turn_places(from.axis, from.line, family.line));
                here = entry<Instructions>(family.tiles, family.axis, family.line);
                if (bit(here) == nearer) break;
            }
        }
        return taken;
    });
    if (turns == beyond_any_distance) throw Error("a multi-tile table does not lead to the goal", Error::Kind::system);
    return turns;
}

}  // namespace taquin::multi
