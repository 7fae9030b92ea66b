import dataclasses
import pickle
import xml.etree.ElementTree as ElementTree

import numpy
import pytest
import taquin
from taquin import Board

ROWS = [[1, 2, 3], [4, 0, 5], [7, 8, 6]]
FLAT = [1, 2, 3, 4, 0, 5, 7, 8, 6]


@pytest.mark.parametrize(
    "form",
    [
        ROWS,
        FLAT,
        tuple(map(tuple, ROWS)),
        [[1, 2, 3], [4, None, 5], [7, 8, 6]],
        [[1, 2, 3], [4, -1, 5], [7, 8, 6]],
        "1 2 3/4 0 5/7 8 6",
        "1 2 3\n4 x 5\n7 8 6\n",
        "123405786",
        numpy.array(ROWS),
        numpy.array(FLAT, dtype=numpy.uint8),
        numpy.array(ROWS, dtype=float, order="F"),
        list(numpy.array(ROWS)),
        list(numpy.array(FLAT)),
        Board(ROWS),
    ],
)
def test_every_form_is_the_same_board(form):
    assert Board(form).tolist() == ROWS
    assert taquin.solve(form).moves == "RD"


@pytest.mark.parametrize(
    "form, cause",
    [
        ([1, 1, 2, 0], "^tile 1 appears twice"),
        ([[1, 2], [0]], "row 2 has 1 cell"),
        ([1, 2, 3, 4, 0, 5], r"give Board\(\.\.\., size=\.\.\.\)"),
        ([1, 2, 3.5, 0], "3.5"),
        ([1, 2, 3, -2], "-2"),
        ([1, 2, 3, 2**70], "too large|no cell"),
        ([1, 2, 3, float("nan")], "float"),
        ([1, 2, 3, object()], "object"),
        ([], "no cells"),
        ("", "board"),
        ("\ud800", "surrogate"),
        ("1 2/3 0\n1 2/0 3", "second board"),
        (None, "NoneType"),
        ({0, 1, 2, 3}, "set"),
    ],
)
def test_bad_boards_name_their_cause(form, cause):
    with pytest.raises(ValueError, match=cause):
        taquin.is_solvable(form)


def test_size_and_blank():
    assert Board(range(6), size=(2, 3)) == Board(range(6), size="2x3") == Board("0 1 2/3 4 5")
    assert Board(range(4), blank="max").blank == 3
    assert Board(Board(range(4)), blank=2).blank == 2
    assert taquin.solve(Board([0, 1, 3, 2], blank=3)).moves == "R"


@pytest.mark.parametrize("board", [Board(ROWS), Board([[1, 0, 2]]), Board([4, 1, 2, 3]), Board(range(4), blank=2)])
def test_a_board_is_a_value_that_reads_back(board):
    assert {Board(str(board)), eval(repr(board)), pickle.loads(pickle.dumps(board))} == {board}
    assert numpy.array(board).tolist() == board.tolist()
    assert board[-1][-1] == board.labels[-1]
    with pytest.raises(dataclasses.FrozenInstanceError):
        board.rows = 1


def test_after():
    assert Board(ROWS).after("RD") == Board(ROWS).after("5 6", "number") == Board("123456780")
    with pytest.raises(ValueError, match="3"):
        Board(ROWS).after("RDD")
    with pytest.raises(ValueError, match="not in line with the blank"):
        Board(ROWS).after("1", "number")


def test_jupyter_gets_a_picture_of_the_tiles():
    picture = ElementTree.fromstring(Board("4 1 2/5 0 3")._repr_svg_())
    tiles = sorted(picture.findall("{*}text"), key=lambda tile: (int(tile.get("y")), int(tile.get("x"))))
    assert [tile.text for tile in tiles] == ["4", "1", "2", "5", "3"]
    assert tiles[2].get("x") == tiles[4].get("x")
    assert taquin.generate(100)._repr_svg_() is None
