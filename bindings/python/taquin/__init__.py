"""Sliding-tile puzzles: check, shuffle, solve and hint.

>>> import taquin
>>> taquin.solve([[1, 2, 3], [4, 5, 6], [0, 7, 8]]).moves
'RR'
"""

from . import _engine
from ._board import Board, BoardLike
from ._generate import generate, levels
from ._pictures import Box, Reading, read_picture
from ._results import Hint, Level, NextMove, Solution, Stage, StagedSolution, Verdict
from ._review import Advice, Review, Score, Split, review
from ._rules import explain_inversions, explain_rank, inversions, is_solvable, rank, unrank, verify
from ._search import Solver, hint, solve, solve_batch, solve_in_stages

__version__: str = _engine.version
__all__ = [
    "Advice",
    "Board",
    "BoardLike",
    "Box",
    "Hint",
    "Level",
    "NextMove",
    "Reading",
    "Review",
    "Score",
    "Solution",
    "Solver",
    "Split",
    "Stage",
    "StagedSolution",
    "Verdict",
    "explain_inversions",
    "explain_rank",
    "generate",
    "hint",
    "inversions",
    "is_solvable",
    "levels",
    "rank",
    "read_picture",
    "review",
    "solve",
    "solve_batch",
    "solve_in_stages",
    "unrank",
    "verify",
]
