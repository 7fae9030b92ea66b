"""Boards, and everything that may stand for one."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from . import _drawing, _engine, _values
from ._values import Blank, Notation, Size


class Array(Protocol):
    """A NumPy array, or the like."""

    def tolist(self) -> Any: ...  # noqa: ANN401


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A valid board, which never changes. `board[row][col]` is a label, and `labels` has them all, row by row.

    `size` gives the shape of a flat board that is not square. `blank` names the blank's label where that is not 0
    among 0..N-1, or N among 1..N.
    """

    rows: int
    cols: int
    labels: tuple[int, ...]
    blank: int

    def __init__(self, board: BoardLike, size: Size | None = None, blank: Blank | None = None) -> None:
        if isinstance(board, Board) and blank is not None:
            board = board.tolist()
        shape = None if size is None else _values.size(size)
        self._fill(*_engine.Puzzle(text_of(board), None, shape, _values.blank(blank)).board())

    def _fill(self, rows: int, cols: int, labels: list[int], blank: int) -> None:
        vars(self).update(rows=rows, cols=cols, labels=tuple(labels), blank=blank)

    def after(self, moves: str, notation: Notation = "blank") -> Board:
        """The board that the moves lead to. Raises ValueError if one cannot be made."""
        legal, _, _, cells, reason = puzzle_of(self).verify(
            _values.text("moves", moves), b"single", _values.text("notation", notation)
        )
        if not legal:
            raise ValueError(reason)
        return board_of(cells)

    def tolist(self) -> list[list[int]]:
        """The rows, as nested lists."""
        return [list(row) for row in self]

    def __len__(self) -> int:
        return self.rows

    def __getitem__(self, row: int) -> tuple[int, ...]:
        start = range(0, len(self.labels), self.cols)[row]
        return self.labels[start : start + self.cols]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return (self[row] for row in range(self.rows))

    def __str__(self) -> str:
        return puzzle_of(self).text()

    def __repr__(self) -> str:
        usual_blank = self.blank in (0, len(self.labels))
        return f"Board({self.tolist()})" if usual_blank else f"Board({self.tolist()}, blank={self.blank})"

    def _repr_svg_(self) -> str | None:
        return _drawing.svg(self.tolist(), self.blank)


BoardLike = Board | str | Sequence[int | None] | Sequence[Sequence[int | None]] | Array


def board_of(cells: tuple[int, int, list[int], int]) -> Board:
    """For cells that come from the engine, and so need no second check."""
    board = Board.__new__(Board)
    board._fill(*cells)
    return board


def puzzle_of(board: BoardLike, goal: BoardLike | None = None) -> _engine.Puzzle:
    return _engine.Puzzle(text_of(board), None if goal is None else text_of(goal), None, None)


def text_of(board: BoardLike) -> bytes:
    """Everything goes through the engine's reader, so that all languages take the same boards."""
    if isinstance(board, str):
        return board.encode()
    record: Mapping[str, object]
    if isinstance(board, Board):
        record = {"board": board.labels, "rows": board.rows, "cols": board.cols, "blank": board.blank}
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
