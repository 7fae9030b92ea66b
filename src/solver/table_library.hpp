#pragma once

#include <memory>
#include <mutex>

#include "solver/ladder.hpp"

namespace taquin {

/// A nominal cost on one core. Counting nodes, not reading a clock, keeps decisions reproducible.
inline constexpr double seconds_per_node = 4e-8;

/// The prover that a family has now.
struct Equipment {
    std::shared_ptr<const Prover> prover;
    std::string_view method;
    /// Its place in `table_rungs`, counted from 1; 0 without tables.
    std::size_t rung = 0;
    /// Whether better tables may be had.
    bool can_climb = false;
};

/// The search that lies ahead.
struct Demand {
    /// Boards of the batch that follow this one.
    std::size_t later_boards = 0;
    /// Of the next iteration.
    double nodes = 0;
    /// How much of the time left may go to tables.
    double time_share = 0.5;
    /// Decide as if the cache were empty, so that the same request always takes the same course.
    bool reproducible = false;
};

/// Keeps the tables in memory, within a cap, and decides when better ones pay.
///
/// Each family starts with no table. It climbs to a higher rung once the search has spent, or is about to spend,
/// what that rung costs to load or build: so nobody waits much longer for a table than for the search without it.
class TableLibrary {
public:
    /// One family's place in the library. It lives as long as the library.
    class Shelf;

    TableLibrary(TableStore store, std::uint64_t memory);
    ~TableLibrary();

    Shelf& shelf(Family family);
    Equipment equipment(Shelf& shelf);
    void record_work(Shelf& shelf, std::uint64_t nodes, bool board_done);

    /// A quick test that may err towards yes.
    bool may_pay(Shelf& shelf, const Demand& demand);
    /// Climbs to the highest rung that pays and fits the time left, if any. Returns whether it did.
    bool climb(Shelf& shelf, const Demand& demand, int threads, Budget& budget);

    /// Climbs to the rung that another process was on, whatever time it costs. Returns whether it is there.
    bool climb_to(Shelf& shelf, std::size_t rung, int threads, Budget& budget);

    /// The rungs whose tables can be built and held within the cap.
    std::vector<Rung> affordable_rungs(Family family) const;
    /// Frees the tables of other families until `bytes` of the cap are unused.
    void make_room(std::uint64_t bytes, const Shelf& spared);
    /// The tables that must stay in the cache: those in memory, and those of the `wanted` rungs.
    std::vector<TableKey> keys_in_use(std::span<const Rung> wanted) const;
    const TableStore& store() const { return store_; }

private:
    /// The family's rungs. Clears the cache of litter on the way.
    std::vector<Rung> open_ladder(Family family) const;
    double cost_seconds(const Shelf& shelf, const Rung& rung, bool reproducible) const;
    void free_others(std::uint64_t bytes, const Shelf& spared);
    bool is_cached(const TableKey& key) const;
    bool equip(Shelf& shelf, std::size_t rung, int threads, Budget& budget);
    std::shared_ptr<const Pages> obtain(const Rung& rung, const TableRecipe& recipe, std::uint64_t room, int threads,
                                        Budget& budget);

    TableStore store_;
    std::uint64_t memory_;
    /// Guards the list and each shelf's equipment, briefly.
    mutable std::mutex mutex_;
    /// Held while rungs are weighed, loaded or built.
    std::mutex climbing_;
    std::vector<std::unique_ptr<Shelf>> shelves_;
    /// Files that failed to load: they cost a build, not a load.
    std::vector<TableKey> damaged_;
};

}  // namespace taquin
