"""Input that is too large, or that would harm a terminal."""

import json
import re
import resource

from command import EASY, CommandTest, limited, needs_address_limit

MANY = 1_100_000
OVERSIZED = {
    "a flat line": " ".join(map(str, range(MANY))),
    "rows on a line": "/".join(f"{2 * row} {2 * row + 1}" for row in range(MANY // 2)),
    "a grid": "".join(f"{2 * row} {2 * row + 1}\n" for row in range(MANY // 2, 0, -1)),
    "a size line": "2000000000 2000000000\n1 2\n3 0\n",
    "a flat array": json.dumps(list(range(MANY))),
    "a nested array": json.dumps([[2 * row, 2 * row + 1] for row in range(MANY // 2)]),
    "an object": json.dumps({"board": list(range(MANY))}),
    "the size of an object": '{"rows": 100000, "cols": 100000, "board": [1, 0]}',
    "the size in a table": "rows,cols,board\n100000,100000,1 0\n",
    "a game ID": "100000x100000:1,0",
    "a label": "1 2/0 " + "9" * MANY,
    "brackets": "[" * MANY,
    "parentheses": "(" * MANY,
    "objects": '{"a":' * MANY,
    "brackets in a string": json.dumps({"board": "[" * MANY}),
    "brackets in a table": "id\tboard\n1\t" + "[" * MANY,
}


@needs_address_limit
class OversizeTest(CommandTest):
    def capped_refusal(self, *arguments, **options):
        message = self.refusal(*arguments, preexec_fn=limited(resource.RLIMIT_AS, 1 << 30), **options)
        self.assertLess(len(message), 1000)
        return message

    def test_boards_in_every_form(self):
        for form, text in OVERSIZED.items():
            with self.subTest(form):
                self.assertRegex(self.capped_refusal("check", stdin=text), r"line \d")

    def test_endless_files(self):
        self.assertIn("64 MiB", self.capped_refusal("check", "/dev/zero"))
        self.assertIn("64 MiB", self.capped_refusal("check", EASY, "--goal", "/dev/zero"))
        self.assertIn("1024 MiB", self.capped_refusal("verify", EASY, "--moves-file", "/dev/zero"))

    def test_a_long_object_and_a_long_path(self):
        with open(self.folder / "object", "wb") as sparse:
            sparse.write(b'{"moves": "')
            sparse.truncate(600 << 20)
        self.assertIn("512 MiB", self.capped_refusal("check", "object"))
        row = self.text("generate", "--size", "1x100000", "--seed", 1)
        self.assertIn("500,000,000", self.capped_refusal("verify", "--moves", "R99999L99999" * 3000, stdin=row))

    def test_requests(self):
        wide = self.text("generate", "--size", 257, "--seed", 1)
        for arguments, limit in [
            (["solve"], "256"),
            (["hint"], "256"),
            (["rank"], "34"),
            (["unrank", "--size", 1000, 1], "34"),
            (["generate", "--size", "100000x100000"], "1,000,000"),
            (["enumerate", "--size", 6], "memory"),
            (["verify", "--moves", "R99999999999"], "1,000,000"),
        ]:
            with self.subTest(arguments):
                self.assertIn(limit, self.capped_refusal(*arguments, stdin=wide))


class EchoTest(CommandTest):
    NASTY = "ab\x1b[2J\x07\r\x7f\x9b\u202e\udcff"

    def assert_harmless(self, text):
        self.assertIsNone(re.search("[\0-\t\v-\x1f\x7f-\x9f\u202e\ufffd]", text), ascii(text))
        self.assertLess(max(map(len, text.splitlines())), 700)

    def test_words_of_the_command_line(self):
        for word in self.NASTY, self.NASTY + "é" * 20_000:
            calls = [[word], ["solve", word], ["solve", "--" + word], ["solve", f"--json={word}"], ["generate", word]]
            calls += [["unrank", "--size", 2, word], ["verify", EASY, "--moves-file", word]]
            calls += [["verify", EASY, "--moves", word], ["check", EASY, f"[{word}"]]
            flags = "size goal blank pairs print notation metric prefer time-limit memory threads method partition"
            calls += [["solve", EASY, f"--{flag}", word] for flag in flags.split()]
            for arguments in calls:
                with self.subTest(ascii(arguments)[:60]):
                    self.assert_harmless(self.refusal(*arguments))

    def test_names_of_files(self):
        name = self.file(self.NASTY, "1 1/2 0\n")
        self.assertIn(r"ab\x1b[2J", self.refusal("check", name))
        self.assert_harmless(self.refusal("check", EASY, "--goal", name))
        self.assert_harmless(self.answer("check", name, code=2)["error"])
        self.assert_harmless(self.answer("solve", EASY, "--checkpoint", name, code=2)["error"])
        self.assert_harmless(self.call("solve", EASY, "--checkpoint", f"{name}/" * 300, code=4)[1])
        self.environment["TAQUIN_CACHE"] = f"{name}-cache"
        self.assert_harmless(self.text("tables", "build", "--size", 2))

    def test_input(self):
        long = self.NASTY[:-1] * 10_000
        texts = [f"1 2/3 {long}".replace("\r", ""), f'{{"{long}": 1}}', json.dumps({long: 1})]
        texts += [json.dumps({"board": [1, 2, 3, 0], key: long}) for key in "rows goal blank moves metric".split()]
        texts += [json.dumps({"error": long}), json.dumps({"board": [long]})]
        for text in texts:
            with self.subTest(ascii(text)[:60]):
                out, err = self.call("verify", "--json", stdin=text, code=2)
                self.assert_harmless(err + "".join(json.loads(line)["error"] for line in out.splitlines()[:1]))
