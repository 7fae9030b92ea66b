"""The functions that may search. Each releases the GIL, and Ctrl-C ends it."""

import functools
import os
from collections.abc import Iterable
from typing import Any, Literal

from . import _engine, _values
from ._board import Board, BoardLike, board_in, board_of, puzzle_of
from ._results import Hint, NextMove, Solution, Stage, StagedSolution
from ._values import Device, Metric, Notation


class Solver:
    """Holds tables and the paths of recent hints, for the calls that are given it. Threads may share one.

    By default it uses all cores, a quarter of the memory up to 4 GiB, and the command's cache folder. `memory` is in
    bytes. With `cache=""` its tables stay in memory. `device` is where proofs run.
    If that fails, the processor carries on after a RuntimeWarning.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory: int | None = None,
        cache: str | os.PathLike[str] | None = None,
        device: Device = "auto",
    ) -> None:
        self._engine = _engine.Solver(
            0 if threads is None else _values.whole("threads", threads, 1),
            0 if memory is None else _values.whole("memory", memory, 1, 2**62),
            None if cache is None else os.fsencode(cache),
            _values.text("device", device),
        )


_shared_solver = functools.cache(Solver)


def _engine_of(solver: Solver | None) -> _engine.Solver:
    return (solver or _shared_solver())._engine


def _solution(puzzle: _engine.Puzzle, fields: dict[str, Any]) -> Solution:
    return Solution(board=board_in(puzzle), goal=board_of(puzzle.goal()), **fields)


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
    solver: Solver | None = None,
) -> Solution:
    """A shortest path, or the best one found within the limits. A solvable board always gets a path.

    Without limits, up to 16 cells are solved optimally and larger boards get 2 seconds; `optimal` lifts that.
    `known_path` is a solution, in `notation`, that the search starts from and shortens.
    """
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    options = _values.move_options(metric, notation)
    return _solution(puzzle, _engine_of(solver).solve(puzzle, limits, options, _known(known_path)))


def solve_batch(
    boards: Iterable[BoardLike],
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> list[Solution]:
    """Solves many boards on all the solver's threads, and answers in their order. The limits apply to each board."""
    if isinstance(boards, str | Board) or not isinstance(boards, Iterable):
        raise ValueError(f"boards must be a list or array of boards, not one {type(boards).__name__}")
    puzzles = []
    for index, board in enumerate(boards):
        try:
            puzzles.append(puzzle_of(board, goal))
        except ValueError as error:
            raise ValueError(f"boards[{index}]: {error}") from None
    limits = _values.limits(time_limit, node_limit, optimal)
    answers = _engine_of(solver).solve_batch(puzzles, limits, _values.move_options(metric, notation))
    return [_solution(puzzle, fields) for puzzle, fields in zip(puzzles, answers, strict=True)]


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
    fields, pushes = _engine_of(solver).hint(puzzle, limits, _values.move_options(metric, notation), _known(known_path))
    best = tuple(NextMove(*push) for push in pushes)
    return Hint(board=board_in(puzzle), goal=board_of(puzzle.goal()), best=best, **fields)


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
    fields, parts = _engine_of(solver).stages(puzzle, _values.text("plan", plan), limits, options)
    stages = tuple(Stage(*part) for part in parts)
    return StagedSolution(board=board_in(puzzle), goal=board_of(puzzle.goal()), stages=stages, **fields)
