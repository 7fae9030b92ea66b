"""Flags, and the rules that make boards of arguments."""

from command import EASY, HARD, UNSOLVABLE, CommandTest


class UsageTest(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.text("--version"), r"^taquin \d+\.\d+\.\d+\n$")
        overview = self.text("--help")
        for command in "solve check generate verify hint rank unrank tables play".split():
            self.assertIn(command, overview)
            self.assertIn(f"Examples:\n  taquin {command}", self.text(command, "--help"))
        self.assertEqual(self.text("help", "solve"), self.text("solve", "-h"))

    def test_bad_usage_names_its_cause(self):
        for arguments, cause in [
            ([], "solve, check"),
            (["slove"], "slove"),
            (["solve", "--fast"], "--fast"),
            (["check", "--steps"], "--steps"),
            (["generate", "4x4"], "4x4"),
            (["solve", "--goal"], "--goal"),
            (["solve", "--goal", "spiral"], "snail"),
            (["solve", "--method", "magic"], "idastar"),
            (["solve", "--json", "--print", "length"], "not both"),
            (["solve", "--method", "bfs-rank", "--heuristic", "manhattan"], "--method"),
            (["tables"], "list"),
            (["unrank", 0], "--size"),
            (["play"], "terminal"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.refusal(*arguments))

    def test_bad_values_name_their_flag(self):
        for flag, values in {
            "--memory": ["lots", "0", "-1G", "5X", "1e30"],
            "--time-limit": ["-1", "nan", "inf", "2h", ""],
            "--node-limit": ["-1", "1.5", "9" * 20],
            "--threads": ["0", "100000"],
            "--prefer": ["UDL", "UUDD", "UDLRU"],
            "--partition": ["a,b", "/"],
            "--size": ["0", "3x", "4294967297x2"],
            "--blank": ["-1", "min"],
            "--max-solutions": ["0"],
        }.items():
            for value in values:
                with self.subTest(flag=flag, value=value):
                    self.assertIn(flag, self.refusal("solve", EASY, flag, value))

    def test_values_ignore_letter_case(self):
        flags = "--goal Blank-Last --notation TILE --print Moves --metric Single --method IDAstar --prefer udlr"
        self.assertEqual(self.text("solve", EASY, *flags.split(), "--size", "3X3", "--memory=1.5gib"), "LL\n")


class OperandTest(CommandTest):
    def lengths(self, *arguments, **options):
        return self.text("solve", "--print", "length", *arguments, **options).split()

    def test_boards_files_and_standard_input_keep_their_order(self):
        name = self.file("boards.txt", f"{HARD}\n{UNSOLVABLE}\n")
        self.assertEqual(self.lengths(EASY, name, "-", stdin="1 2/0 3", code=1), ["2", "31", "unsolvable", "1"])

    def test_cells_as_arguments_are_one_board(self):
        self.file("8", EASY)
        self.assertEqual(self.lengths(*"867254301"), ["31"])
        self.assertEqual(self.lengths(*"1 2 3 / 4 x 5".split()), ["1"])
        self.assertEqual(self.lengths("1203", "1230"), ["1", "0"])
        self.assertEqual(self.refusal("check", 1, 1, 2, 0).count("\n"), 1)

    def test_a_file_comes_before_a_board_of_its_name(self):
        self.assertEqual(self.lengths(self.file("1230", HARD)), ["31"])
        self.assertEqual(self.lengths(self.file("check", HARD)), ["31"])
        self.assertEqual(self.lengths("--", self.file("--json", HARD)), ["31"])

    def test_json_as_an_argument_stays_whole(self):
        self.assertEqual(self.lengths("[[4,1,2],[5,0,3]]", "[1,2,0,3]"), ["5", "1"])

    def test_messages_name_the_file(self):
        self.assertIn("no such file: bords.txt", self.refusal("solve", "bords.txt"))
        self.assertIn("bad.txt: line 2", self.refusal("solve", self.file("bad.txt", f"{EASY}\n1 1/2 0\n")))
        self.assertIn("directory", self.refusal("solve", self.folder))

    def test_a_bad_argument_keeps_its_place(self):
        self.assertEqual(self.lengths(EASY, "nothing.txt", "1 2 3", HARD, code=2), ["2", "error", "error", "31"])

    def test_goal_as_name_board_or_file(self):
        for goal in "snail", "123804765", "1 2 3/8 x 4/7 6 5", self.file("goal.txt", "1 2 3\n8 0 4\n7 6 5\n"):
            self.assertEqual(self.lengths("283104765", "--goal", goal), ["4"])

    def test_blank_applies_to_a_goal_that_marks_none(self):
        for goal in "0 1/2 3", "1 2/3 x", "0 1/2 x":
            self.assertEqual(self.lengths("0 1/3 2", "--blank", 3, "--goal", goal), ["1"])

    def test_pairs_span_arguments(self):
        start, goal = self.file("start.txt", "2 8 3\n1 0 4\n7 6 5\n"), "123804765"
        for operands in ["start-goal", start, goal], ["goal-start", goal, start]:
            self.assertEqual(self.answer("solve", "--pairs", *operands)["board"], [2, 8, 3, 1, 0, 4, 7, 6, 5])
        self.assertIn("pair", self.refusal("solve", "--pairs", "start-goal", start, goal, goal))
