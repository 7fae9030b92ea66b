// Stands in for code that no call of the package reaches, but that the linker would keep.

#include <cstdlib>

#include "engines/plain/conflict_engine.hpp"
#include "engines/plain/plain_engines.hpp"
#include "textbook/textbook_options.hpp"

/// The package takes no heuristic by name.
std::shared_ptr<const taquin::Engine> taquin::make_plain_engine(Heuristic /*heuristic*/, Shape /*shape*/,
                                                                int /*home*/) {
    return std::make_shared<ConflictEngine>();
}

/// Nor any method.
void taquin::check_method_options(const SolveOptions& /*options*/) {}

// The C++ runtime needs printf for these two alone: its last words, and the failure of a thread or a lock.
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { std::abort(); }
extern "C" [[noreturn]] void __wrap__ZNSt3__220__throw_system_errorEiPKc(int /*code*/, const char* /*what*/) {
    std::abort();
}
