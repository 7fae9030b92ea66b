// What the solver links to but the package does not offer: the cache on disk, checkpoints, GPUs and the textbook
// methods.
// Leaving them out keeps streams, locales and the file system out of the download.

#include "cache/table_store.hpp"
#include "engines/cuda/card_engine.hpp"
#include "proof/checkpoint.hpp"
#include "taquin/error.hpp"
#include "textbook/textbook.hpp"

namespace taquin {

namespace {
[[noreturn]] void absent() { throw Error("this part of taquin is not in its WebAssembly build", Error::Kind::system); }
}  // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): the signatures are those of what is absent.
bool TableStore::has(const TableKey&) const { return false; }
std::optional<Pages> TableStore::load(const TableKey&, std::uint64_t, int, Budget&) const { return {}; }
void TableStore::save(const TableKey&, const Pages&, Budget&, std::span<const TableKey>) const {}
void TableStore::remove(const TableKey&) const {}
void TableStore::sweep() const {}

std::shared_ptr<Checkpoint> Checkpoint::open(const std::filesystem::path&) { absent(); }
CheckpointRecord Checkpoint::read(const Position&, Metric) { absent(); }
void Checkpoint::write(CheckpointRecord) { absent(); }
bool Checkpoint::is_due() const { absent(); }
void Checkpoint::save() { absent(); }

void check_textbook_options(Shape, int, const TextbookOptions&) { absent(); }
Outcome TextbookSolver::search(const Position&, const TextbookOptions&, Budget&) { absent(); }

std::shared_ptr<cuda::Card> cuda::open_card() { throw CardFailure("WebAssembly has no CUDA"); }
std::shared_ptr<const Engine> make_card_engine(std::shared_ptr<cuda::Card>, std::shared_ptr<const SearchTables>) {
    absent();
}
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace taquin
