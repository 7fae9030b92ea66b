#include "text/draft.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "taquin/reader.hpp"
#include "text/alike.hpp"
#include "text/label_set.hpp"

namespace taquin::notation {
namespace {

Error describe(const Given& given) {
    const Shape shape = *given.shape;
    const std::string size = shape.cols == 0   ? counted(shape.rows, "row")
                             : shape.rows == 0 ? counted(shape.cols, "column")
                                               : size_text(shape);
    return given.about_size("", " is " + size);
}

std::optional<Shape> flat_shape(std::size_t cells, std::optional<Shape> given) {
    if (!given) return square_of(cells);
    Shape shape = *given;
    if (shape.rows == 0) shape.rows = static_cast<int>(cells) / shape.cols;
    if (shape.cols == 0) shape.cols = static_cast<int>(cells) / given->rows;
    return shape.cells() == static_cast<int>(cells) ? std::optional(shape) : std::nullopt;
}

}  // namespace

Outcome as_numbered(Outcome outcome) {
    const Written* written = std::get_if<Written>(&outcome);
    if (written != nullptr && written->slip) return *written->slip;
    return outcome;
}

std::optional<Shape> square_of(std::size_t cells) {
    const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(cells))));
    if (side < 2 || static_cast<std::size_t>(side) * side != cells) return {};
    return Shape{side, side};
}

Fault unreadable_word(const Word& word, std::size_t line) {
    if (std::ranges::all_of(word.text, is_digit)) {
        return {line,
                excerpt(word.text) + " is too large for a tile, and a packed board of over 10 cells is hexadecimal"};
    }
    if (word.text == "?")
        return {line, "\"?\" is no cell of a start: only a goal can have it; if it is the blank, give ",
                Error::Field::blank};
    if (contains(word.text, '?') && word.text.find_first_not_of("0123456789?_") == std::string_view::npos)
        return {line, excerpt(word.text) + " is no cell: a goal with ? has its cells apart, as 1 2 3/? ? ?"};
    for (const std::string_view wall : {"w", "wall", "#", "█", "■", "▓", "⬛"}) {
        if (!equal_ignoring_case(word.text, wall)) continue;
        return {line, excerpt(word.text) + " is no cell: walls are not supported; if it is the blank, give ",
                Error::Field::blank};
    }
    const char* tile = word.symbol() != 0 ? "unless the goal is a board with letters or ?, a tile is a whole number"
                                          : "a tile is a whole number";
    return {line, excerpt(word.text) + " is no cell: " + tile + ", and the blank is 0, x, _, - or what ",
            Error::Field::blank, " names"};
}

void Draft::clear() {
    labels_.clear();
    symbols_.clear();
    rows_.clear();
    letter_ = 0;
}

void Draft::note_letter(char letter) {
    if (letter_ != 0) return;
    letter_ = letter;
    letter_line_ = rows_.back().line;
}

void Draft::note_symbols(std::string_view symbols) {
    if (symbols.empty()) return;
    symbols_.resize(labels_.size() - symbols.size());
    symbols_ += symbols;
}

void Draft::add_row(std::span<const Label> labels, std::size_t line, bool open_ended) {
    labels_.insert(labels_.end(), labels.begin(), labels.end());
    end_row(line, open_ended);
}

void Draft::add_row(std::span<const Word> words, std::size_t line, bool open_ended) {
    char letter = 0;
    for (const Word& word : words) {
        labels_.push_back(word.label);
        if (const char symbol = word.symbol()) {
            note_symbols({&symbol, 1});
            if (word.label > 9) letter = word.text.front();
        } else if (word.label == unreadable) {
            throw unreadable_word(word, line);
        }
    }
    end_row(line, open_ended);
    if (letter != 0) note_letter(letter);
}

void Draft::add_packed_row(const Word& word, std::size_t line) {
    for (const char c : word.text) labels_.push_back(packed_label(c));
    end_row(line, false);
    note_letter(word.letter());
}

void Draft::end_row(std::size_t line, bool open_ended) {
    if (labels_.size() > max_cells) throw Fault(line, too_many_cells);
    rows_.push_back({labels_.size(), line, open_ended});
}

void Draft::fill_gap(std::size_t row) {
    const std::size_t cell = rows_[row].end - width_of(row) + rows_[row].gap.value_or(width_of(row));
    labels_.insert(labels_.begin() + static_cast<std::ptrdiff_t>(cell), blank_mark);
    if (cell < symbols_.size()) symbols_.insert(cell, 1, '\0');
    for (; row < rows_.size(); ++row) ++rows_[row].end;
}

/// For cells that are one short of a board: the end of the message.
std::string Draft::what_is_missing() const {
    LabelSet seen;
    const auto cells = static_cast<Label>(labels_.size()) + 1;
    if (!std::ranges::all_of(labels_, [&](Label label) { return label <= cells && seen.insert(label); })) return "";
    Label missing = 1;
    while (seen.contains(missing)) ++missing;
    if (missing < cells) return "; " + std::to_string(missing) + " is missing";
    return "; the blank, 0, is missing: mark its cell with 0 or x";
}

Written Draft::as_grid(const Given& given) {
    // Only one row can hide the blank behind its last separator, so one of the first two has the full width.
    std::size_t width = width_of(0);
    if (rows_.size() > 1 && rows_[0].open_ended && width_of(1) == width + 1) ++width;
    bool marked = false;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (width_of(row) == width) continue;
        if (marked || width_of(row) + 1 != width || !rows_[row].open_ended) {
            const bool one_short = labels_.size() + 1 == rows_.size() * std::max(width, width_of(row));
            throw Fault(rows_[row].line, "row " + std::to_string(row + 1) + " has " + counted(width_of(row), "cell") +
                                             ", but the rows before it have " + std::to_string(width) +
                                             (one_short ? what_is_missing() : ""));
        }
        fill_gap(row);
        marked = true;
    }
    const Shape shape{static_cast<int>(rows_.size()), static_cast<int>(width)};
    if (given.shape && flat_shape(labels_.size(), given.shape) != shape) {
        throw Fault(rows_[0].line, describe(given).within("these rows make a " + size_text(shape) + " board, but "));
    }
    return to_board(shape, given);
}

Written Draft::as_flat(const Given& given) {
    std::optional<Shape> shape = flat_shape(labels_.size(), given.shape);
    if (!shape && rows_.back().open_ended) {
        shape = flat_shape(labels_.size() + 1, given.shape);
        if (shape) fill_gap(rows_.size() - 1);
    }
    if (shape) return to_board(*shape, given);
    const std::string cells = counted(labels_.size(), "cell");
    const std::string missing = flat_shape(labels_.size() + 1, given.shape) ? what_is_missing() : "";
    if (given.shape) throw Fault(rows_[0].line, describe(given).within("the board has " + cells + ", but ", missing));
    if (labels_.size() < 2) throw Fault(rows_[0].line, "a board has at least 2 cells");
    if (!missing.empty()) {
        throw Fault(rows_[0].line, cells + " are one short of a square board" + missing + "; for another shape, give ",
                    Error::Field::size);
    }
    throw Fault(rows_[0].line, cells + " make no square board: give ", Error::Field::size,
                ", or split the rows with /");
}

std::size_t Draft::line_of(std::size_t cell) const {
    return std::ranges::upper_bound(rows_, cell, {}, &Row::end)->line;
}

std::size_t Draft::first_bad_cell() const {
    LabelSet seen;
    const auto cells = static_cast<Label>(labels_.size());
    for (std::size_t cell = 0; cell < labels_.size(); ++cell) {
        if (!seen.insert(labels_[cell]) || labels_[cell] > cells - (seen.contains(0) ? 1 : 0)) return cell;
    }
    return 0;
}

Label Draft::label_of_mark(std::optional<Label> blank) const {
    const auto has = [this](Label label) { return std::ranges::find(labels_, label) != labels_.end(); };
    const auto cells = static_cast<Label>(labels_.size());
    const Label last = has(0) ? cells - 1 : cells;
    if (!has(last)) return has(0) ? last : 0;
    // The gap is then among the tiles: the missing piece of a picture, or a slip.
    if (blank > 0 && blank < last && !has(*blank)) return *blank;
    if (!has(0)) return 0;
    throw Error(
        "both 0 and a marked cell could be the blank, and several blanks or walls are not supported; if the mark "
        "stands for another label, give ",
        Error::Field::blank);
}

Fault Draft::explain(const Error& error, Label blank) const {
    const std::string letter(1, letter_);
    if (letter_ != 0 && labels_.size() <= max_decimal_cells) return unreadable_word({letter}, letter_line_);
    Error cause = error;
    if (labels_[first_bad_cell()] == blank && std::ranges::count(labels_, blank) > 1)
        cause = cause.within("", "; several blanks are not supported");
    const std::size_t line = line_of(first_bad_cell());
    if (letter_ == 0) return {line, cause};
    return {line, cause.what() + std::string(" (letters are hexadecimal, unless "), Error::Field::blank, " names one)"};
}

Written Draft::to_board(Shape shape, const Given& given) {
    std::shared_ptr<const Fault> slip;
    try {
        return to_numbered(shape, given.blank);
    } catch (const Fault& fault) {
        slip = std::make_shared<Fault>(fault);
    }
    try {
        Written written = read_alike(shape, labels_, symbols_, given);
        written.slip = slip;
        return written;
    } catch (const Error& error) {
        // Hexadecimal digits and one stray letter are more likely meant as a numbered board.
        const bool is_lettered =
            std::ranges::count(labels_, unreadable) > 1 || contains(symbols_, '?') ||
            (labels_.size() <= max_decimal_cells && std::ranges::count_if(symbols_, is_letter) > 2);
        if (is_lettered) throw Fault(rows_[0].line, error);
        const bool has_blanks = std::ranges::count(labels_, 0) + std::ranges::count(labels_, blank_mark) > 1;
        if (!has_blanks || std::string_view(slip->what()).find("several blanks") != std::string::npos)
            throw Fault(*slip);
        throw Fault(slip->line(), slip->cause().within("", "; or, if tiles look alike, there are several blanks"));
    }
}

Written Draft::to_numbered(Shape shape, std::optional<Label> blank) {
    for (std::size_t cell = 0; cell < symbols_.size(); ++cell) {
        // Beside a 0 that is said to be the blank, X is a tile.
        if (labels_[cell] == unreadable || (symbols_[cell] == 'X' && blank == 0 && std::ranges::count(labels_, 0) > 0))
            throw unreadable_word({{&symbols_[cell], 1}}, line_of(cell));
    }
    // A blank beyond the labels is only a mark.
    if (blank > shape.cells() - (blank == shape.cells() && std::ranges::count(labels_, 0) > 0 ? 1 : 0)) {
        std::ranges::replace(labels_, *blank, blank_mark);
    }
    const auto mark = std::ranges::find(labels_, blank_mark);
    const bool is_marked = mark != labels_.end();
    try {
        if (is_marked) {
            if (std::find(mark + 1, labels_.end(), blank_mark) != labels_.end()) {
                throw Error(
                    "more than one cell is empty or marked as the blank; several blanks or walls are not supported");
            }
            blank = *mark = label_of_mark(blank);
        } else if (blank == largest_label) {
            blank = std::ranges::max(labels_);
        }
        return {Board(shape, labels_, blank), is_marked};
    } catch (const Error& error) {
        const Fault fault = explain(error, blank.value_or(0));
        if (is_marked) *mark = blank_mark;
        throw Fault(fault);
    }
}

}  // namespace taquin::notation
