"""Random boards, and packs of levels."""

import secrets
from typing import overload

from . import _engine, _values
from ._board import Board, BoardLike, solved_puzzle
from ._results import Level
from ._solver import Solver, engine_of
from ._values import Blank, Metric, Notation, Size


def _deal_options(
    count: int,
    seed: int | None,
    blank_home: bool,
    unique: bool,
    distance: int | tuple[int, int] | None,
    metric: Metric,
    rising: bool = False,
    unsolvable: bool = False,
) -> _engine.DealOptions:
    return _engine.DealOptions(
        _values.whole("count", count),
        secrets.randbits(64) if seed is None else _values.whole("seed", seed, most=2**64 - 1),
        bool(blank_home),
        bool(unique),
        None if distance is None else _values.distance(distance),
        _values.move_options(metric),
        rising,
        bool(unsolvable),
    )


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
    unsolvable: bool = ...,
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
    unsolvable: bool = ...,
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
    unsolvable: bool = False,
    distance: int | tuple[int, int] | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    solver: Solver | None = None,
) -> Board | list[Board]:
    """A random board that can reach the goal or, with `count`, a list. The size is that of the goal, else 4x4.

    The board keeps its goal, unless that is "blank-last". If `unsolvable`, it is one that cannot reach it.

    A seed gives the same boards as in every other language. `distance` is the proven length of a shortest path, or a
    range with both ends included; TimeoutError says that no such board was found in time.
    """
    solved = solved_puzzle(size, goal, blank)
    wanted = 1 if count is None else count
    deal = _deal_options(wanted, seed, blank_home, unique, distance, metric, unsolvable=unsolvable)
    boards = engine_of(solver).generate(solved, deal, _values.limits(time_limit, None, False))
    return boards[0] if count is None else boards


def levels(
    size: Size | None = None,
    goal: BoardLike | None = None,
    *,
    distance: int | tuple[int, int],
    count: int,
    seed: int | None = None,
    blank: Blank | None = None,
    blank_home: bool = False,
    unique: bool = False,
    metric: Metric = "single",
    notation: Notation = "blank",
    time_limit: float | None = None,
    solver: Solver | None = None,
) -> list[Level]:
    """Boards whose lengths rise evenly over `distance`, each with a shortest solution. The rest is as in `generate`."""
    solved = solved_puzzle(size, goal, blank)
    deal = _deal_options(count, seed, blank_home, unique, distance, metric, rising=True)
    limits = _values.limits(time_limit, None, False)
    drawn = engine_of(solver).levels(solved, deal, limits, _values.move_options(metric, notation))
    return [Level(*level) for level in drawn]
