#include "solution_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers.hpp"
#include "drawing.hpp"
#include "effort.hpp"
#include "prose.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

Board after_push(Board board, const NextMove& push) {
    for (int step = 0; step < push.steps; ++step) board = *after_move(board, push.move);
    return board;
}

/// Whether the search for the list, or for the preferred path, ended early.
bool is_cut(const Solution& solution, const Arguments& arguments) {
    return solution.truncated || (arguments.search.prefer && solution.stopped);
}

}  // namespace

void SolutionWriter::write(const Puzzle& puzzle, const StagedSolution& staged, const std::optional<std::string>& id) {
    const Solution& solution = staged.solution;
    if (arguments_.json) {
        write_json(puzzle, staged, id);
    } else if (arguments_.print) {
        write_bare(puzzle, solution);
    } else {
        write_prose(puzzle, staged);
    }
    pass_on();
    note_outcome(solution, arguments_, console_);
    if (arguments_.limits.optimal && !solution.stopped && !std::ranges::all_of(staged.stages, &Stage::optimal))
        console_.complain("a stage is not shortest: that would leave the other tiles unsolvable", ExitCode::limit);
    // A bare line has no place for it.
    if (arguments_.print == Print::moves && is_cut(solution, arguments_)) console_.tell(truncation_text(solution));
}

std::string SolutionWriter::truncation_text(const Solution& solution) const {
    if (!solution.stopped) return "there are more shortest solutions; --max-solutions cut the list";
    return fmt::format("the search for {} did not finish: {}",
                       lists_all() ? "all shortest solutions" : "the preferred solution", stop_text(*solution.stopped));
}

void SolutionWriter::pass_on() {
    console_.write(out_);
    out_.clear();
}

void SolutionWriter::write_json(const Puzzle& puzzle, const StagedSolution& staged,
                                const std::optional<std::string>& id) {
    const Solution& solution = staged.solution;
    JsonLine json(out_, puzzle, id);
    add_solution(json, puzzle, solution, arguments_, console_);
    if (!solution.solvable) {
        if (solution.stopped) json.text("stopped", name(*solution.stopped));
        if (!solution.method.empty()) add_effort(json, solution);
        return json.end();
    }

    if (arguments_.stages) add_stages(json, puzzle, staged, arguments_, [&] { pass_on(); });
    add_effort(json, solution);
    if (lists_all()) {
        json.list("solutions", solution.all, [&](std::string& out, const Path& path) {
            append_string(out, arguments_.format(puzzle.board(), path));
        });
    }
    if (lists_all()) json.boolean("truncated", solution.truncated);
    if (arguments_.steps) {
        Board board = puzzle.board();
        const auto pushes = pushes_of(board, solution.path, arguments_.chosen_metric());
        json.list("steps", pushes, [&](std::string& out, const NextMove& push) {
            board = after_push(std::move(board), push);
            append_labels(out, board);
            pass_on();
        });
    }
    json.end();
}

void SolutionWriter::write_bare(const Puzzle& puzzle, const Solution& solution) {
    if (!solution.solvable) {
        out_ += "unsolvable";
    } else if (arguments_.print == Print::length) {
        append_number(out_, solution.length);
    } else if (solution.all.empty()) {
        append_moves(out_, puzzle.board(), solution.path, arguments_, console_);
    } else {
        for (const Path& path : solution.all) {
            if (!out_.empty()) out_ += arguments_.notation == Notation::number ? ", " : " ";
            out_ += arguments_.format(puzzle.board(), path);
        }
    }
    out_ += '\n';
}

void SolutionWriter::write_prose(const Puzzle& puzzle, const StagedSolution& staged) {
    const Solution& solution = staged.solution;
    if (!first_) out_ += '\n';
    first_ = false;
    if (is_drawable(puzzle.shape())) out_ += draw(puzzle.board(), puzzle.goal(), console_);
    if (!solution.solvable) {
        out_ += unsolvable_text(puzzle, console_) + "\"taquin check --fix\" gives a solvable board like it.\n";
        if (solution.method.empty()) return;
        out_ += solution.stopped ? "The search did not finish: " + stop_text(*solution.stopped) + ".\n"
                                 : "The search has no board left to try.\n";
        out_ += effort_text(puzzle, solution);
        return;
    }
    out_ += length_text(solution, console_) + '\n';
    if (solution.length > 0 && arguments_.stages) {
        write_stages(puzzle, staged);
    } else if (solution.length > 0) {
        write_moves(puzzle.board(), solution.path);
        if (!solution.all.empty()) write_all(puzzle, solution);
    }
    if (is_cut(solution, arguments_)) {
        out_ += sentence(truncation_text(solution)) + '\n';
    } else if (solution.stopped) {
        out_ += arguments_.stages ? "\nNot every stage is proven shortest: " : "The search did not finish: ";
        out_ += stop_text(*solution.stopped) + ".\n";
    }
    if (arguments_.search.method != Method::automatic) out_ += effort_text(puzzle, solution);
    if (arguments_.steps) write_steps(puzzle, solution);
}

void SolutionWriter::write_stages(const Puzzle& puzzle, const StagedSolution& staged) {
    Board board = puzzle.board();
    const bool draws = is_drawable(puzzle.shape());
    for (const Stage& stage : staged.stages) {
        const std::span<const Move> path = staged.path_of(stage);
        out_ += fmt::format("\n{}: ", console_.paint(stage.name, Style::strong));
        if (path.empty()) {
            out_ += "already in place.\n";
            continue;
        }
        out_ += counted(stage.length, "move") + (stage.optimal ? ", proven shortest.\n" : ".\n");
        write_moves(board, path);
        if (draws || arguments_.notation == Notation::number) board = verify(Puzzle(board, puzzle.goal()), path).result;
        if (draws) out_ += draw(board, puzzle.goal(), console_);
        pass_on();
    }
}

void SolutionWriter::write_moves(const Board& start, std::span<const Move> path) {
    const Notation notation = arguments_.chosen_notation();
    // Of a board too large to draw, the tiles alone would fill many screens.
    if (is_drawable(start.shape()) || notation == Notation::number) {
        out_ += "Slide the tiles:";
        in_pieces(out_, start, path, console_, [&](const Board& board, std::span<const Move> piece) {
            out_ += tiles_text(board, piece, arguments_.chosen_metric());
        });
        out_ += '\n';
    }
    if (notation != Notation::number) {
        out_ += notation == Notation::blank ? "The blank goes:  " : "The tiles go:    ";
        append_moves(out_, start, path, arguments_, console_);
        out_ += '\n';
    }
}

void SolutionWriter::write_all(const Puzzle& puzzle, const Solution& solution) {
    out_ += counted(solution.all.size(), "shortest solution") + ":\n";
    for (const Path& path : solution.all) out_ += fmt::format("  {}\n", arguments_.format(puzzle.board(), path));
}

void SolutionWriter::write_steps(const Puzzle& puzzle, const Solution& solution) {
    Board board = puzzle.board();
    std::size_t number = 0;
    // After Ctrl-C the best path is still drawn; Ctrl-C during the drawing ends it.
    const bool halted_before = halted();
    for (const NextMove& push : pushes_of(board, solution.path, arguments_.chosen_metric())) {
        if (halted() && !halted_before) break;
        board = after_push(std::move(board), push);
        out_ += fmt::format("\nMove {}: slide {}\n", ++number, push_text(push));
        out_ += draw(board, puzzle.goal(), console_, {&push.tile, 1});
        pass_on();
    }
}

}  // namespace taquin::cli
