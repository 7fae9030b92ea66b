"""The functions that may search. Each releases the GIL, and Ctrl-C ends it."""

import functools
import os
import secrets
from collections.abc import Iterable
from typing import overload

from . import _engine, _values
from ._board import Board, BoardLike, board_in, board_of, is_numbered, puzzle_of, text_of
from ._results import Hint, NextMove, Solution
from ._values import Blank, Device, Metric, Notation, Size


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


def _solve(
    puzzles: list[_engine.Puzzle],
    metric: Metric | None,
    notation: Notation,
    limits: _engine.Limits,
    solver: Solver | None,
) -> list[Solution]:
    answers = _engine_of(solver).solve(puzzles, limits, _values.move_options(metric, notation))
    return [
        Solution(board=board_in(puzzle), goal=board_of(puzzle.goal()), **fields)
        for puzzle, fields in zip(puzzles, answers, strict=True)
    ]


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> Solution:
    """A shortest path, or the best one found within the limits. A solvable board always gets a path.

    Without limits, up to 16 cells are solved optimally and larger boards get 2 seconds; `optimal` lifts that.
    """
    limits = _values.limits(time_limit, node_limit, optimal)
    return _solve([puzzle_of(board, goal)], metric, notation, limits, solver)[0]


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
    return _solve(puzzles, metric, notation, _values.limits(time_limit, node_limit, optimal), solver)


def hint(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> Hint:
    """The moves remaining and the best next moves. Following one solver's hints reaches the goal on any size."""
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    fields, pushes = _engine_of(solver).hint(puzzle, limits, _values.move_options(metric, notation))
    best = tuple(NextMove(*push) for push in pushes)
    return Hint(board=board_in(puzzle), goal=board_of(puzzle.goal()), best=best, **fields)


@overload
def generate(
    size: Size | None = ...,
    goal: BoardLike | None = ...,
    *,
    count: None = ...,
    seed: int | None = ...,
    blank: Blank | None = ...,
    blank_home: bool = ...,
    unique: bool = ...,
    distance: int | tuple[int, int] | None = ...,
    metric: Metric = ...,
    time_limit: float | None = ...,
    solver: Solver | None = ...,
) -> Board: ...


@overload
def generate(
    size: Size | None = ...,
    goal: BoardLike | None = ...,
    *,
    count: int,
    seed: int | None = ...,
    blank: Blank | None = ...,
    blank_home: bool = ...,
    unique: bool = ...,
    distance: int | tuple[int, int] | None = ...,
    metric: Metric = ...,
    time_limit: float | None = ...,
    solver: Solver | None = ...,
) -> list[Board]: ...


def generate(
    size: Size | None = None,
    goal: BoardLike | None = None,
    *,
    count: int | None = None,
    seed: int | None = None,
    blank: Blank | None = None,
    blank_home: bool = False,
    unique: bool = False,
    distance: int | tuple[int, int] | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    solver: Solver | None = None,
) -> Board | list[Board]:
    """A random board that can reach the goal or, with `count`, a list. The size is that of the goal, else 4x4.

    The board keeps its goal, unless that is "blank-last".

    A seed gives the same boards as in every other language. `distance` is the proven length of a shortest path, or a
    range with both ends included; TimeoutError says that no such board was found in time.
    """
    shape = None if size is None else _values.size(size)
    solved = _engine.solved(None if goal is None else text_of(goal), shape, _values.blank(blank))
    drawn = _engine_of(solver).generate(
        solved,
        1 if count is None else _values.whole("count", count),
        secrets.randbits(64) if seed is None else _values.whole("seed", seed, most=2**64 - 1),
        bool(blank_home),
        bool(unique),
        None if distance is None else _values.distance(distance),
        _values.limits(time_limit, None, False),
        _values.move_options(metric),
    )
    # Like the command's, a board for the default goal does not name it, and so can be given another.
    aim = board_of(solved.goal())
    own_goal = None if is_numbered(aim) and puzzle_of(aim).goal() == solved.goal() else aim
    boards = [board_of(cells, goal=own_goal) for cells in drawn]
    return boards[0] if count is None else boards
