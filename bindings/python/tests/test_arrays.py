import array
import subprocess
import sys

import numpy
import pytest
import taquin

BOARDS = [[4, 1, 2, 5, 0, 3], [1, 2, 3, 4, 5, 0], [2, 1, 3, 4, 5, 0]]
LENGTHS = [5, 0, taquin.UNSOLVABLE]
MOVES = [[False, False, True, False], [False] * 4, [False] * 4]


@pytest.mark.parametrize(
    "boards, size",
    [
        (BOARDS, (2, 3)),
        (iter(BOARDS * 2), "2x3"),
        ([taquin.Board(board, (2, 3)) for board in BOARDS], None),
        (["4 1 2/5 0 3", "1 2 3/4 5 0", "2 1 3/4 5 0"], None),
        (numpy.array(BOARDS, numpy.uint8), (2, 3)),
        (numpy.array(BOARDS, ">i2").reshape(3, 2, 3), None),
        (numpy.asfortranarray(numpy.array(BOARDS * 200).reshape(-1, 2, 3)), None),
        (array.array("H", [label for board in BOARDS for label in board]), (2, 3)),
    ],
)
def test_takes_boards_in_any_container(boards, size):
    assert taquin.distances(boards, size=size).tolist()[:3] == LENGTHS


def test_gives_arrays():
    moves = taquin.best_moves(numpy.array(BOARDS), size=(2, 3))
    assert (moves.dtype, moves.tolist()) == (bool, MOVES)
    assert taquin.best_moves(numpy.zeros((0, 9), int)).shape == (0, 4)
    assert taquin.distances([]).shape == (0,)


def test_takes_goals_blanks_and_metrics():
    assert taquin.distances(numpy.array([[1, 2, 0, 3, 4, 5]]), "0 1 2/3 4 5").tolist() == [2]
    assert taquin.distances(numpy.array([[[1, 2, 0], [3, 4, 5]]]), "blank-first", metric="multi").tolist() == [1]
    assert taquin.distances(numpy.array([[0, 1, 3, 2]] * 300), blank="max").tolist() == [1] * 300
    assert taquin.distances(numpy.array([[1, 2, 4, 3]] * 300)).tolist() == [1] * 300
    assert taquin.distances(numpy.array([[0, 1, 1, 2]]), "1 1/2 0").tolist() == [2]


def test_an_unproven_length_is_no_distance():
    boards = [taquin.generate(6, seed=1)]
    assert taquin.distances(boards, node_limit=1000).tolist() == [taquin.UNPROVEN]
    with pytest.raises(TimeoutError, match=r"boards\[0\]"):
        taquin.best_moves(boards, node_limit=1000)


@pytest.mark.parametrize(
    "boards, cause",
    [
        (numpy.array([[1, 2, 3, 0], [1, 1, 3, 0]]), r"boards\[1\].*twice"),
        (numpy.array([[1, 2, 3, 0], [1, 2, 3, 2**32]]), r"boards\[1\].*too large"),
        (numpy.array([[1.0, 2, 3, 0]]), "astype"),
        (numpy.arange(9), "size"),
        (numpy.array(BOARDS), "size"),
        (["1 2/3 0", "1 2 3/4 5 0"], r"boards\[1\] differs"),
        ("1 2/3 0", "not one str"),
    ],
)
def test_bad_arrays_name_their_cause(boards, cause):
    with pytest.raises(ValueError, match=cause):
        taquin.distances(boards)


def test_numpy_is_optional():
    program = f"""if True:
        import sys
        sys.modules["numpy"] = None
        import taquin
        assert taquin.distances({BOARDS}, size=(2, 3)) == {LENGTHS}
        assert taquin.best_moves({BOARDS}, size=(2, 3)) == {MOVES}"""
    subprocess.run([sys.executable, "-c", program], check=True)
