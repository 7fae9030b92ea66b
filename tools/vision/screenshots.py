"""Draws screenshots of imaginary games, with the truth about each. It needs Pillow."""

import io
import random
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
Picture = Image.Image
WORDS = "New game", "Moves: 12", "Time 0:48", "File  Edit  View  Help", "Best 215", "Shuffle", "Level 3", "Undo"


@dataclass
class Shot:
    file: bytes
    rows: int
    cols: int
    # For each cell, the cell where its tile belongs; and the blank's.
    places: list[int]
    missing: int
    # Of each cell's tile: left, top, right, bottom.
    boxes: list[tuple[float, ...]]
    whole: Picture | None


def colour(rng: random.Random, low: int = 0, high: int = 255) -> Colour:
    if rng.random() < 0.3:
        return shade((0, 0, 0), rng.randint(low, high))
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


def shade(base: Colour, by: int) -> Colour:
    red, green, blue = (max(0, min(255, part + by)) for part in base)
    return red, green, blue


def tinted(grey: Picture, black: Colour, white: Colour) -> Picture:
    return ImageOps.colorize(grey, f"rgb{black}", f"rgb{white}")


def shuffled(rng: random.Random, rows: int, cols: int, missing: int) -> list[int]:
    places, blank = list(range(rows * cols)), missing
    for _ in range(40 * (rows * cols) ** 2 // 10 + rng.randint(0, 1)):
        row, col = divmod(blank, cols)
        steps = [(row > 0, -cols), (row < rows - 1, cols), (col > 0, -1), (col < cols - 1, 1)]
        to = blank + rng.choice([step for legal, step in steps if legal])
        places[blank], places[to], blank = places[to], places[blank], to
    return places


def cartoon(rng: random.Random) -> Picture:
    """Flat shapes on a graded sky."""
    sky = tinted(Image.linear_gradient("L").resize((900, 900)), colour(rng), colour(rng))
    draw = ImageDraw.Draw(sky)
    for _ in range(rng.randint(12, 40)):
        x, y, reach = rng.randint(0, 900), rng.randint(0, 900), rng.randint(50, 300)
        if rng.random() < 0.5:
            draw.ellipse((x - reach, y - reach * 0.7, x + reach, y + reach * 0.7), colour(rng))
        else:
            corners = [(x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)) for _ in range(4)]
            draw.polygon(corners, colour(rng))
    return sky


def numbered_faces(rng: random.Random, count: int, size: tuple[int, int], font_file: Path) -> list[Picture]:
    dark = rng.random() < 0.5
    palette = [colour(rng, 0, 120) if dark else colour(rng, 150) for _ in range(rng.choice([1, 1, 2, 4]))]
    ink = colour(rng, 205) if dark else colour(rng, 0, 70)
    corner = rng.random() < 0.12
    height = rng.uniform(0.24, 0.3) if corner else rng.uniform(0.3, 0.62 if count <= 100 else 0.42)
    font = ImageFont.truetype(str(font_file), max(12, round(min(size) * height)))
    place, anchor = ((size[0] * 0.16, size[1] * 0.16), "lt") if corner else ((size[0] / 2, size[1] / 2), "mm")
    finish, lettering = rng.choice(["flat", "flat", "graded", "wood"]), rng.random()
    faces = []
    for index in range(count):
        base = rng.choice(palette)
        grain = Image.linear_gradient("L") if finish == "graded" else Image.frombytes("L", (3, 30), rng.randbytes(90))
        by = 0 if finish == "flat" else 22
        face = tinted(grain.resize(size, Image.Resampling.BICUBIC), shade(base, by), shade(base, -by))
        draw, text = ImageDraw.Draw(face), str(index + 1)
        if lettering < 0.12:
            draw.text((place[0] + 1, place[1] + 2), text, shade(base, -70 if dark else 70), font, anchor)
        outline = 1 if lettering > 0.9 else 0
        draw.text(place, text, ink, font, anchor, stroke_width=outline, stroke_fill="black" if dark else "white")
        faces.append(face)
    return faces


def framed(rng: random.Random, faces: list[Picture], gap: int, must_show: bool) -> Picture:
    """Gives the faces an outline or a bevel, and returns the mask of their corners."""
    width, height = faces[0].size
    frame = rng.choice(["outline", "bevel"] + ([] if must_show and gap == 0 else ["none", "none"]))
    radius = round(min(width, height) * rng.choice([0, 0, 0.06, 0.15])) if gap else 0
    thickness, tone, strength = rng.randint(1, max(1, width // 22)), rng.choice([0, 128, 255]), rng.randint(60, 200)
    for face in faces:
        draw = ImageDraw.Draw(face, "RGBA")
        if frame == "outline":
            tint = 255 - tone if must_show and abs(sum(face.getpixel((0, 0))) / 3 - tone) < 50 else tone
            draw.rounded_rectangle((0, 0, width - 1, height - 1), radius, None, (tint,) * 3 + (strength,), thickness)
        for i in range(thickness if frame == "bevel" else 0):
            draw.line([(i, height - 1 - i), (i, i), (width - 1 - i, i)], (255, 255, 255, strength))
            draw.line([(i, height - 1 - i), (width - 1 - i, height - 1 - i), (width - 1 - i, i)], (0, 0, 0, strength))
    mask = Image.new("L", (3 * width, 3 * height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 3 * width - 1, 3 * height - 1), 3 * radius, 255)
    return mask.reduce(3)


def window(rng: random.Random, size: tuple[int, int], font: Path) -> Picture:
    """With a title bar, and buttons along the top and the bottom."""
    ground = colour(rng)
    image = Image.new("RGB", size, ground)
    draw, letters = ImageDraw.Draw(image), ImageFont.truetype(str(font), rng.randint(12, 20))
    ink = "black" if sum(ground) > 380 else "white"
    draw.rectangle((0, 0, size[0], 28), shade(ground, rng.choice([-40, 40])))
    draw.text((10, 4), rng.choice(WORDS), ink, letters)
    for top in 34, size[1] - 36:
        step = rng.randint(90, 150)
        for left in range(8, min(size[0] - step, 4 * step), step):
            draw.rounded_rectangle((left, top, left + step - 8, top + 28), 4, shade(ground, 20), shade(ground, -60))
            draw.text((left + 6, top + 4), rng.choice(WORDS)[:8], ink, letters)
    return image


def on_screen(rng: random.Random, board: Picture, font: Path, wallpaper: Picture) -> tuple[Picture, int, int]:
    """The board alone, in a window, on a phone or on a desktop; and where it lies."""
    scene = rng.choice(["alone", "window", "window", "phone", "desktop"])
    if scene == "alone":
        return board, 0, 0
    if scene == "phone":
        x = rng.randint(0, 20)
        size = board.width + 2 * x, max(2 * board.width, board.height + 200)
    else:
        x = rng.randint(4, 90)
        size = board.width + x + rng.randint(4, 160), board.height + rng.randint(120, 220)
    screen, y = window(rng, size, font), rng.randint(70, size[1] - board.height - 42)
    screen.paste(board, (x, y))
    if scene != "desktop":
        return screen, x, y
    desk = wallpaper.resize((max(1366, size[0] + 100), max(768, size[1] + 60)))
    for other in window(rng, (rng.randint(300, 700), rng.randint(200, 500)), font), screen:
        left, top = rng.randint(0, desk.width - other.width), rng.randint(0, desk.height - other.height)
        desk.paste(other, (left, top))
    return desk, left + x, top + y


def draw_shot(rng: random.Random, font: Path, wallpaper: Picture, whole: Picture | None) -> Shot:
    """Of the pieces of `whole`, or else of numbered tiles."""
    shapes = [(3, 3), (3, 3), (4, 4), (4, 4), (4, 4), (5, 5), (5, 5), (3, 4), (5, 4)]
    rows, cols = rng.choice(shapes + ([] if whole else [(6, 6), (8, 8), (2, 3)]))
    count, width = rows * cols, rng.randint(44, 130 if cols < 6 else 70)
    height = width if rng.random() < 0.85 else round(width * rng.uniform(0.75, 1.3))
    gap, margin = rng.choice([0, 0, 1, 2, 3, 5, 8]), rng.choice([0, 2, 6, 12, 24])
    missing = count - 1
    if whole:
        missing = rng.choice([missing] * 4 + [0, cols - 1, count - cols])
        # The gaps either part the pieces or cover the picture between them.
        across, down = (side + gap * (rng.random() < 0.3) for side in (width, height))
        whole = ImageOps.fit(whole, (cols * across, rows * down))
        corners = [(place % cols * across, place // cols * down) for place in range(count)]
        faces = [whole.crop((x, y, x + width, y + height)) for x, y in corners]
    else:
        faces = numbered_faces(rng, count, (width, height), font)
    own = faces[0].getpixel((width // 2, 2))
    ground = colour(rng) if rng.random() < 0.7 else shade(own, -40 if sum(own) > 380 else 40)
    mask = framed(rng, faces, gap, must_show=not whole)

    size = cols * (width + gap) - gap + 2 * margin, rows * (height + gap) - gap + 2 * margin
    board, places = Image.new("RGB", size, ground), shuffled(rng, rows, cols, missing)
    spots = [(margin + cell % cols * (width + gap), margin + cell // cols * (height + gap)) for cell in range(count)]
    for spot, place in zip(spots, places, strict=True):
        if place != missing:
            board.paste(faces[place], spot, mask)

    screen, left, top = on_screen(rng, board, font, wallpaper)
    scale = rng.choice([1, 1, 1, 0.8, 1.25, 1.5, 2])
    screen = screen.resize((round(screen.width * scale), round(screen.height * scale)), Image.Resampling.BICUBIC)
    if rng.random() < 0.08:
        screen = screen.filter(ImageFilter.GaussianBlur(0.7))
    file = io.BytesIO()
    kind = rng.choice(["png", "png", "jpeg", "webp"])
    screen.save(file, kind, quality=rng.randint(70, 95), compress_level=1, method=0)
    edges = [(left + x, top + y, left + x + width, top + y + height) for x, y in spots]
    return Shot(file.getvalue(), rows, cols, places, missing, [tuple(scale * at for at in box) for box in edges], whole)
