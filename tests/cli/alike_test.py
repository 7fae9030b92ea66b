"""The commands on goals with look-alike tiles, letters and free cells."""

import json

from command import CommandTest

WORD = ("E T E/_ E S", "--goal", "S E E/E T _")
ROW = "1 2 3/? ? ?/? ? ?"


class AlikeTest(CommandTest):
    def test_answers_read_back(self):
        for flags in "", "--notation tile --compact", "--notation number", "--metric multi --notation number":
            solved = self.answer("solve", *WORD, *flags.split())
            self.assertEqual(solved["board"], ["E", "T", "E", 0, "E", "S"])
            verdict = self.answer("verify", stdin=json.dumps(solved))
            self.assertEqual((verdict["length"], verdict["result"]), (solved["length"], solved["goal"]))

    def test_letters_are_drawn_and_listed(self):
        for metric in "single", "multi":
            lines = self.text("solve", *WORD, "--metric", metric, "--steps").splitlines()
            self.assertEqual(lines[1:3], ["| E | T | E |", "|   | E | S |"])
            self.assertRegex(next(line for line in lines if line.startswith("Move 1")), "slide [EST] ")
            tiles = next(line for line in lines if line.startswith("Slide")).split(":", 1)[1]
            self.call("verify", *WORD, "--notation", "number", "--moves", tiles)
        self.assertIn(self.answer("hint", *WORD)["best"][0]["tile"], "EST")

    def test_a_hint_says_which_alike_tile(self):
        hint = self.answer("hint", "E T E/_ E S", "--goal", "_ T E/E E S", "--notation", "number")
        self.assertEqual(hint["best"], [{"tile": "E", "move": "E:down"}])

    def test_a_board_that_fits_needs_no_moves(self):
        self.assertTrue(self.answer("verify", "1 2 3/0 8 7/6 5 4", "--goal", ROW)["solved"])

    def test_generated_boards_carry_their_goal(self):
        boards = self.text("generate", "--goal", ROW, "--distance", "9", "--count", "3")
        self.assertEqual([answer["length"] for answer in self.objects("solve", stdin=boards)], [9] * 3)

    def test_a_scramble_gives_its_board_again(self):
        goal = ("--goal", "A A B/B C _")
        scramble = self.text("generate", *goal, "--seed", "1", "--print", "scramble").strip()
        board = self.answer("generate", *goal, "--seed", "1")["board"]
        self.assertEqual(self.answer("check", *goal, "--scramble", scramble)["board"], board)

    def test_what_needs_more_is_refused(self):
        self.assertIn("rank", self.refusal("rank", *WORD))
        self.assertIn("rank", self.refusal("unrank", "5", "--goal", ROW))
        self.assertIn("one board", self.refusal("generate", "--goal", ROW, "--print", "scramble"))
        self.assertIn("at home", self.refusal("generate", "--goal", ROW, "--blank-home"))
        self.assertIn("checkpoint", self.refusal("enumerate", "--goal", ROW, "--checkpoint", "file"))
