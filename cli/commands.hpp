#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "console.hpp"

namespace taquin::cli {

struct Command {
    std::string_view name;
    /// As the usage line shows them; empty if it takes none.
    std::string_view operands;
    std::string_view summary;
    std::vector<std::string_view> flags;
    std::string_view examples;
    std::function<void(const Arguments&, Console&)> run;
};

std::span<const Command> commands();

// One file each, in commands/.
void run_solve(const Arguments& arguments, Console& console);
void run_solve_with(Solver& solver, const Arguments& arguments, Console& console);
void run_check(const Arguments& arguments, Console& console);
void run_generate(const Arguments& arguments, Console& console);
void run_verify(const Arguments& arguments, Console& console);
void run_review(const Arguments& arguments, Console& console);
void run_hint(const Arguments& arguments, Console& console);
void run_compare(const Arguments& arguments, Console& console);
void run_rank(const Arguments& arguments, Console& console);
void run_unrank(const Arguments& arguments, Console& console);
void run_enumerate(const Arguments& arguments, Console& console);
void run_tables(const Arguments& arguments, Console& console);
void run_play(const Arguments& arguments, Console& console);

}  // namespace taquin::cli
