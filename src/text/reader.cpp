#include "taquin/reader.hpp"

#include <utility>

#include "taquin/json.hpp"
#include "text/forms.hpp"

namespace taquin {

using namespace notation;

namespace {

Entry read_only_entry(std::string_view text, const ReadOptions& options, Purpose purpose) {
    Forms forms(options, purpose);
    forms.feed(text);
    forms.finish();
    // Input without a board throws, so there is a first entry.
    Entry first = forms.next().value();
    if (!first.puzzle) throw Error(*first.failure);
    if (const std::optional<Entry> second = forms.next()) {
        throw second->failure.value_or(Fault(second->line, "a second board, where one is expected"));
    }
    return first;
}

Entry read_only_board(std::string_view text, const ReadOptions& options, Purpose purpose) {
    const ReadOptions of_board{.shape = options.shape, .blank = options.blank, .blank_mark = options.blank_mark};
    return read_only_entry(text, of_board, purpose);
}

}  // namespace

void ReadOptions::read_blank(std::string_view text) {
    if (text.empty()) throw Error("the blank's label or mark is empty");
    const Label label = is_digit(text.front()) ? read_label(text) : unreadable;
    blank.reset();
    blank_mark.clear();
    if (equal_ignoring_case(text, "max")) {
        blank = largest_label;
    } else if (label >= 0 && label <= max_cells) {
        blank = label;
    } else {
        blank_mark = text;
    }
}

void ReadOptions::read_goal(std::string_view text) {
    goal_is_given = true;
    if (const std::optional<Goal> named = goal_named(text)) {
        goal = *named;
        return;
    }
    const Entry entry = read_only_board(text, *this, Purpose::goal);
    goal = entry.puzzle->goal();
    goal_shares_blank = !entry.names_blank;
}

class Reader::State : public Forms {
public:
    using Forms::Forms;
};

Reader::Reader(ReadOptions options) : state_(std::make_unique<State>(std::move(options), Purpose::puzzles)) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes) { state_->feed(bytes); }
void Reader::finish() { state_->finish(); }
std::optional<Entry> Reader::next() { return state_->next(); }

Entry parse_entry(std::string_view text, const ReadOptions& options) {
    return read_only_entry(text, options, options.takes_lone_goal ? Purpose::board : Purpose::puzzles);
}

std::string format_entry(const Entry& entry) {
    const Puzzle& puzzle = entry.puzzle.value();
    const bool is_multi = entry.metric == Metric::multi;
    if (!is_multi && puzzle.is_numbered() && Puzzle(puzzle.board()).goal() == puzzle.goal())
        return format_board(puzzle.board());
    std::string line;
    JsonLine json(line, puzzle, entry.id);
    if (is_multi) json.text("metric", name(Metric::multi));
    json.close();
    return line;
}

Board parse_board(std::string_view text, const ReadOptions& options) {
    if (options.pattern() != nullptr || options.pairs != Pairs::none)
        return read_only_board(text, options, Purpose::goal).puzzle->goal();
    return read_only_board(text, options, Purpose::board).puzzle->board();
}

}  // namespace taquin
