"""taquin-mpi against the single process."""

import json
import os
import signal
import subprocess
import time

from command import PATIENCE, CommandTest

# Small tables make 15-puzzles long enough to be shared.
FLAGS = ["solve", "--json", "--memory", "6M"]
FAR = "15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2"
FAR_LENGTH = 72


class ClusterTest(CommandTest):
    def launch(self, ranks, *arguments):
        """Each rank has a cache of its own, as on separate machines."""
        arguments += () if "--threads" in arguments else ("--threads", "1")
        command = [os.environ["MPIEXEC"]]
        for rank in range(ranks):
            command += ["-n", "1", "env", f"TAQUIN_CACHE=cache{rank}"]
            command += [os.environ["TAQUIN_MPI"], *FLAGS, *arguments, ":"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        child = subprocess.Popen(command[:-1], cwd=self.folder, text=True, **pipes)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.terminate)
        return child

    def together(self, ranks, *arguments, code=0):
        child = self.launch(ranks, *arguments)
        out = child.communicate(timeout=PATIENCE)[0]
        self.assertEqual(child.returncode, code)
        return [json.loads(line) for line in out.splitlines()]

    def test_any_number_of_ranks_gives_the_same_lengths(self):
        boards = self.file("boards", self.text("generate", "--count", 4, "--seed", 1) + FAR)
        alone = [(answer["length"], True) for answer in self.objects("solve", boards)]
        for ranks in 1, 2, 4:
            found = self.together(ranks, boards)
            self.assertEqual([(answer["length"], answer["optimal"]) for answer in found], alone)
            self.assertTrue(any((self.folder / f"cache{ranks - 1}").iterdir()), "the last rank took no part")

    def test_a_batch_on_several_threads_keeps_its_boards_apart(self):
        boards = self.file("boards", self.text("generate", "--count", 12, "--distance", "62..66", "--seed", 2))
        found = self.together(2, boards, "--threads", "3")
        self.assertEqual([answer["length"] for answer in found], [a["length"] for a in self.objects("solve", boards)])

    def test_a_stopped_job_resumes_on_other_ranks(self):
        stopped = self.together(4, FAR, "--optimal", "--node-limit", "3000000", "--checkpoint", "proof", code=3)[0]
        resumed = self.together(2, FAR, "--optimal", "--checkpoint", "proof")[0]
        self.assertLess(stopped["lower_bound"], stopped["length"])
        self.assertEqual((resumed["length"], resumed["optimal"]), (FAR_LENGTH, True))

    def test_a_killed_job_resumes(self):
        child = self.launch(2, FAR, "--checkpoint", "proof")
        while child.poll() is None and not (self.folder / "proof").exists():
            time.sleep(0.01)
        child.send_signal(signal.SIGTERM)
        child.communicate(timeout=PATIENCE)
        self.assertEqual(self.together(4, FAR, "--checkpoint", "proof")[0]["length"], FAR_LENGTH)

    def test_bad_input_is_reported_once(self):
        self.assertEqual(len(self.together(2, "1 1/2 0", code=2)), 1)
