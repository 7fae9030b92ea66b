#include "text/forms.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/labels.hpp"
#include "text/prose.hpp"

namespace taquin::notation {
namespace {

/// How far a line in brackets may grow before it is read in pieces.
constexpr std::size_t piece_bytes = 1 << 16;
constexpr int most_labels = 100;

/// Whether the line has more than numbers and what stands between them.
bool has_words(std::string_view plain) {
    return std::ranges::any_of(plain, [](char c) { return is_letter(c) || !is_ascii(c) || c == ':'; });
}

/// Most lines are such, and need none of the tests for the other forms.
bool is_only_numbers(std::string_view text) {
    static constexpr auto is_plain = [] {
        std::array<bool, 256> table{};
        for (const char c : std::string_view("0123456789 \t,;/")) table[static_cast<unsigned char>(c)] = true;
        return table;
    }();
    const std::string_view start = trim(text);
    return !start.empty() && is_digit(start.front()) &&
           std::ranges::all_of(text, [](unsigned char c) { return is_plain[c]; });
}

/// Where labels may repeat they cannot show where a board ends, so the goal's size does.
Given given_by(const ReadOptions& options, std::string_view mark) {
    const Board* goal = options.pairs == Pairs::none ? options.pattern() : nullptr;
    if (options.shape || goal == nullptr) return {options.shape, options.blank, mark};
    return {goal->shape(), options.blank, mark, "the size of the goal", true};
}

bool is_two_zeros(const Cells& cells) {
    const std::span<const Word> words = cells.words();
    return words.size() == 2 && cells.rows().size() == 1 && words[0].text == "0" && words[1].text == "0";
}

}  // namespace

Forms::Forms(ReadOptions options, Purpose purpose)
    : mark_(options.blank_mark),
      options_(given_by(options, mark_)),
      given_(options_),
      collector_(std::move(options), purpose),
      passage_(given_, collector_),
      brackets_(given_, collector_),
      table_(given_, collector_) {
    if (given_.shape) check_shape(*given_.shape);
}

void Forms::feed(std::string_view bytes) {
    if (!failure_) lines_.feed(bytes);
}

void Forms::finish() {
    lines_.finish();
    finished_ = true;
}

std::optional<Entry> Forms::next() {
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

/// Returns false if it takes more input to go on.
bool Forms::advance() {
    const std::size_t line = lines_.number();
    if (const std::optional<std::string_view> text = lines_.next()) {
        take_line(*text, line);
    } else if (finished_) {
        if (std::exchange(ended_, true)) return false;
        end_input(line);
    } else {
        const std::string_view piece = lines_.unfinished();
        if (piece.size() < piece_bytes) return false;
        if (rest_ == Rest::none && (held_ || !is_in_brackets(piece, line))) {
            if (piece.size() > max_text_bytes) throw Fault(line, std::string("over 64 MiB long; ") + too_many_cells);
            return false;
        }
        take_in_brackets(piece, line, false);
        lines_.drop_unfinished();
    }
    return true;
}

void Forms::end_input(std::size_t line) {
    if (rest_ != Rest::none) take_in_brackets({}, line, true);
    if (brackets_.is_open()) throw brackets_.unclosed();
    if (const std::optional<Held> held = std::exchange(held_, {}); held && held->kind == Held::Kind::header) {
        take_text(held->text, trim(fold(held->text, folded_)), held->line);
    } else if (held && held->kind == Held::Kind::statement) {
        add_bad_line({held->line, "no value follows " + excerpt(held->text)});
    }
    table_.finish();
    passage_.end_input();
    if (walled_line_ && collector_.count() == 0 && !collector_.captions().holds_board())
        throw Fault(*walled_line_, "walls are not supported");
    collector_.finish();
}

void Forms::take_line(std::string_view text, std::size_t line) {
    if (held_ && resolve_held(text, line)) return;
    if (table_.is_open()) return table_.take(text, line);
    if (rest_ == Rest::none && !brackets_.is_open() && is_only_numbers(text)) {
        after_gap_ = false;
        cells_.read(text, line, given_.mark);
        return take_cells();
    }
    if (rest_ != Rest::none || is_in_brackets(text, line)) return take_in_brackets(text, line, true);

    const std::string_view plain = trim(fold(text, folded_));
    if (is_decoration(plain)) return;
    if (!walled_line_ && is_walled(plain)) walled_line_ = line;
    const bool may_be_header = has_words(plain) || plain.substr(plain.empty() ? 0 : 1).starts_with("0,1,2,3");
    if (!may_be_header || !take_header(text, line)) take_text(text, plain, line);
    after_gap_ = plain.empty();
}

/// Returns whether that is all that the line is for.
bool Forms::resolve_held(std::string_view text, std::size_t line) {
    const std::string_view plain = trim(fold(text, folded_));
    const bool is_row = held_->kind == Held::Kind::header && table_.is_first_row(text);
    const bool is_comment = plain.starts_with('#') && (plain != "#" || held_->kind != Held::Kind::statement);
    if (!is_row && (plain.find_first_not_of(",; \t\x1A") == plain.npos || is_comment || is_decoration(plain)))
        return true;

    const Held held = *std::exchange(held_, {});
    if (is_row) {
        open_table();
    } else if (held.kind == Held::Kind::header) {
        take_text(held.text, trim(fold(held.text, folded_)), held.line);
        return held_ && resolve_held(text, line);
    } else if (held.kind == Held::Kind::zeros) {
        add_bad_line({held.line, "\"0 0\" ends a judge's file, but more follows it"});
    } else {
        take_caption({key_of(held.text), held.text, plain}, line);
        return true;
    }
    return false;
}

bool Forms::take_header(std::string_view text, std::size_t line) {
    if (collector_.takes_alike() && is_lettered_board(text)) return false;
    const Table::Header header = table_.read_header(text);
    if (header == Table::Header::certain) open_table();
    if (header == Table::Header::possible) held_ = Held{Held::Kind::header, line, std::string(text)};
    return header != Table::Header::none;
}

void Forms::open_table() {
    passage_.end_before_board();
    collector_.drop_title();
    table_.open();
}

void Forms::take_text(std::string_view text, std::string_view plain, std::size_t line) {
    // With a size, a board may come a cell a line.
    const bool may_be_cell = given_.shape && !passage_.is_empty() && read_label(plain) == blank_mark;
    if (is_empty_value(plain) && !may_be_cell && plain != given_.mark) return add_bad_line(no_board(plain, line));
    if (is_game_id(plain)) return take_board(plain, line);
    cells_.read(text, line, given_.mark);
    if (has_words(plain) && !cells_.words().empty() && take_words(plain, line)) return;
    take_cells();
}

/// Returns false if the line, which is in `cells_`, is for the forms of boards after all.
bool Forms::take_words(std::string_view plain, std::size_t line) {
    if (is_pddl(plain)) throw Fault(line, "PDDL is not supported: write the board as rows of tiles, as 1 2 3/4 0 5");
    const std::span<const Word> words = cells_.words();
    const bool is_letter_alone =
        plain.size() == 1 && words.front().label != blank_mark && given_.shape.value_or(Shape{}).cells() <= 10;
    // Of the words that are hexadecimal by chance, only those of four letters are taken for a row of a 4x4.
    const auto is_cells = [&](const Word& word) {
        if (word.symbol() != 0 && collector_.takes_alike()) return true;
        return word.label != unreadable || (word.is_packable() && (words.size() > 1 || word.text.size() == 4 ||
                                                                   !std::ranges::all_of(word.text, is_letter)));
    };
    if (!is_letter_alone && std::ranges::all_of(words, is_cells)) return false;
    if (is_list_of_moves(plain)) {
        add_bad_line({line, excerpt(plain) + " is moves and no board: give them as ", Error::Field::scramble});
        return true;
    }
    const std::optional<LabelLine> labels =
        is_letter_alone ? LabelLine{Caption{{}, plain}} : split_label(plain, given_);
    if (!labels) return false;
    if (is_stray(*labels, plain)) {
        add_bad_line(no_board(plain, line));
    } else {
        take_labels(*labels, line);
    }
    return true;
}

/// Amid boards of one line each, none with a title, mere words are a bad line, and their sender waits for an answer.
bool Forms::is_stray(const LabelLine& labels, std::string_view plain) const {
    return one_value_a_line_ && collector_.captions().is_idle() && passage_.is_empty() && !after_gap_ &&
           labels.caption && labels.caption->key.field == Field::other && labels.cells.empty() &&
           plain.find_first_of("0123456789:=") == plain.npos;
}

void Forms::take_labels(LabelLine labels, std::size_t line) {
    for (int count = 1;; ++count) {
        const std::optional<Caption>& caption = labels.caption;
        if (caption && is_statement(caption->key.field) && caption->value.empty()) {
            const bool may_be_empty = caption->key.field == Field::moves || caption->key.field == Field::id;
            if (!may_be_empty) held_ = Held{Held::Kind::statement, line, std::string(caption->name)};
        } else if (caption) {
            take_caption(*caption, line);
        }
        if (!labels.cells.empty()) take_board(labels.cells, line);
        if (labels.rest.empty()) return;
        if (count == most_labels) throw Fault(line, "a line has at most 100 labels");
        const std::optional<LabelLine> more = brackets_.is_open() ? std::nullopt : split_label(labels.rest, given_);
        if (!more)
            throw Fault(line, "it is unclear what " + excerpt(labels.rest) + " states: give it a line of its own");
        labels = *more;
    }
}

void Forms::take_caption(const Caption& caption, std::size_t line) {
    passage_.end_before_caption();
    collector_.add(caption, line);
    if (!is_statement(caption.key.field)) return;
    stated_ = collector_.captions().standing();
    try {
        given_ = stated_.over(options_);
    } catch (const Error& error) {
        throw Fault(line, error);
    }
    // The forms of text need both sides. One alone is held against the board once that is read.
    if (given_.shape && given_.shape->cells() == 0) given_.shape.reset();
}

/// For text that is known to start a board.
void Forms::take_board(std::string_view text, std::size_t line) {
    if (is_in_brackets(text, line)) return take_in_brackets(text, line, true);
    if (is_game_id(text)) {
        passage_.end_before_board();
        return collector_.add(line, line_boards_.read_one(text, line, given_));
    }
    cells_.read(text, line, given_.mark);
    take_cells();
}

void Forms::take_cells() {
    if (is_two_zeros(cells_)) {
        held_ = Held{Held::Kind::zeros, cells_.line(), {}};
        return;
    }
    if (is_whole()) {
        one_value_a_line_ = true;
        passage_.end_before_board();
        for (Outcome& outcome : line_boards_.read(cells_, given_)) collector_.add(cells_.line(), std::move(outcome));
        return;
    }
    passage_.add_comment(cells_);
    if (!cells_.words().empty()) {
        passage_.add(cells_);
    } else {
        passage_.add_gap();
    }
}

void Forms::add_bad_line(const Fault& fault) {
    one_value_a_line_ = true;
    passage_.end_before_board();
    collector_.add(fault);
}

/// Whether the line in `cells_` is meant as whole boards, by its own form.
bool Forms::is_whole() const {
    if (cells_.has_own_rows()) return true;
    if (!given_.shape || cells_.is_bordered() || cells_.words().empty()) return false;
    const auto cells = static_cast<std::size_t>(given_.shape->cells());
    if (cells_.words().front().text.size() == cells && is_packed(cells_, given_)) return true;
    // A line that is a few cells off is answered too. One more than the cells may be a running number.
    const std::size_t words = cells_.words().size();
    return words == cells || (words > std::max<std::size_t>(cells / 2, 2) && words != cells + 1);
}

bool Forms::is_in_brackets(std::string_view text, std::size_t line) {
    if (table_.is_open()) return false;
    // No more of a long line may have arrived.
    text = text.substr(0, piece_bytes);
    if (brackets_.is_open() && brackets_.is_interrupted_by(text, line)) {
        collector_.add(brackets_.unclosed());
        brackets_.abandon();
    }
    if (brackets_.is_open()) return true;
    if (!opens_value(text) || is_pddl(trim(text))) return false;
    passage_.end_before_board();
    return true;
}

void Forms::take_in_brackets(std::string_view text, std::size_t line, bool ends_line) {
    const Rest rest = std::exchange(rest_, ends_line ? Rest::none : Rest::in_brackets);
    if (rest == Rest::ignored) {
        if (!ends_line) rest_ = Rest::ignored;
        return;
    }
    const bool over_several_lines = brackets_.is_open() && brackets_.first_line() < line;
    if (!over_several_lines) collector_.save();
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

}  // namespace taquin::notation
