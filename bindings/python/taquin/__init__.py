"""Sliding-tile puzzles: check, shuffle, solve and hint.

>>> import taquin
>>> taquin.solve([[1, 2, 3], [4, 5, 6], [0, 7, 8]]).moves
'RR'
"""

from . import _engine
from ._board import Board, BoardLike
from ._results import Hint, NextMove, Solution, Verdict
from ._rules import is_solvable, rank, unrank, verify
from ._search import Solver, generate, hint, solve, solve_batch

__version__: str = _engine.version
__all__ = [
    "Board",
    "BoardLike",
    "Hint",
    "NextMove",
    "Solution",
    "Solver",
    "Verdict",
    "generate",
    "hint",
    "is_solvable",
    "rank",
    "solve",
    "solve_batch",
    "unrank",
    "verify",
]
