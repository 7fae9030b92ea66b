"""Boards in screenshots."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from . import _engine, _values
from ._board import Board
from ._values import Size

# A Pillow image, or an array of bytes by rows, columns and channels. Neither library need be installed.
Pixels = Any


class Box(NamedTuple):
    """In pixels, from the top left of the picture."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, kw_only=True)
class Reading:
    """`board` is only a guess if any cell, counted row by row from 0, is `doubtful`. True if none is.

    Unless the tiles show numbers, the board carries its goal. `grid` is round all tiles, and `cells` has each.
    """

    board: Board
    has_numbers: bool
    grid: Box
    cells: tuple[Box, ...]
    doubtful: tuple[int, ...]

    def __bool__(self) -> bool:
        return not self.doubtful


def _raw(name: str, pixels: Pixels) -> tuple[int, int, int, bytes]:
    if hasattr(pixels, "convert") and hasattr(pixels, "tobytes"):
        _engine.check_picture_size(*pixels.size)
        return pixels.width, pixels.height, 4, pixels.convert("RGBA").tobytes()
    try:
        view = memoryview(pixels)
    except TypeError:
        raise ValueError(f"{name} must be a Pillow image or an array of bytes, not {type(pixels).__name__}") from None
    if view.format != "B" or not view.shape or view.ndim not in (2, 3):
        raise ValueError(f"{name} must be an array of unsigned bytes, by rows, columns and, unless grey, channels")
    height, width, channels = (*view.shape, 1)[:3]
    _engine.check_picture_size(width, height)
    return width, height, channels, view.tobytes()


def read_picture(
    pixels: Pixels,
    whole: Pixels | None = None,
    *,
    size: Size | None = None,
    crop: tuple[int, int, int, int] | None = None,
) -> Reading:
    """Finds the board in a screenshot, in grey, RGB or RGBA, and reads it. Raises ValueError if there is none.

    `whole` is what the pieces show once they are in place. `crop` is x, y, width and height.
    """
    if crop is not None and not (isinstance(crop, tuple | list) and len(crop) == 4):
        raise ValueError(f"crop must be x, y, width and height, not {crop!r}")
    puzzle, grid, cells, doubtful = _engine.read_picture(
        _raw("pixels", pixels),
        None if whole is None else _raw("whole", whole),
        None if size is None else _values.size(size),
        None if crop is None else [_values.whole("crop", part) for part in crop],
    )
    return Reading(
        board=puzzle.board(),
        has_numbers=not puzzle.names_goal,
        grid=Box(*grid),
        cells=tuple(Box(*cell) for cell in cells),
        doubtful=tuple(doubtful),
    )
