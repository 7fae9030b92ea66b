#include "text/label_line.hpp"

#include <algorithm>

#include "text/brackets.hpp"
#include "text/prose.hpp"
#include "text/stated.hpp"

namespace taquin::notation {
namespace {

constexpr std::size_t none = std::string_view::npos;
/// Longer text before a colon is a sentence.
constexpr std::size_t longest_label = 200;

std::string_view strip(std::string_view text, std::string_view front, std::string_view back) {
    text.remove_prefix(std::min(text.find_first_not_of(front), text.size()));
    return text.substr(0, text.find_last_not_of(back) + 1);
}

/// Without the quotes, commas or stars that a spreadsheet or Markdown puts round it.
std::string_view bare(std::string_view text) { return strip(text, " \t,;|\"'`*", " \t,;|\"'`*"); }

/// The # in "Case #3" starts none.
std::string_view without_comment(std::string_view text) {
    for (std::size_t hash = text.find('#', 1); hash != none; hash = text.find('#', hash + 1)) {
        if (hash + 1 == text.size() || !is_digit(text[hash + 1])) return text.substr(0, hash);
    }
    return text;
}

/// The first `:` or `=` from `from` on that is no part of a time or of a game ID.
std::size_t find_separator(std::string_view text, std::size_t from = 0) {
    for (std::size_t at = text.find_first_of(":=", from); at != none; at = text.find_first_of(":=", at + 1)) {
        const std::size_t run = std::min(text.find_first_not_of(all_digits, at + 1), text.size()) - at - 1;
        if (text[at] == '=' || at == 0 || !is_digit(text[at - 1]) || run == 0 || run > 2) return at;
    }
    return none;
}

/// Where the name of a field starts, if it ends `text` and follows one of `before`.
std::size_t find_name(std::string_view text, std::string_view before) {
    text = strip(text, "", " \t\"'*");
    for (std::size_t at = text.size() - std::min<std::size_t>(text.size(), 32); at < text.size(); ++at) {
        if (at == 0 || !is_letter(text[at]) || is_letter(text[at - 1]) || is_digit(text[at - 1])) continue;
        const std::string_view lead = text.substr(0, text.find_last_not_of(" \t", at - 1) + 1);
        const bool set_apart = contains(before, text[at - 1]) || (!lead.empty() && contains(before, lead.back()));
        if (set_apart && text[at - 1] != '-' && key_of(text.substr(at)).field <= Field::walls) return at;
    }
    return none;
}

/// Where the next label of a known field starts, as in "2x8, blank: 8".
std::size_t find_next_label(std::string_view text) {
    for (std::size_t at = find_separator(text); at != none; at = find_separator(text, at + 1)) {
        if (at < longest_label && key_of(text.substr(0, at)).field <= Field::walls) return 0;
        if (const std::size_t name = find_name(text.substr(0, at), " \t,;|("); name != none) return name;
    }
    return none;
}

Key key_of_label(std::string_view label, bool is_code) {
    // As in "const goal =" or "self.goal =".
    if (is_code && key_of(label).field == Field::other) label.remove_prefix(label.find_last_of(" \t.$") + 1);
    if (equal_ignoring_case(label.substr(0, 4), "the ")) label.remove_prefix(4);
    if (equal_ignoring_case(label.substr(label.size() - std::min<std::size_t>(label.size(), 3)), " is"))
        label.remove_suffix(3);
    const Key key = key_of(label);
    if (key.field <= Field::walls) return key;
    // As in "Puzzle 3" or "Goal #3".
    const Key numbered = key_of(strip(label, "", "0123456789 #"));
    return numbered.field <= Field::goal ? numbered : Key{};
}

bool fits(Field field, std::string_view value) {
    switch (field) {
        case Field::goal: return goal_named(value).has_value();
        case Field::size:
        case Field::rows:
        case Field::cols:
            return is_digit(value.front()) && value.find_first_not_of("0123456789xX*, \t") == none && value.size() < 12;
        case Field::blank: return read_label(value) != unreadable || equal_ignoring_case(value, "max");
        case Field::metric: return equal_ignoring_case(value, "single") || equal_ignoring_case(value, "multi");
        default: return false;
    }
}

/// Without a separator, as in "Size 2x8" or "Goal,snail", only a value that fits makes a statement.
std::optional<Caption> find_statement(std::string_view text) {
    const std::string_view head = text.substr(0, 32);
    for (std::size_t at = head.find_first_of(" \t,;"); at != none; at = head.find_first_of(" \t,;", at + 1)) {
        const std::string_view name = bare(text.substr(0, at));
        const std::string_view value = strip(text.substr(at), " \t,;\"'", " \t,;\"'.");
        const Key key = key_of_label(name, false);
        if (!value.empty() && fits(key.field, value)) return Caption{key, name, value};
    }
    return {};
}

/// For words that have no separator in them and hold no cells.
Caption caption_of(std::string_view words, bool is_code) {
    if (const std::optional<Caption> statement = find_statement(words)) return *statement;
    const Key key = key_of_label(words, is_code);
    return {key.field <= Field::goal ? key : Key{}, words};
}

/// For a title with statements in it, as "Level 1, blank 8 (metric multi)".
std::optional<LabelLine> split_title(std::string_view words) {
    for (std::size_t start = 0, end = 0; start < std::min(words.size(), longest_label); start = end + 1) {
        end = std::min(words.find_first_of(",;()", start), words.size());
        const std::optional<Caption> statement = find_statement(bare(words.substr(start, end - start)));
        if (!statement) continue;
        if (start == 0) return LabelLine{statement, {}, strip(words.substr(end), " \t,;()", " \t,;()")};
        return LabelLine{caption_of(strip(words.substr(0, start), "", " \t,;("), false), {}, trim(words.substr(start))};
    }
    return {};
}

/// Whether the value of a start or a goal is meant as a small packed board, be it a good one or not.
bool is_short_board(Key key, std::string_view words) {
    if (key.field > Field::goal) return false;
    if (key.rank == Rank::loose) return holds_packed_board(words, Shape{2, 2});
    return words.size() >= 4 && Word{words}.is_packable() && std::ranges::any_of(words, is_digit);
}

/// Whether the value is meant as cells with letters or `?`, and not as a remark such as "Expected: R D L".
bool is_lettered(Key key, std::string_view words) {
    if (is_lettered_board(words)) return key.field <= Field::goal || contains(words, '/');
    const std::size_t cells = key.field <= Field::goal ? count_lettered_cells(words) : 0;
    return key.rank == Rank::loose ? cells >= 3 && !is_list_of_moves(words) : cells >= 2;
}

/// Cells that are worth a board, or with `or_row` its first row.
bool starts_board(std::string_view text, bool or_row, const Given& given) {
    return longest_run(text) >= (or_row ? 2U : 4U) || is_game_id(text) || (!text.empty() && opens_value(text)) ||
           holds_packed_board(text, given.shape);
}

std::optional<LabelLine> split_at(std::string_view text, std::size_t separator, const Given& given) {
    const bool is_code = text[separator] == '=';
    // Without the lengths in "int goal[3][3] =".
    const std::string_view label = bare(text.substr(0, is_code ? std::min(separator, text.find('[', 1)) : separator));
    if (label.empty() || label.size() > longest_label || hides_cells(label)) return {};
    // As in "Level 3 (goal: snail)".
    if (const std::size_t name = find_name(label, ",;(|-"); name != none && key_of(label).field == Field::other) {
        const std::string_view words = strip(label.substr(0, name), "", " \t,;(|-");
        return LabelLine{
            caption_of(words, false), {}, text.substr(static_cast<std::size_t>(label.data() - text.data()) + name)};
    }

    std::string_view value = trim(text.substr(separator + 1));
    if (text.starts_with("**") && value.starts_with("**")) value = trim(value.substr(2));
    const std::size_t next = find_next_label(value.substr(0, value.find('#', 1)));
    LabelLine line{.rest = next == none ? std::string_view() : value.substr(next)};
    if (next != none) value = strip(value.substr(0, next), "", " \t,;(|");
    const std::string_view words = strip(without_comment(value), " \t,;\"'`", " \t,;\"'`");

    const Key key = key_of_label(label, is_code);
    if (is_statement(key.field) && (key.field != Field::id || !starts_board(value, false, given))) {
        line.caption = {key, label, contains(words, '(') ? words : strip(words, "", ")")};
    } else if (words.empty() || starts_board(value, true, given) || is_short_board(key, words) ||
               is_lettered(key, words)) {
        line.caption = caption_of(label, is_code);
        if (!words.empty()) line.cells = value;
    } else if (key.field == Field::goal) {
        const std::string_view name = strip(words, "", ").");
        if (!name.empty() && (key.rank != Rank::loose || goal_named(name))) line.caption = {key, label, name};
    } else {
        const auto end = static_cast<std::size_t>(words.data() - text.data()) + words.size();
        line.caption = {{}, bare(text.substr(0, end))};
    }
    return line;
}

}  // namespace

std::optional<LabelLine> split_label(std::string_view text, const Given& given) {
    const std::string_view words = without_comment(text);
    if (const std::size_t separator = find_separator(words); separator != none) return split_at(text, separator, given);
    if (!has_title_word(words)) return {};
    if (const std::optional<Caption> statement = find_statement(bare(words))) return LabelLine{statement};

    std::size_t end = end_of_words(words);
    // The number in "Level 1 123405786" is no cell.
    const std::size_t last = words.find_last_of(" \t,;", words.find_last_not_of(" \t,;")) + 1;
    if (last > end && longest_run(words.substr(end, last - end)) == 1 &&
        holds_packed_board(words.substr(last), given.shape))
        end = last;
    const std::string_view cells = strip(text.substr(end), " \t,;", "");
    const std::string_view label = bare(text.substr(0, end));
    if (starts_board(cells, false, given) && !hides_cells(label)) return LabelLine{caption_of(label, false), cells};
    if (hides_cells(words)) return {};
    return split_title(bare(words)).value_or(LabelLine{caption_of(bare(words), false)});
}

}  // namespace taquin::notation
