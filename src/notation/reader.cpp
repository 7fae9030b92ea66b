// The layers of the reader, from the bottom:
//
//   Lines      bytes to lines of UTF-8
//   Cells      a line to rows of words
//   Draft      rows of cells to a Board, or to the reason why not
//   LineBoards, Passage, Brackets, Table
//              the forms: boards on one line, over several lines, in nested brackets or JSON, and in a table
//   Collector  boards to entries, with their goals
//
// This file only sends each line to its form.

#include "taquin/reader.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "notation/brackets.hpp"
#include "notation/lines.hpp"
#include "notation/passage.hpp"
#include "notation/prose.hpp"
#include "notation/table.hpp"
#include "puzzle/labels.hpp"

namespace taquin {

using namespace notation;

class Reader::State {
public:
    explicit State(ReadOptions options)
        : given_{options.shape, options.blank},
          collector_(std::move(options.goal), options.pairs),
          passage_(given_, collector_),
          brackets_(given_, collector_),
          table_(given_, collector_) {
        if (options.shape) check_shape(*options.shape);
    }

    void feed(std::string_view bytes) {
        if (!failure_) lines_.feed(bytes);
    }

    void finish() {
        lines_.finish();
        finished_ = true;
    }

    std::optional<Entry> next() {
        for (;;) {
            if (std::optional<Entry> entry = collector_.take()) return entry;
            if (failure_) std::rethrow_exception(failure_);
            try {
                if (!advance()) return {};
            } catch (const Error&) {
                failure_ = std::current_exception();
            }
        }
    }

private:
    /// How far a line in brackets may grow before it is read in pieces.
    static constexpr std::size_t piece_bytes = 1 << 16;

    /// What becomes of the rest of a line whose start has been read.
    enum class Rest { none, in_brackets, ignored };

    /// Returns false if it takes more input to go on.
    bool advance() {
        const std::size_t line = lines_.number();
        if (const std::optional<std::string_view> text = lines_.next()) {
            take_line(*text, line);
        } else if (finished_) {
            if (std::exchange(ended_, true)) return false;
            end_input(line);
        } else {
            const std::string_view piece = lines_.unfinished();
            if (piece.size() < piece_bytes) return false;
            if (rest_ == Rest::none && !is_in_brackets(piece, line)) {
                if (piece.size() > max_text_bytes)
                    throw Fault(line, std::string("over 64 MiB long; ") + too_many_cells);
                return false;
            }
            take_in_brackets(piece, line, false);
            lines_.drop_unfinished();
        }
        return true;
    }

    void end_input(std::size_t line) {
        if (rest_ != Rest::none) take_in_brackets({}, line, true);
        if (brackets_.is_open()) throw brackets_.unclosed();
        table_.finish();
        passage_.end_input();
        collector_.finish();
    }

    void take_line(std::string_view text, std::size_t line) {
        if (table_.is_open()) return table_.take(text, line);
        if (rest_ != Rest::none || is_in_brackets(text, line)) return take_in_brackets(text, line, true);

        const std::string_view plain = trim(fold(text, folded_));
        if (is_decoration(plain)) return;
        if (passage_.is_above_first_board() && is_heading_in_words(text, plain, line)) return;
        if (is_game_id(plain)) {
            passage_.end_before_board();
            return collector_.add(line, line_boards_.read_one(plain, line, given_));
        }
        cells_.read(text, line);
        if (is_whole()) {
            one_value_a_line_ = true;
            passage_.end_before_board();
            for (Outcome& outcome : line_boards_.read(cells_, given_)) collector_.add(line, std::move(outcome));
            return;
        }

        passage_.add_comment(cells_);
        if (!cells_.words().empty()) {
            passage_.add(cells_);
        } else {
            passage_.add_gap();
        }
    }

    /// A table's header, or a title.
    bool is_heading_in_words(std::string_view text, std::string_view plain, std::size_t line) {
        if (std::ranges::none_of(plain, is_letter) && std::ranges::all_of(plain, is_ascii)) return false;
        if (table_.read_header(text)) {
            passage_.end_before_board();
            return true;
        }
        if (!is_title(plain)) return false;
        cells_.read(text, line);
        return !cells_.is_readable();
    }

    /// Whether the line in `cells_` is meant as whole boards, by its own form.
    bool is_whole() const {
        if (cells_.has_own_rows()) return true;
        if (!given_.shape || cells_.is_bordered() || cells_.words().empty()) return false;
        const auto cells = static_cast<std::size_t>(given_.shape->cells());
        if (cells_.words().front().text.size() == cells && is_packed(cells_, given_)) return true;
        // A line that is a few cells off is answered too. One more than the cells may be a running number.
        const std::size_t words = cells_.words().size();
        return words == cells || (words > std::max<std::size_t>(cells / 2, 2) && words != cells + 1);
    }

    bool is_in_brackets(std::string_view text, std::size_t line) {
        if (table_.is_open()) return false;
        // No more of a long line may have arrived.
        text = text.substr(0, piece_bytes);
        if (brackets_.is_open() && brackets_.is_interrupted_by(text, line)) {
            collector_.add(brackets_.unclosed());
            brackets_.abandon();
        }
        if (brackets_.is_open()) return true;
        if (!opens_value(text)) return false;
        passage_.end_before_board();
        return true;
    }

    void take_in_brackets(std::string_view text, std::size_t line, bool ends_line) {
        const Rest rest = std::exchange(rest_, ends_line ? Rest::none : Rest::in_brackets);
        if (rest == Rest::ignored) {
            if (!ends_line) rest_ = Rest::ignored;
            return;
        }
        const bool over_several_lines = brackets_.is_open() && brackets_.first_line() < line;
        collector_.save();
        try {
            brackets_.take(text, line);
            if (!ends_line) return;
            brackets_.end_line(line);
            // Among values of one line each, whoever sent one that is cut short is waiting for an answer.
            if (brackets_.is_open() && !over_several_lines && one_value_a_line_ && brackets_.looks_cut_short()) {
                throw brackets_.unclosed();
            }
        } catch (const Fault& fault) {
            if (over_several_lines) throw;
            // A bad line has one place among the answers. But the first boards of a long one may have been answered
            // already, so they stand, however its bytes arrived.
            if (rest == Rest::none && text.size() < piece_bytes) collector_.undo();
            collector_.add(fault);
            brackets_.abandon();
            if (!ends_line) rest_ = Rest::ignored;
        }
        if (!brackets_.is_open()) one_value_a_line_ = !over_several_lines;
    }

    Given given_;
    Lines lines_;
    Collector collector_;
    Passage passage_;
    Brackets brackets_;
    Table table_;
    LineBoards line_boards_;

    std::string folded_;
    Cells cells_;

    Rest rest_ = Rest::none;
    bool one_value_a_line_ = false;
    bool finished_ = false;
    bool ended_ = false;
    std::exception_ptr failure_;
};

Reader::Reader(ReadOptions options) : state_(std::make_unique<State>(std::move(options))) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes) { state_->feed(bytes); }
void Reader::finish() { state_->finish(); }
std::optional<Entry> Reader::next() { return state_->next(); }

Board parse_board(std::string_view text, const ReadOptions& options) {
    Reader reader({.shape = options.shape, .blank = options.blank});
    reader.feed(text);
    reader.finish();
    // Input without a board throws, so there is a first entry.
    const Entry first = reader.next().value();
    if (!first.puzzle) throw Error(first.error);
    if (const std::optional<Entry> second = reader.next()) {
        throw Error(second->puzzle ? at_line(second->line, "a second board, where one is expected") : second->error);
    }
    return first.puzzle->board();
}

}  // namespace taquin
