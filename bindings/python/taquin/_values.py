"""Checks the caller's values, and puts them in the extension's terms."""

import functools
import numbers
from collections.abc import Callable, Iterable
from typing import Any, Literal, SupportsFloat

from . import _engine

# A number, or a letter or "?" as a string. With Any, code for numbered boards need not rule those out.
Label = int | Any
Size = int | tuple[int, int] | str
Blank = int | Literal["max"]
Metric = Literal["single", "multi"]
Notation = Literal["blank", "tile", "number"]
Device = Literal["auto", "cpu", "gpu"]
Stop = Literal["time", "nodes", "memory", "signal"]
Heuristic = Literal["misplaced", "manhattan", "conflicts", "walking", "tables"]
OwnHeuristic = Callable[[tuple[int, ...]], SupportsFloat]

_NO_LIMITS = _engine.Limits(None, None, False)
_AUTOMATIC = _engine.Search(b"auto", None, None, None, [], 0, False)
_FOREVER = 1e9  # Seconds. Much more would overflow a clock that counts nanoseconds.


def whole(name: str, value: object, least: int = 0, most: int = 2**31 - 1) -> int:
    if isinstance(value, int | numbers.Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


def text(name: str, value: object) -> bytes:
    if not isinstance(value, str):
        raise ValueError(f"{name} must be a string, not {type(value).__name__}")
    return value.encode()


def move_options(metric: Metric | None, notation: Notation = "blank") -> _engine.MoveOptions:
    return _move_options(None if metric is None else text("metric", metric), text("notation", notation))


_move_options = functools.lru_cache(_engine.MoveOptions)


def _weight(value: object) -> float:
    if isinstance(value, numbers.Real):
        return float(value)
    raise ValueError(f"weight must be a number, not {value!r}")


def search(
    method: str,
    heuristic: Heuristic | OwnHeuristic | None,
    weight: float | None = None,
    partition: Iterable[Iterable[int]] | None = None,
    slots: int | None = None,
    exhaust: bool = False,
) -> _engine.Search:
    if method == "auto" and heuristic is None and weight is None and partition is None and not (slots or exhaust):
        return _AUTOMATIC
    return _engine.Search(
        text("method", method),
        None if heuristic is None or callable(heuristic) else text("heuristic", heuristic),
        heuristic if callable(heuristic) else None,
        None if weight is None else _weight(weight),
        [] if partition is None else [[whole("a tile of partition", tile) for tile in group] for group in partition],
        0 if slots is None else whole("slots", slots, 1, 2**62),
        bool(exhaust),
    )


def size(value: Size) -> bytes:
    if isinstance(value, tuple | list) and len(value) == 2:
        return f"{whole('rows', value[0])}x{whole('cols', value[1])}".encode()
    return str(value).encode()


def blank(value: Blank | None) -> bytes | None:
    if value is None:
        return None
    return b"max" if value == "max" else b"%d" % whole("blank", value)


def distance(value: int | tuple[int, int]) -> tuple[int, int]:
    ends = value if isinstance(value, tuple | list) and len(value) == 2 else (value, value)
    least = whole("distance", ends[0])
    return least, whole("the end of distance", ends[1], least)


def _seconds(value: object) -> float:
    if isinstance(value, numbers.Real) and float(value) >= 0:
        return min(float(value), _FOREVER)
    raise ValueError(f"time_limit must be a number of seconds, 0 or more, not {value!r}")


def limits(time_limit: float | None, node_limit: int | None, optimal: bool) -> _engine.Limits:
    if time_limit is None and node_limit is None and not optimal:
        return _NO_LIMITS
    return _engine.Limits(
        None if time_limit is None else _seconds(time_limit),
        None if node_limit is None else whole("node_limit", node_limit, most=2**64 - 1),
        bool(optimal),
    )
