#include <fmt/format.h>

#include <climits>

#include "commands.hpp"
#include "echo.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "taquin/error.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

TableFilter table_filter(const Arguments& arguments) {
    TableFilter filter{.shape = arguments.shape, .metric = arguments.metric};
    if (arguments.goal) filter.goal = chosen_goal(arguments);
    return filter;
}

std::vector<TableInfo> act(const std::string& action, const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    if (action == "list") return solver.list_tables(table_filter(arguments));
    if (action == "verify") return solver.verify_tables(table_filter(arguments), arguments.deep);
    if (action == "remove") return solver.remove_tables(table_filter(arguments));
    if (action == "build") {
        const Limits limits = watched_limits(arguments, console);
        return solver.build_tables(chosen_goal(arguments), arguments.chosen_metric(), limits);
    }
    throw Error("tables takes one of list, build, verify and remove");
}

std::string summary(const std::string& action, const std::vector<TableInfo>& tables) {
    if (tables.empty()) return action == "build" ? "No tables to store." : "No tables.";
    std::uint64_t bytes = 0;
    std::size_t damaged = 0;
    for (const TableInfo& table : tables) {
        bytes += table.bytes;
        damaged += table.damage.empty() ? 0 : 1;
    }
    const std::string total = fmt::format("{}, {}", counted(tables.size(), "table"), size_text(bytes));
    if (action == "remove") return fmt::format("Removed {}.", total);
    if (damaged > 0) return fmt::format("{}: {} damaged, to be rebuilt when needed.", total, damaged);
    return total + (action == "verify" ? ": no damage." : ".");
}

}  // namespace

void run_tables(const Arguments& arguments, Console& console) {
    const std::string action = arguments.operands.size() == 1 ? lower_case(arguments.operands[0]) : "";
    const std::vector<TableInfo> tables = act(action, arguments, console);
    std::string out;
    for (const TableInfo& table : tables) {
        const bool damaged = !table.damage.empty();
        if (damaged && action == "verify") console.note(ExitCode::unsolved);
        if (arguments.json) {
            JsonLine json(out);
            json.text("path", table.path.string()).number("bytes", table.bytes);
            if (damaged) json.text("damage", table.damage);
            json.end();
        } else {
            out += fmt::format("{:>10}  {}", size_text(table.bytes), printable(table.path.string(), PATH_MAX));
            out += damaged ? fmt::format("  {}: {}\n", console.paint("damaged", Style::bad),
                                         printable(table.damage, longest_message))
                           : "\n";
        }
    }
    if (!arguments.json) out += summary(action, tables) + '\n';
    console.write(out);
}

}  // namespace taquin::cli
