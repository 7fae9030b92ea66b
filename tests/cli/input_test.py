"""What the input states about a board reaches the answer."""

import json

from command import EASY, CommandTest


class StatedTest(CommandTest):
    def test_the_id_comes_back(self):
        for command in "solve", "check", "hint", "verify", "rank":
            text = f'name,board,moves\n"a ""b"" é",{EASY},RR\n7,1 1/2 0,\n'
            self.assertEqual([answer["id"] for answer in self.objects(command, stdin=text, code=2)], ['a "b" é', "7"])

    def test_each_board_has_its_own_metric_unless_the_flag_gives_one(self):
        text = "".join(json.dumps({"board": EASY, "metric": metric}) + "\n" for metric in ("multi", None, "multi"))
        for command in "solve", "hint":
            answers = self.objects(command, stdin=text)
            self.assertEqual([(a["length"], a["metric"]) for a in answers], [(1, "multi"), (2, "single"), (1, "multi")])
            self.assertEqual([a["length"] for a in self.objects(command, "--metric", "single", stdin=text)], [2] * 3)

    def test_a_goal_has_the_blank_of_its_board(self):
        board, goal = "0 1 2/3 4 5/6 x 7", "0 1 2/3 4 5/6 7 8"
        self.assertEqual(self.answer("solve", board, "--goal", goal)["length"], 1)
        self.assertEqual(self.answer("solve", board, goal, "--pairs", "start-goal")["length"], 1)
        self.assertEqual(self.answer("solve", stdin="board,blank\n0 1 2/3 4 5/6 8 7,8\n")["length"], 1)

    def test_any_mark_for_the_blank(self):
        self.assertEqual(self.answer("solve", "1 2/b 3", "--blank", "b", "--goal", "1 2/3 0")["length"], 1)
        self.assertEqual(self.answer("solve", 1, 2, "-", 3)["length"], 1)
        self.assertIn("--blank", self.refusal("generate", "--blank", "b"))
