#include "engines/patterns/pattern_engine.hpp"

#include "engines/patterns/batch_walker.hpp"
#include "engines/patterns/expander.hpp"
#include "engines/patterns/lane_expander.hpp"

namespace taquin {

PatternEngine::PatternEngine(std::shared_ptr<const SearchTables> tables)
    : Engine(
          {.method = "pattern-tables", .rules = rules, .seconds_per_node = tables->views.count <= 2 ? 2.5e-8 : 3.5e-8}),
      tables_(std::move(tables)) {}

std::unique_ptr<Walker> PatternEngine::walker(const Position& position) const {
#ifdef TAQUIN_X86
    if (tables_->lanes) return std::make_unique<BatchWalker<LaneExpander>>(*tables_, position);
    if (has_byte_permutes()) return std::make_unique<BatchWalker<Expander<WideInstructions>>>(*tables_, position);
#endif
    return std::make_unique<BatchWalker<Expander<>>>(*tables_, position);
}

}  // namespace taquin
