"""Stages, their sheet, and packs of levels."""

import csv
import io
from xml.etree import ElementTree

from command import HARD, UNSOLVABLE, CommandTest


class StagesTest(CommandTest):
    def test_stages_join_up_in_every_notation(self):
        board = self.text("generate", "--seed", 1).strip()
        for notation, gap in ("blank", ""), ("tile", ""), ("number", " "):
            answer = self.answer("solve", board, "--stages", "fringe", "--notation", notation)
            self.assertEqual(gap.join(stage["moves"] for stage in answer["stages"]), answer["moves"])
            self.assertEqual([stage["tiles"] for stage in answer["stages"][:2]], [[1, 2, 3, 4], [5, 9, 13]])

    def test_optimal_asks_for_a_proof_of_each_stage(self):
        board = self.text("generate", "--seed", 1)
        self.assertFalse(self.answer("solve", board, "--stages", "rows", "--optimal")["optimal"])
        self.call("solve", self.hard_board(), "--stages", "rows", "--optimal", "--node-limit", 1000, code=3)

    def test_what_stages_cannot_do_is_refused(self):
        self.assertIn("--all", self.refusal("solve", HARD, "--stages", "rows", "--all"))
        self.assertIn("--goal", self.refusal("solve", HARD, "--stages", "rows", "--goal", "1 2 3/? ? ?/? ? ?"))
        self.assertNotIn("stages", self.answer("solve", UNSOLVABLE, "--stages", "rows", code=1))

    def test_a_sheet_keeps_a_name_as_text(self):
        line = f'{{"id": "<b>&\\u0001", "board": "{HARD}"}}'
        for flags, heading in (["--stages", "rows"], "Rows 2 and 3"), ([], "Move 31"):
            self.call("solve", "--draw", "steps.svg", *flags, stdin=line)
            words = "".join(ElementTree.parse(self.folder / "steps.svg").getroot().itertext())
            self.assertIn("<b>&", words)
            self.assertIn(heading, words)

    def test_a_sheet_overwrites_no_input(self):
        self.assertIn(".svg", self.refusal("solve", "--draw", self.file("boards.txt", HARD)))
        self.assertEqual((self.folder / "boards.txt").read_text(), HARD)
        self.assertIn("missing", self.refusal("solve", HARD, "--draw", "missing/steps.svg"))


class LevelsTest(CommandTest):
    def pack(self, size, distance, count, *flags):
        return "generate", "--size", size, "--distance", distance, "--count", count, "--rising", "--seed", 1, *flags

    def test_lengths_rise_evenly(self):
        for arguments, lengths in [
            (self.pack(3, "1..31", 4), [1, 11, 21, 31]),
            (self.pack(3, "5..21", 3, "--blank-home"), [6, 14, 20]),
            (self.pack("3x4", "2..12", 3, "--metric", "multi"), [2, 7, 12]),
            (self.pack(3, "2..6", 3, "--goal", "1 1 1/2 2 2/3 3 0"), [2, 4, 6]),
        ]:
            levels = self.text(*arguments, "--json")
            self.assertEqual([verdict["length"] for verdict in self.objects("verify", stdin=levels)], lengths)
            self.assertEqual([answer["length"] for answer in self.objects("solve", stdin=levels)], lengths)

    def test_large_levels_need_detours(self):
        for level in self.objects(*self.pack(5, "50..60", 2)):
            cells = [(divmod(cell, 5), divmod(tile - 1, 5)) for cell, tile in enumerate(level["board"]) if tile]
            manhattan = sum(abs(at[0] - home[0]) + abs(at[1] - home[1]) for at, home in cells)
            self.assertEqual(level["excess"], level["length"] - manhattan)
            self.assertGreaterEqual(level["excess"], 8)

    def test_solutions_are_counted(self):
        levels = self.text(*self.pack(3, "20..31", 3), "--json")
        counts = [len(answer["solutions"]) for answer in self.objects("solve", "--all", stdin=levels)]
        self.assertEqual([level["solution_count"] for level in self.objects(*self.pack(3, "20..31", 3))], counts)

    def test_a_table_reads_back(self):
        table = self.text(*self.pack("2x4", "4..20", 3, "--goal", "snail", "--notation", "number", "--csv"))
        self.assertEqual([row["level"] for row in csv.DictReader(io.StringIO(table))], ["1", "2", "3"])
        self.assertEqual([verdict["length"] for verdict in self.objects("verify", stdin=table)], [4, 12, 20])

    def test_a_pack_that_cannot_end_never_begins(self):
        out, err = self.call(*self.pack(3, "10..40", 5), code=2)
        self.assertEqual(out, "")
        self.assertIn("31", err)
        self.assertIn("distance", self.refusal("generate", "--rising"))
