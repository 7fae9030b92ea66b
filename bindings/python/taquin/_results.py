"""What the functions return. The fields are named as in the command's JSON."""

from dataclasses import dataclass
from typing import NamedTuple

from ._board import Board
from ._values import Device, Label, Metric, Notation, Stop


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A path and a proven bound. If the board is not `solvable`, `length` is None and `reason` says why.

    `stopped` names the limit that cut the answer short, if one did. `device` did the last iteration. The counts from
    `probes` on are for the methods that have them.
    """

    id: str | None = None
    board: Board
    goal: Board
    solvable: bool
    length: int | None = None
    lower_bound: int = 0
    optimal: bool = False
    moves: str = ""
    notation: Notation
    metric: Metric
    reason: str = ""
    method: str = ""
    device: Device = "cpu"
    seconds: float = 0.0
    nodes: int = 0
    stopped: Stop | None = None
    root_bound: int = 0
    expanded: int = 0
    probes: int | None = None
    stored: int | None = None
    duplicates: int | None = None
    bytes: int | None = None
    slots: int | None = None
    collisions: int | None = None
    longest_probe: int | None = None


class NextMove(NamedTuple):
    """`tile` is the one to push: of a run, the farthest from the blank. `move` is one letter, or that tile."""

    tile: Label
    move: str


@dataclass(frozen=True, kw_only=True)
class Hint(Solution):
    """`best` has every first move of a shortest path or, if `truncated`, the first moves of the best paths found."""

    best: tuple[NextMove, ...]
    truncated: bool


class Stage(NamedTuple):
    """`optimal` says that, from the board before it, nothing shorter places its `tiles` so."""

    name: str
    tiles: tuple[Label, ...]
    moves: str
    length: int
    optimal: bool


@dataclass(frozen=True, kw_only=True)
class StagedSolution(Solution):
    """Together the `stages` are `moves`. `optimal` and `lower_bound` compare it with all paths, staged or not."""

    stages: tuple[Stage, ...]


class Level(NamedTuple):
    """`moves` is a shortest solution, and `excess` its moves over the Manhattan distance, where that is a bound.

    `solution_count` counts the shortest solutions, if they are at most 1,000 and quickly counted.
    """

    board: Board
    length: int
    moves: str
    excess: int | None
    solution_count: int | None


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """`length` counts the moves that could be made, and `result` is the board after them. True if `solved`."""

    solved: bool
    length: int
    result: Board
    reason: str

    def __bool__(self) -> bool:
        return self.solved
