"""What a course needs: the working, the counts of the textbook methods, and their comparison."""

import csv
import io
from xml.etree import ElementTree

from command import EASY, HARD, UNSOLVABLE, CommandTest


class LessonsTest(CommandTest):
    def test_the_working_reads_back_as_json(self):
        for command in "check", "rank":
            line = self.text(command, HARD, "--explain", "--json")
            self.assertIn("working", line)
            self.assertEqual(self.answer("solve", stdin=line)["length"], 31)
        self.assertNotIn("inversions", self.answer("check", "1 1/2 0", "--goal", "1 2/1 0"))

    def test_a_traced_rank_is_that_of_the_rank_command(self):
        for step in self.answer("solve", "4 1 2/5 6 3", "--method", "bfs-rank", "--trace", 3)["trace"][1:]:
            self.assertEqual(self.text("rank", "--size", "2x3", *step["board"]), f"{step['rank']}\n")

    def test_exhausting(self):
        flags = "solve", UNSOLVABLE, "--exhaust", "--method"
        answer = self.answer(*flags, "bfs-rank", code=1)
        self.assertEqual((answer["solvable"], answer["stored"], answer["bytes"]), (False, 181_440, 45_360))
        self.assertEqual(self.answer(*flags, "astar", "--node-limit", 100, code=3)["stopped"], "nodes")
        self.assertIn("--method", self.refusal(*flags, "idastar"))
        self.assertEqual(self.answer("solve", EASY, "--exhaust", "--method", "bfs-rank")["length"], 2)

    def test_a_full_table_is_an_error_in_its_place(self):
        full, solved = self.objects("solve", HARD, EASY, "--method", "bfs-linear", "--slots", 100, code=2)
        self.assertIn("full", full["error"])
        self.assertEqual(solved["slots"], 100)
        too_many = "--slots", 10**9, "--memory", "64M"
        self.assertIn("memory", self.refusal("solve", EASY, "--method", "bfs-linear", *too_many))

    def test_greedy_gives_its_own_path_and_no_proof(self):
        answer = self.answer("solve", "--method", "greedy", stdin=self.text("solve", HARD, "--json"))
        self.assertGreater(answer["length"], 31)
        self.assertEqual((answer["optimal"], "stopped" in answer), (False, False))
        self.assertLessEqual(answer["lower_bound"], 31)

    def test_options_that_suit_no_method_are_refused(self):
        for flags in "--slots 9", "--trace 1", "--exhaust", "--weight 2", "--method greedy --all":
            self.assertIn("--method", self.refusal("solve", EASY, *flags.split()))
        self.assertIn("weight", self.refusal("solve", EASY, "--method", "weighted-astar", "--weight", 0.5))
        self.assertIn("distance", self.refusal("generate", "--unsolvable", "--distance", 3))


class MarkingTest(CommandTest):
    def test_each_kind_of_answer(self):
        answers = [
            (EASY, "RR", "2", "correct"),
            (EASY, "right right", "2.0", "correct"),
            (EASY, "", "2 moves", "correct"),
            (EASY, "2", "", "correct"),
            (EASY, "RR", "NA", "correct"),
            (EASY, "RR", "\N{FULLWIDTH DIGIT TWO}", "correct"),
            (EASY, "RR", "2.5", "miscounted"),
            (EASY, "RLRR", "4", "longer"),
            (EASY, "RR", "3", "miscounted"),
            (EASY, "RR", "two", "miscounted"),
            (EASY, "R", "2", "wrong"),
            (EASY, "", "4", "wrong"),
            (EASY, "who knows", "", "wrong"),
            (EASY, "unsolvable", "", "wrong"),
            (EASY, "", "", "missing"),
            (UNSOLVABLE, "Unsolvable.", "", "correct"),
            (UNSOLVABLE, "", "-1", "correct"),
            (UNSOLVABLE, "", "No solution", "correct"),
            (UNSOLVABLE, "UL", "2", "wrong"),
            (UNSOLVABLE, "", "", "missing"),
        ]
        table = "Name;Board;Moves;Claimed length\n" + "".join("x;" + ";".join(row[:3]) + "\n" for row in answers)
        marks = [row[3] for row in answers]
        self.assertEqual([one["mark"] for one in self.objects("review", "--marks", stdin=table, code=1)], marks)
        rows = csv.DictReader(io.StringIO(self.text("review", "--csv", stdin=table, code=1)))
        self.assertEqual([row["mark"] for row in rows], marks)

    def test_one_board_for_the_whole_class(self):
        table = "Homework 1\nname,moves,length\nA,RR,2\nB,,3\n"
        full = self.objects("review", "--board", EASY, stdin=table, code=1)
        marks = [(one["id"], one["mark"], one["claimed"]) for one in full]
        self.assertEqual(marks, [("A", "correct", 2), ("B", "wrong", 3)])

    def test_no_unproven_answer_is_correct(self):
        line = self.text("solve", self.hard_board(), "--time-limit", 0, "--json")
        self.assertEqual(self.answer("review", "--marks", "--time-limit", 0, stdin=line)["mark"], "unproven")

    def test_a_name_stays_text(self):
        table = 'name,moves\n"=1+1, ""x""\x1b",RR\n'
        (row,) = csv.DictReader(io.StringIO(self.text("review", "--board", EASY, "--csv", stdin=table)))
        self.assertEqual(row["name"], "\'=1+1, \"x\"\\x1b")
        self.assertNotIn("\x1b", self.text("review", "--board", EASY, stdin=table))


class CompareTest(CommandTest):
    def test_each_row_sums_what_solve_gives(self):
        boards = self.text("generate", "--size", "2x4", "--count", 5, "--seed", 1)
        methods = {
            "auto": [],
            "bfs-bidirectional": ["--method", "bfs-bidirectional"],
            "weighted-astar:misplaced:1.5": ["--method", "weighted-astar", "--heuristic", "misplaced", "--weight", 1.5],
        }
        table = self.text("compare", "--methods", ", ".join(methods).upper(), "--csv", stdin=boards)
        for row, (name, flags) in zip(csv.DictReader(io.StringIO(table)), methods.items(), strict=True):
            alone = self.objects("solve", *flags, stdin=boards)
            self.assertEqual((row["method"], row["boards"]), (name, "5"))
            for column, field in [("length", "length"), ("proven", "optimal")] + [("stored", "stored")] * bool(flags):
                self.assertEqual(int(row[column]), sum(answer[field] for answer in alone))

    def test_a_stopped_method_has_no_length(self):
        slow, quick = self.objects("compare", HARD, "--methods", "bfs-rank,greedy", "--node-limit", 5000, code=3)
        self.assertEqual((slow["stopped"], slow["length"], quick["stopped"], quick["proven"]), (1, None, 0, 0))

    def test_a_method_that_refuses_a_board_is_left_out(self):
        board = self.text("generate", "--size", 5, "--distance", 5)
        self.assertEqual(self.answer("compare", "--methods", "bfs-rank,astar", stdin=board, code=2)["method"], "astar")

    def test_bad_methods(self):
        for methods in "dfs", "bfs-rank:manhattan", "astar:2", "astar:manhattan:tables", "weighted-astar:nan", ",":
            self.assertIn("--methods", self.refusal("compare", EASY, "--methods", methods))
        self.assertIn("--slots", self.refusal("compare", EASY, "--methods", "astar", "--slots", 9))

    def test_a_chart(self):
        self.call("compare", EASY, "--draw", "chart.svg")
        self.assertIn("greedy", "".join(ElementTree.parse(self.folder / "chart.svg").getroot().itertext()))
