#include "notation/table.hpp"

#include <algorithm>

#include "notation/lines.hpp"
#include "notation/prose.hpp"

namespace taquin::notation {
namespace {

constexpr std::size_t max_columns = 100'000;

std::string Record::*column_named(std::string_view name) {
    std::string storage;
    name = trim(fold(name, storage));
    if (equal_ignoring_case(name, "board")) return &Record::board;
    if (equal_ignoring_case(name, "rows")) return &Record::rows;
    if (equal_ignoring_case(name, "cols")) return &Record::cols;
    if (equal_ignoring_case(name, "goal")) return &Record::goal;
    return nullptr;
}

bool is_filled(const std::string& field) { return !trim(field).empty(); }

std::string_view without_comment(std::string_view text) { return trim(text.substr(0, text.find('#'))); }

}  // namespace

void Table::start_row() {
    fields_.assign(1, {});
    in_quotes_ = false;
}

void Table::split(std::string_view text, char delimiter) {
    bool may_quote = !in_quotes_;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' && in_quotes_) {
            in_quotes_ = text.substr(at + 1).starts_with('"');
            if (in_quotes_) fields_.back() += text[++at];
        } else if (c == '"' && may_quote) {
            in_quotes_ = true;
        } else if (c == delimiter && !in_quotes_ && fields_.size() < max_columns) {
            fields_.emplace_back();
            may_quote = true;
            continue;
        } else {
            fields_.back() += c;
        }
        may_quote = may_quote && c == ' ';
    }
}

bool Table::take_fields_as_header() {
    // A lone "Board" is as good a title, and what follows reads the same or better without a table.
    if (std::ranges::count_if(fields_, is_filled) < 2) return false;
    std::vector<Column> columns;
    columns.reserve(fields_.size());
    for (const std::string& field : fields_) columns.push_back(column_named(without_comment(field)));
    if (std::ranges::count(columns, &Record::board) == 0) return false;
    for (const Column column : {&Record::board, &Record::rows, &Record::cols, &Record::goal}) {
        if (std::ranges::count(columns, column) > 1) return false;
    }
    columns_ = std::move(columns);
    return true;
}

bool Table::read_header(std::string_view text) {
    for (const bool folds : {false, true}) {
        for (const char delimiter : {'\t', ',', ';', '|'}) {
            // "#" may name the first column; any other comment is one.
            if (trim(text).starts_with('#') && !trim(text).substr(1).starts_with(delimiter)) continue;
            start_row();
            split(folds ? fold(text, folded_) : text, delimiter);
            in_quotes_ = false;
            if (!take_fields_as_header()) continue;
            delimiter_ = delimiter;
            folds_ = folds;
            return true;
        }
    }
    return false;
}

void Table::take(std::string_view text, std::size_t line) {
    if (in_quotes_) {
        if (fields_.back().size() > max_text_bytes) finish();
        fields_.back() += '\n';
    } else {
        const std::string_view plain = trim(fold(text, folded_));
        if (plain.empty() || plain.starts_with('#') || is_decoration(plain)) return;
        start_row();
        line_ = line;
    }
    split(folds_ ? fold(text, folded_) : text, delimiter_);
    if (!in_quotes_) read_row();
}

void Table::read_row() {
    if (std::ranges::none_of(fields_, is_filled)) return;
    record_.clear();
    for (std::size_t i = 0; i < std::min(fields_.size(), columns_.size()); ++i) {
        if (columns_[i] == nullptr) continue;
        // A board keeps its comment, which may turn out to be a blank written as #.
        record_.*columns_[i] = columns_[i] == &Record::board ? trim(fields_[i]) : without_comment(fields_[i]);
    }
    // Files get joined, headers and all.
    if (column_named(record_.board) != nullptr && take_fields_as_header()) return;

    // A note may hold a stray delimiter, but what spills from the last column that counts would be lost.
    for (std::size_t i = columns_.size(); i < fields_.size() && columns_.back() != nullptr; ++i) {
        if (contains(fields_[i - 1], '#') || trim(fields_[i]).starts_with('#')) break;
        if (is_filled(fields_[i])) {
            collector_.add(Fault(line_, "the row has more fields than the header: put the board in double quotes"));
            return;
        }
    }
    records_.read(record_, line_);
}

void Table::finish() const {
    if (in_quotes_) throw Fault(line_, "a quote is never closed");
}

}  // namespace taquin::notation
