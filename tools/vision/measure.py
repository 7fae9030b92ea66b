#!/usr/bin/python3
"""Measures how well the command reads screenshots, in fonts and photographs that nothing was fitted to."""

import argparse
import json
import random
import resource
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from fonts import families, unpack
from PIL import Image, ImageOps, ImageStat
from screenshots import Shot, cartoon, draw_shot

ROOT = Path(__file__).resolve().parents[2]
PHOTOGRAPHS = "lomiri-wallpapers-16.04"


def by_taquin(command: list[str | Path], shot: Shot) -> str:
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode == 2:
        return "refused"
    answer = json.loads(done.stdout)
    goal = answer["goal"]
    fits = (answer["rows"], answer["cols"]) == (shot.rows, shot.cols) and goal[shot.missing] == 0
    return "right" if fits and [goal[place] for place in shot.places] == answer["board"] else "wrong"


def by_tesseract(file: Path, shot: Shot) -> str:
    """It is given each tile, cut out and dark on light, and may fail on one, which gets the number that is left."""
    tiles, wanted, grey = [], [], Image.open(file).convert("L")
    for (left, top, right, bottom), place in zip(shot.boxes, shot.places, strict=True):
        if place != shot.missing:
            rim = (right - left) / 12
            tile = grey.resize((96, 96), Image.Resampling.BICUBIC, (left + rim, top + rim, right - rim, bottom - rim))
            tile = ImageOps.autocontrast(tile)
            tiles.append(ImageOps.invert(tile) if ImageStat.Stat(tile).median[0] < 128 else tile)
            wanted.append(str(place + 1))
    tiles[0].save(pages := file.with_name("tiles.tif"), save_all=True, append_images=tiles[1:])
    command = ["tesseract", str(pages), "-", "--psm", "7", "-c", "tessedit_char_whitelist=0123456789"]
    text = subprocess.run(command, capture_output=True, text=True, check=True, env={"OMP_THREAD_LIMIT": "1"}).stdout
    misread = sum(page.strip() != number for page, number in zip(text.split("\f"), wanted, strict=False))
    return "right" if misread <= 1 else "refused"


def seconds_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taquin", type=Path, default=ROOT / "build/taquin")
    parser.add_argument("--fonts", type=Path, default=ROOT / "build/fonts", help="where packages are unpacked")
    parser.add_argument("--count", type=int, default=100, help="screenshots of each kind")
    parser.add_argument("--tesseract", action="store_true", help="let it read the numbered ones too")
    options = parser.parse_args()

    fonts = families(options.fonts, held_out=True)
    photographs = [Image.open(file) for file in sorted(unpack(PHOTOGRAPHS, options.fonts).rglob("*.jpg"))]
    for photograph in photographs:
        photograph.thumbnail((1000, 1000))
    tallies: dict[str, Counter[str]] = {}
    seconds: dict[str, float] = {}

    def note(kind: str, start: float, verdict: str) -> None:
        tallies.setdefault(kind, Counter())[verdict] += 1
        seconds[kind] = seconds.get(kind, 0) + seconds_of_children() - start

    with tempfile.TemporaryDirectory() as folder:
        file, whole = Path(folder, "shot"), Path(folder, "whole.jpg")
        check: list[str | Path] = [options.taquin, "check", "--json", file]
        for seed in range(options.count):
            rng = random.Random(seed)
            font, wallpaper = rng.choice(rng.choice(fonts)), rng.choice(photographs).convert("RGB")
            shot = draw_shot(rng, font, wallpaper, None)
            file.write_bytes(shot.file)
            note("numbers", seconds_of_children(), by_taquin(check, shot))
            if options.tesseract:
                note("numbers, by Tesseract", seconds_of_children(), by_tesseract(file, shot))

            picture = cartoon(rng) if seed % 4 == 0 else rng.choice(photographs).convert("RGB")
            shot = draw_shot(rng, font, wallpaper, picture)
            file.write_bytes(shot.file)
            picture.save(whole, quality=90)
            note("pieces, with the whole picture", seconds_of_children(), by_taquin([*check, "--picture", whole], shot))
            note("pieces alone", seconds_of_children(), by_taquin(check, shot))

    for kind, tally in tallies.items():
        counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("right", "refused", "wrong"))
        print(f"{kind}: {counts}; {seconds[kind] / options.count:.2f} s of CPU each")


if __name__ == "__main__":
    main()
