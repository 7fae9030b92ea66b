"""Goals with look-alike tiles, letters and free cells."""

import pytest
import taquin

WORD = [["E", "T", "E"], [None, "N", "S"]]
ROW = [1, 2, 3, *"??????"]


def test_letters_come_back_as_letters():
    solution = taquin.solve(WORD, ["S", "E", "E", "N", "T", 0])
    assert (solution.length, solution.board.labels) == (14, ("E", "T", "E", 0, "N", "S"))
    assert solution.board.after(solution.moves) == solution.goal
    assert str(solution.goal) == "S E E/N T _"
    assert taquin.verify(solution.board, solution.moves, solution.goal)
    assert taquin.hint(WORD, "E T E/N _ S").best == (("N", "R"),)


def test_a_board_keeps_its_partial_goal():
    board = taquin.Board("1 2 3/5 4 0", goal="1 2 3/? 5 ?")
    assert board.goal.tolist() == [[1, 2, 3], ["?", 5, "?"]]
    assert taquin.solve(str(board)).length == taquin.solve(board).length == 2
    assert not taquin.is_solvable("1 2 3/5 4 0", "1 2 3/4 ? ?")


def test_generates_at_a_distance():
    boards = taquin.generate(goal=ROW, distance=9, count=3, seed=1)
    assert [solution.length for solution in taquin.solve_batch(boards)] == [9] * 3


@pytest.mark.parametrize(
    ("board", "goal", "cause"),
    [("1 1/2 0", None, "appears twice"), ("1 ?/2 0", "1 ?/? ?", "only a goal"), ("1 2/3 0", "1 1/? ?", "needs 2")],
)
def test_bad_input_names_its_cause(board, goal, cause):
    with pytest.raises(ValueError, match=cause):
        taquin.solve(board, goal)
