"""Many boards of one goal at a time. NumPy is used if it is installed."""

import array
import importlib
import importlib.util
import math
from collections.abc import Iterable
from typing import Any

from . import _engine, _values
from ._board import BoardLike, puzzles_of, solved_puzzle
from ._solver import Solver, engine_of
from ._values import Blank, Metric, Size

UNSOLVABLE = -1
UNPROVEN = -2

Boards = Iterable[BoardLike] | Iterable[int]
_RESULT_BYTES = 4  # A distance, or four flags.


def _numpy() -> Any:  # noqa: ANN401
    return importlib.import_module("numpy") if importlib.util.find_spec("numpy") else None


def _view(boards: Any) -> memoryview | None:  # noqa: ANN401
    """The caller's own memory, unless that must be reordered. None if it is no array."""
    if hasattr(boards, "__array__"):
        numpy = _numpy()
        given = numpy.asarray(boards)
        if given.size == 0 or given.dtype.kind in "OU":
            return None
        if given.dtype.kind not in "iu":
            raise ValueError(f"boards must hold whole numbers, not {given.dtype}: convert them with astype(int)")
        boards = numpy.require(given, given.dtype.newbyteorder("="), ["C", "A"])
    try:
        view = memoryview(boards)
    except TypeError:
        return None
    if view.format[-1] not in "bBhHiIlLqQ" or view.format[0] in ">!" or not view.c_contiguous:
        raise ValueError("a buffer of boards must hold native whole numbers, one after another")
    return view


def _listed(puzzles: Iterable[_engine.Puzzle]) -> tuple[memoryview, _engine.Puzzle | None]:
    labels, first, stated = array.array("i"), None, None
    for index, puzzle in enumerate(puzzles):
        board = puzzle.board()
        if first is None:
            first, stated = puzzle, (puzzle.goal(), board.metric)
        if (puzzle.goal(), board.metric) != stated:
            raise ValueError(f"boards[{index}] differs from the first in its shape, blank, goal or metric")
        try:
            labels.extend(board.labels)
        except TypeError:
            raise ValueError(f"boards[{index}]: tiles must have numbers here, not letters") from None
    return memoryview(labels), first


def _labels(
    boards: Any,  # noqa: ANN401
    goal: BoardLike | None,
    size: Size | None,
    blank: Blank | None,
) -> tuple[memoryview, _engine.Puzzle | None]:
    """All labels in a row, and the first puzzle, which says how they are to be read."""
    view = _view(boards)
    if view is None or view.nbytes == 0:
        return _listed(puzzles_of(boards, goal, size, blank))
    flat = view.cast("B").cast(view.format[-1])
    shape = view.shape or ()
    if len(shape) not in (1, 2, 3):
        raise ValueError(f"an array of the shape {shape} is no list of flat or nested boards")
    if len(shape) == 3:
        first = flat[: len(flat) // shape[0]].cast("B").cast(flat.format, shape[1:])
        return flat, next(puzzles_of([first], goal, size, blank))
    if size is None and len(shape) == 2 and math.isqrt(shape[1]) ** 2 == shape[1]:
        return flat, next(puzzles_of([flat[: shape[1]]], goal, None, blank))
    if size is None and (goal is None or (isinstance(goal, str) and goal.replace("-", "").isalpha())):
        raise ValueError(f"an array of the shape {shape} needs size, such as (2, 3)")
    aim = solved_puzzle(size, goal, blank).goal()
    cells = shape[1] if len(shape) == 2 else len(aim.labels)
    return flat, next(puzzles_of([flat[:cells]], goal, (aim.rows, aim.cols), blank))


def _label(
    given: tuple[memoryview, _engine.Puzzle | None],
    wants_moves: bool,
    metric: Metric | None,
    limits: _engine.Limits,
    solver: Solver | None,
) -> bytearray:
    labels, first = given
    if first is None:
        return bytearray()
    results = bytearray(_RESULT_BYTES * (len(labels) // len(first.goal().labels)))
    engine_of(solver).label(labels, first, results, wants_moves, limits, _values.move_options(metric))
    return results


def distances(
    boards: Boards,
    goal: BoardLike | None = None,
    *,
    size: Size | None = None,
    blank: Blank | None = None,
    metric: Metric | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> Any:  # noqa: ANN401
    """The length of a shortest path for each of n flat or nested boards: n int32, or a list without NumPy.

    -1 (UNSOLVABLE) and -2 (UNPROVEN: a limit came first) stand where there is none. The limits are those of `solve`.
    """
    limits = _values.limits(time_limit, node_limit, optimal)
    results = _label(_labels(boards, goal, size, blank), False, metric, limits, solver)
    numpy = _numpy()
    return numpy.frombuffer(results, numpy.int32) if numpy else memoryview(results).cast("i").tolist()


def best_moves(
    boards: Boards,
    goal: BoardLike | None = None,
    *,
    size: Size | None = None,
    blank: Blank | None = None,
    metric: Metric | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> Any:  # noqa: ANN401
    """Whether the blank's U, D, L and R start a shortest path: n x 4 booleans, or lists without NumPy.

    A solved or unsolvable board has none. Raises TimeoutError if a limit leaves a board's moves in doubt.
    """
    limits = _values.limits(time_limit, node_limit, optimal)
    results = _label(_labels(boards, goal, size, blank), True, metric, limits, solver)
    if numpy := _numpy():
        return numpy.frombuffer(results, numpy.bool_).reshape(-1, _RESULT_BYTES)
    return [list(map(bool, results[start : start + _RESULT_BYTES])) for start in range(0, len(results), _RESULT_BYTES)]
