#pragma once

#include "request.hpp"
#include "taquin/stages.hpp"

namespace taquin::c {

/// A solution, and what its pointers lead to.
class OwnedSolution : public taquin_solution {
public:
    OwnedSolution(const Puzzle& puzzle, const Hint& hint, const Request& request) : taquin_solution{.length = -1} {
        if (hint.solution.solvable) {
            set_path(puzzle.board(), hint.solution, request);
            set_best(puzzle.board(), hint.best, request);
        } else {
            reason_ = explain_solvability(puzzle);
        }
        moves = moves_.c_str();
        reason = reason_.c_str();
        device = name(hint.solution.device).data();
    }

    OwnedSolution(const Puzzle& puzzle, const StagedSolution& staged, const Request& request)
        : OwnedSolution(puzzle, Hint{staged.solution}, request) {
        stage_moves_ = format_stages(puzzle, staged, request.moves);
        parts_ = staged.stages;
        for (std::size_t index = 0; const Stage& stage : parts_) {
            stages_.push_back({stage.name.c_str(), stage.tiles.data(), stage.tiles.size(),
                               stage_moves_[index++].c_str(), stage.length, stage.optimal});
        }
        stages = stages_.data();
        stage_count = stages_.size();
    }

private:
    void set_path(const Board& start, const Solution& solution, const Request& request) {
        solvable = 1;
        length = solution.length;
        lower_bound = solution.lower_bound;
        optimal = solution.optimal();
        nodes = solution.nodes;
        seconds = solution.time.count();
        truncated = solution.truncated;
        if (solution.stopped) stopped = name(*solution.stopped).data();
        moves_ = request.moves.format(start, solution.path);
    }

    void set_best(const Board& start, const std::vector<NextMove>& pushes, const Request& request) {
        best_moves_.reserve(pushes.size());  // So that the strings stay where they are.
        for (const NextMove& push : pushes) {
            best_moves_.push_back(request.moves.format_next(start, push));
            best_.push_back({push.tile, best_moves_.back().c_str()});
        }
        best = best_.data();
        best_count = best_.size();
    }

    std::string moves_;
    std::string reason_;
    std::vector<std::string> best_moves_;
    std::vector<taquin_next_move> best_;
    std::vector<Stage> parts_;
    std::vector<std::string> stage_moves_;
    std::vector<taquin_solution_stage> stages_;
};

}  // namespace taquin::c
