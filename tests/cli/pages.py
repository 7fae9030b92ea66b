"""Finds the examples in the README and the docs."""

import re
from collections.abc import Iterator
from pathlib import Path

from command import ROOT

PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page: Path, language: str) -> Iterator[tuple[int, list[str]]]:
    """Each fenced block of that language: the number of its first line, and its lines."""
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(rf"^( *)```{language}\n(.*?)^\1```$", text, re.MULTILINE | re.DOTALL):
        lines = [line.removeprefix(found[1]) for line in found[2].splitlines()]
        yield text.count("\n", 0, found.start(2)) + 1, lines
