#include "taquin/request.hpp"

#include "text/stated.hpp"
#include "text/text.hpp"

namespace taquin {

namespace {

ReadOptions without_goal(const BoardOptions& given) {
    ReadOptions options{.goal_is_given = given.goal.has_value()};
    if (given.size) options.shape = parse_shape(*given.size);
    if (given.blank) options.read_blank(*given.blank);
    return options;
}

void add_goal(OptionText text, ReadOptions& options) try {
    if (text) options.read_goal(*text);
} catch (const Error& error) {
    // Such text was meant as a name, and this error lists those.
    if (text && text->find_first_of("0123456789/[?") == std::string_view::npos) parse_goal(*text);
    throw Error("", Error::Field::goal, std::string(": ") + error.what(), error.kind());
}

/// Some boards can be read only once their goal is known.
std::optional<Entry> try_entry(std::string_view text, const ReadOptions& options) try {
    return parse_entry(text, options);
} catch (const Error&) {
    return {};
}

/// Of a board that is not numbered, if it shows one.
std::optional<Shape> try_shape(std::string_view text, ReadOptions options) try {
    options.read_goal(text);
    return goal_of(options, {}).shape();
} catch (const Error&) {
    return options.shape;
}

}  // namespace

Board goal_of(const ReadOptions& options, std::optional<Shape> fallback) {
    if (const Board* board = std::get_if<Board>(&options.goal)) return *board;
    if (!options.blank_mark.empty()) {
        throw Error(
            "", Error::Field::blank,
            ": " + notation::excerpt(options.blank_mark) + " is a mark, but no board is read; give a label or max");
    }
    const std::optional<Shape> shape = options.shape ? options.shape : fallback;
    if (!shape) throw Error("", Error::Field::size, " is needed, such as 4x4");
    const Label blank = options.blank == largest_label ? shape->cells() - 1 : options.blank.value_or(0);
    return goal_board(*shape, std::get<Goal>(options.goal), blank);
}

Entry BoardOptions::read(std::string_view text, bool takes_lone_goal) const {
    ReadOptions options = without_goal(*this);
    options.takes_lone_goal = takes_lone_goal;
    if (goal && !notation::goal_named(*goal)) {
        std::optional<Entry> alone = try_entry(text, options);
        if (alone && alone->names_goal) return std::move(*alone);
        options.shape = alone ? alone->puzzle.value().shape() : try_shape(text, options);
    }
    add_goal(goal, options);
    return parse_entry(text, options);
}

Board BoardOptions::read_goal() const {
    ReadOptions options = without_goal(*this);
    add_goal(goal, options);
    return goal_of(options);
}

MoveOptions MoveOptions::named(OptionText metric, OptionText notation, bool compact) {
    MoveOptions options{.compact = compact};
    if (metric) options.metric = parse_metric(*metric);
    if (notation) options.notation = parse_notation(*notation);
    return options;
}

std::string MoveOptions::format(const Board& start, std::span<const Move> path) const {
    return format_moves(start, path, chosen_notation(), compact);
}

std::string MoveOptions::format_next(const Board& start, const NextMove& next) const {
    if (notation != Notation::number) return format(start, {&next.move, 1});
    // The far tile of a run may look like a nearer one, so each step is named.
    return start.is_numbered() ? label_name(next.tile) : format(start, Path(next.steps, next.move));
}

Replay MoveOptions::replay(const Puzzle& puzzle, std::string_view moves) const {
    auto [path, illegal] = parse_moves(puzzle.board(), moves, chosen_notation());
    Verdict verdict = verify(puzzle, path);
    const bool on_board = verdict.steps == path.size();
    path.resize(verdict.steps);
    if (on_board && !illegal.empty()) {
        verdict.solved = false;
        verdict.reason = illegal;
    }
    return {std::move(verdict), length(path, chosen_metric()), on_board && illegal.empty(), std::move(path)};
}

SolveOptions MoveOptions::solve_options(const Board& start, OptionText known_moves) const {
    return {.metric = chosen_metric(),
            .known_path = known_moves ? parse_moves(start, *known_moves, chosen_notation()).path : Path{}};
}

}  // namespace taquin
