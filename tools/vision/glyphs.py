"""Draws glyphs as src/vision/marks.cpp cuts them out of a tile: ink from 0 to 1, whatever the colours were."""

import random
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

SIDE = 20
NO_DIGIT = 10
LETTERS = "ACEFHKMNPRUVWXYacdefhkmnprtuvwxy#%&*+<=>?@"
Floats = NDArray[np.float32]


@cache
def text_image(file: Path, text: str, stroke: int) -> Image.Image:
    font = ImageFont.truetype(str(file), 44)
    image = Image.new("L", (120, 80))
    ImageDraw.Draw(image).text((60, 40), text, 255, font, anchor="mm", stroke_width=stroke)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    return image.crop((left - 10, top - 7, right + 10, bottom + 7))


def styled(rng: random.Random, file: Path, text: str) -> Image.Image:
    """Plain, heavy, hollow or with a shadow."""
    style = rng.random()
    image = text_image(file, text, 0 if style < 0.7 else rng.choice([1, 1, 2]))
    if style > 0.92:
        image = ImageChops.subtract(image.filter(ImageFilter.MaxFilter(3)), image.filter(ImageFilter.MinFilter(3)))
    elif style < 0.08:
        image = ImageChops.lighter(image, ImageChops.offset(image, rng.randint(0, 2), rng.randint(1, 2)))
    return image


def pair(rng: random.Random, file: Path) -> Image.Image:
    """Two digits that touch."""
    first, second = (text_image(file, rng.choice("01123456789"), 0) for _ in range(2))
    start = first.width - 20 + rng.randint(-2, 2)
    image = Image.new("L", (start + second.width, max(first.height, second.height)))
    image.paste(first)
    image.paste(255, (start, 0), second)
    return image


def blot(rng: random.Random) -> Image.Image:
    """What a picture, a frame or the hole of a digit leaves."""
    size = rng.randint(14, 60), 44
    if rng.random() < 0.75:
        grain = rng.randint(2, 7), rng.randint(2, 7)
        noise = Image.frombytes("L", grain, rng.randbytes(grain[0] * grain[1]))
        return noise.resize(size, Image.Resampling.BICUBIC).crop((-8, -6, size[0] + 8, 50))
    image = Image.new("L", (70, 60))
    filled = rng.random() < 0.6
    box = 10, 8, 10 + (rng.randint(22, 50) if filled else rng.randint(43, 50)), 52
    ImageDraw.Draw(image).rounded_rectangle(box, rng.randint(0, 10) * 2, 255 * filled, 255, rng.randint(1, 4))
    return image


def no_digit(rng: random.Random, file: Path) -> Image.Image:
    kind = rng.random()
    if kind < 0.3:
        return pair(rng, file)
    if kind < 0.45:
        return text_image(file, rng.choice(LETTERS), 0)
    if kind < 0.6:
        image = text_image(file, rng.choice("02345689"), 0)
        middle = round(image.width * rng.uniform(0.46, 0.54))
        half = image.crop(rng.choice([(0, 0, middle, image.height), (middle, 0, image.width, image.height)]))
        return half.crop((-8, 0, half.width + 8, half.height))
    return blot(rng)


def on_screen(rng: random.Random, noise: np.random.Generator, image: Image.Image) -> Floats:
    """Slants, shrinks and blurs it, adds noise, and parts ink from ground at some level."""
    slant, tilt, taper = rng.gauss(0, 0.07), rng.gauss(0, 0.04), rng.gauss(0, 0.002)
    skew = 1, slant, -slant * image.height / 2, tilt, 1, -tilt * image.width / 2, 0, taper
    image = image.transform(image.size, Image.Transform.PERSPECTIVE, skew, Image.Resampling.BILINEAR)
    if rng.random() < 0.5:
        scale = rng.uniform(0.28, 0.8)
        small = round(image.width * scale), round(image.height * scale)
        image = image.resize(small, Image.Resampling.BOX).resize(image.size, Image.Resampling.BILINEAR)
    ink = np.asarray(image, np.float32)
    ink = ink / max(ink.max(), 1) + noise.standard_normal(ink.shape, np.float32) * rng.uniform(0, 0.05)
    level = rng.uniform(0.25, 0.68)
    return np.clip((ink - level) / (2 * min(level, 1 - level)) + 0.5, 0, 1)


def framed(rng: random.Random, ink: Floats) -> Floats:
    """As tall as the square, and in its middle."""
    rows, cols = (np.flatnonzero((ink > 0.5).any(axis)) for axis in (1, 0))
    square = np.zeros((SIDE, SIDE), np.float32)
    if len(rows) > 4:
        left, top, right, bottom = cols[0], rows[0], cols[-1] + 1, rows[-1] + 1
        slips = [rng.gauss(0, 0.6) for _ in range(4)]
        width = max((bottom - top) * rng.uniform(0.85, 1.2), right - left)
        middle = (left + right) / 2
        box = middle - width / 2 + slips[0], top + slips[1], middle + width / 2 + slips[2], bottom + slips[3]
        twice = Image.fromarray(ink).transform((2 * SIDE,) * 2, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
        square[:] = np.asarray(twice.reduce(2))
    return square.ravel()


def samples(families: list[list[Path]], count: int, seed: int) -> tuple[Floats, NDArray[np.int64]]:
    """Glyphs, and the class of each. Every family has the same share."""
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    classes = np.minimum(noise.integers(0, 14, count), NO_DIGIT)
    glyphs = np.empty((count, SIDE * SIDE), np.float32)
    for index, wanted in enumerate(classes):
        file = rng.choice(rng.choice(families))
        image = no_digit(rng, file) if wanted == NO_DIGIT else styled(rng, file, str(wanted))
        glyphs[index] = framed(rng, on_screen(rng, noise, image))
    return glyphs, classes
