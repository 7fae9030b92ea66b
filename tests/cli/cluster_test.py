"""taquin-mpi against the single process."""

import json
import os
import signal
import subprocess
import time

from command import EASY, PATIENCE, CommandTest

# Small tables make 15-puzzles long enough to be shared.
FLAGS = ["solve", "--json", "--memory", "6M"]
FAR = "15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2"
FAR_LENGTH = 72

MPIEXEC, TAQUIN_MPI = os.environ["MPIEXEC"], os.environ["TAQUIN_MPI"]
# Open MPI must be told if it runs as root, as in a container, or with more ranks than cores. Then it binds no rank.
AS_ROOT = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
CROWDED = {"OMPI_MCA_rmaps_base_oversubscribe": "1", "PRTE_MCA_rmaps_default_mapping_policy": ":oversubscribe"}


class ClusterTest(CommandTest):
    def mpiexec(self, ranks, *arguments):
        """Each rank has a cache of its own, as on separate machines, and notes its process in a file."""
        command = [MPIEXEC]
        for rank in range(ranks):
            script = f'echo $$ >rank{rank}; TAQUIN_CACHE=cache{rank} exec "$@"'
            command += ["-n", "1", "sh", "-c", script, "sh", TAQUIN_MPI, *arguments, ":"]
        environment = self.environment | AS_ROOT | (CROWDED if ranks > 1 else {})
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": environment}
        child = subprocess.Popen(command[:-1], cwd=self.folder, text=True, **options)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.terminate)
        return child

    def launch(self, ranks, *arguments):
        return self.mpiexec(ranks, *FLAGS, *arguments, *(() if "--threads" in arguments else ("--threads", "1")))

    def process_of(self, rank):
        return int((self.folder / f"rank{rank}").read_text())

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

    def test_searches_that_hand_back_work_spread_too(self):
        board = self.text("generate", "--distance", 52, "--seed", 3).strip()
        for ranks, flags in (3, ["--metric", "multi"]), (2, ["--heuristic", "manhattan"]):
            found = self.together(ranks, board, *flags, "--threads", "2")[0]
            self.assertEqual((found["length"], found["optimal"]), (self.answer("solve", board, *flags)["length"], True))
        self.assertTrue(any((self.folder / "cache2").iterdir()), "the last rank took no part")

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

    def test_a_scheduler_that_signals_every_rank_gets_the_best_so_far(self):
        board = self.text("generate", "--size", 5, "--seed", 1).strip()
        flags = "--optimal", "--json", "--memory", "64M", "--threads", "1", "--checkpoint", "proof"
        child = self.mpiexec(2, "solve", board, *flags)
        while child.poll() is None and not any(self.folder.glob("cache1/*")):
            time.sleep(0.01)
        for rank in 1, 0:
            os.kill(self.process_of(rank), signal.SIGTERM)
        answer = json.loads(child.communicate(timeout=PATIENCE)[0])
        self.assertEqual((child.returncode, answer["stopped"]), (143, "signal"))
        resumed = self.answer("solve", board, "--checkpoint", "proof", "--node-limit", 0)
        self.assertGreaterEqual(resumed["lower_bound"], answer["lower_bound"])

    def test_a_lone_rank_has_every_core_and_writes_no_colour(self):
        child = self.mpiexec(1, "solve")
        child.stdin.write(EASY + "\n")
        child.stdin.flush()
        while "RR" not in (line := child.stdout.readline()):
            self.assertRegex(line, r"^[^\x1b\r]+$")
        self.assertNotIn("\x1b", line)
        self.assertEqual(os.sched_getaffinity(self.process_of(0)), os.sched_getaffinity(0))

    def test_input_may_pile_up_behind_a_busy_rank(self):
        os.mkfifo(self.folder / "first")
        child = self.mpiexec(2, "check", "first", "-", "--json")
        with open(self.folder / "first", "w") as first:
            for _ in range(20):
                child.stdin.write(f"{EASY}\n" * 1000)
                child.stdin.flush()
                time.sleep(0.01)
            first.write(EASY)
        self.assertEqual(child.communicate(timeout=PATIENCE)[0].count("\n"), 20_001)
        self.assertEqual(child.returncode, 0)

    def test_ranks_that_do_not_know_of_each_other_are_refused(self):
        for variable in "OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS":
            options = {"env": self.environment | {variable: "4"}, "cwd": self.folder, "capture_output": True}
            done = subprocess.run([TAQUIN_MPI, "solve", EASY, "--checkpoint", "proof"], check=False, **options)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(b"launcher does not match", done.stderr)
            self.assertFalse((self.folder / "proof").exists())

    def test_bad_input_is_reported_once(self):
        self.assertEqual(len(self.together(2, "1 1/2 0", code=2)), 1)
