#include "optimal/pattern/views.hpp"

namespace taquin {

std::vector<Symmetry> symmetries_keeping(Shape shape, int home) {
    std::vector<Symmetry> kept;
    for (int bits = 0; bits < 8; ++bits) {
        const Symmetry symmetry{(bits & 2) != 0, (bits & 4) != 0, (bits & 1) != 0};
        if (symmetry(shape) == shape && symmetry(shape, home) == home) kept.push_back(symmetry);
    }
    return kept;
}

Views::Views(const std::vector<std::vector<PatternTable>>& partitions) {
    const Shape shape = partitions.front().front().index->shape();
    for (const Symmetry symmetry : symmetries_keeping(shape, partitions.front().front().home)) {
        for (const std::vector<PatternTable>& partition : partitions) {
            if (count == max_views || slots.size() + partition.size() > max_slots) continue;
            View view{};
            for (int cell = 0; cell < shape.cells(); ++cell) view.cell[cell] = symmetry(shape, cell);
            for (const PatternTable& table : partition) {
                for (int tile = 0; tile < shape.cells(); ++tile) {
                    if ((table.group & cell_bit(view.cell[tile])) != 0) view.slot[tile] = slots.size();
                }
                slots.push_back({table.index->lookup(), table.bits->as<std::uint8_t>().data()});
                sources.push_back({table, symmetry, count});
            }
            views.push_back(view);
            ++count;
        }
    }
}

}  // namespace taquin
