"""The answers of solve and hint."""

import json

from command import EASY, HARD, UNSOLVABLE, CommandTest

TWO_WAYS = "1 2 3/4 0 8/7 6 5"


class SolveTest(CommandTest):
    def test_json_fields(self):
        answer = self.answer("solve", EASY)
        wanted = {
            **{"rows": 3, "cols": 3, "board": [1, 2, 3, 4, 5, 6, 0, 7, 8], "goal": [1, 2, 3, 4, 5, 6, 7, 8, 0]},
            **{"blank": 0, "solvable": True, "length": 2, "lower_bound": 2, "optimal": True, "moves": "RR"},
            **{"notation": "blank", "metric": "single"},
        }
        self.assertEqual({name: answer.pop(name) for name in wanted}, wanted)
        self.assertEqual(set(answer), {"method", "device", "seconds", "root_bound", "nodes", "expanded"})
        self.assertGreater(self.answer("solve", EASY, "--method", "bfs-linear")["probes"], 0)

    def test_unsolvable(self):
        answer = self.answer("solve", UNSOLVABLE, code=1)
        self.assertEqual((answer["solvable"], answer["length"]), (False, None))
        for word in answer["reason"][1:], "--goal snail", "--fix":
            self.assertIn(word, self.text("solve", UNSOLVABLE, code=1))

    def test_notations(self):
        for flags, moves in ("blank", "RR"), ("tile", "LL"), ("number", "7 8"), ("tile --compact", "L2"):
            self.assertEqual(self.text("solve", EASY, "--print", "moves", "--notation", *flags.split()), moves + "\n")

    def test_prefer_is_in_the_chosen_notation(self):
        for notation, order, moves in [
            ("blank", "RDLU", "RDLURD"),
            ("blank", "DRLU", "DRULDR"),
            ("tile", "LUDR", "LURDLU"),
            ("tile", "ULDR", "ULDRUL"),
        ]:
            self.assertEqual(self.answer("solve", TWO_WAYS, "--notation", notation, "--prefer", order)["moves"], moves)

    def test_all_says_whether_the_list_was_cut(self):
        whole = self.answer("solve", TWO_WAYS, "--all")
        self.assertEqual((sorted(whole["solutions"]), whole["truncated"]), (["DRULDR", "RDLURD"], False))
        cut = self.answer("solve", TWO_WAYS, "--all", "--max-solutions", 1)
        self.assertEqual((len(cut["solutions"]), cut["truncated"]), (1, True))

    def test_steps(self):
        last = [1, 2, 3, 4, 5, 6, 7, 8, 0]
        self.assertEqual(self.answer("solve", EASY, "--steps")["steps"], [[1, 2, 3, 4, 5, 6, 7, 0, 8], last])
        self.assertEqual(self.answer("solve", EASY, "--steps", "--metric", "multi")["steps"], [last])

    def test_drawings_read_back(self):
        for board in HARD, "1/0/2", "[[1,0,2]]", "0 1 2/3 4 5/6 _ 7", self.hard_board():
            with self.subTest(board):
                lines = self.text("solve", board, "--time-limit", 0).splitlines(keepends=True)
                drawing = "".join(line for line in lines if line[0] in "+|")
                self.assertEqual(self.answer("check", stdin=drawing), self.answer("check", board))

    def test_only_optimal_makes_a_limit_a_failure(self):
        board = self.hard_board()
        self.assertIn("not proven", self.text("solve", board, "--time-limit", 0))
        for command in "solve", "hint":
            self.assertFalse(self.answer(command, board, "--optimal", "--node-limit", 1000, code=3)["optimal"])

    def test_the_highest_exit_code_wins(self):
        self.call("solve", UNSOLVABLE, "1 1/2 0", code=2)
        self.call("solve", UNSOLVABLE, self.hard_board(), "1 1/2 0", "--optimal", "--time-limit", 0, code=3)

    def test_a_refused_board_keeps_its_place(self):
        too_wide = json.dumps({"rows": 1, "cols": 257, "board": list(range(257))})
        out, err = self.call("solve", "--json", stdin=f"{EASY}\n{too_wide}\n1 1/2 0\n{HARD}\n", code=2)
        answers = [json.loads(line) for line in out.splitlines()]
        self.assertEqual(
            [(a.get("length"), a.get("line")) for a in answers], [(2, None), (None, 2), (None, 3), (31, None)]
        )
        self.assertIn("256", err)


class HintTest(CommandTest):
    def test_best_moves_in_each_notation(self):
        for flags, tile, move in [
            ("", 7, "R"),
            ("--notation tile", 7, "L"),
            ("--notation number", 7, "7"),
            ("--metric multi", 8, "R"),
        ]:
            self.assertEqual(self.answer("hint", EASY, *flags.split())["best"], [{"tile": tile, "move": move}])

    def test_ends_of_a_game(self):
        self.assertEqual(self.answer("hint", "1 2/3 0")["best"], [])
        self.assertFalse(self.answer("hint", UNSOLVABLE, code=1)["solvable"])

    def test_a_known_path_is_never_lost(self):
        known = self.answer("solve", self.hard_board(), "--node-limit", 200_000, "--notation", "tile")
        self.assertLessEqual(self.answer("hint", "--time-limit", 0, stdin=json.dumps(known))["length"], known["length"])
