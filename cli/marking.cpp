#include "marking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "echo.hpp"
#include "prose.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t longest_name = 200;

/// "12", "12 moves", or "12.0" as a column with gaps is saved.
std::optional<int> read_claim(std::string_view text) {
    constexpr double longest = 1e9;
    double length = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), length);
    std::string unit = lower_case({end, text.data() + text.size()});
    std::erase(unit, ' ');
    constexpr std::string_view units[] = {"", ",0", "move", "moves", "step", "steps"};
    const bool is_whole = error == std::errc{} && length >= 0 && length <= longest && length == std::floor(length);
    return is_whole && std::ranges::count(units, unit) > 0 ? std::optional(static_cast<int>(length)) : std::nullopt;
}

Marking mark_moves(int length, std::optional<int> claimed, const Solution& best) {
    const std::string moves = counted(length, "move");
    if (claimed && claimed != length) return {"miscounted", fmt::format("solved in {}, not {}", moves, *claimed)};
    if (length > best.length) return {"longer", fmt::format("solved in {}, where {} do", moves, best.length)};
    if (best.optimal()) return {"correct", moves + ", the fewest"};
    return {"unproven", fmt::format("solved in {}, and no solution has fewer than {}", moves, best.lower_bound)};
}

Marking mark_length(int claimed, const Solution& best) {
    if (best.optimal() && claimed == best.length)
        return {"correct", counted(claimed, "move") + ", the fewest, though none is given"};
    if (best.optimal())
        return {"wrong", fmt::format("the shortest solution has {}, not {}", counted(best.length, "move"), claimed)};
    const bool may_be = claimed >= best.lower_bound && claimed <= best.length;
    return {may_be ? "unproven" : "wrong",
            fmt::format("the shortest solution has {} to {} moves", best.lower_bound, best.length)};
}

Marking mark_answer(const Answer& answer, std::optional<int> claimed, const Solution& best) {
    const Verdict& verdict = answer.replay.verdict;
    if (answer.kind == Answer::Kind::unsolvable) return {best.solvable ? "wrong" : "correct", verdict.reason};
    if (answer.kind == Answer::Kind::none && !answer.claim) return {"missing", "no answer is given"};
    if (!best.solvable) return {"wrong", "the board is unsolvable"};
    if (answer.kind == Answer::Kind::moves && !verdict.solved) return {"wrong", verdict.reason};
    if (answer.claim && !claimed)
        return {verdict.solved ? "miscounted" : "wrong", shown_word(*answer.claim) + " is no length"};
    return verdict.solved ? mark_moves(answer.replay.length, claimed, best) : mark_length(claimed.value_or(0), best);
}

/// It stays text in a spreadsheet, whatever it starts with.
std::string csv_cell(std::string_view words) {
    std::string cell = printable(words, longest_message);
    if (cell.find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
    if (cell.find_first_of(",;\"") == std::string::npos) return cell;
    std::string quoted(1, '"');
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace

Marking mark(const Answer& answer, const Solution& best) {
    const std::optional<int> claimed = answer.claim ? read_claim(*answer.claim) : std::nullopt;
    Marking marking = mark_answer(answer, claimed, best);
    if (answer.replay.verdict.solved) marking.length = answer.replay.length;
    marking.claimed = claimed;
    if (best.solvable) marking.best = best.length;
    return marking;
}

void add_marking(JsonLine& json, const Marking& marking) {
    json.text("mark", marking.mark).text("note", marking.note);
    if (marking.claimed) json.number("claimed", *marking.claimed);
}

std::string marking_text(const Entry& entry, const Marking& marking, const Console& console) {
    const std::string name = entry.id ? printable(*entry.id, longest_name) : fmt::format("Line {}", entry.line);
    return fmt::format("{}: {}. {}\n", name,
                       console.paint(marking.mark, marking.mark == "correct" ? Style::good : Style::bad),
                       sentence(printable(marking.note, longest_message)));
}

std::string marking_row(const Entry& entry, const Marking& marking) {
    const auto number = [](std::optional<int> value) { return value ? std::to_string(*value) : ""; };
    return fmt::format("{},{},{},{},{},{},{}\n", csv_cell(entry.id.value_or("")), entry.line, marking.mark,
                       number(marking.length), number(marking.claimed), number(marking.best), csv_cell(marking.note));
}

}  // namespace taquin::cli
