"""Reviews, known paths, and hints for a player who does not wait."""

import json

from command import EASY, UNSOLVABLE, CommandTest


class ReviewTest(CommandTest):
    def test_names_the_mistake_and_what_was_better(self):
        answer = self.answer("review", EASY, "--moves", "4 4 7 8", "--notation", "number")
        self.assertEqual((answer["remaining"], answer["mistakes"], answer["excess"]), ([2, 3, 2, 1, 0], [0], 2))
        self.assertEqual(answer["advice"][0]["better"], {"tile": 7, "move": "7", "steps": 1})
        self.assertEqual(answer["best"]["moves"], "7 8")
        self.assertEqual(self.answer("solve", stdin=json.dumps(answer))["length"], 2)

    def test_judges_the_moves_that_could_be_made(self):
        answer = self.answer("review", EASY, "--moves", "RDR", code=1)
        self.assertEqual((answer["solved"], answer["remaining"]), (False, [2, 1]))
        self.assertNotIn("excess", answer)
        self.assertFalse(self.answer("review", UNSOLVABLE, "--moves", "U", code=1)["best"]["solvable"])
        self.assertIn("Unsolvable", self.text("review", UNSOLVABLE, code=1))
        self.assertIn("Already solved", self.text("review", "1 2/3 0"))

    def test_a_proof_that_a_limit_stops(self):
        game = self.text("solve", self.hard_board(), "--json", "--time-limit", 0)
        answer = self.answer("review", "--optimal", "--node-limit", 1000, stdin=game, code=3)
        self.assertEqual((answer["proven"], answer["stopped"]), (False, "nodes"))
        self.assertIn("not all proven", self.text("review", "--node-limit", 1000, stdin=game))

    def test_each_board_of_a_batch_starts_from_its_own_moves(self):
        boards = self.text("generate", "--size", 6, "--seed", 1, "--count", 3)
        known = self.objects("solve", "--node-limit", 300_000, stdin=boards)
        quick = self.objects("solve", "--node-limit", 0, stdin=boards)
        del known[1]["moves"]
        for command in "solve", "hint":
            again = self.objects(command, "--node-limit", 0, stdin="".join(json.dumps(line) + "\n" for line in known))
            self.assertEqual([a["length"] for a in again], [a["length"] for a in (known[0], quick[1], known[2])])
            given = self.answer(command, boards.splitlines()[0], "--node-limit", 0, "--moves", known[0]["moves"])
            self.assertEqual(given["length"], known[0]["length"])
