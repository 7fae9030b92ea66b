"""Runs each `console` block of the README and the docs.

A command follows "$ ", and goes on in lines that start with "> ". The lines after it are what it must write, to
standard output and standard error together. "..." stands for any text within a line or, alone, for any number of
lines. The commands of a page share a folder. Commands that a test cannot run belong in `sh` blocks.
"""

import os
import re
import subprocess
from dataclasses import dataclass, field

from command import PATIENCE, TAQUIN, CommandTest
from pages import PAGES, blocks


@dataclass
class Example:
    line: int
    command: str
    output: list[str] = field(default_factory=list)


def examples(page):
    found = []
    for first, lines in blocks(page, "console"):
        assert lines[0].startswith("$ "), f"{page.name}:{first}: a console block starts with a command"
        for number, line in enumerate(lines, first):
            if line.startswith("$ "):
                found.append(Example(number, line[2:]))
            elif (line == ">" or line.startswith("> ")) and not found[-1].output:
                found[-1].command += "\n" + line[2:]
            else:
                found[-1].output.append(line.rstrip())
    return found


def matches(wanted, output):
    lines = [r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n" for line in wanted]
    return re.fullmatch("".join(lines), "".join(line.rstrip() + "\n" for line in output.splitlines())) is not None


class DocsTest(CommandTest):
    def test_wildcards(self):
        self.assertTrue(matches(["a ... c", "...", "e"], "a b c\nd\nd\ne\n"))
        self.assertTrue(matches(["a", "..."], "a\n"))
        self.assertFalse(matches(["a...c"], "a\nc\n"))
        self.assertFalse(matches(["a"], "a\nb\n"))

    def make_folder(self, page):
        folder = self.folder / page.name
        for name in "build/taquin", "scripts/run":
            (folder / name).parent.mkdir(parents=True)
            (folder / name).symlink_to(TAQUIN)
        return folder

    def test_every_example(self):
        self.assertTrue(any(map(examples, PAGES)))
        self.environment["PATH"] = os.path.dirname(TAQUIN) + os.pathsep + os.environ["PATH"]
        for page in PAGES:
            folder, code = self.make_folder(page), 0
            for example in examples(page):
                with self.subTest(f"{page.name}:{example.line}"):
                    result = subprocess.run(
                        ["bash", "-c", f"(exit {code})\n{example.command}"],  # So that "echo $?" works.
                        cwd=folder,
                        env=self.environment,
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.STDOUT,
                        encoding="utf-8",
                        timeout=PATIENCE,
                    )
                    code = result.returncode
                    self.assertTrue(matches(example.output, result.stdout), f"$ {example.command}\n{result.stdout}")
