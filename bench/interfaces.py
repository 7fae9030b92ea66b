#!/usr/bin/env python3
"""Times solve, hint, check and generate through the command, C, Python and JavaScript, and prints TSV.

Each figure is the least CPU time of a board, in microseconds, on one thread. The command gets a file of boards; the
libraries get a call for each, with its labels in an array. All have the same seeded boards, and large ones get their
first path. It needs the C library in the build folder, the Python package installed, and scripts/build-js.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from bench import print_row, timed

HERE = Path(__file__).resolve().parent
DRIVERS = HERE / "drivers"


class Case(NamedTuple):
    work: str
    side: int
    boards: int


CASES = [
    *(Case(work, 3, 100_000) for work in ("solve", "hint", "check", "generate")),
    *(Case(work, 100, 10) for work in ("solve", "hint")),
    *(Case(work, 1000, 3) for work in ("check", "generate")),
]


def through_command(taquin: str, case: Case) -> float:
    generate = [taquin, "generate", "--size", str(case.side), "--seed", "1", "--count", str(case.boards)]
    if case.work == "generate":
        return timed(generate).cpu
    flags = [] if case.work == "check" else ["--threads", "1", *["--time-limit", "0"] * (case.side > 4)]
    return timed([taquin, case.work, "--json", *flags], timed(generate).output).cpu


def through_driver(driver: list[str], case: Case) -> float:
    return float(json.loads(timed([*driver, *map(str, case)]).output))


def c_driver(build: Path, folder: str) -> list[str]:
    library = next(build.rglob("libtaquin-c.so")).resolve()
    include = HERE.parent / "bindings" / "c" / "include"
    program = f"{folder}/driver"
    flags = ["-O2", f"-I{include}", "-o", program, f"-Wl,-rpath,{library.parent}"]
    subprocess.run(["cc", str(DRIVERS / "driver.c"), str(library), *flags], check=True)
    return [program]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--build", type=Path, default=HERE.parent / "build")
    parser.add_argument("--through", nargs="+", choices=["c", "python", "js"], default=["c", "python", "js"])
    parser.add_argument("--repeat", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="of the counts of boards")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        drivers = {"python": [sys.executable, str(DRIVERS / "driver.py")], "js": ["node", str(DRIVERS / "driver.mjs")]}
        if "c" in options.through:
            drivers["c"] = c_driver(options.build, folder)
        print_row("work", "size", "command", *options.through)
        for full in CASES:
            case = full._replace(boards=max(round(full.boards * options.scale), 1))
            runs = [
                [through_command(str(options.build / "taquin"), case)]
                + [through_driver(drivers[name], case) for name in options.through]
                for _ in range(options.repeat)
            ]
            least = (1e6 * min(seconds) / case.boards for seconds in zip(*runs, strict=True))
            print_row(case.work, f"{case.side}x{case.side}", *least)


if __name__ == "__main__":
    main()
