#pragma once

#include <memory>

#include "engines/patterns/node.hpp"
#include "proof/engine.hpp"

namespace taquin {

/// IDA* on one-bit pattern databases with move pruning, in the single-tile metric, for up to 25 cells.
class PatternEngine final : public Engine {
public:
    /// Neither the tables nor the automaton's depth play a part: every depth allows the alphabetically first shortest
    /// path, and a finished packet only has to rule out that one.
    static constexpr Rules rules = 256;

    explicit PatternEngine(std::shared_ptr<const SearchTables> tables);

    /// In vector lanes, if they hold the views.
    std::unique_ptr<Walker> walker(const Position& position) const override;
    int lower_bound(const Position& position) const override { return Root(tables_->views, position).bound; }

private:
    std::shared_ptr<const SearchTables> tables_;
};

}  // namespace taquin
