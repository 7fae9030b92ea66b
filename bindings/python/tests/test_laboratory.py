import re
import subprocess
import sys
from pathlib import Path

import pytest
import taquin

HARDEST = "867254301"
PAGE = Path(__file__).resolve().parents[3] / "docs" / "laboratory.md"


def misplaced(labels):
    return sum(label not in (0, cell + 1) for cell, label in enumerate(labels))


@pytest.mark.parametrize("recipe", re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL), ids=len)
def test_the_recipes_run(recipe, tmp_path):
    (tmp_path / "recipe.py").write_text(recipe)
    subprocess.run([sys.executable, "recipe.py"], cwd=tmp_path, check=True)


def test_textbook_methods_give_their_counts():
    solution = taquin.solve("123456870", method="bfs-linear", exhaust=True, slots=200_003)
    assert (solution.solvable, solution.stored, solution.slots) == (False, 181_440, 200_003)
    (weighted,) = taquin.solve_batch([HARDEST], method="weighted-astar", heuristic="manhattan", weight=3)
    assert weighted.nodes == taquin.solve(HARDEST, method="weighted-astar:manhattan:3").nodes
    assert (weighted.root_bound, weighted.optimal) == (21, False)


def test_a_function_is_a_heuristic():
    boards = taquin.generate(3, count=5, seed=1, distance=12)
    own, ours = taquin.compare([misplaced, "misplaced"], boards, method="idastar")
    assert own._replace(seconds=0) == ours._replace(seconds=0)
    assert (own.length, own.stopped) == (60, 0)
    assert taquin.overestimates(misplaced, boards) == []
    assert taquin.overestimates(lambda _: 1.5, ["1 2/0 3"]) == [(taquin.Board("1 2/0 3"), 1.5, 1, True)]
    assert taquin.bound(HARDEST, heuristic="misplaced") == misplaced(taquin.Board(HARDEST).labels)


@pytest.mark.parametrize("heuristic, error", [(lambda _: 1 / 0, ZeroDivisionError), (lambda _: None, TypeError)])
def test_what_a_heuristic_raises_comes_through(heuristic, error):
    with pytest.raises(error):
        taquin.solve(HARDEST, method="astar", heuristic=heuristic)


def test_legal_moves():
    board = taquin.Board("1 2/0 3")
    assert board.legal_moves() == {"U": board.after("U"), "R": board.after("R")}
    assert list(board.legal_moves("number")) == ["1", "3"]


def test_a_subclass_of_board_keeps_its_goal():
    class Mine(taquin.Board):
        pass

    assert taquin.solve(Mine("1 0/2 3", goal="0 1/2 3")).moves == "L"


def test_enumerates():
    whole = taquin.enumerate((2, 3))
    assert (sum(whole.counts), len(whole.counts), whole.complete) == (360, 22, True)
    assert whole.farthest == (taquin.Board("4 5 0/1 2 3"),)
    assert taquin.enumerate(4, max_distance=2).counts == (1, 2, 4)
