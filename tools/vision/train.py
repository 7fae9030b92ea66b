#!/usr/bin/python3
"""Trains src/vision/digits.bin. It needs Debian's python3-numpy and python3-pil, and libopenblas0 to be quick."""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
from fonts import families
from glyphs import NO_DIGIT, SIDE, Floats, samples
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
# src/vision/digits.cpp has the same.
WIDTHS = SIDE * SIDE, 128, 64, NO_DIGIT + 1
BATCH = 256


def forward(layers: list[Floats], glyphs: Floats) -> list[Floats]:
    """What goes into each layer, and last the chance of each class. A layer's last row is its bias."""
    values = [glyphs]
    for layer in layers:
        sums = values[-1] @ layer[:-1] + layer[-1]
        values.append(np.maximum(sums, 0))
    odds = np.exp(sums - sums.max(1, keepdims=True))
    return [*values[:-1], odds / odds.sum(1, keepdims=True)]


def gradients(layers: list[Floats], glyphs: Floats, classes: NDArray[np.int64]) -> list[Floats]:
    *inputs, error = forward(layers, glyphs)
    error[np.arange(len(classes)), classes] -= 1
    found = []
    for layer, values in zip(layers[::-1], inputs[::-1], strict=True):
        found.append(np.vstack([values.T @ error, error.sum(0)]) / len(classes))
        if values is not glyphs:
            error = np.where(values > 0, error @ layer[:-1].T, np.float32(0))
    return found[::-1]


def train(glyphs: Floats, classes: NDArray[np.int64], steps: int) -> list[Floats]:
    """AdamW, at a rate that falls to zero."""
    rng = np.random.default_rng(1)
    layers = [rng.standard_normal((m + 1, n), np.float32) * (2 / m) ** 0.5 for m, n in pairwise(WIDTHS)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(steps):
        rate = 3e-3 * min(step / 200, 1 - step / steps)
        batch = rng.integers(0, len(classes), BATCH)
        slopes = gradients(layers, glyphs[batch], classes[batch])
        for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-12 - square)
            layer -= rate * (mean / np.sqrt(square) + 0.1 * layer)
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=ROOT / "build/fonts", help="where the fonts are unpacked")
    parser.add_argument("--out", type=Path, default=ROOT / "src/vision/digits.bin")
    parser.add_argument("--glyphs", type=int, default=300_000)
    parser.add_argument("--steps", type=int, default=25_000)
    options = parser.parse_args()

    layers = train(*samples(families(options.fonts, held_out=False), options.glyphs, seed=1), options.steps)
    # Each layer is its unit as a float, then its rows as signed bytes.
    with options.out.open("wb") as out:
        for layer in layers:
            unit = np.abs(layer).max() / 127
            layer[:] = np.round(layer / unit) * unit
            out.write(np.array(unit, "<f4").tobytes() + np.round(layer / unit).astype(np.int8).tobytes())

    glyphs, classes = samples(families(options.fonts, held_out=True), 10_000, seed=2)
    right = forward(layers, glyphs)[-1].argmax(1) == classes
    digits = classes != NO_DIGIT
    print(f"held-out fonts: {right[digits].mean():.2%} of digits right, {right[~digits].mean():.2%} of other shapes")


if __name__ == "__main__":
    main()
