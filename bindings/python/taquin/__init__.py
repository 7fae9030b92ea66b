"""Sliding-tile puzzles: check, shuffle, solve and hint.

>>> import taquin
>>> taquin.solve([[1, 2, 3], [4, 5, 6], [0, 7, 8]]).moves
'RR'
"""

from . import _engine
from ._arrays import UNPROVEN, UNSOLVABLE, best_moves, distances
from ._board import Board, BoardLike
from ._generate import generate, levels
from ._laboratory import Enumeration, Overestimate, Tally, bound, compare, overestimates
from ._laboratory import enumerate as enumerate
from ._pictures import Box, Reading, read_picture
from ._results import Hint, Level, NextMove, Solution, Stage, StagedSolution, Verdict
from ._review import Advice, Review, Score, Split, review
from ._rules import explain_inversions, explain_rank, inversions, is_solvable, rank, unrank, verify
from ._search import hint, solve, solve_batch, solve_in_stages
from ._solver import Solver, cancel

__version__: str = _engine.version
# Without `enumerate`, which would hide the built-in one after `import *`.
__all__ = [
    "UNPROVEN",
    "UNSOLVABLE",
    "Advice",
    "Board",
    "BoardLike",
    "Box",
    "Enumeration",
    "Hint",
    "Level",
    "NextMove",
    "Overestimate",
    "Reading",
    "Review",
    "Score",
    "Solution",
    "Solver",
    "Split",
    "Stage",
    "StagedSolution",
    "Tally",
    "Verdict",
    "best_moves",
    "bound",
    "cancel",
    "compare",
    "distances",
    "explain_inversions",
    "explain_rank",
    "generate",
    "hint",
    "inversions",
    "is_solvable",
    "levels",
    "overestimates",
    "rank",
    "read_picture",
    "review",
    "solve",
    "solve_batch",
    "solve_in_stages",
    "unrank",
    "verify",
]
