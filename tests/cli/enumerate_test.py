from command import CommandTest


class EnumerateTest(CommandTest):
    def test_the_eight_puzzle(self):
        answer = self.answer("enumerate", "--size", 3)
        self.assertEqual((sum(answer["counts"]), len(answer["counts"]), answer["complete"]), (181440, 32, True))
        self.assertEqual(answer["farthest"], [[6, 4, 7, 8, 5, 0, 3, 2, 1], [8, 6, 7, 2, 5, 4, 3, 0, 1]])
        self.assertEqual((answer["rows"], answer["cols"], answer["blank"], answer["metric"]), (3, 3, 0, "single"))
        self.assertNotIn("board", answer)

    def test_twelve_cells(self):
        for size, greatest, boards in [("3x4", 53, 18), ("2x6", 80, 2)]:
            counts = self.answer("enumerate", "--size", size)["counts"]
            self.assertEqual((sum(counts), len(counts) - 1, counts[-1]), (239500800, greatest, boards))

    def test_the_farthest_boards_are_that_far(self):
        flags = ["--goal", "3 0 1 7/5 2 6 4", "--metric", "multi"]
        answer = self.answer("enumerate", *flags)
        boards = "".join(" ".join(map(str, board)) + "\n" for board in answer["farthest"])
        lengths = self.text("solve", "--size", "2x4", "--print", "length", *flags, stdin=boards).split()
        self.assertEqual(set(lengths), {str(len(answer["counts"]) - 1)})

    def test_a_checkpoint_goes_on_to_a_greater_distance(self):
        flags = ["enumerate", "--size", 4, "--checkpoint", "layers", "--max-distance"]
        self.assertEqual(self.answer(*flags, 4)["counts"], [1, 2, 4, 10, 24])
        answer = self.answer(*flags, 7)
        self.assertEqual((answer["counts"], answer["complete"]), ([1, 2, 4, 10, 24, 54, 107, 212], False))
        self.assertIn("another goal", self.refusal("enumerate", "--size", 3, "--checkpoint", "layers"))

    def test_a_checkpoint_that_cannot_be_written(self):
        self.assertIn("cannot write", self.call("enumerate", "--size", 3, "--checkpoint", "no/folder", code=4)[1])

    def test_refusals(self):
        self.assertIn("--size", self.refusal("enumerate"))
        self.assertIn("5.5 GiB", self.refusal("enumerate", "--size", "2x7", "--memory", "1G"))
        self.assertIn("bytes of memory", self.refusal("enumerate", "--size", 1000))
        self.assertIn("--max-distance", self.refusal("enumerate", "--size", 3, "--max-distance", "far"))
