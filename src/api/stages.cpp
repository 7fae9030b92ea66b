#include "taquin/stages.hpp"

#include <array>

#include "text/names.hpp"

namespace taquin {

namespace {

constexpr std::array<std::string_view, 2> plan_names{"rows", "fringe"};

std::string format_and_play(Board& board, std::span<const Move> path, const MoveOptions& options) {
    std::string text = options.format(board, path);
    // Only the numbers of tiles depend on the board.
    if (options.notation == Notation::number) board = verify(Puzzle(board, board), path).result;
    return text;
}

}  // namespace

std::string_view name(StagePlan plan) { return plan_names.at(static_cast<std::size_t>(plan)); }
StagePlan parse_stage_plan(std::string_view text) {
    return notation::parse_name<StagePlan>(text, plan_names, "plan of stages");
}

std::vector<std::string> format_stages(const Puzzle& puzzle, const StagedSolution& staged, const MoveOptions& options) {
    std::vector<std::string> texts;
    texts.reserve(staged.stages.size());
    Board board = puzzle.board();
    for (const Stage& stage : staged.stages) texts.push_back(format_and_play(board, staged.path_of(stage), options));
    return texts;
}

void add_stages(JsonLine& json, const Puzzle& puzzle, const StagedSolution& staged, const MoveOptions& options,
                const std::function<void()>& pass_on) {
    if (!staged.solution.solvable) return;
    Board board = puzzle.board();
    json.list("stages", staged.stages, [&](std::string& list, const Stage& stage) {
        JsonLine fields(list);
        fields.text("name", stage.name).list("tiles", stage.tiles, append_label);
        fields.text("moves", format_and_play(board, staged.path_of(stage), options));
        fields.number("length", stage.length).boolean("optimal", stage.optimal).close();
        if (pass_on) pass_on();
    });
}

}  // namespace taquin
