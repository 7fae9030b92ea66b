#include "prose.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>

#include "taquin/notation.hpp"

namespace taquin::cli {

std::string grouped(std::uint64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(Seconds time) {
    const double seconds = time.count();
    if (seconds < 1) return fmt::format("{:.1f} ms", seconds * 1000);
    if (seconds < 120) return fmt::format("{:.1f} s", seconds);
    if (seconds < 7200) return fmt::format("{:.0f} min", seconds / 60);
    if (seconds < 172'800) return fmt::format("{:.1f} h", seconds / 3600);
    return fmt::format("{:.0f} days", seconds / 86'400);
}

std::string size_text(std::uint64_t bytes) {
    if (bytes < 1024) return fmt::format("{} B", bytes);
    static constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
    double amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit) amount /= 1024;
    return fmt::format("{:.1f} {}", amount, units[unit]);
}

std::string sentence(std::string_view text) {
    std::string result(text);
    if (result.empty()) return result;
    result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    if (result.back() != '.') result += '.';
    return result;
}

std::string alternatives(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 < items.size() ? ", " : " or ";
        text += items[i];
    }
    return text;
}

std::string push_text(const NextMove& push) {
    static constexpr std::array directions{"up", "down", "left", "right"};
    return fmt::format("{} {}", label_name(push.tile), directions.at(static_cast<std::size_t>(opposite(push.move))));
}

std::string advice_text(std::span<const NextMove> best) {
    std::vector<std::string> pushes;
    for (const NextMove& push : best) pushes.push_back(push_text(push));
    return pushes.empty() ? "" : fmt::format("Slide {}.", alternatives(pushes));
}

std::string stop_text(Stop stop) {
    static constexpr std::array causes{"it reached the time limit", "it reached the node limit",
                                       "it reached the memory limit", "it was interrupted"};
    return causes.at(static_cast<std::size_t>(stop));
}

std::string length_text(const Solution& solution, const Console& console) {
    if (solution.length == 0) return console.paint("Already solved.", Style::good);
    const std::string moves = console.paint(counted(solution.length, "move"), Style::strong);
    if (solution.optimal()) return fmt::format("{}, {}.", moves, console.paint("proven shortest", Style::good));
    return fmt::format("{}, not proven shortest: no solution has fewer than {}.", moves, grouped(solution.lower_bound));
}

std::string unsolvable_text(const Puzzle& puzzle, const Console& console) {
    std::string text =
        fmt::format("{} {}\n", console.paint("Unsolvable.", Style::bad), sentence(explain_solvability(puzzle)));
    std::vector<std::string> goals;
    for (const Goal goal : reachable_goals(puzzle.board())) goals.push_back(fmt::format("--goal {}", name(goal)));
    if (!goals.empty()) text += fmt::format("It can reach {}.\n", alternatives(goals));
    return text;
}

}  // namespace taquin::cli
