#!/usr/bin/env python3
"""Measures taquin from outside, on seeded boards or on a TSV with a `board` column, and prints TSV.

    bench/bench.py speed --size 4 --count 5000 --beside ./other-solver -- --threads 1
    bench/bench.py boards --tsv korf100.tsv --goal blank-first -- --optimal
    bench/bench.py lengths --size 7 --count 5 --seconds 0.1 1 10 -- --threads 2

What follows `--` goes to `taquin solve`. If the TSV has an `optimal` column, every proven length is checked against it.
"""

import argparse
import csv
import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

Answer = dict[str, Any]


@dataclass
class Timing:
    output: str
    cpu: float
    wall: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], text: str = "") -> Timing:
    cpu, wall = children_cpu(), time.monotonic()
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
    return Timing(output, children_cpu() - cpu, time.monotonic() - wall)


def manhattan(answer: Answer) -> int:
    cols, home = answer["cols"], {tile: cell for cell, tile in enumerate(answer["goal"])}
    pairs = [(cell, home[tile]) for cell, tile in enumerate(answer["board"]) if tile != answer["blank"]]
    return sum(abs(a // cols - b // cols) + abs(a % cols - b % cols) for a, b in pairs)


def print_row(*cells: object) -> None:
    table = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    table.writerow(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in cells)
    sys.stdout.flush()


class Bench:
    def __init__(self, options: argparse.Namespace, solve_flags: list[str]) -> None:
        self.options = options
        self.solve_command = [options.taquin, "solve", "--json", "--goal", options.goal, *solve_flags]
        self.rows: list[dict[str, str]] = []
        if options.tsv:
            source = options.tsv.read_text()
            self.rows = list(csv.DictReader(source.splitlines(), delimiter="\t"))[: options.count]
        else:
            draw = ["--size", options.size, "--count", str(options.count or 100), "--seed", options.seed]
            source = timed([options.taquin, "generate", "--goal", options.goal, *draw]).output
        self.puzzles = timed([options.taquin, "check", "--json", "--goal", options.goal], source).output
        self.puzzles = "".join(self.puzzles.splitlines(keepends=True)[: options.count])

    def solve(self, *flags: str) -> tuple[list[Answer], Timing]:
        timing = timed([*self.solve_command, *flags], self.puzzles)
        answers = [json.loads(line) for line in timing.output.splitlines()]
        for row, answer in zip(self.rows, answers, strict=False):
            if "optimal" in row and not answer["lower_bound"] <= int(row["optimal"]) <= answer["length"]:
                sys.exit(f"{row['board']}: the answer contradicts the known length {row['optimal']}")
        return answers, timing

    def speed(self) -> None:
        """Whole processes, taking turns, so that the machine's noise falls on both alike."""
        flat = "".join(" ".join(map(str, json.loads(line)["board"])) + "\n" for line in self.puzzles.splitlines())
        ratios = []
        print_row("solver", "cpu_seconds", "wall_seconds", "mean_length", "mean_nodes")
        for _ in range(self.options.repeat):
            answers, ours = self.solve()
            means = (float(mean(answer[field] for answer in answers)) for field in ("length", "nodes"))
            print_row("taquin", ours.cpu, ours.wall, *means)
            if self.options.beside:
                other = timed(["sh", "-c", self.options.beside], flat)
                print_row("other", other.cpu, other.wall, "", "")
                ratios.append(other.cpu / ours.cpu)
        if ratios:
            print(f"# the other takes {median(ratios):.2f} times taquin's CPU time (median)")

    def boards(self) -> None:
        answers, timing = self.solve()
        print_row("id", "length", "lower_bound", "nodes", "seconds")
        names = [row.get("id", "") for row in self.rows] or [str(number + 1) for number in range(len(answers))]
        for name, answer in zip(names, answers, strict=True):
            print_row(name, answer["length"], answer["lower_bound"], answer["nodes"], float(answer["seconds"]))
        print(f"# the whole process: {timing.cpu:.1f} s of CPU, {timing.wall:.1f} s")

    def lengths(self) -> None:
        print_row("size", "seconds", "mean_length", "over_manhattan")
        for seconds in self.options.seconds:
            answers = self.solve("--time-limit", seconds)[0]
            length = float(mean(answer["length"] for answer in answers))
            size = f"{answers[0]['rows']}x{answers[0]['cols']}"
            print_row(size, seconds, length, length / mean(map(manhattan, answers)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["speed", "boards", "lengths"])
    parser.add_argument("--taquin", default=str(Path(__file__).resolve().parent.parent / "build" / "taquin"))
    parser.add_argument("--size", default="4x4")
    parser.add_argument("--count", type=int, help="100 seeded boards, or all of the TSV, if not given")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--goal", default="blank-last")
    parser.add_argument("--tsv", type=Path)
    parser.add_argument("--repeat", type=int, default=3, help="for speed")
    parser.add_argument("--beside", help="for speed: a shell command that reads one flat board a line")
    parser.add_argument("--seconds", nargs="+", default=["2"], help="for lengths: the time limits to try")
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:split])
    try:
        getattr(Bench(options, words[split + 1 :]), options.measure)()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
