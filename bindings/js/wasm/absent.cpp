// What the solver links to but the package does not offer: the cache on disk, checkpoints and the textbook methods.
// Leaving them out keeps streams, locales and the file system out of the download.

#include "optimal/textbook/textbook.hpp"
#include "solver/checkpoint.hpp"
#include "tables/table_store.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {
[[noreturn]] void absent() { throw Error("this part of taquin is not in its WebAssembly build", Error::Kind::system); }
}  // namespace

bool TableStore::has(const TableKey&) const { return false; }
std::optional<Pages> TableStore::load(const TableKey&, std::uint64_t, int, Budget&) const { return {}; }
void TableStore::save(const TableKey&, const Pages&, Budget&, std::span<const TableKey>) const {}
void TableStore::remove(const TableKey&) const {}
void TableStore::sweep() const {}

std::shared_ptr<Checkpoint> Checkpoint::open(const std::filesystem::path&) { absent(); }
std::size_t Checkpoint::claim(const Position&, Metric) { absent(); }
bool Checkpoint::is_due() const { absent(); }
void Checkpoint::save() { absent(); }

void check_textbook_options(Shape, int, const TextbookOptions&) { absent(); }
Outcome TextbookSolver::search(const Position&, const TextbookOptions&, Budget&) { absent(); }

}  // namespace taquin
