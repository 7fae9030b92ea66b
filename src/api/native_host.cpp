#include "api/native_store.hpp"
#include "solver/context.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

namespace {

Host native_host(const Resources& resources) {
    return {resources,
            std::make_shared<TableStore>(store_of(resources)),
            Checkpoint::open,
            cuda::open_card,
            make_card_engine,
            textbook_options,
            std::bind_front(&TextbookSolver::search, std::make_shared<TextbookSolver>())};
}

}  // namespace

Solver::Solver(const Resources& resources) : Solver(native_host(granted(resources))) {}

}  // namespace taquin
