#include "engines/plain/plain_engines.hpp"

#include "bounds/registry.hpp"
#include "engines/plain/conflict_engine.hpp"

namespace taquin {

std::shared_ptr<const Engine> make_plain_engine(Heuristic heuristic, Shape shape, int home) {
    std::shared_ptr<const Engine> engine;
    for_each_bound([&]<class B>(Heuristic named, std::type_identity<B>) {
        if (named == heuristic) engine = std::make_shared<PlainEngine<B>>(shape, home);
    });
    return engine ? engine : std::make_shared<ConflictEngine>();
}

}  // namespace taquin
