"""What release 1.0.0 wrote, and every later one must still give or read. If this fails, the code is wrong."""

import hashlib
import shutil
import sys
import unittest

from command import ROOT, CommandTest

GOLDEN = ROOT / "tests" / "cli" / "golden"


class SeedTest(CommandTest):
    def test_the_first_boards(self):
        for line in (GOLDEN / "seeds.tsv").read_text().splitlines()[1:]:
            flags, boards = line.split("\t")
            with self.subTest(flags):
                made = self.objects("generate", "--count", 2, *flags.split())
                self.assertEqual(", ".join(" ".join(map(str, answer["board"])) for answer in made), boards)

    def test_long_series_and_large_boards(self):
        for flags, digest in [
            ("--size 4 --seed 1 --count 10000", "a0b8e75098e5161a"),
            ("--size 2x4 --seed 1 --unique --count 20159", "d1c4cc76a2420d0d"),
            ("--size 300x200 --seed 1", "8aaaefa244f7d911"),
        ]:
            self.assertEqual(hashlib.sha256(self.text("generate", *flags.split()).encode()).hexdigest()[:16], digest)


class CheckpointTest(CommandTest):
    def test_of_solve(self):
        shutil.copy(ROOT / "tests" / "solver" / "version1.checkpoint", self.folder / "proof")
        board = "15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2"
        answer = self.answer("solve", board, "--checkpoint", "proof", "--node-limit", 0)
        self.assertEqual((answer["lower_bound"], answer["length"]), (70, 72))

    @unittest.skipUnless(sys.byteorder == "little", "they are in the byte order of the machine")
    def test_of_enumerate(self):
        for name, space, stored, farther in [
            ("whole-single", "--size 2x3", 9, 99),
            ("whole-multi", "--size 3x2 --metric multi", 5, 99),
            ("near-single", "--size 4", 4, 10),
            ("near-multi", "--size 4 --metric multi", 2, 6),
        ]:
            with self.subTest(name):
                shutil.copy(GOLDEN / f"{name}.checkpoint", self.folder / name)
                flags = ["enumerate", *space.split(), "--memory", "64M", "--max-distance"]
                self.assertIn(f"already at distance {stored}", self.refusal(*flags, 1, "--checkpoint", name))
                self.assertEqual(self.answer(*flags, farther, "--checkpoint", name), self.answer(*flags, farther))
