#include "text/prose.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "text/cells.hpp"
#include "text/stated.hpp"
#include "text/text.hpp"

namespace taquin::notation {
namespace {

/// Removes the next word from the text. Empty at its end.
std::string_view take_word(std::string_view& text) {
    constexpr std::string_view gaps = " \t,;|/[](){}\"'`";
    text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(gaps));
    text.remove_prefix(word.size());
    return word;
}

/// How many it starts with. Those of other scripts are beyond ASCII.
int count_letters(std::string_view word) {
    int letters = 0;
    for (const char c : word) {
        if (is_ascii(c) && !is_letter(c)) break;
        letters += continues_character(c) ? 0 : 1;
    }
    return letters;
}

bool has_letter(std::string_view word) {
    return std::ranges::any_of(word, [](char c) { return is_letter(c) || !is_ascii(c); });
}

bool is_packed_board(std::string_view word, std::optional<Shape> shape) {
    if (word.size() > 11 && word.starts_with("0x")) word.remove_prefix(2);
    std::bitset<max_packed_cells + 1> seen;
    std::size_t cells = 0;
    Label largest = 0;
    for (const char c : word) {
        if (c == '-' && word.size() > 9) continue;
        ++cells;
        // Any other character may be the mark of the blank.
        const Label label = packed_label(c);
        seen.set(label < 0 ? max_packed_cells : label);
        largest = std::max(largest, label);
    }
    const std::size_t repeats = cells - seen.count();
    if (shape && std::cmp_equal(cells, shape->cells()) && repeats == 0 && largest <= shape->cells()) return true;
    // Ten digits are more often a time.
    if (std::ranges::count_if(word, is_digit) < 7 || cells < 8 || cells == 10 || cells > max_packed_cells + 1)
        return false;
    return repeats <= (cells > 10 ? 2 : cells == 9 ? 1 : 0);
}

/// How many cells the word would be. A date is none, but a longer chain of hyphens is.
std::size_t cells_in(std::string_view word) {
    const auto hyphens = static_cast<std::size_t>(std::ranges::count(word, '-'));
    if (hyphens >= 3 && count_letters(word) < 2) return hyphens + 1;
    const bool is_number = word.find_first_not_of(all_digits) == word.npos;
    return is_number || (word != "-" && word != "." && read_label(word) != unreadable) ? 1 : 0;
}

bool is_year(std::string_view word) { return word.size() == 4 && (word.starts_with("19") || word.starts_with("20")); }

/// The digits on from the first, as in "Start123405786", if they are a packed board.
std::string_view packed_tail(std::string_view word) {
    const std::string_view tail = word.substr(std::min(word.find_first_of(all_digits), word.size()));
    return is_packed_board(tail, {}) ? tail : std::string_view();
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [word](std::string_view one) { return equal_ignoring_case(word, one); });
}

}  // namespace

bool is_decoration(std::string_view text) {
    if (text.starts_with("//")) return count_letters(trim(text.substr(2))) >= 2 && has_title_word(text.substr(2));
    if (text.starts_with("```")) return std::ranges::none_of(text, is_digit);
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return text.find_first_not_of("-=_+|:. \t") == std::string_view::npos &&
           (has("--") || has("==") || has("__") || has("+") || has("|-") || has(":-"));
}

bool has_title_word(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" *=<>-"), text.size()));
    std::string_view word = take_word(text);
    if (word.empty() || !is_digit(word.front())) return count_letters(word) >= 2 && read_label(word) == unreadable;
    // As in "15-puzzle", "15 puzzle" or "3x3 easy".
    word.remove_prefix(std::min(word.find_first_not_of("0123456789x-_."), word.size()));
    const std::size_t more_numbers = word.empty() ? 0 : 1;
    if (word.empty()) word = take_word(text);
    return count_letters(word) >= 3 && !Word{word}.is_packable() && longest_run(text) <= more_numbers;
}

std::size_t end_of_words(std::string_view text) {
    std::size_t end = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = take_word(rest);
        const bool is_packed =
            is_packed_board(word, {}) || (Word{word}.is_packable() && count_letters(word) < 4 && end > 0);
        if (word.starts_with('#') || (has_letter(word) && cells_in(word) == 0 && !is_packed))
            end = text.size() - rest.size() - packed_tail(word).size();
    }
    // What closes the words is theirs.
    return std::min(text.find_first_not_of(")]\"'`", end), text.size());
}

std::size_t longest_run(std::string_view text) {
    std::size_t longest = 0;
    std::size_t run = 0;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        // Amid cells these mark the blank, and amid words they part them.
        if (word == "-" || word == "." || word.starts_with("np.")) continue;
        const std::size_t cells = cells_in(word);
        if (cells > 0 && (run != 2 || !is_year(word))) {
            run += cells;
            continue;
        }
        // The last number is no cell if it ends a date, or counts something, as in "Level 1 (31 moves)".
        const bool is_pair_with_unit = run == 2 && (cells > 0 || count_letters(word) >= 3);
        longest = std::max(longest, is_pair_with_unit ? 1 : run);
        run = 0;
    }
    return std::max(longest, run);
}

bool holds_packed_board(std::string_view text, std::optional<Shape> shape) {
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (is_packed_board(word, shape) || !packed_tail(word).empty()) return true;
    }
    return false;
}

std::size_t count_lettered_cells(std::string_view text) {
    std::size_t cells = 0;
    bool has_symbol = false;
    for (std::string_view next = take_word(text); !next.empty(); next = take_word(text), ++cells) {
        const Word word{next, read_label(next)};
        if (!word.is_cell()) return 0;
        has_symbol = has_symbol || word.symbol() != 0;
    }
    return has_symbol ? cells : 0;
}

bool is_lettered_board(std::string_view text) {
    return count_lettered_cells(text) >= 4 && text.find_first_of("0_.*?") != text.npos;
}

bool is_empty_value(std::string_view text) {
    if (text.empty() || is_digit(text.front())) return false;
    if (text == "\"\"" || text == "''" || text == "``") return true;
    if (is_opener(text.front()) && is_closer(text.back())) {
        return text.find_first_not_of("[](){}\"', \t") == text.npos || text == "[object Object]";
    }
    return is_among(text, {"null", "none", "nil", "undefined", "nan", "true", "false", "error", "unsolvable"});
}

Fault no_board(std::string_view text, std::size_t line) { return {line, excerpt(text) + " is no board"}; }

bool is_list_of_moves(std::string_view text) {
    std::size_t moves = 0;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (is_among(word, {"up", "down", "left", "right"})) {
            ++moves;
            continue;
        }
        if (is_digit(word.front()) || word.find_first_not_of("UDLRudlr0123456789") != word.npos) return false;
        moves += static_cast<std::size_t>(std::ranges::count_if(word, is_letter));
    }
    return moves >= 2;
}

std::optional<Goal> goal_in_title(std::string_view text) {
    std::optional<Goal> named;
    bool says_goal = false;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (word.ends_with(':') || word.ends_with('.')) word.remove_suffix(1);
        says_goal = says_goal || equal_ignoring_case(word, "goal");
        if (!named) named = goal_named(word);
    }
    return says_goal ? named : std::nullopt;
}

bool is_walled(std::string_view text) {
    return text.starts_with('#') && text.ends_with('#') && std::ranges::any_of(text, is_digit);
}

bool is_pddl(std::string_view text) {
    if (!text.starts_with('(')) return false;
    return is_among(take_word(text), {"define", ":domain", ":objects", ":init", ":goal"});
}

}  // namespace taquin::notation
