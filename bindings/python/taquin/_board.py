"""Boards, and everything that may stand for one."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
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
        text = text_of(board, with_blank=blank is None)
        shape = None if size is None else _values.size(size)
        puzzle = _engine.Puzzle(text, None if goal is None else text_of(goal), shape, _values.blank(blank), True)
        vars(self).update(vars(board_in(puzzle)))
        if goal is not None:
            vars(self).update(goal=board_of(puzzle.goal()))

    def after(self, moves: str, notation: Notation = "blank") -> Board:
        """The board that the moves lead to. Raises ValueError if one cannot be made."""
        puzzle = puzzle_of(self, None if is_numbered(self) else self)
        legal, _, _, cells, reason = puzzle.verify(_values.text("moves", moves), _values.move_options(None, notation))
        if not legal:
            raise ValueError(reason)
        return board_in(puzzle, cells)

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
_Cells = tuple[int, int, list[Label], int]


def is_numbered(board: Board) -> bool:
    """Whether it has no look-alike tiles, letters or free cells, and so can do without a goal."""
    first = 0 if 0 in board.labels else 1
    return set(board.labels) == set(range(first, first + len(board.labels)))


def board_of(cells: _Cells, **stated: object) -> Board:
    """For cells that come from the engine, and so need no second check."""
    rows, cols, labels, blank = cells
    board = Board.__new__(Board)
    vars(board).update(rows=rows, cols=cols, labels=tuple(labels), blank=blank, **stated)
    return board


def board_in(puzzle: _engine.Puzzle, cells: _Cells | None = None) -> Board:
    """The puzzle's board, or these cells, with what the puzzle's text stated."""
    goal = board_of(puzzle.goal()) if puzzle.names_goal else None
    return board_of(cells or puzzle.board(), goal=goal, metric=puzzle.metric(), id=puzzle.id)


def puzzle_of(board: BoardLike, goal: BoardLike | None = None) -> _engine.Puzzle:
    return _engine.Puzzle(text_of(board), None if goal is None else text_of(goal), None, None, False)


def text_of(board: BoardLike, *, with_blank: bool = True) -> bytes:
    """Everything goes through the engine's reader, so that all languages take the same boards."""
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
