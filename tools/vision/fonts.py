"""The fonts of fonts.txt. Debian's packages are unpacked into a folder, so that none is installed."""

import re
import subprocess
import tempfile
from pathlib import Path

from PIL import ImageFont

# These draw something else in the place of digits.
NOT_DIGITS = re.compile("D050000L|Symbol|Math|Initials|LinBiolinum_K|LinLibertine_I")


def unpack(package: str, folder: Path) -> Path:
    place = folder / package
    if not place.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as download:
            subprocess.run(["apt-get", "download", "-qq", package], cwd=download, check=True)
            subprocess.run(["dpkg", "-x", next(Path(download).iterdir()), place], check=True)
    return place


def has_digits(file: Path) -> bool:
    font = ImageFont.truetype(str(file), 20)
    return len({bytes(font.getmask(digit)) for digit in "0123456789"}) == 10


def families(folder: Path, held_out: bool) -> list[list[Path]]:
    """The font files of each package."""
    found = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        package, *marks = line.split()
        if package != "#" and bool(marks) == held_out:
            files = sorted(unpack(package, folder).rglob("*.[ot]tf"))
            found.append([f for f in files if f.exists() and not NOT_DIGITS.search(f.name) and has_digits(f)])
    return [files for files in found if files]
