"""For judging heuristics, and for counting whole spaces."""

from collections.abc import Iterable
from typing import NamedTuple

from . import _values
from ._board import Board, BoardLike, puzzle_of, puzzles_of, solved_puzzle
from ._search import solve_batch
from ._solver import Solver, engine_of
from ._values import Blank, Heuristic, Metric, OwnHeuristic, Size, Stop


class Overestimate(NamedTuple):
    """A path of `length` moves solves the board. It is a shortest one if `optimal`."""

    board: Board
    estimate: float
    length: int
    optimal: bool


class Tally(NamedTuple):
    """The sums of one heuristic's solutions. A limit ended `stopped` of them, whose paths are not its own."""

    heuristic: str
    length: int
    nodes: int
    expanded: int
    seconds: float
    stopped: int


class Enumeration(NamedTuple):
    """How many boards are at each distance from 0, and up to 100 at the last. `complete` if that is all of them."""

    counts: tuple[int, ...]
    farthest: tuple[Board, ...]
    complete: bool
    stopped: Stop | None


def bound(
    board: BoardLike, goal: BoardLike | None = None, *, heuristic: Heuristic = "conflicts", solver: Solver | None = None
) -> int:
    """The value of one of taquin's heuristics for a solvable board. No path has fewer steps."""
    return engine_of(solver).bound(puzzle_of(board, goal), _values.text("heuristic", heuristic))


def compare(
    heuristics: Iterable[Heuristic | OwnHeuristic],
    boards: Iterable[BoardLike],
    goal: BoardLike | None = None,
    *,
    method: str = "astar",
    time_limit: float | None = None,
    node_limit: int | None = None,
    solver: Solver | None = None,
) -> list[Tally]:
    """Runs one method over the same boards with each heuristic. Only the limits that are given end a search."""
    if isinstance(heuristics, str) or not isinstance(heuristics, Iterable):
        raise ValueError("heuristics must be a list of names and functions")
    given = [puzzle.board() for puzzle in puzzles_of(boards, goal)]
    tallies = []
    for heuristic in heuristics:
        found = solve_batch(
            given,
            goal,
            method=method,
            heuristic=heuristic,
            time_limit=time_limit,
            node_limit=node_limit,
            optimal=True,
            solver=solver,
        )
        tallies.append(
            Tally(
                getattr(heuristic, "__name__", str(heuristic)),
                sum(one.length or 0 for one in found),
                sum(one.nodes for one in found),
                sum(one.expanded for one in found),
                sum(one.seconds for one in found),
                sum(one.stopped is not None for one in found),
            )
        )
    return tallies


def overestimates(
    heuristic: OwnHeuristic,
    boards: Iterable[BoardLike],
    goal: BoardLike | None = None,
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    optimal: bool = False,
    solver: Solver | None = None,
) -> list[Overestimate]:
    """Where the heuristic, rounded up, is certainly too high: among these boards, and those on a best path of each."""
    if not callable(heuristic):
        raise ValueError(f"heuristic must be a function, not {type(heuristic).__name__}")
    limits = _values.limits(time_limit, node_limit, optimal)
    found = engine_of(solver).overestimates(list(puzzles_of(boards, goal)), heuristic, limits)
    return [Overestimate(*one) for one in found]


def enumerate(
    size: Size | None = None,
    goal: BoardLike | None = None,
    *,
    blank: Blank | None = None,
    metric: Metric = "single",
    max_distance: int | None = None,
    time_limit: float | None = None,
    solver: Solver | None = None,
) -> Enumeration:
    """Counts the boards at each distance from the goal. Raises ValueError if that does not fit the solver's memory."""
    counts, farthest, complete, stopped = engine_of(solver).enumerate(
        solved_puzzle(size, goal, blank),
        None if max_distance is None else _values.whole("max_distance", max_distance),
        _values.limits(time_limit, None, False),
        _values.move_options(metric),
    )
    return Enumeration(tuple(counts), tuple(farthest), complete, stopped)
