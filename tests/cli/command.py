"""Runs the built command, which $TAQUIN names, with a cache of its own."""

import json
import os
import resource
import select
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TAQUIN = os.path.abspath(os.environ.get("TAQUIN", ROOT / "build" / "taquin"))

# Only a hang takes this long.
PATIENCE = 300

EASY = "1 2 3/4 5 6/0 7 8"
HARD = "8 6 7/2 5 4/3 0 1"
UNSOLVABLE = "1 2 3/4 5 6/8 7 0"


def default_signals():
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP:
        signal.signal(number, signal.SIG_DFL)


def limited(kind, amount):
    """For `preexec_fn`."""
    return lambda: resource.setrlimit(kind, (amount, amount))


needs_address_limit = unittest.skipIf("TAQUIN_SANITIZED" in os.environ, "a sanitizer reserves terabytes of addresses")


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "TAQUIN_CACHE": str(self.folder / "cache"), "TERM": "xterm"}
        self.environment.pop("NO_COLOR", None)

    def start(self, *arguments, **options):
        pipe = subprocess.PIPE
        options = {"stdin": pipe, "stdout": pipe, "stderr": pipe, "preexec_fn": default_signals, **options}
        command = [TAQUIN, *map(str, arguments)]
        child = subprocess.Popen(command, env=self.environment, cwd=self.folder, bufsize=0, **options)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.kill)
        return child

    def call(self, *arguments, stdin="", code=0, **options):
        """Gives standard output and standard error."""
        child = self.start(*arguments, **options)
        out, err = child.communicate(stdin if isinstance(stdin, bytes) else stdin.encode(), timeout=PATIENCE)
        self.assertEqual(child.returncode, code, err)
        return out.decode(), err.decode(errors="replace")

    def text(self, *arguments, **options):
        return self.call(*arguments, **options)[0]

    def objects(self, *arguments, **options):
        return [json.loads(line) for line in self.text(*arguments, "--json", **options).splitlines()]

    def answer(self, *arguments, **options):
        (only,) = self.objects(*arguments, **options)
        return only

    def refusal(self, *arguments, **options):
        return self.call(*arguments, code=2, **options)[1]

    def next_line(self, child):
        self.assertTrue(select.select([child.stdout], [], [], PATIENCE)[0], "no answer came")
        return child.stdout.readline().decode()

    def file(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def hard_board(self):
        """One that no test has the time to prove."""
        return self.text("generate", "--size", 6, "--seed", 1).strip()
