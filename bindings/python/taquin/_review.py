"""Moves, judged against the best."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from . import _values
from ._board import BoardLike, puzzle_of
from ._results import NextMove, Solution, Verdict
from ._solver import Solver, engine_of
from ._values import Metric, Notation, Stop


class Advice(NamedTuple):
    """On the move at place `move`, from 0, which added `lost` moves. `proven` says that no shortest path starts so.

    `better` is None if the board was at its goal.
    """

    move: int
    played: NextMove
    better: NextMove | None
    lost: int
    proven: bool


class Split(NamedTuple):
    """The `row`, from 0, stays right after `end` moves. `length` and `lost` count from the split before."""

    row: int
    end: int
    length: int
    lost: int


class Score(NamedTuple):
    """The moves and the best path known, as one metric counts them."""

    length: int
    best: int
    optimal: bool


@dataclass(frozen=True, kw_only=True)
class Review(Verdict):
    """`remaining` has the best length known from the start and after each move, and `proven` says if all are shortest.

    `mistakes` are the moves after which it does not fall. `excess` is None unless the moves solve the board.
    """

    best: Solution
    excess: int | None
    remaining: tuple[int, ...]
    proven: bool
    stopped: Stop | None
    mistakes: tuple[int, ...]
    advice: tuple[Advice, ...]
    splits: tuple[Split, ...]
    scores: dict[Metric, Score]


def _advice(fields: dict[str, Any]) -> Advice:
    played, better = fields["played"], fields.get("better")
    return Advice(
        fields["move"],
        NextMove(played["tile"], played["move"]),
        better and NextMove(better["tile"], better["move"]),
        fields["lost"],
        fields["proven"],
    )


def review(
    board: BoardLike,
    moves: str,
    goal: BoardLike | None = None,
    *,
    metric: Metric | None = None,
    notation: Notation = "blank",
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> Review:
    """Judges the moves that can be made against the best. The limits are for the whole review."""
    puzzle = puzzle_of(board, goal)
    limits = _values.limits(time_limit, node_limit, optimal)
    options = _values.move_options(metric, notation)
    verdict, best, text = engine_of(solver).review(puzzle, _values.text("moves", moves), limits, options)
    _, solved, length, result, reason = verdict
    fields = json.loads(text)
    return Review(
        solved=solved,
        length=length,
        result=result,
        reason=reason,
        best=best,
        excess=fields.get("excess"),
        remaining=tuple(fields["remaining"]),
        proven=fields["proven"],
        stopped=fields.get("stopped"),
        mistakes=tuple(fields["mistakes"]),
        advice=tuple(map(_advice, fields["advice"])),
        splits=tuple(Split(**split) for split in fields["splits"]),
        scores={name: Score(**score) for name, score in fields.get("scores", {}).items()},
    )
