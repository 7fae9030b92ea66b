#include "text/line_boards.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "taquin/notation.hpp"
#include "text/hash_comment.hpp"
#include "text/prose.hpp"

namespace taquin::notation {
namespace {

bool fills_board(const Word& word, const Given& given) {
    if (!given.shape) return square_of(word.text.size()).has_value();
    return given.shape->cells() == 0 || std::cmp_equal(word.text.size(), given.shape->cells());
}

bool could_be_packed_rows(const Cells& cells) {
    const std::span<const Word> words = cells.words();
    if (cells.has_own_rows() || words.size() < 2) return false;
    const std::size_t width = words.front().text.size();
    return width > 2 && width * words.size() <= max_packed_cells && std::ranges::all_of(words, [&](const Word& word) {
               return word.text.size() == width && word.is_packable();
           });
}

/// With a slip or without. Four words of four digits may be four 2x2 boards.
bool are_meant_as_rows(const Cells& cells) {
    if (!could_be_packed_rows(cells)) return false;
    const std::span<const Word> words = cells.words();
    const bool square = words.size() == words.front().text.size();
    return are_packed_rows(cells) || (square && (words.size() == 3 || std::ranges::any_of(words, &Word::letter)));
}

}  // namespace

bool are_packed_rows(const Cells& cells) {
    if (!could_be_packed_rows(cells)) return false;
    std::bitset<max_packed_cells + 1> seen;
    for (const Word& word : cells.words()) {
        for (const char c : word.text) seen.set(packed_label(c) - blank_mark);
    }
    return seen.count() == cells.words().size() * cells.words().front().text.size();
}

bool is_packed(const Cells& cells, const Given& given) {
    const std::span<const Word> words = cells.words();
    if (words.empty() || !std::ranges::all_of(words, &Word::is_packable)) return false;
    if (words.size() == 1) return true;
    // Labels with leading zeros look packed too.
    const auto fits = [&](const Word& word) {
        return word.label >= 0 && std::cmp_less_equal(word.label, words.size());
    };
    if (std::ranges::all_of(words, fits)) return false;
    if (cells.rows().size() > 1 && cells.rows().front().end == 1) return true;
    if (fills_board(words.front(), given) || words.front().text.size() > 7 || are_meant_as_rows(cells)) return true;
    return cells.is_fenced() && words.size() * words.front().text.size() <= max_decimal_cells;
}

bool is_game_id(std::string_view text) {
    if (take_number(text) == 0 || text.empty() || lower(text.front()) != 'x') return false;
    text.remove_prefix(1);
    return take_number(text) > 0 && text.starts_with(':');
}

std::span<Outcome> LineBoards::read(const Cells& cells, const Given& given) {
    outcomes_.clear();
    const bool packed = is_packed(cells, given);
    if (packed) {
        read_packed(cells, given);
    } else {
        outcomes_.push_back(attempt(cells.line(), [&] { return read_numbers(cells, given); }));
    }
    if (!could_be_cells(cells.comment())) return outcomes_;

    Outcome& last = outcomes_.back();
    const HashComment comment{cells.line(), std::string(cells.comment()), cells.comment_starts_row()};
    if (const Fault* fault = std::get_if<Fault>(&last)) {
        last = with_hash_hint(*fault);
    } else if (!given.shape && comment.completes(std::get<Written>(last).board, !cells.has_own_rows(), packed)) {
        last = comment.fault();
    }
    return outcomes_;
}

Written LineBoards::read_numbers(const Cells& cells, const Given& given) {
    if (cells.words().empty()) throw Fault(cells.line(), "there are no cells");
    draft_.clear();
    std::size_t start = 0;
    for (const auto [end, open_ended] : cells.rows()) {
        draft_.add_row(cells.words().subspan(start, end - start), cells.line(), open_ended);
        start = end;
    }
    return cells.has_own_rows() ? draft_.as_grid(given) : draft_.as_flat(given);
}

void LineBoards::read_packed(const Cells& cells, const Given& given) {
    const std::span<const Word> words = cells.words();
    const bool word_a_row =
        are_meant_as_rows(cells) || (!cells.has_own_rows() && cells.is_fenced() && words.front().text.size() <= 5 &&
                                     !fills_board(words.front(), given));
    auto row = cells.rows().begin();
    draft_.clear();
    for (std::size_t next = 1; next <= words.size(); ++next) {
        if (draft_.labels().size() <= max_packed_cells) draft_.add_packed_row(words[next - 1], cells.line());
        // A board goes on only across a break between rows.
        const bool row_ends = row->end == next;
        if (row_ends) ++row;
        if (next < words.size() && (row_ends || word_a_row)) continue;
        outcomes_.push_back(attempt(cells.line(), [&] {
            if (draft_.labels().size() > max_packed_cells)
                throw Fault(cells.line(), "a packed board has at most 16 cells");
            return draft_.rows() > 1 ? draft_.as_grid(given) : draft_.as_flat(given);
        }));
        draft_.clear();
    }
}

Written LineBoards::read_game_id(std::string_view text, std::size_t line, const Given& given) {
    const std::size_t colon = text.find(':');
    Shape shape;
    try {
        shape = parse_shape(text.substr(0, colon));
    } catch (const Error& error) {
        throw Fault(line, error);
    }
    std::swap(shape.rows, shape.cols);
    if (given.shape && given.shape != shape) {
        throw Fault(line, given.about_size("the game ID is of a " + size_text(shape) + " board (rows x columns), but ",
                                           " is " + size_text(*given.shape)));
    }
    value_cells_.read(text.substr(colon + 1), line, given.mark);
    draft_.clear();
    draft_.add_row(value_cells_.words(), line);
    return draft_.as_flat({shape, given.blank, given.mark, "the size in its game ID"});
}

Outcome LineBoards::read_one(std::string_view text, std::size_t line, const Given& given) {
    text = trim(text);
    if (contains(text, '\n')) {
        value_ = text;
        std::ranges::replace(value_, '\n', '/');
        text = value_;
    }
    try {
        if (is_game_id(text)) return read_game_id(text, line, given);
        value_cells_.read(text, line, given.mark);
    } catch (const Fault& fault) {
        return fault;
    }
    return read_one(value_cells_, given);
}

Outcome LineBoards::read_one(const Cells& cells, const Given& given) {
    const std::span<Outcome> outcomes = read(cells, given);
    if (outcomes.size() > 1) return Fault(cells.line(), "there are several boards where one is expected");
    return std::move(outcomes.front());
}

Likeness LineBoards::likeness(const Cells& cells, const Given& given) {
    const std::span<const Word> words = cells.words();
    const bool packed = is_packed(cells, given);
    Likeness like;
    for (const Word& word : words) like.cells += packed ? word.text.size() : 1;
    seen_.clear();
    const auto see = [&](Label label) {
        if (label == given.blank || std::cmp_less_equal(label, like.cells + 1)) seen_.insert(label);
    };
    for (const Word& word : words) {
        if (!packed) see(word.label);
        for (const char c : packed ? word.text : std::string_view()) see(packed_label(c));
    }
    const auto fitting = static_cast<std::size_t>(seen_.size());
    like.valid = like.cells >= 4 && fitting == like.cells && seen_.is_board(given.blank);
    like.partial = std::ranges::count(words, "?", &Word::text) > 0 && std::ranges::all_of(words, &Word::is_cell);
    // One number is more often a count or a time.
    like.close =
        words.size() == 1 ? holds_packed_board(words.front().text) : like.cells >= 4 && 4 * fitting >= 3 * like.cells;
    return like;
}

}  // namespace taquin::notation
