import numpy as np
import pytest
import taquin

SIDE = 50
BOARD = [[4, 1, 3], [7, 2, 6], [5, 0, 8]]


def whole():
    y, x = np.mgrid[: 3 * SIDE, : 3 * SIDE]
    waves = [np.sin(x / 17 + y / 41), np.sin(y / 13 - x / 37), np.sin(x * y / 1500)]
    return (128 + 100 * np.dstack(waves)).astype(np.uint8)


def screenshot():
    shot = np.full((200, 220, 3), 30, np.uint8)
    for (row, col), label in np.ndenumerate(BOARD):
        if label:
            top, left = (SIDE * index for index in divmod(label - 1, 3))
            shot[20 + 52 * row :, 30 + 52 * col :][:SIDE, :SIDE] = whole()[top:, left:][:SIDE, :SIDE]
    return shot


@pytest.mark.parametrize("given", [None, whole(), whole()[::2, ::2]])
def test_reads_pieces(given):
    reading = taquin.read_picture(screenshot(), given)
    assert reading and not reading.has_numbers
    assert reading.board.tolist() == BOARD
    assert np.allclose(reading.grid, (30, 20, 154, 154), atol=2)
    assert np.allclose(reading.cells[1], (82, 20, 50, 50), atol=2)
    assert taquin.solve(reading.board).length == taquin.solve(BOARD).length


def test_takes_a_pillow_image_a_size_and_a_crop():
    image = pytest.importorskip("PIL.Image").fromarray(screenshot())
    reading = taquin.read_picture(image, size=3, crop=(25, 10, 180, 180))
    assert reading.board.tolist() == BOARD
    assert abs(reading.grid.x - 30) <= 1


@pytest.mark.parametrize(
    ("pixels", "options", "cause"),
    [
        (np.zeros((99, 99), np.uint8), {}, "no board"),
        (np.zeros((99, 99)), {}, "unsigned bytes"),
        (np.zeros((99, 99, 2), np.uint8), {}, "channels"),
        (np.broadcast_to(np.uint8(0), (9000, 9000)), {}, "64 million"),
        ("shot.png", {}, "Pillow image"),
        (screenshot(), {"crop": (0, 0, 999, 9)}, "220 by 200"),
        (screenshot(), {"crop": 5}, "crop must be"),
        (screenshot(), {"size": 40}, "^size is 40x40"),
    ],
)
def test_refuses(pixels, options, cause):
    with pytest.raises(ValueError, match=cause):
        taquin.read_picture(pixels, **options)
