#!/usr/bin/env python3
"""Measures whether ten times the input costs ten times the CPU time, and prints TSV.

    bench/scaling.py --boards 20000 --cells 100000

Each command runs on that many seeded boards, or on one board of that many cells, and on ten times as many. A time is
the least of a few runs, less that of a run on one small board. Exits with 1 if a ratio is above --most.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench import children_cpu, print_row


@dataclass
class Call:
    arguments: list[str]
    text: str = ""


class Meter:
    def __init__(self, taquin: str, repeat: int) -> None:
        self.taquin, self.repeat = taquin, repeat

    def output(self, call: Call) -> str:
        command = [self.taquin, *call.arguments]
        return subprocess.run(command, input=call.text, stdout=subprocess.PIPE, text=True, check=True).stdout

    def cpu(self, call: Call) -> float:
        times = []
        with tempfile.TemporaryFile("w+") as source:
            source.write(call.text)
            for _ in range(self.repeat):
                source.seek(0)
                before = children_cpu()
                subprocess.run([self.taquin, *call.arguments], stdin=source, stdout=subprocess.DEVNULL, check=True)
                times.append(children_cpu() - before)
        return min(times)


def generate(size: str, count: int, *flags: str) -> Call:
    return Call(["generate", "--size", size, "--count", str(count), "--seed", "1", *flags])


def by_boards(meter: Meter) -> dict[str, Callable[[int], Call]]:
    def solve(count: int) -> Call:
        return Call(["solve", "--json", "--threads", "1"], meter.output(generate("3", count)))

    return {
        "generate 4x4": lambda count: generate("4", count),
        "generate 4x4 --unique": lambda count: generate("4", count, "--unique"),
        "check 4x4 lines": lambda count: Call(["check"], meter.output(generate("4", count))),
        "check 4x4 grids": lambda count: Call(["check"], meter.output(generate("4", count)).replace("/", "\n")),
        "solve 3x3": solve,
        "verify 3x3": lambda count: Call(["verify"], meter.output(solve(count))),
    }


def by_cells(meter: Meter) -> dict[str, Callable[[int], Call]]:
    def board(cells: int, *flags: str) -> str:
        # 250 columns stay the same, so that the cells grow exactly tenfold.
        return meter.output(generate(f"{cells // 250}x250" if cells >= 500 else "2", 1, *flags))

    return {
        "check a line": lambda cells: Call(["check"], board(cells)),
        "check a grid": lambda cells: Call(["check"], board(cells).replace("/", "\n")),
        "check JSON": lambda cells: Call(["check", "--json"], board(cells, "--json")),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--taquin", default=str(Path(__file__).resolve().parents[1] / "build" / "taquin"))
    parser.add_argument("--boards", type=int, default=20_000)
    parser.add_argument("--cells", type=int, default=100_000)
    parser.add_argument("--repeat", type=int, default=3)
    parser.add_argument("--most", type=float, default=15, help="the highest ratio that passes")
    options = parser.parse_args()
    meter = Meter(options.taquin, options.repeat)

    worst = 0.0
    print_row("work", "unit", "count", "cpu_s", "tenfold_cpu_s", "ratio")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TAQUIN_CACHE"] = cache
        meter.output(Call(["tables", "build", "--size", "3"]))
        for unit, count, cases in ("boards", options.boards, by_boards), ("cells", options.cells, by_cells):
            for name, make in cases(meter).items():
                start_up = meter.cpu(make(1))
                small, large = (max(meter.cpu(make(size)) - start_up, 1e-6) for size in (count, 10 * count))
                print_row(name, unit, count, f"{small:.4f}", f"{large:.4f}", f"{large / small:.1f}")
                worst = max(worst, large / small)
    return int(worst > options.most)


if __name__ == "__main__":
    sys.exit(main())
