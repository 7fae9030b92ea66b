"""What the command says and keeps when a limit, a signal or another process comes in its way."""

import json
import os
import re
import resource
import signal
import time

from command import EASY, HARD, PATIENCE, CommandTest, limited, needs_address_limit

FAR = "15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2"


class LimitTest(CommandTest):
    def test_work_that_had_to_finish_fails_and_says_why(self):
        for flags, reason, word in [
            ("--method bfs-linear --memory 2M", "memory", "memory"),
            ("--method idastar --node-limit 99", "nodes", "node"),
            ("--method astar --time-limit 0", "time", "time"),
            ("--optimal --node-limit 99", "nodes", "node"),
        ]:
            with self.subTest(flags):
                out, err = self.call("solve", FAR, "--json", *flags.split(), code=3)
                self.assertEqual(json.loads(out)["stopped"], reason)
                self.assertIn(f"did not finish: it reached the {word} limit", err)

    def test_other_answers_only_name_the_limit(self):
        for command in "solve", "hint":
            self.assertEqual(self.answer(command, FAR, "--node-limit", 99)["stopped"], "nodes")
            out, err = self.call(command, FAR, "--node-limit", 99)
            self.assertEqual(("node limit" in out, err), (True, ""))
            self.assertNotIn("stopped", self.answer(command, HARD))

    def test_a_cut_list_says_so_in_every_form(self):
        cut = "solve", HARD, "--max-solutions", 2
        self.assertTrue(self.answer(*cut)["truncated"])
        self.assertIn("--max-solutions", self.text(*cut))
        self.assertIn("--max-solutions", self.call(*cut, "--print", "moves")[1])
        self.assertEqual(self.call("solve", HARD, "--all", "--print", "moves")[1], "")

    def test_the_heuristic_comes_back(self):
        self.assertEqual(self.answer("solve", EASY, "--method", "astar")["heuristic"], "conflicts")
        self.assertEqual(self.answer("solve", EASY, "--method", "idastar", "--partition", "1,2")["heuristic"], "tables")
        self.assertNotIn("heuristic", self.answer("solve", EASY, "--method", "bfs-rank"))

    def test_no_value_of_a_repeated_flag_is_dropped(self):
        for flag, first, last in ("--method", "astar", "idastar"), ("--goal", "snail", "ordered"), ("--threads", 1, 2):
            self.assertRegex(self.refusal("solve", EASY, flag, first, f"{flag}={last}"), f"{flag}.*{first}.*{last}")
        self.assertEqual(self.answer("solve", EASY, "--json", "--metric", "multi", "--metric", "multi")["length"], 1)

    def test_a_long_path_is_written_whole(self):
        board = self.file("board", self.text("generate", "--size", 60, "--seed", 1))
        solve = "solve", board, "--time-limit", 0, "--metric", "multi"
        for flags in [], ["--compact"], ["--notation", "number"]:
            answer = self.answer(*solve, *flags)
            self.assertGreater(answer["length"], 2**18, "it must take several pieces")
            self.assertEqual(self.answer("verify", stdin=json.dumps(answer))["length"], answer["length"])
            self.assertTrue(self.text(*solve, *flags, "--print", "moves") == answer["moves"] + "\n")
        self.assertEqual(len(re.findall("[UDLR]", self.answer(*solve, "--compact")["moves"])), answer["length"])
        (pushes,) = re.findall("Slide the tiles:(.*)", self.text(*solve, "--notation", "number"))
        self.assertEqual(len(pushes.split()), answer["length"])

    @needs_address_limit
    def test_fewer_threads_run_where_all_do_not_fit(self):
        boards = self.text("generate", "--size", "3x4", "--count", 300, "--seed", 1)
        truth = self.text("solve", "--print", "length", stdin=boards)
        for amount in 2_000_000 << 10, 200 << 20:
            little = {"preexec_fn": limited(resource.RLIMIT_AS, amount)}
            self.assertEqual(self.text("solve", "--print", "length", "--threads", 300, stdin=boards, **little), truth)
            self.assertTrue(self.answer("enumerate", "--size", "2x5", "--threads", 300, **little)["complete"])


class CheckpointTest(CommandTest):
    def wait_for(self, name):
        deadline = time.monotonic() + PATIENCE
        while not (self.folder / name).exists() and time.monotonic() < deadline:
            time.sleep(0.01)

    def test_sigterm_acts_as_ctrl_c(self):
        child = self.start("solve", self.hard_board(), "--optimal", "--json", "--threads", 1, "--checkpoint", "proof")
        self.wait_for("proof")
        child.send_signal(signal.SIGTERM)
        out, err = child.communicate(timeout=PATIENCE)
        self.assertEqual((child.returncode, json.loads(out)["stopped"], err), (143, "signal", b""))
        resumed = self.answer("solve", "--node-limit", 0, "--checkpoint", "proof", stdin=self.hard_board())
        self.assertEqual(resumed["length"], json.loads(out)["length"])

    def test_a_live_process_holds_it_and_a_dead_one_does_not(self):
        owner = self.start("solve", "--print", "length", "--checkpoint", "proof")
        owner.stdin.write(f"{HARD}\n".encode())
        self.next_line(owner)
        os.symlink("proof", self.folder / "link")
        for other in ["solve", EASY], ["enumerate", "--size", 2]:
            self.assertIn("another run", self.refusal(*other, "--checkpoint", "link"))
        owner.kill()
        owner.wait(PATIENCE)
        self.assertEqual(self.answer("solve", HARD, "--checkpoint", "proof")["nodes"], 0)
        self.assertEqual(list(self.folder.glob("proof.*")), [])

    def test_an_enumeration_saves_it_on_sigterm(self):
        count = "enumerate", "--size", 4, "--memory", "1G", "--threads", 1, "--checkpoint", "counts", "--max-distance"
        owner = self.start(*count, 23, "--json")
        self.wait_for("counts.taquin-lock")
        owner.send_signal(signal.SIGTERM)
        stopped = json.loads(owner.communicate(timeout=PATIENCE)[0])
        self.assertEqual((owner.returncode, stopped["stopped"]), (143, "signal"))
        reached = len(stopped["counts"]) - 1
        self.assertEqual((self.folder / "counts").exists(), reached > 0)
        self.assertEqual(self.answer(*count, reached)["counts"], stopped["counts"])

    def test_a_link_stays_and_an_empty_name_is_refused(self):
        for command in ["solve", EASY], ["enumerate", "--size", 2]:
            self.assertIn("empty", self.refusal(*command, "--checkpoint", ""))
            link = self.folder / f"{command[0]}-link"
            link.symlink_to(command[0])
            for _ in range(2):
                self.call(*command, "--checkpoint", link)
            self.assertTrue(link.is_symlink() and (self.folder / command[0]).is_file())

    def test_a_board_may_be_added_at_the_front(self):
        self.call("solve", HARD, "--checkpoint", "proof")
        added, known = self.objects("solve", EASY, HARD, "--checkpoint", "proof")
        self.assertEqual((added["length"], known["length"], known["nodes"]), (2, 31, 0))


class CacheTest(CommandTest):
    def test_its_cap_holds(self):
        build = "tables", "build", "--size", 3, "--goal"
        (first,) = self.objects(*build, "blank-last")
        self.environment["TAQUIN_CACHE_LIMIT"] = str(first["bytes"] * 3 // 2)
        self.assertEqual(self.objects(*build, "snail"), self.objects("tables", "list"))
        self.environment["TAQUIN_CACHE_LIMIT"] = "0"
        self.assertIn("TAQUIN_CACHE_LIMIT", self.call(*build, "blank-last", code=4)[1])
        self.assertEqual(self.text("solve", "--print", "length", stdin=f"{HARD}\n" * 100), "31\n" * 100)
        self.environment["TAQUIN_CACHE_LIMIT"] = "lots"
        self.assertIn("TAQUIN_CACHE_LIMIT", self.refusal("solve", EASY))

    def test_the_users_own_is_private(self):
        for name in "TAQUIN_CACHE", "XDG_CACHE_HOME":
            self.environment.pop(name, None)
        self.environment["HOME"] = str(self.folder)
        (table,) = self.objects("tables", "build", "--size", 2)
        (made,) = self.folder.iterdir()
        self.assertTrue(table["path"].startswith(str(made)))
        self.assertEqual(made.stat().st_mode & 0o777, 0o700)
