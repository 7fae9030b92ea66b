import pytest
import taquin


def test_stages_are_named_and_together_solve_the_board():
    board = taquin.generate(4, seed=1)
    answer = taquin.solve_in_stages(board, plan="fringe", notation="number")
    assert [(stage.name, stage.optimal) for stage in answer.stages] == [
        ("Row 1", True),
        ("Column 1", True),
        ("The last 3x3", True),
    ]
    assert answer.stages[1].tiles == (5, 9, 13)
    assert " ".join(stage.moves for stage in answer.stages) == answer.moves
    assert taquin.verify(board, answer.moves, notation="number")


def test_stages_of_an_unsolvable_board_and_of_an_unknown_plan():
    answer = taquin.solve_in_stages("123456870")
    assert (answer.solvable, answer.stages) == (False, ())
    with pytest.raises(ValueError, match="fringe"):
        taquin.solve_in_stages("123456708", plan="columns")


def test_levels_rise_and_keep_their_goal():
    levels = taquin.levels(3, "snail", distance=(1, 21), count=3, seed=1)
    assert [level.length for level in levels] == [1, 11, 21]
    assert (levels[0].excess, levels[0].solution_count) == (0, 1)
    assert all(taquin.verify(level.board, level.moves) and len(level.moves) == level.length for level in levels)
