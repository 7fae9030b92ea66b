#include "handles.hpp"
#include "taquin/rank.hpp"
#include "taquin/reader.hpp"
#include "taquin/request.hpp"
#include "taquin/working.hpp"

using namespace taquin;
using namespace taquin::c;

namespace {

/// Where the library chooses the labels, the usual ones start from a blank of 0.
Label chosen_blank(int blank) { return blank == TAQUIN_USUAL_BLANK ? 0 : blank; }

std::vector<Label> copy_labels(const int* labels, size_t count) {
    required(labels, "the labels");
    if (count > max_cells) throw Error("a board has at most 1,000,000 cells, not " + std::to_string(count));
    return {labels, labels + count};
}

static_assert(TAQUIN_ANY == any_label && TAQUIN_LETTER('A') == letter_label('A'));

}  // namespace

taquin_status taquin_board_new(int rows, int cols, const int* labels, size_t count, int blank, taquin_board** board,
                               taquin_error* error) {
    return produce(board, error, [&] {
        const auto named = blank == TAQUIN_USUAL_BLANK ? std::nullopt : std::optional<Label>(blank);
        return new taquin_board{Board({rows, cols}, copy_labels(labels, count), named)};
    });
}

taquin_status taquin_board_parse(const char* text, taquin_board** board, taquin_error* error) {
    return produce(board, error, [&] {
        Entry entry = parse_entry(required(text, "the text"), {.takes_lone_goal = true});
        auto goal = entry.names_goal ? std::make_shared<taquin_board>(taquin_board{entry.puzzle->goal()}) : nullptr;
        return new taquin_board{entry.puzzle->board(), std::move(goal), entry.metric, std::move(entry.id)};
    });
}

taquin_status taquin_board_new_alike(int rows, int cols, const int* labels, size_t count, int blank,
                                     taquin_board** board, taquin_error* error) {
    return produce(board, error, [&] {
        return new taquin_board{Board::with_alike({rows, cols}, copy_labels(labels, count), chosen_blank(blank))};
    });
}

taquin_status taquin_board_parse_alike(const char* text, taquin_board** board, taquin_error* error) {
    return produce(board, error,
                   [&] { return new taquin_board{BoardOptions{.goal = required(text, "the text")}.read_goal()}; });
}

taquin_status taquin_goal_board(int rows, int cols, const char* name, int blank, taquin_board** goal,
                                taquin_error* error) {
    return produce(goal, error, [&] {
        const Goal named = name != nullptr ? parse_goal(name) : Goal::blank_last;
        return new taquin_board{goal_board({rows, cols}, named, chosen_blank(blank))};
    });
}

taquin_status taquin_board_format(const taquin_board* board, char** text, taquin_error* error) {
    return produce(text, error, [&] {
        if (!required(board, "the board")->goal && !board->board.is_numbered())
            return new_string(format_board(board->board));
        return new_string(
            format_entry({.puzzle = to_puzzle(board, nullptr), .metric = board->metric, .id = board->id}));
    });
}

void taquin_board_free(taquin_board* board) { delete board; }

int taquin_board_rows(const taquin_board* board) { return board != nullptr ? board->board.shape().rows : 0; }

int taquin_board_cols(const taquin_board* board) { return board != nullptr ? board->board.shape().cols : 0; }

int taquin_board_blank(const taquin_board* board) { return board != nullptr ? board->board.blank() : 0; }

const int* taquin_board_labels(const taquin_board* board) {
    return board != nullptr ? board->board.labels().data() : nullptr;
}

const taquin_board* taquin_board_goal(const taquin_board* board) {
    return board != nullptr ? board->goal.get() : nullptr;
}

const char* taquin_board_metric(const taquin_board* board) {
    return board != nullptr && board->metric ? name(*board->metric).data() : nullptr;
}

const char* taquin_board_id(const taquin_board* board) {
    return board != nullptr && board->id ? board->id->c_str() : nullptr;
}

taquin_status taquin_is_solvable(const taquin_board* board, const taquin_board* goal, int* solvable, char** reason,
                                 taquin_error* error) {
    return guarded(error, [&] {
        if (reason != nullptr) *reason = nullptr;
        *required(solvable, "the place for the result") = 0;
        const Puzzle puzzle = to_puzzle(board, goal);
        *solvable = is_solvable(puzzle);
        if (reason != nullptr) *reason = new_string(explain_solvability(puzzle));
    });
}

taquin_status taquin_inversions(const taquin_board* board, uint64_t* count, taquin_error* error) {
    return guarded(error, [&] {
        *required(count, "the place for the result") = 0;
        *count = count_inversions(required(board, "the board")->board);
    });
}

taquin_status taquin_explain_inversions(const taquin_board* board, const taquin_board* goal, char** working,
                                        taquin_error* error) {
    return produce(working, error, [&] { return new_string(explain_inversions(to_puzzle(board, goal))); });
}

taquin_status taquin_explain_rank(const taquin_board* board, char** working, taquin_error* error) {
    return produce(working, error, [&] { return new_string(explain_rank(required(board, "the board")->board)); });
}

taquin_status taquin_rank(const taquin_board* board, char** rank, taquin_error* error) {
    return produce(rank, error, [&] { return new_string(taquin::rank(required(board, "the board")->board)); });
}

taquin_status taquin_unrank(int rows, int cols, const char* rank, int blank, taquin_board** board,
                            taquin_error* error) {
    return produce(board, error, [&] {
        return new taquin_board{unrank({rows, cols}, required(rank, "the rank"), chosen_blank(blank))};
    });
}
