"""The functions that may search. Each releases the GIL, and Ctrl-C ends it."""

from collections.abc import Iterable
from typing import Literal

from . import _values
from ._board import BoardLike, puzzle_of, puzzles_of
from ._results import Hint, NextMove, Solution, Stage, StagedSolution
from ._solver import Solver, engine_of
from ._values import Heuristic, Metric, Notation, OwnHeuristic


def _known(path: str | None) -> bytes | None:
    return None if path is None else _values.text("known_path", path)


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    known_path: str | None = None,
    method: str = "auto",
    heuristic: Heuristic | OwnHeuristic | None = None,
    weight: float | None = None,
    partition: Iterable[Iterable[int]] | None = None,
    slots: int | None = None,
    exhaust: bool = False,
    solver: Solver | None = None,
) -> Solution:
    """A shortest path, or the best one found within the limits. A solvable board always gets a path.

    Without limits, up to 16 cells are solved optimally and larger boards get 2 seconds; `optimal` lifts that.
    `known_path` is a solution, in `notation`, that the search starts from and shortens.

    The keywords from `method` on choose a textbook search. `heuristic` may be a function from the labels, row by row,
    to the moves left. It might overestimate, so its search proves nothing.
    """
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    options = _values.move_options(metric, notation)
    search = _values.search(method, heuristic, weight, partition, slots, exhaust)
    return engine_of(solver).solve(puzzle, limits, options, search, _known(known_path))


def solve_batch(
    boards: Iterable[BoardLike],
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    method: str = "auto",
    heuristic: Heuristic | OwnHeuristic | None = None,
    weight: float | None = None,
    partition: Iterable[Iterable[int]] | None = None,
    slots: int | None = None,
    exhaust: bool = False,
    solver: Solver | None = None,
) -> list[Solution]:
    """Solves many boards on all the solver's threads, and answers in their order. The limits apply to each board."""
    puzzles = list(puzzles_of(boards, goal))
    limits = _values.limits(time_limit, node_limit, optimal)
    options = _values.move_options(metric, notation)
    search = _values.search(method, heuristic, weight, partition, slots, exhaust)
    if callable(heuristic):  # Threads would only wait for each other's GIL.
        return [engine_of(solver).solve(puzzle, limits, options, search, None) for puzzle in puzzles]
    return engine_of(solver).solve_batch(puzzles, limits, options, search)


def hint(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    known_path: str | None = None,
    solver: Solver | None = None,
) -> Hint:
    """The moves remaining and the best next moves. Following one solver's hints reaches the goal on any size."""
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    return engine_of(solver).hint(puzzle, limits, _values.move_options(metric, notation), _known(known_path), NextMove)


def solve_in_stages(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    plan: Literal["rows", "fringe"] = "rows",
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> StagedSolution:
    """A solution that a person can follow: named steps, none of which moves a tile of an earlier one.

    The stages share the limits, and `optimal` asks for a proof of each.
    """
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    options = _values.move_options(metric, notation)
    return engine_of(solver).stages(puzzle, _values.text("plan", plan), limits, options, Stage)
