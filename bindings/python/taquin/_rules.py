"""The functions that need no search."""

from . import _engine, _values
from ._board import Board, BoardLike, puzzle_of
from ._results import Verdict
from ._values import Metric, Notation, Size


def is_solvable(board: BoardLike, goal: BoardLike | None = None) -> bool:
    """Whether the board can reach its goal.

    `goal` is for a board without its own: a board, "blank-last" (default), "blank-first", "ordered" or "snail".
    """
    return puzzle_of(board, goal).is_solvable()


def inversions(board: BoardLike) -> int:
    """The pairs of tiles out of order, read row by row with the blank left out."""
    return puzzle_of(board).inversions()


def explain_inversions(board: BoardLike, goal: BoardLike | None = None) -> str:
    """Lines that show how inversions decide whether the board can reach its goal, in both usual forms."""
    return puzzle_of(board, goal).explain_inversions()


def explain_rank(board: BoardLike) -> str:
    """Lines that show the digits of the rank, and their sum."""
    return puzzle_of(board).explain_rank()


def verify(
    board: BoardLike,
    moves: str,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
) -> Verdict:
    """Whether the moves take the board to the goal and, if not, why."""
    puzzle = puzzle_of(board, goal)
    options = _values.move_options(metric, notation)
    _, solved, length, result, reason = puzzle.verify(_values.text("moves", moves), options)
    return Verdict(solved=solved, length=length, result=result, reason=reason)


def rank(board: BoardLike) -> int:
    """The 0-based place of the labels among all N! orders, for up to 34 cells."""
    return int(puzzle_of(board).rank())


def unrank(size: Size, rank: int, *, blank: int = 0) -> Board:
    """The board of that rank, in the labels 0..N-1, or in 1..N if `blank` is N."""
    return _engine.unrank(_values.size(size), str(rank), _values.whole("blank", blank))
