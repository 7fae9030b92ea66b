"""The commands that need no search: check, verify, generate, rank and unrank; and tables."""

import json
from pathlib import Path

from command import EASY, HARD, UNSOLVABLE, CommandTest


class CheckTest(CommandTest):
    def test_fix(self):
        answer = self.answer("check", UNSOLVABLE, "--fix", code=1)
        self.assertEqual((answer["solvable"], answer["reaches"]), (False, ["snail"]))
        self.call("check", *answer["fixed"])
        self.call("check", self.text("check", UNSOLVABLE, "--fix", code=1).splitlines()[-1])


class VerifyTest(CommandTest):
    def test_takes_notation_and_metric_from_json(self):
        for flags in "", "--notation tile --compact", "--notation number", "--metric multi":
            solved = self.answer("solve", HARD, *flags.split())
            verdict = self.answer("verify", stdin=json.dumps(solved))
            self.assertEqual((verdict["length"], verdict["result"]), (solved["length"], solved["goal"]))

    def test_failures_teach(self):
        self.assertIn("--notation tile", self.answer("verify", EASY, "--moves", "LL", code=1)["reason"])
        self.assertIn("--notation number", self.refusal("verify", EASY, "--moves", "7 8"))
        verdict = self.answer("verify", EASY, "--moves", "RRR", code=1)
        self.assertEqual((verdict["solved"], verdict["length"]), (False, 2))
        self.assertIn("3", verdict["reason"])

    def test_an_illegal_tile_after_the_goal_fails(self):
        self.call("verify", EASY, "--notation", "number", "--moves", "7 8 1", code=1)

    def test_where_moves_come_from(self):
        self.call("verify", EASY, "--moves-file", self.file("moves.txt", "r2\n"))
        self.call("verify", EASY, "--moves-file", "-", stdin="RR")
        self.call("verify", "1 2/3 0", "--moves", "")
        self.call("verify", stdin=self.text("solve", UNSOLVABLE, "--json", code=1), code=1)
        self.assertIn("--moves", self.refusal("verify", EASY))
        self.assertIn("both", self.refusal("verify", "--moves-file", "-"))

    def test_a_moves_file_has_a_line_for_each_board(self):
        boards = f"{HARD}\n1 2/3 0\n{UNSOLVABLE}\n1 1/2 0\n1 2 3/4 0 8/7 6 5\n"
        for flags in [], ["--all"], ["--notation", "number", "--all"]:
            moves = self.text("solve", "--print", "moves", *flags, stdin=boards, code=2)
            for encoding in "utf-8-sig", "utf-16":
                (self.folder / "moves").write_bytes(moves.replace("\n", "\r\n").encode(encoding))
                verdicts = self.objects("verify", "--moves-file", "moves", *flags[:-1], stdin=boards, code=2)
                self.assertEqual([verdict.get("solved") for verdict in verdicts], [True, True, False, None, True])
                self.assertEqual([verdict.get("length") for verdict in verdicts], [31, 0, 0, None, 6])
        self.assertIn("board 2", self.refusal("verify", EASY, EASY, "--moves-file", self.file("one", "RR\n")))
        self.assertIn("more lines", self.refusal("verify", EASY, EASY, "--moves-file", self.file("three", "RR\n" * 3)))
        self.call("verify", EASY, "--moves-file", self.file("wrapped", "R\nR\n"))

    def test_reads_the_tiles_that_solve_lists(self):
        lines = self.text("solve", HARD, "--metric", "multi").splitlines()
        tiles = next(line for line in lines if line.startswith("Slide")).split(":")[1]
        verdict = self.answer("verify", HARD, "--metric", "multi", "--notation", "number", "--moves", tiles)
        self.assertEqual(verdict["length"], len(tiles.split()))


class ScrambleTest(CommandTest):
    def test_generate_writes_what_the_flag_reads(self):
        for flags in "--size 3", "--size 2x4 --notation number", "--size 3 --goal snail --notation tile":
            made = self.answer("generate", "--seed", 1, "--distance", 9, *flags.split())
            moves = self.text("generate", "--seed", 1, "--distance", 9, "--print", "scramble", *flags.split()).strip()
            read = self.answer("check", "--scramble", moves, *flags.split())
            self.assertEqual((read["board"], read["goal"]), (made["board"], made["goal"]))
            self.assertEqual(len(moves.split() if "number" in flags else moves), 9)

    def test_is_a_known_path(self):
        moves = "U9L9D8R8U7L7D6R6"
        for command in "solve", "hint":
            answer = self.answer(command, "--size", 10, "--scramble", moves, "--node-limit", 0)
            self.assertLessEqual(answer["length"], 60)

    def test_refusals(self):
        self.assertIn("--size", self.refusal("check", "--scramble", "UL"))
        self.assertIn("--notation", self.refusal("check", "--scramble", "UL", "--size", 3, "--goal", "snail"))
        self.assertIn("both", self.refusal("check", EASY, "--scramble", "UL", "--size", 3))


class GenerateTest(CommandTest):
    def test_plain_output_means_the_same_puzzle(self):
        for flags in [
            "--size 2x3",
            "--size 1x4",
            "--size 4x1",
            "--size 3 --blank max",
            "--size 3 --blank 9",
            "--size 3 --goal snail",
            "--size 3 --blank 4 --goal ordered",
            "--goal 321/054",
        ]:
            with self.subTest(flags):
                arguments = ["generate", "--seed", 1, "--count", 5, *flags.split()]
                read = self.objects("check", stdin=self.text(*arguments))
                for made, back in zip(self.objects(*arguments), read, strict=True):
                    self.assertEqual(made.pop("seed"), 1)
                    self.assertEqual(made, {name: back[name] for name in made})

    def test_a_fresh_seed_survives_json(self):
        made = self.answer("generate")
        self.assertLess(made["seed"], 2**53)
        self.assertEqual(self.answer("generate", "--seed", made["seed"]), made)

    def test_unique_is_refused_before_any_board(self):
        self.assertEqual(len(set(self.text("generate", "--size", 2, "--unique", "--count", 11).splitlines())), 11)
        out, err = self.call("generate", "--size", 2, "--unique", "--count", 12, code=2)
        self.assertEqual(out, "")
        self.assertIn("11", err)

    def test_distance(self):
        made = self.objects("generate", "--size", 3, "--distance", "10..12", "--metric", "multi", "--count", 9)
        solved = self.objects("solve", "--metric", "multi", stdin="\n".join(map(json.dumps, made)))
        self.assertEqual([board["length"] for board in made], [board["length"] for board in solved])
        self.assertLessEqual({board["length"] for board in made}, {10, 11, 12})
        self.assertIn("31", self.refusal("generate", "--size", 3, "--distance", 32))
        self.assertIn("--distance", self.refusal("generate", "--distance", "5..3"))
        self.call("generate", "--size", 5, "--distance", 120, "--node-limit", 1000, code=3)


class RankTest(CommandTest):
    def test_round_trip(self):
        self.assertEqual(self.text("rank", "123804765"), "46685\n")
        self.assertEqual(self.text("unrank", "--size", 3, 46685), "1 2 3/8 0 4/7 6 5\n")
        large = str(10**24)
        self.assertEqual(self.answer("rank", stdin=self.text("unrank", "--size", 5, large, "--json"))["rank"], large)

    def test_limits(self):
        self.assertIn("34", self.refusal("rank", self.hard_board()))
        self.refusal("unrank", "--size", 2, 24)


class TablesTest(CommandTest):
    def test_life_of_a_table(self):
        self.assertEqual(self.objects("tables", "list"), [])
        built = self.objects("tables", "build", "--size", 4, "--memory", "16M")
        self.assertTrue(built)
        self.assertCountEqual(self.objects("tables", "verify"), built)
        self.assertEqual(self.objects("tables", "remove", "--size", 5), [])

        Path(built[0]["path"]).write_bytes(b"no table")
        damaged = [table["path"] for table in self.objects("tables", "verify", code=1) if "damage" in table]
        self.assertEqual(damaged, [built[0]["path"]])
        self.call("tables", "remove")
        self.assertEqual(self.objects("tables", "list"), [])
