#include "text/cells.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "text/fault.hpp"
#include "text/text.hpp"

namespace taquin::notation {
namespace {

// Kinds of character, as bits. Those of a word have none.
constexpr unsigned space = 1, tab = 2, quote = 4, opener = 8, closer = 16;
constexpr unsigned comma = 32, semicolon = 64, bar = 128, slash = 256;

constexpr auto kinds = [] {
    std::array<std::uint16_t, 256> table{};
    const auto set = [&](std::string_view characters, unsigned kind) {
        for (const char c : characters) table[static_cast<unsigned char>(c)] = static_cast<std::uint16_t>(kind);
    };
    set(" \n\r\v\f\x1A", space);
    set("\t", tab);
    set("\"'`", quote);
    set("[({", opener);
    set("])}", closer);
    set(",", comma);
    set(";", semicolon);
    set("|", bar);
    set("/", slash);
    return table;
}();

constexpr unsigned kind(char c) { return kinds[static_cast<unsigned char>(c)]; }
constexpr bool is_mark(char c) { return c == 'x' || c == 'X' || c == '_' || c == '*' || c == '.' || c == '-'; }
constexpr bool is_hex_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'f'; }

constexpr int max_number = 999'999'999;

/// Spreadsheets and NumPy write 12 as 12.0, 12. or 1.2e+01. `rest` is what follows the digits of `value`.
Label read_decimal(std::int64_t value, std::string_view rest) {
    std::string_view fraction;
    if (rest.starts_with('.')) {
        fraction = rest.substr(1, rest.find_first_of("eE") - 1);
        rest.remove_prefix(1 + fraction.size());
    }
    int exponent = 0;
    if (!rest.empty()) {
        if (lower(rest.front()) != 'e') return unreadable;
        rest.remove_prefix(rest.substr(1).starts_with('+') ? 2 : 1);
        if (rest.empty()) return unreadable;
        exponent = take_number(rest);
    }
    if (!rest.empty() || exponent > 9 || !std::ranges::all_of(fraction, is_digit)) return unreadable;
    for (; exponent > 0; --exponent) {
        value = value * 10 + (fraction.empty() ? 0 : fraction.front() - '0');
        if (!fraction.empty()) fraction.remove_prefix(1);
    }
    const bool whole = fraction.find_first_not_of('0') == std::string_view::npos;
    return whole && value <= max_number ? static_cast<Label>(value) : unreadable;
}

unsigned kinds_in(std::string_view text) {
    unsigned present = 0;
    for (const char c : text) present |= kind(c);
    return present;
}

/// Whether some row would have several cells if `between_rows` ended the rows.
bool has_row_of_words(std::string_view text, unsigned between_rows, unsigned delimiters) {
    bool row_begun = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const unsigned here = kind(text[at]);
        const bool starts_word = here == 0 && (at == 0 || kind(text[at - 1]) != 0);
        if (starts_word && row_begun) return true;
        if ((here & between_rows) != 0 || (here == opener && between_rows == closer)) {
            row_begun = false;
        } else {
            row_begun = row_begun || starts_word || (here & delimiters) != 0;
        }
    }
    return false;
}

/// Whether a tab stands between all words, and at most one cell is empty.
bool has_a_tab_a_cell(std::string_view text) {
    int empty_cells = 0;
    int tabs = 1;  // since the last word
    for (std::size_t at = 0; at < text.size(); ++at) {
        tabs += text[at] == '\t' ? 1 : 0;
        if (kind(text[at]) != 0 || (at > 0 && kind(text[at - 1]) == 0)) continue;
        if (tabs == 0) return false;
        empty_cells += std::exchange(tabs, 0) - 1;
    }
    return empty_cells <= 1;
}

/// A packed board without the "0x" before it, or the ".0" that pandas puts after a number.
std::string_view bare_digits(std::string_view word) {
    if (word.size() > max_decimal_cells && word.ends_with(".0")) return word.substr(0, word.size() - 2);
    if (word[0] != '0' || lower(word[1]) != 'x') return word;
    // But "0x1234567" is nine cells, of which the second is marked.
    const std::string_view rest = word.substr(2);
    return (rest.size() >= 9 || contains(rest, '0')) && Word{rest}.is_packable() ? rest : word;
}

/// What may split this line into rows, if anything.
unsigned row_separator(std::string_view text, unsigned present) {
    if ((present & slash) != 0) return slash;
    if ((present & opener) != 0 && std::any_of(std::ranges::find_if(text, is_closer), text.end(), is_opener)) {
        return closer;
    }
    if ((present & bar) == 0 || (present & semicolon) == 0) return present & (bar | semicolon);
    // There are more gaps between cells than between rows.
    const auto surplus = std::ranges::count(text, '|') - std::ranges::count(text, ';');
    if (surplus == 0) return kind(text[text.find_last_of("|;")]);
    return surplus > 0 ? semicolon : bar;
}

}  // namespace

bool Word::is_packable() const {
    if (text.size() < 2 || text.size() > max_packed_cells) return false;
    return std::ranges::all_of(text, [](char c) { return packed_label(c) != unreadable; }) &&
           (text.size() <= max_decimal_cells || letter() != 0);
}

char Word::letter() const {
    if (label >= 0 && is_digit(text.front())) return 0;
    const auto letter = std::ranges::find_if(text, is_hex_letter);
    return letter == text.end() || label == blank_mark ? '\0' : *letter;
}

Label packed_label(char c) {
    if (is_digit(c)) return c - '0';
    if (is_mark(c)) return blank_mark;
    return is_hex_letter(c) ? lower(c) - 'a' + 10 : unreadable;
}

Label read_label(std::string_view word) {
    if (!word.empty() && is_digit(word.front())) {
        const int value = take_number(word);
        if (value > max_number) return unreadable;
        return word.empty() ? value : read_decimal(value, word);
    }
    if (word.size() == 1) return packed_label(word.front());
    if (word.empty() || word == "null" || word == "None") return blank_mark;
    const bool doubled = word.size() == 2 && word[0] == word[1] && is_mark(word[0]);
    const bool minus_one = word.starts_with("-1") && read_label(word.substr(1)) == 1;
    return doubled || minus_one || word == "___" ? blank_mark : unreadable;
}

std::size_t comment_start(std::string_view text) {
    constexpr std::array errors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
    const std::size_t hash = text.find('#');
    if (hash == std::string_view::npos) return text.size();
    const bool is_error =
        std::ranges::any_of(errors, [&](const char* error) { return text.substr(hash).starts_with(error); });
    return is_error ? text.size() : hash;
}

bool Cells::is_readable() const { return std::ranges::find(words_, unreadable, &Word::label) == words_.end(); }

void Cells::read(std::string_view text, std::size_t line, std::string_view mark) {
    line_ = line;
    text = speller_.spell(text, mark);
    const std::size_t hash = comment_start(text);
    comment_ = text.substr(hash);
    text = text.substr(0, hash);

    const std::string_view trimmed = trim(text);
    comment_starts_row_ = trimmed.empty() || (kind(trimmed.back()) & (slash | bar | semicolon)) != 0;
    nested_ = trimmed.size() > 1 && is_opener(trimmed.front()) && (kind(trim(trimmed.substr(1)).front()) & opener) != 0;
    bordered_ = trimmed.size() > 1 && trimmed.front() == '|' && trimmed.back() == '|';
    if (bordered_) text = trimmed.substr(1, trimmed.size() - 2);

    const unsigned present = kinds_in(text);
    fenced_ = (present & (quote | bar | semicolon)) != 0;
    spaced_text_ = (present & ~space) == 0 ? text : std::string_view();
    const unsigned delimiters = present & (comma | semicolon | bar);

    // Only slashes and nested brackets always end rows; the others do where something else splits the cells.
    unsigned between_rows = row_separator(text, present);
    if (between_rows != 0 && between_rows != slash && !nested_ && !has_row_of_words(text, between_rows, delimiters))
        between_rows = 0;
    // Tabs may set an empty cell apart, or only line the cells up.
    const bool by_tabs =
        between_rows == 0 && delimiters == 0 && (present & tab) != 0 && !bordered_ && has_a_tab_a_cell(text);
    clear();
    split(text, between_rows, by_tabs ? tab : delimiters & ~between_rows);

    // Borders leave no doubt about an empty cell at the end. But a row of several is only padding.
    if (bordered_ && between_rows == 0 && (rows_.empty() ? delimiters == 0 : rows_.back().open_ended)) {
        add({});
        rows_.assign(1, {words_.size(), false});
    }
}

void Cells::read(std::string_view text, const List& list, std::size_t line, std::string_view mark) {
    line_ = line;
    comment_ = spaced_text_ = {};
    nested_ = list.nested;
    bordered_ = fenced_ = false;
    clear();
    // No spelling is longer than its source, so the words stay where they are.
    strings_.clear();
    strings_.reserve(text.size());
    for (const List::Item& item : list.items) {
        std::string_view word = text.substr(item.start, item.size);
        if (item.is_string) {
            fenced_ = true;
            const std::size_t start = strings_.size();
            word = trim(std::string_view(strings_ += speller_.spell(word, mark)).substr(start));
        }
        if (const unsigned present = item.is_string ? kinds_in(word) : 0) {
            nested_ = nested_ || (present & (space | tab | comma)) != 0;
            end_row(false);
            split(word, slash, present & (comma | semicolon | bar));
        } else {
            add(word);
        }
        if (item.ends_row) end_row(false);
    }
    end_row(false);
}

bool Cells::take_lines_as_rows(std::optional<Shape> shape) {
    if (rows_.size() != 1 || line_ends_.empty()) return false;
    if (line_ends_.back() != words_.size()) line_ends_.push_back(words_.size());
    const std::size_t width = line_ends_.front();
    if (width < 2 || line_ends_.size() < 2 || (shape && std::cmp_not_equal(shape->cols, width))) return false;
    for (std::size_t row = 0; row < line_ends_.size(); ++row) {
        if (line_ends_[row] != (row + 1) * width) return false;
    }
    rows_.clear();
    for (const std::size_t end : line_ends_) rows_.push_back({end});
    return true;
}

void Cells::clear() {
    words_.clear();
    rows_.clear();
    line_ends_.clear();
}

void Cells::split(std::string_view text, unsigned between_rows, unsigned between_cells) {
    std::size_t row_start = words_.size();
    std::size_t delimiters = 0;  // since the last word
    for (std::size_t at = 0; at < text.size();) {
        const unsigned here = kind(text[at]);
        if (here != 0) {
            if ((here & between_rows) != 0) {
                end_row(std::exchange(delimiters, 0) > 0);
                row_start = words_.size();
            }
            if ((here & between_cells) != 0) ++delimiters;
            // A comma before a row's own bracket stands between rows.
            if (here == opener && words_.size() == row_start) delimiters = 0;
            if (text[at] == '\n' && words_.size() > (line_ends_.empty() ? 0 : line_ends_.back()))
                line_ends_.push_back(words_.size());
            ++at;
            continue;
        }
        if (words_.size() > row_start && delimiters > 0) --delimiters;
        for (; delimiters > 0; --delimiters) add({});
        const std::size_t start = at;
        while (at < text.size() && kind(text[at]) == 0) ++at;
        add(text.substr(start, at - start));
    }
    end_row(delimiters > 0);
}

void Cells::end_row(bool open_ended) {
    if (words_.size() > (rows_.empty() ? 0 : rows_.back().end)) rows_.push_back({words_.size(), open_ended});
}

void Cells::add(std::string_view word) {
    // One more than the cells leaves room for a running number.
    if (words_.size() > max_cells) throw Fault(line_, too_many_cells);
    if (word.size() >= 6) word = bare_digits(word);
    const bool one_digit = word.size() == 1 && is_digit(word.front());
    words_.push_back({word, one_digit ? word.front() - '0' : read_label(word)});
}

}  // namespace taquin::notation
