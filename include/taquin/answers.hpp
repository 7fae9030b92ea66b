#pragma once

#include <functional>
#include <string>

#include "taquin/dealer.hpp"
#include "taquin/json.hpp"
#include "taquin/request.hpp"

// Each adds the fields of an answer, as docs/commands.md names them, to the JSON of its board.

namespace taquin {

void add_check(JsonLine& json, const Puzzle& puzzle);
void add_deal(JsonLine& json, const Deal& deal, const MoveOptions& options);
void add_replay(JsonLine& json, const Replay& replay);

/// `solvable`, and either the path with its length and bound, or the reason why there is none. A caller that cannot
/// hold the text of a long path writes it through `append_moves`.
void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const MoveOptions& options,
                  const std::function<void(std::string& out)>& append_moves = {});
/// What a hint has beside its solution.
void add_best(JsonLine& json, const Puzzle& puzzle, const Hint& hint, const MoveOptions& options);

}  // namespace taquin
