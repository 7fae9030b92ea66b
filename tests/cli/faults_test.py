"""The command on a machine that fails it: full disks, other processes, kill -9, closed streams and little memory."""

import os
import resource
import time

from command import EASY, PATIENCE, CommandTest, limited, needs_address_limit

BUILD = ["tables", "build", "--size", "3x4", "--memory", "16M"]
SOLVE = ["solve", "boards", "--print", "length"]


class FaultTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache"
        self.file("boards", self.text("generate", "--size", "3x4", "--count", 200, "--seed", 1))
        self.truth = self.text(*SOLVE)
        self.assertTrue(self.objects("tables", "remove"), "these boards must need tables")

    def assert_tidy(self):
        sound = [table["path"] for table in self.objects("tables", "verify", "--deep")]
        self.assertCountEqual(map(str, self.cache.iterdir()), sound)
        self.assertEqual(list(self.folder.glob("*draft*")), [])

    def test_a_full_cache(self):
        full = limited(resource.RLIMIT_FSIZE, 1000)
        self.assertEqual(self.call(*SOLVE, preexec_fn=full), (self.truth, ""))
        self.assertIn("cannot write", self.call(*BUILD, preexec_fn=full, code=4)[1])
        self.assert_tidy()

    def test_a_full_disk_spares_the_last_checkpoint(self):
        for command, flag in (SOLVE, "--node-limit"), (["enumerate", "--size", 3], "--max-distance"):
            arguments = [*command, "--checkpoint", command[0]]
            self.call(*arguments, flag, 5)
            before = (self.folder / command[0]).read_bytes()
            _, err = self.call(*arguments, preexec_fn=limited(resource.RLIMIT_FSIZE, 99), code=4)
            self.assertIn("cannot write", err)
            self.assertEqual((self.folder / command[0]).read_bytes(), before)
        self.assert_tidy()

    def test_a_disk_that_fills_under_the_output(self):
        with open(self.folder / "out", "wb") as out:
            child = self.start(*SOLVE, stdout=out, preexec_fn=limited(resource.RLIMIT_FSIZE, 100))
        self.assertEqual(child.wait(PATIENCE), 4)
        self.assertIn(b"cannot write the output", child.stderr.read())
        self.assertEqual((self.folder / "out").read_text(), self.truth[:100])

    def test_no_cache_folder_at_all(self):
        for name in "TAQUIN_CACHE", "XDG_CACHE_HOME", "HOME":
            self.environment.pop(name, None)
        self.assertEqual(self.call(*SOLVE), (self.truth, ""))
        self.assertIn("TAQUIN_CACHE", self.call(*BUILD, code=4)[1])
        self.assertEqual(self.objects("tables", "remove"), [])

    def test_processes_share_a_cache(self):
        solvers = [self.start(*SOLVE) for _ in range(3)]
        others = [self.start(*arguments) for arguments in [BUILD, ["tables", "verify"], ["tables", "remove"]] * 3]
        for child in solvers + others:
            out, err = child.communicate(timeout=PATIENCE)
            self.assertEqual((child.returncode, err), (0, b""), out)
            self.assertTrue(child in others or out.decode() == self.truth)
        self.assert_tidy()

    def test_a_killed_build(self):
        # Wherever the signal lands, the outcome must be the same.
        child = self.start(*BUILD)
        while child.poll() is None and len(os.listdir(self.cache)) < 3:
            time.sleep(0.001)
        child.kill()
        child.wait(PATIENCE)
        self.call("tables", "verify")
        self.assertEqual(self.text(*SOLVE), self.truth)
        self.assert_tidy()

    def test_a_closed_pipe_without_its_signal(self):
        # Python ignores the signal itself.
        child = self.start("generate", "--count", 10**15, restore_signals=False)
        child.stdout.close()
        self.assertEqual(child.wait(PATIENCE), 4)
        self.assertIn(b"cannot write the output", child.stderr.read())

    def test_no_file_takes_the_place_of_a_closed_output(self):
        # Open for writing too, as a terminal is: a copy of it would take the answers.
        with open(self.folder / self.file("in", f"{EASY}\n1 1/2 0\n" * 10_000), "r+b") as source:
            child = self.start("solve", stdin=source, preexec_fn=lambda: os.close(1))
        self.assertIn(b"cannot write the output", child.communicate(timeout=PATIENCE)[1])
        self.assertEqual(child.returncode, 4)
        self.assertTrue((self.folder / "in").read_text() == f"{EASY}\n1 1/2 0\n" * 10_000)

    @needs_address_limit
    def test_less_memory_than_was_promised(self):
        for limit in resource.RLIMIT_AS, resource.RLIMIT_DATA:
            little = {"preexec_fn": limited(limit, 100 << 20)}
            self.assertEqual(self.text(*SOLVE, "--threads", 1, "--memory", "8G", **little), self.truth)
            self.assertIn("25 MiB", self.refusal("enumerate", "--size", "2x7", **little))
            deep = ["enumerate", "--size", 4, "--max-distance", 23, "--memory", "1G"]
            self.assertIn("memory", self.call(*deep, code=4, **little)[1])
        self.assert_tidy()
