"""Boards, and everything that may stand for one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from . import _drawing, _engine, _values
from ._values import Blank, Label, Metric, Notation, Size


class Array(Protocol):
    """A NumPy array, or the like."""

    def tolist(self) -> Any: ...  # noqa: ANN401


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A valid board, which never changes. `board[row][col]` is a label, and `labels` has them all, row by row.

    `size` gives the shape of a flat board that is not square. `blank` names the blank's label where that is not 0
    among 0..N-1, or N among 1..N. With a `goal` that is a board, labels may repeat or be letters.

    It keeps the `goal`, `metric` and `id` that its text gave it, else the `goal` given here. They play no part in `==`.
    """

    rows: int
    cols: int
    labels: tuple[Label, ...]
    blank: int
    goal: Board | None = field(default=None, compare=False)
    metric: Metric | None = field(default=None, compare=False)
    id: str | None = field(default=None, compare=False)

    def __init__(
        self, board: BoardLike, size: Size | None = None, blank: Blank | None = None, goal: BoardLike | None = None
    ) -> None:
        puzzle = _engine.plain_puzzle(board, goal) if size is None and blank is None else None
        puzzle = puzzle or read(board, goal, size, blank, takes_lone_goal=True)
        vars(self).update(vars(puzzle.board()))
        if goal is not None:
            vars(self).update(goal=puzzle.goal())

    def after(self, moves: str, notation: Notation = "blank") -> Board:
        """The board that the moves lead to. Raises ValueError if one cannot be made."""
        options = _values.move_options(None, notation)
        legal, _, _, result, reason = self._in_play().verify(_values.text("moves", moves), options)
        if not legal:
            raise ValueError(reason)
        return result

    def legal_moves(self, notation: Notation = "blank") -> dict[str, Board]:
        """Each step that can be made, with the board that it leads to. The blank goes up, down, left, right in turn."""
        return self._in_play().legal_moves(_values.move_options(None, notation))

    def _in_play(self) -> _engine.Puzzle:
        return _engine.plain_puzzle(self, None) or read(self, None if is_numbered(self) else self, None, None)

    def tolist(self) -> list[list[Label]]:
        """The rows, as nested lists."""
        return [list(row) for row in self]

    def __len__(self) -> int:
        return self.rows

    def __getitem__(self, row: int) -> tuple[Label, ...]:
        start = range(0, len(self.labels), self.cols)[row]
        return self.labels[start : start + self.cols]

    def __iter__(self) -> Iterator[tuple[Label, ...]]:
        return (self[row] for row in range(self.rows))

    def __str__(self) -> str:
        if self.goal is None and not is_numbered(self):
            return _engine.solved(text_of(self), None, None).goal_text()
        return puzzle_of(self).text()

    def __repr__(self) -> str:
        blank = "" if self.blank in (0, len(self.labels)) else f", blank={self.blank}"
        goal = "" if self.goal is None else f", goal={self.goal.tolist()}"
        return f"Board({self.tolist()}{blank}{goal})"

    def _repr_svg_(self) -> str | None:
        return _drawing.svg(self.tolist(), self.blank)


BoardLike = Board | str | Sequence[int | str | None] | Sequence[Sequence[int | str | None]] | Array


def is_numbered(board: Board) -> bool:
    """Whether it has no look-alike tiles, letters or free cells, and so can do without a goal."""
    first = 0 if 0 in board.labels else 1
    return set(board.labels) == set(range(first, first + len(board.labels)))


def read(
    board: BoardLike, goal: BoardLike | None, size: Size | None, blank: Blank | None, *, takes_lone_goal: bool = False
) -> _engine.Puzzle:
    return _engine.Puzzle(
        text_of(board, with_blank=blank is None),
        None if goal is None else text_of(goal),
        None if size is None else _values.size(size),
        _values.blank(blank),
        takes_lone_goal,
    )


def puzzle_of(board: BoardLike, goal: BoardLike | None = None) -> _engine.Puzzle:
    return _engine.plain_puzzle(board, goal) or read(board, goal, None, None)


def puzzles_of(
    boards: Iterable[BoardLike], goal: BoardLike | None, size: Size | None = None, blank: Blank | None = None
) -> Iterator[_engine.Puzzle]:
    """An error names the board by its index."""
    if isinstance(boards, str | Board) or not isinstance(boards, Iterable):
        raise ValueError(f"boards must be a list or array of boards, not one {type(boards).__name__}")
    for index, board in enumerate(boards):
        try:
            puzzle = puzzle_of(board, goal) if size is None and blank is None else read(board, goal, size, blank)
        except ValueError as error:
            raise ValueError(f"boards[{index}]: {error}") from None
        yield puzzle


def solved_puzzle(size: Size | None, goal: BoardLike | None, blank: Blank | None) -> _engine.Puzzle:
    """For a call that reads no board."""
    shape = None if size is None else _values.size(size)
    return _engine.solved(None if goal is None else text_of(goal), shape, _values.blank(blank))


def text_of(board: BoardLike, *, with_blank: bool = True) -> bytes:
    """For the engine's reader, so that all languages take the same boards."""
    if isinstance(board, str):
        return board.encode()
    record: dict[str, object]
    if isinstance(board, Board):
        stated = {
            "blank": board.blank if with_blank else None,
            "goal": board.goal and board.goal.labels,
            "metric": board.metric,
            "id": board.id,
        }
        record = {"board": board.labels, "rows": board.rows, "cols": board.cols}
        record |= {name: value for name, value in stated.items() if value is not None}
    else:
        record = {"board": _listed(board)}
    try:
        return json.dumps(record, default=_listed, allow_nan=False).encode()
    except (TypeError, RecursionError) as error:
        raise ValueError(f"that is no board: {error}") from None


def _listed(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Sequence):
        return list(value)
    raise ValueError(f"a board is a string, or a list or array of whole numbers, and this has a {type(value).__name__}")
