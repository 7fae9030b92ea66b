#!/usr/bin/env python3
"""Draws the output of `bench.py lengths` or `bench.py boards` as SVG.

    bench/plot.py < docs/lengths.tsv > docs/lengths.svg
"""

import csv
import math
import re
import sys
from collections import defaultdict
from html import escape

WIDTH, HEIGHT = 720, 420
LEFT, RIGHT, TOP, BOTTOM = 70, 630, 20, 360
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"]

Row = dict[str, str]


def read_rows() -> list[Row]:
    """Leaves out comments, which fill no row, and the further headers of runs that were joined."""
    rows = csv.DictReader(sys.stdin, delimiter="\t")
    return [row for row in rows if None not in row.values() and list(row) != list(row.values())]


def escaped(words: str) -> str:
    """XML cannot hold most control characters at all."""
    return escape(re.sub("[\0-\x08\x0b-\x1f\ufffe\uffff]", "\ufffd", words))


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escaped(words)}</text>'


def axes(across: str, up: str, columns: dict[str, float], levels: dict[str, float]) -> list[str]:
    """`columns` and `levels` give the place of each mark."""
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for mark, level in levels.items():
        parts += [f'<path d="M{LEFT} {level:.0f}H{RIGHT}" stroke="#ddd"/>', text(LEFT - 8, level + 4, mark, "end")]
    parts += [text(column, BOTTOM + 20, mark) for mark, column in columns.items()]
    parts += [text((LEFT + RIGHT) / 2, BOTTOM + 45, across)]
    return [*parts, f'<g transform="rotate(-90)">{text(-(TOP + BOTTOM) / 2, 22, up)}</g>']


def draw_boards(rows: list[Row]) -> list[str]:
    """A dot for each board, which shows its name under the pointer."""
    dots = [(int(row["length"]), math.log10(max(1, int(row["nodes"]))), row["id"]) for row in rows]
    lengths, powers, _ = zip(*dots, strict=True)
    shortest, span = min(lengths), max(lengths) - min(lengths) or 1
    lowest, highest = math.floor(min(powers)), math.floor(max(powers)) + 1

    def x(length: int) -> float:
        return float(LEFT + (RIGHT - LEFT) * (length - shortest) / span)

    def y(power: float) -> float:
        return float(BOTTOM - (BOTTOM - TOP) * (power - lowest) / (highest - lowest))

    columns = {str(length): x(length) for length in range(shortest, shortest + span + 1, math.ceil(span / 10))}
    parts = axes("length", "nodes", columns, {f"1e{power}": y(power) for power in range(lowest, highest + 1)})
    for length, power, name in dots:
        place = f'cx="{x(length):.0f}" cy="{y(power):.0f}"'
        parts += [f'<circle {place} r="4" fill="{COLOURS[0]}"><title>{escaped(name)}</title></circle>']
    return parts


def draw_lengths(rows: list[Row]) -> list[str]:
    curves: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for row in rows:
        curves[row["size"]].append((float(row["seconds"]), float(row["over_manhattan"])))
    times = sorted({seconds for curve in curves.values() for seconds, _ in curve})
    highest = math.ceil(5 * max(ratio for curve in curves.values() for _, ratio in curve) + 0.01) / 5

    def x(seconds: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(seconds / times[0]) / (math.log(times[-1] / times[0]) or 1)

    def y(ratio: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (ratio - 1) / (highest - 1)

    columns = {f"{seconds:g}": x(seconds) for seconds in times}
    levels = {f"{fifths / 5:.1f}": y(fifths / 5) for fifths in range(5, round(5 * highest) + 1)}
    parts = axes("seconds a board", "length over Manhattan distance", columns, levels)
    label_y = math.inf
    for number, (size, curve) in enumerate(sorted(curves.items(), key=lambda item: item[1][-1][1])):
        colour = COLOURS[number % len(COLOURS)]
        points = " ".join(f"{x(seconds):.0f},{y(ratio):.0f}" for seconds, ratio in curve)
        label_y = min(label_y - 15, y(curve[-1][1]) + 4)
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>']
        parts += [text(RIGHT + 8, label_y, size, "start", colour)]
    return parts


def draw(rows: list[Row]) -> list[str]:
    if rows and "nodes" in rows[0]:
        return draw_boards(rows)
    # The scale of times is logarithmic.
    return draw_lengths([row for row in rows if float(row["seconds"]) > 0])


def main() -> int:
    try:
        parts = draw(read_rows())
    except (KeyError, ValueError):
        print("give the output of `bench.py lengths` or `bench.py boards` on standard input", file=sys.stderr)
        return 2
    font = 'font-family="sans-serif" font-size="14"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" {font}>')
    print(*parts, "</svg>", sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
