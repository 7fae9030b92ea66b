#include "solver/table_library.hpp"

#include <algorithm>
#include <atomic>
#include <limits>

#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr double load_seconds_per_byte = 5e-10;
/// No table is ready sooner.
constexpr double least_cost_seconds = 5e-4;
constexpr double never = std::numeric_limits<double>::infinity();

/// The memory that it takes to load or build a rung's tables one after another.
template <class NeedsBuilding>
std::uint64_t peak_bytes(const Rung& rung, NeedsBuilding needs_building) {
    std::uint64_t held = rung.other_bytes;
    std::uint64_t peak = held;
    for (const TableRecipe& table : rung.tables) {
        peak = std::max(peak, held + (needs_building(table) ? table.build_bytes : table.bytes));
        held += table.bytes;
    }
    return peak;
}

/// A cache that cannot be written only costs the next run some time.
template <class Change>
void if_the_cache_allows(Change change) {
    try {
        change();
    } catch (const Error&) {
        return;
    }
}

}  // namespace

class TableLibrary::Shelf {
public:
    explicit Shelf(Family of) : family(of) { empty(); }

    void empty() {
        const Rung ground = ground_rung(family);
        equipment = {ground.make_prover({}), ground.method};
        tables.clear();
        start_counting();
    }

    void start_counting() {
        nodes = 0;
        boards = 0;
        threshold = least_cost_seconds;
    }

    std::shared_ptr<const Pages> held(const TableKey& key) const {
        const auto found = std::ranges::find(tables, key, &Held::first);
        return found == tables.end() ? nullptr : found->second;
    }

    std::uint64_t held_bytes() const {
        std::uint64_t bytes = 0;
        for (const Held& table : tables) bytes += table.second->size();
        return bytes;
    }

    /// What the search has spent on this rung and will spend, if later boards are like those so far.
    double seconds_at_stake(const Demand& demand) const {
        const double share = 1 + static_cast<double>(demand.later_boards) / static_cast<double>(boards + 1);
        return (static_cast<double>(nodes) * share + demand.nodes) * seconds_per_node;
    }

    using Held = std::pair<TableKey, std::shared_ptr<const Pages>>;

    const Family family;
    Equipment equipment;
    std::optional<std::vector<Rung>> rungs;
    std::vector<Held> tables;
    std::atomic<std::uint64_t> nodes;
    std::atomic<std::uint64_t> boards;
    /// The least cost of a higher rung, as last weighed.
    std::atomic<double> threshold;
};

TableLibrary::TableLibrary(TableStore store, std::uint64_t memory) : store_(std::move(store)), memory_(memory) {}
TableLibrary::~TableLibrary() = default;

TableLibrary::Shelf& TableLibrary::shelf(Family family) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(shelves_, family, &Shelf::family);
    return found != shelves_.end() ? **found : *shelves_.emplace_back(std::make_unique<Shelf>(family));
}

Equipment TableLibrary::equipment(Shelf& shelf) {
    const std::lock_guard lock(mutex_);
    Equipment equipment = shelf.equipment;
    equipment.can_climb = shelf.threshold != never;
    return equipment;
}

void TableLibrary::record_work(Shelf& shelf, std::uint64_t nodes, bool board_done) {
    if (shelf.threshold == never) return;
    shelf.nodes += nodes;
    shelf.boards += board_done ? 1 : 0;
}

bool TableLibrary::may_pay(Shelf& shelf, const Demand& demand) {
    return shelf.seconds_at_stake(demand) >= shelf.threshold;
}

std::vector<Rung> TableLibrary::open_ladder(Family family) const {
    store_.sweep();
    return table_rungs(family);
}

std::vector<TableKey> TableLibrary::keys_in_use(std::span<const Rung> wanted) const {
    std::vector<TableKey> keys;
    for (const Rung& rung : wanted) {
        for (const TableRecipe& table : rung.tables) keys.push_back(table.key);
    }
    const std::lock_guard lock(mutex_);
    for (const auto& shelf : shelves_) {
        for (const Shelf::Held& table : shelf->tables) keys.push_back(table.first);
    }
    return keys;
}

std::vector<Rung> TableLibrary::affordable_rungs(Family family) const {
    std::vector<Rung> rungs = open_ladder(family);
    std::erase_if(
        rungs, [&](const Rung& rung) { return peak_bytes(rung, [](const TableRecipe&) { return true; }) > memory_; });
    return rungs;
}

bool TableLibrary::is_cached(const TableKey& key) const {
    return store_.has(key) && std::ranges::find(damaged_, key) == damaged_.end();
}

double TableLibrary::cost_seconds(const Shelf& shelf, const Rung& rung, bool reproducible) const {
    const auto needs_building = [&](const TableRecipe& table) {
        return !shelf.held(table.key) && (reproducible || !is_cached(table.key));
    };
    if (peak_bytes(rung, needs_building) > memory_) return never;
    double seconds = least_cost_seconds;
    for (const TableRecipe& table : rung.tables) {
        if (shelf.held(table.key)) continue;
        seconds +=
            needs_building(table) ? table.build_seconds : load_seconds_per_byte * static_cast<double>(table.bytes);
    }
    return seconds;
}

bool TableLibrary::climb(Shelf& shelf, const Demand& demand, int threads, Budget& budget) {
    if (!may_pay(shelf, demand)) return false;
    // Waiting for another caller's tables could break this one's time limit.
    const std::unique_lock climbing(climbing_, std::try_to_lock);
    if (!climbing) return false;
    if (!shelf.rungs) shelf.rungs = open_ladder(shelf.family);

    const double time_for_tables = budget.time_left().value_or(Seconds(never)).count() * threads * demand.time_share;
    const double allowance = std::min(shelf.seconds_at_stake(demand), time_for_tables);
    for (std::size_t rung = shelf.rungs->size(); rung-- > shelf.equipment.rung;) {
        const double cost = cost_seconds(shelf, (*shelf.rungs)[rung], demand.reproducible);
        if (cost > allowance) continue;
        try {
            const std::size_t damaged = damaged_.size();
            if (equip(shelf, rung, threads, budget)) return true;
            if (budget.exhausted()) break;
            if (damaged_.size() > damaged) {
                // Weigh this rung again, at its true cost.
                ++rung;
                continue;
            }
        } catch (const std::bad_alloc&) {
            // The system has less memory than the cap allows.
        }
        // There was no room for it: do without this rung and those above.
        shelf.rungs->resize(rung);
    }
    double least = never;
    for (std::size_t rung = shelf.equipment.rung; rung < shelf.rungs->size(); ++rung) {
        least = std::min(least, cost_seconds(shelf, (*shelf.rungs)[rung], demand.reproducible));
    }
    // If only this board's time was lacking, the batch should not ask again for every board.
    shelf.threshold = std::max(least, least <= shelf.seconds_at_stake(demand) ? 2 * shelf.seconds_at_stake(demand) : 0);
    return false;
}

bool TableLibrary::climb_to(Shelf& shelf, std::size_t rung, int threads, Budget& budget) {
    const std::lock_guard climbing(climbing_);
    if (shelf.equipment.rung == rung) return true;
    if (!shelf.rungs) shelf.rungs = open_ladder(shelf.family);
    while (rung - 1 < shelf.rungs->size() && cost_seconds(shelf, (*shelf.rungs)[rung - 1], false) != never) {
        const std::size_t damaged = damaged_.size();
        if (equip(shelf, rung - 1, threads, budget)) return true;
        if (damaged_.size() == damaged) break;
    }
    return false;
}

void TableLibrary::make_room(std::uint64_t bytes, const Shelf& spared) {
    const std::unique_lock climbing(climbing_, std::try_to_lock);
    if (climbing) free_others(bytes, spared);
}

void TableLibrary::free_others(std::uint64_t bytes, const Shelf& spared) {
    const std::lock_guard lock(mutex_);
    for (const auto& shelf : shelves_) bytes += shelf->held_bytes();
    for (const auto& shelf : shelves_) {
        if (bytes <= memory_ || shelf.get() == &spared || shelf->tables.empty()) continue;
        bytes -= shelf->held_bytes();
        shelf->empty();
    }
}

bool TableLibrary::equip(Shelf& shelf, std::size_t number, int threads, Budget& budget) {
    const Rung& rung = (*shelf.rungs)[number];
    LoadedTables tables;
    std::uint64_t reused = 0;
    for (const TableRecipe& recipe : rung.tables) {
        tables.push_back(shelf.held(recipe.key));
        if (tables.back()) reused += tables.back()->size();
    }
    const std::uint64_t more =
        peak_bytes(rung, [&](const TableRecipe& table) { return !shelf.held(table.key); }) - reused;
    free_others(more, shelf);
    if (shelf.held_bytes() + more > memory_) {
        const std::lock_guard lock(mutex_);
        shelf.empty();
    }

    std::uint64_t held = rung.other_bytes + reused;
    const std::size_t damaged = damaged_.size();
    for (std::size_t place = 0; place < tables.size(); ++place) {
        const TableRecipe& recipe = rung.tables[place];
        // Damage changes what the rung costs. Find all of it, but build nothing until that has been weighed.
        if (tables[place] || (damaged_.size() > damaged && !is_cached(recipe.key))) continue;
        tables[place] = obtain(rung, recipe, memory_ - std::min(held, memory_), threads, budget);
        if (tables[place]) {
            held += tables[place]->size();
        } else if (damaged_.size() == damaged || budget.exhausted()) {
            return false;
        }
    }
    if (damaged_.size() > damaged) return false;
    const Equipment equipment{rung.make_prover(tables), rung.method, number + 1};

    const std::lock_guard lock(mutex_);
    shelf.equipment = equipment;
    shelf.tables.clear();
    for (std::size_t place = 0; place < tables.size(); ++place)
        shelf.tables.emplace_back(rung.tables[place].key, tables[place]);
    shelf.start_counting();
    if (shelf.equipment.rung == shelf.rungs->size()) shelf.threshold = never;
    return true;
}

std::shared_ptr<const Pages> TableLibrary::obtain(const Rung& rung, const TableRecipe& recipe, std::uint64_t room,
                                                  int threads, Budget& budget) {
    budget.begin_stage(Progress::Stage::building_tables);
    if (is_cached(recipe.key)) {
        std::optional<Pages> table = store_.load(recipe.key, 2 * recipe.bytes, threads, budget);
        if (table && recipe.is_well_formed(*table)) return std::make_shared<const Pages>(std::move(*table));
        if (budget.exhausted()) return nullptr;
        damaged_.push_back(recipe.key);
        if_the_cache_allows([&] { store_.remove(recipe.key); });
        return nullptr;
    }
    if (recipe.build_bytes > room) return nullptr;
    std::optional<Pages> table = recipe.build(threads, budget);
    if (!table) return nullptr;
    if_the_cache_allows([&] { store_.save(recipe.key, *table, budget, keys_in_use({&rung, 1})); });
    return std::make_shared<const Pages>(std::move(*table));
}

}  // namespace taquin
