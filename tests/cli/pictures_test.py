import math
import re
import resource
import shlex
import time

from command import EASY, CommandTest, limited, needs_address_limit
from images import jpeg, png, webp

BOARD = [4, 1, 3, 7, 2, 6, 5, 0, 8]
WIDTH = 220


def waves(x, y):
    return bytes(round(128 + 100 * math.sin(turn)) for turn in (x / 17 + y / 41, y / 13 - x / 37, x * y / 1500))


WHOLE = [b"".join(waves(x, y) for x in range(150)) for y in range(150)]


def screenshot(board=BOARD):
    rows = [bytearray([30] * 3 * WIDTH) for _ in range(200)]
    for cell, label in enumerate(board):
        left, start = 3 * (30 + cell % 3 * 52), (label - 1) % 3 * 150
        for y in range(50 if label else 0):
            rows[20 + cell // 3 * 52 + y][left : left + 150] = WHOLE[(label - 1) // 3 * 50 + y][start : start + 150]
    return list(map(bytes, rows))


class PicturesTest(CommandTest):
    def setUp(self):
        super().setUp()
        if "built without" in self.refusal("check", stdin=png([b"\0\0\0"], 1)):
            self.skipTest("the command has no decoders")

    def saved(self, name, rows):
        (self.folder / name).write_bytes(png(rows, len(rows[0]) // 3))
        return name

    def test_each_format_is_known_by_its_content_and_refused_when_cut(self):
        for encode, name in (png, "PNG"), (jpeg, "JPEG"), (webp, "WebP"):
            file = encode(screenshot(), WIDTH)
            self.assertEqual(self.answer("solve", stdin=file)["board"], BOARD)
            for size in 14, len(file) // 2:
                self.assertIn(f"the {name} file is cut short or damaged", self.refusal("check", stdin=file[:size]))

    def test_grey_and_deep_colours(self):
        grey = png([row[::3] for row in screenshot()], WIDTH, colour_type=0)
        deep = png([bytes(part for part in row for _ in range(2)) for row in screenshot()], WIDTH, depth=16)
        for file in grey, deep:
            self.assertEqual(self.answer("check", stdin=file)["board"], BOARD)

    def test_a_pipe_may_bring_the_start_in_pieces(self):
        file, child = webp(screenshot(), WIDTH), self.start("solve", "--print", "length")
        child.stdin.write(file[:3])
        time.sleep(0.1)
        self.assertEqual(child.communicate(file[3:])[0], b"7\n")

    def test_says_what_it_read_and_mixes_with_text(self):
        out, err = self.call("solve", EASY, self.saved("shot.txt", screenshot()), EASY, "--print", "length")
        self.assertEqual(out.split(), ["2", "7", "2"])
        self.assertIn('shot.txt: read as "4 1 3/7 2 6/5 0 8"', err)

    def test_flags_are_obeyed_or_refused(self):
        shot, whole = self.saved("shot.png", screenshot()), self.saved("whole.png", WHOLE[::2])
        flags = "--picture", whole, "--size", 3, "--crop", "25,10,180,180", "--goal", "blank-last"
        self.assertEqual(self.answer("check", shot, *flags)["board"], BOARD)
        for cause, *arguments in [
            ("--goal is not that of the picture", shot, "--goal", "snail"),
            ("--size is 20x20", shot, "--size", 20),
            ("--pairs", shot, "--pairs", "start-goal"),
            ("220 by 200", shot, "--crop", "0,0,300,100"),
            ("X,Y,WIDTH,HEIGHT", shot, "--crop", "1,2,3"),
            ("--picture gone.png: ", shot, "--picture", "gone.png"),
            ("is no PNG", shot, "--picture", self.file("board", EASY)),
            ("--crop is for a PNG", "board", "--crop", "1,2,3,4"),
            ("--picture is for a PNG", EASY, "--picture", whole),
            ("no board was found", whole),
        ]:
            self.assertIn(cause, self.refusal("check", *arguments))

    def test_a_doubt_names_its_cells_and_gives_words_that_read_back(self):
        shot = screenshot([0, *BOARD[1:]])
        err = self.refusal("solve", self.saved("shot.png", shot), "--picture", self.saved("whole.png", WHOLE))
        self.assertIn("row 1 column 1, row 3 column 2", err)
        self.assertEqual(self.answer("check", *shlex.split(re.search(': (".*)', err)[1]))["rows"], 3)

    @needs_address_limit
    def test_too_many_pixels_are_refused_before_they_take_memory(self):
        file = png([bytes(1001)] * 8000, 8001, colour_type=0, depth=1)
        little = limited(resource.RLIMIT_AS, 200 << 20)
        self.assertIn("64 million", self.refusal("check", stdin=file, preexec_fn=little))
