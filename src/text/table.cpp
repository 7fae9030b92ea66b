#include "text/table.hpp"

#include <algorithm>

#include "text/lines.hpp"
#include "text/prose.hpp"

namespace taquin::notation {
namespace {

bool is_filled(const std::string& field) { return !trim(field).empty(); }

/// A board keeps its comment, which may turn out to be a blank written as #. A name or a mark may be one too.
std::string_view text_of(Field field, std::string_view text) {
    text = trim(text);
    if (field == Field::board || field == Field::id || text == "#") return text;
    return trim(text.substr(0, comment_start(text)));
}

}  // namespace

Table::Header Table::read_header(std::string_view text) {
    if (!csv_.choose_delimiter(text)) return Header::none;
    csv_.start_row(text);
    csv_.drop_row();
    // "#" may name the first column; any other comment is one.
    const std::string_view first = trim(csv_.fields().front());
    if (trim(text).starts_with('#') && first != "#") return Header::none;
    return take_fields_as_header();
}

Table::Header Table::take_fields_as_header() {
    const std::vector<std::string>& fields = csv_.fields();
    // A lone "Board" is as good a title, and what follows reads the same or better without a table.
    const bool after_index = fields.size() == 2 && is_filled(fields[1]);
    if (std::ranges::count_if(fields, is_filled) < 2 && !after_index) return Header::none;

    header_ = fields;
    values_.clear();
    cell_columns_.clear();
    for (const std::string_view field : fields) {
        const std::string_view name = trim(field.substr(0, field.find('#')));
        values_.push_back({std::string(name), key_of(name)});
    }
    const auto standing = [](const Value& value) { return std::pair(value.key.field, value.key.rank); };
    board_column_ = static_cast<std::size_t>(std::ranges::min_element(values_, {}, standing) - values_.begin());
    const Key best = values_[board_column_].key;
    if (best.field == Field::board) return best.rank == Rank::own ? Header::certain : Header::possible;
    const auto is_answer = [](const Value& value) {
        return value.key.field == Field::moves || value.key.field == Field::length;
    };
    if (!collector_.shared_board().empty() && std::ranges::any_of(values_, is_answer)) return Header::certain;
    // A column of goals makes a table too, whose rows then say that they lack a board.
    return gather_cell_columns() || best.field == Field::goal ? Header::possible : Header::none;
}

/// The first columns that are of no field make the board. As many again might hide its goal.
bool Table::gather_cell_columns() {
    const bool has_index = values_.front().name.empty();
    for (std::size_t column = has_index ? 1 : 0; column < values_.size(); ++column) {
        if (values_[column].key.field == Field::other) cell_columns_.push_back(column);
    }
    // pandas numbers the columns that have no name.
    std::size_t numbered = 0;
    while (has_index && numbered < cell_columns_.size() &&
           values_[cell_columns_[numbered]].name == std::to_string(numbered)) {
        ++numbered;
    }
    cells_ = given_.shape ? given_.shape->cells() : square_of(numbered) ? numbered : 0;
    const auto is_named = [this](std::size_t column) {
        const std::string& name = values_[column].name;
        return !name.empty() && (is_letter(name.front()) || !is_ascii(name.front()) || read_label(name) == unreadable);
    };
    if (cells_ == 0 || cell_columns_.size() < cells_ ||
        (numbered < cells_ && !std::ranges::all_of(std::span(cell_columns_).first(cells_), is_named))) {
        cell_columns_.clear();
        return false;
    }

    board_column_ = cell_columns_.front();
    cell_columns_.resize(cell_columns_.size() >= 2 * cells_ ? 2 * cells_ : cells_);
    values_.push_back({"board", key_of("board")});
    if (cell_columns_.size() > cells_) values_.push_back({values_[cell_columns_[cells_]].name, {}});
    return true;
}

void Table::fill_values() {
    const std::vector<std::string>& fields = csv_.fields();
    for (Value& value : values_) value.clear();
    for (std::size_t column = 0; column < std::min(fields.size(), header_.size()); ++column) {
        Value& value = values_[column];
        value.text = text_of(value.key.field, fields[column]);
        // The index that pandas and R write is no one's data.
        value.present = !value.text.empty() && (column > 0 || !value.name.empty());
    }
    for (std::size_t cell = 0; cell < cell_columns_.size() && cell_columns_[cell] < fields.size(); ++cell) {
        Value& gathered = values_[header_.size() + cell / cells_];
        gathered.present = gathered.is_list = true;
        gathered.add_item(trim(fields[cell_columns_[cell]]), true);
    }
}

bool Table::holds_board() {
    fill_values();
    return std::ranges::any_of(values_, [this](const Value& value) {
        if (value.key.field > Field::goal) return false;
        const Likeness like = records_.likeness(value, given_);
        return like.close || like.valid || is_lettered_board(value.text);
    });
}

bool Table::is_first_row(std::string_view text) {
    csv_.start_row(text);
    const bool ends_in_quotes = csv_.in_quotes();
    csv_.drop_row();
    const std::vector<std::string>& fields = csv_.fields();
    if (!cell_columns_.empty()) {
        return fields.size() > cell_columns_[cells_ - 1] && (is_filled(header_.front()) || is_filled(fields.front()));
    }
    if (ends_in_quotes || (fields.size() > 1 && holds_board())) return true;
    // The first row may be a bad one. Under several known names, anything will do but a row of a grid.
    const auto is_known = [](const Value& value) { return value.key.field < Field::id; };
    const bool several_known = std::ranges::count_if(values_, is_known) > 1;
    const auto is_more_than_a_cell = [&](const Value& value) {
        if (several_known) return value.text.size() > 2;
        return value.key.field == Field::board && std::ranges::count_if(value.text, is_digit) >= 4;
    };
    return fields.size() == header_.size() && std::ranges::any_of(values_, is_more_than_a_cell);
}

void Table::take(std::string_view text, std::size_t line) {
    if (csv_.in_quotes()) {
        if (csv_.fields().back().size() > max_text_bytes) finish();
        csv_.continue_row(text);
    } else {
        line_ = line;
        const std::string_view plain = trim(fold(text, folded_));
        if (is_empty_value(plain)) return collector_.add(no_board(plain, line));
        csv_.start_row(text);
        if ((plain.starts_with('#') || is_decoration(plain)) && !holds_board()) return csv_.drop_row();
    }
    if (!csv_.in_quotes()) read_row();
}

/// A note may hold a stray delimiter, but what spills from a last column that counts would be lost.
bool Table::spills() const {
    const std::vector<std::string>& fields = csv_.fields();
    const Key last = values_[header_.size() - 1].key;
    const bool counts = last.field <= Field::notation && (last.rank != Rank::loose || last.field <= Field::goal);
    if (!counts && (cell_columns_.empty() || cell_columns_.back() + 1 < header_.size())) return false;
    for (std::size_t i = header_.size(); i < fields.size(); ++i) {
        if (contains(fields[i - 1], '#') || trim(fields[i]).starts_with('#')) break;
        if (is_filled(fields[i])) return true;
    }
    return false;
}

void Table::read_row() {
    const std::vector<std::string>& fields = csv_.fields();
    // Files get joined, headers and all.
    if (std::ranges::none_of(fields, is_filled) || fields == header_) return;
    const auto names_board = [](const std::string& field) { return equal_ignoring_case(trim(field), "board"); };
    if (board_column_ < fields.size() && std::ranges::none_of(fields[board_column_], is_digit) &&
        std::ranges::any_of(fields, names_board) && take_fields_as_header() != Header::none) {
        return;
    }
    if (spills()) {
        return collector_.add(Fault(
            line_, "the row has more fields than the header: put a field that holds the delimiter in double quotes"));
    }
    fill_values();
    records_.read(values_, line_);
}

void Table::finish() const {
    if (csv_.in_quotes()) throw Fault(line_, "a quote is never closed");
}

}  // namespace taquin::notation
