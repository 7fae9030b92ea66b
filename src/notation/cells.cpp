#include "notation/cells.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "notation/fault.hpp"
#include "notation/text.hpp"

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
    set("\"'", quote);
    set("[({", opener);
    set("])}", closer);
    set(",", comma);
    set(";", semicolon);
    set("|", bar);
    set("/", slash);
    return table;
}();

constexpr unsigned kind(char c) { return kinds[static_cast<unsigned char>(c)]; }
constexpr bool is_mark(char c) { return c == 'x' || c == 'X' || c == '_' || c == '*' || c == '.'; }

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

/// Where the comment starts, or the size. A spreadsheet's error, such as #REF!, is a bad cell and no comment.
std::size_t comment_start(std::string_view text) {
    constexpr std::array errors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
    const std::size_t hash = text.find('#');
    if (hash == std::string_view::npos) return text.size();
    const bool is_error =
        std::ranges::any_of(errors, [&](const char* error) { return text.substr(hash).starts_with(error); });
    return is_error ? text.size() : hash;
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
    return text.size() >= 2 && text.size() <= max_packed_cells &&
           std::ranges::all_of(text, [](char c) { return is_digit(c) || is_mark(c); });
}

Label read_label(std::string_view word) {
    if (!word.empty() && is_digit(word.front())) {
        const int value = take_number(word);
        if (value > max_number) return unreadable;
        return word.empty() ? value : read_decimal(value, word);
    }
    const bool marks = word.empty() || (word.size() == 1 && is_mark(word.front())) || word == "null" || word == "None";
    return marks ? blank_mark : unreadable;
}

bool Cells::is_readable() const { return std::ranges::find(words_, unreadable, &Word::label) == words_.end(); }

void Cells::read(std::string_view text, std::size_t line) {
    line_ = line;
    text = fold(text, folded_);
    const std::size_t hash = comment_start(text);
    comment_ = text.substr(hash);
    text = text.substr(0, hash);

    const std::string_view trimmed = trim(text);
    comment_starts_row_ = trimmed.empty() || (kind(trimmed.back()) & (slash | bar | semicolon)) != 0;
    nested_ = trimmed.size() > 1 && is_opener(trimmed.front()) && (kind(trim(trimmed.substr(1)).front()) & opener) != 0;
    bordered_ = trimmed.size() > 1 && trimmed.front() == '|' && trimmed.back() == '|';
    if (bordered_) text = trimmed.substr(1, trimmed.size() - 2);

    unsigned present = 0;
    for (const char c : text) present |= kind(c);
    fenced_ = (present & (quote | bar | semicolon)) != 0;
    const unsigned delimiters = present & (comma | semicolon | bar);

    // Only slashes and nested brackets always end rows; the others do where something else splits the cells.
    if (const unsigned between_rows = row_separator(text, present)) {
        split(text, between_rows, delimiters & ~between_rows);
        if (between_rows == slash || nested_ || words_.size() > rows_.size()) return;
    }
    // Tabs may set an empty cell apart, or only line the cells up.
    if (delimiters == 0 && (present & tab) != 0 && !bordered_) {
        const bool one_word_a_cell = split(text, 0, tab);
        if (one_word_a_cell && std::ranges::count(words_, std::string_view(), &Word::text) <= 1) return;
    }
    split(text, 0, delimiters);

    // Borders leave no doubt about an empty cell at the end. But a row of several is only padding.
    if (bordered_ && (rows_.empty() ? delimiters == 0 : rows_.back().open_ended)) {
        add({});
        rows_.assign(1, {words_.size(), false});
    }
}

/// Returns whether `between_cells` stands between all words.
bool Cells::split(std::string_view text, unsigned between_rows, unsigned between_cells) {
    words_.clear();
    rows_.clear();
    std::size_t row_start = 0;
    std::size_t delimiters = 0;  // since the last word
    bool all_delimited = true;
    const auto end_row = [&] {
        if (words_.size() > row_start) rows_.push_back({words_.size(), delimiters > 0});
        row_start = words_.size();
        delimiters = 0;
    };
    for (std::size_t at = 0; at < text.size();) {
        const unsigned here = kind(text[at]);
        if (here != 0) {
            if ((here & between_rows) != 0) end_row();
            if ((here & between_cells) != 0) ++delimiters;
            // A comma before a row's own bracket stands between rows.
            if (here == opener && words_.size() == row_start) delimiters = 0;
            ++at;
            continue;
        }
        if (words_.size() > row_start) {
            all_delimited = all_delimited && delimiters > 0;
            if (delimiters > 0) --delimiters;
        }
        for (; delimiters > 0; --delimiters) add({});
        const std::size_t start = at;
        while (at < text.size() && kind(text[at]) == 0) ++at;
        add(text.substr(start, at - start));
    }
    end_row();
    return all_delimited;
}

void Cells::add(std::string_view word) {
    // One more than the cells leaves room for a running number.
    if (words_.size() > max_cells) throw Fault(line_, too_many_cells);
    words_.push_back({word, read_label(word)});
}

}  // namespace taquin::notation
