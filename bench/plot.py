#!/usr/bin/env python3
"""Draws the output of `bench.py lengths` as SVG: bench/plot.py < docs/lengths.tsv > docs/lengths.svg"""

import csv
import math
import sys
from collections import defaultdict

WIDTH, HEIGHT = 720, 420
LEFT, RIGHT, TOP, BOTTOM = 70, 630, 20, 360
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"]

Curves = dict[str, list[tuple[float, float]]]


def read_curves() -> Curves:
    curves: Curves = defaultdict(list)
    for row in csv.DictReader(sys.stdin, delimiter="\t"):
        # The output of several runs may be joined, headers and all.
        if row["size"] != "size" and float(row["seconds"]) > 0:
            curves[row["size"]].append((float(row["seconds"]), float(row["over_manhattan"])))
    return curves


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def draw(curves: Curves) -> list[str]:
    times = sorted({seconds for curve in curves.values() for seconds, _ in curve})
    highest = math.ceil(5 * max(ratio for curve in curves.values() for _, ratio in curve) + 0.01) / 5

    def x(seconds: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(seconds / times[0]) / (math.log(times[-1] / times[0]) or 1)

    def y(ratio: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (ratio - 1) / (highest - 1)

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for fifths in range(5, round(5 * highest) + 1):
        level = y(fifths / 5)
        parts += [f'<path d="M{LEFT} {level:.0f}H{RIGHT}" stroke="#ddd"/>']
        parts += [text(LEFT - 8, level + 4, f"{fifths / 5:.1f}", "end")]
    parts += [text(x(seconds), BOTTOM + 20, f"{seconds:g}") for seconds in times]
    parts += [text((LEFT + RIGHT) / 2, BOTTOM + 45, "seconds a board")]
    parts += [f'<g transform="rotate(-90)">{text(-(TOP + BOTTOM) / 2, 22, "length over Manhattan distance")}</g>']
    label_y = math.inf
    for number, (size, curve) in enumerate(sorted(curves.items(), key=lambda item: item[1][-1][1])):
        colour = COLOURS[number % len(COLOURS)]
        points = " ".join(f"{x(seconds):.0f},{y(ratio):.0f}" for seconds, ratio in curve)
        label_y = min(label_y - 15, y(curve[-1][1]) + 4)
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>']
        parts += [text(RIGHT + 8, label_y, size, "start", colour)]
    return parts


def main() -> None:
    curves = read_curves()
    if not curves:
        sys.exit("give the output of `bench.py lengths` on standard input")
    font = 'font-family="sans-serif" font-size="14"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" {font}>')
    print(*draw(curves), "</svg>", sep="\n")


if __name__ == "__main__":
    main()
