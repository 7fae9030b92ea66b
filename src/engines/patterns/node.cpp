#include "engines/patterns/node.hpp"

#include "engines/patterns/lane_expander.hpp"

namespace taquin {

SearchTables::SearchTables(const Catalogue& catalogue, std::span<const PatternTable> tables,
                           std::shared_ptr<const Pages> moves)
    : views(catalogue, tables), automaton(std::move(moves)), lanes(make_lane_tables(views)) {}

Root::Root(const Views& views, Position start)
    : position(std::move(start)), bounds(views.count, manhattan_distance(position)) {
    groups.reserve(views.sources.size());
    Symmetry symmetry;
    Position image = position;
    for (std::size_t slot = 0; slot < views.sources.size(); ++slot) {
        const Views::Source& source = views.sources[slot];
        if (std::exchange(symmetry, source.symmetry) != source.symmetry) image = symmetry(position);
        groups.push_back(source.table.locate(image));
        const int excess = groups.back().distance - manhattan_distance(position, source.group);
        for (ViewSet rest = views.views_of[slot]; rest != 0; rest &= rest - 1) bounds[std::countr_zero(rest)] += excess;
    }
    bound = std::ranges::max(bounds);
}

}  // namespace taquin
