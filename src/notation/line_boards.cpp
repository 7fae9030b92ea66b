#include "notation/line_boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/hash_comment.hpp"
#include "taquin/notation.hpp"

namespace taquin::notation {
namespace {

bool fills_board(const Word& word, const Given& given) {
    if (!given.shape) return square_of(word.text.size()).has_value();
    return given.shape->cells() == 0 || std::cmp_equal(word.text.size(), given.shape->cells());
}

}  // namespace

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
    if (fills_board(words.front(), given) || words.front().text.size() > 7) return true;
    return cells.is_fenced() && words.size() * words.front().text.size() <= max_packed_cells;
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
        outcomes_.push_back(attempt([&] { return read_numbers(cells, given); }));
    }
    if (!could_be_cells(cells.comment())) return outcomes_;

    Outcome& last = outcomes_.back();
    const HashComment comment{cells.line(), std::string(cells.comment()), cells.comment_starts_row()};
    if (const Fault* fault = std::get_if<Fault>(&last)) {
        last = with_hash_hint(*fault);
    } else if (!given.shape && comment.completes(std::get<Board>(last), !cells.has_own_rows(), packed)) {
        last = comment.fault();
    }
    return outcomes_;
}

Board LineBoards::read_numbers(const Cells& cells, const Given& given) {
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
    const bool word_a_row = !cells.has_own_rows() && cells.is_fenced() && words.front().text.size() <= 5 &&
                            !fills_board(words.front(), given);
    auto row = cells.rows().begin();
    draft_.clear();
    for (std::size_t next = 1; next <= words.size(); ++next) {
        if (draft_.labels().size() <= max_packed_cells) draft_.add_packed_row(words[next - 1], cells.line());
        // A board goes on only across a break between rows.
        const bool row_ends = row->end == next;
        if (row_ends) ++row;
        if (next < words.size() && (row_ends || word_a_row)) continue;
        outcomes_.push_back(attempt([&] {
            if (draft_.labels().size() > max_packed_cells)
                throw Fault(cells.line(), "a packed board has at most 10 cells");
            return draft_.rows() > 1 ? draft_.as_grid(given) : draft_.as_flat(given);
        }));
        draft_.clear();
    }
}

Board LineBoards::read_game_id(std::string_view text, std::size_t line, const Given& given) {
    const std::size_t colon = text.find(':');
    Shape shape;
    try {
        shape = parse_shape(text.substr(0, colon));
    } catch (const Error& error) {
        throw Fault(line, error.what());
    }
    std::swap(shape.rows, shape.cols);
    if (given.shape && given.shape != shape) {
        throw Fault(line, "the game ID is of a " + size_text(shape) + " board (rows x columns), but " + given.source +
                              " is " + size_text(*given.shape));
    }
    value_cells_.read(text.substr(colon + 1), line);
    draft_.clear();
    draft_.add_row(value_cells_.words(), line);
    return draft_.as_flat({shape, given.blank, "the size in its game ID"});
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
        value_cells_.read(text, line);
    } catch (const Fault& fault) {
        return fault;
    }
    const std::span<Outcome> outcomes = read(value_cells_, given);
    if (outcomes.size() > 1) return Fault(line, "there are several boards where one is expected");
    return std::move(outcomes.front());
}

}  // namespace taquin::notation
