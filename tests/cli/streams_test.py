"""Pipes, failed writes and Ctrl-C."""

import json
import os
import signal
import time
import unittest

from command import EASY, HARD, PATIENCE, CommandTest


class PipeTest(CommandTest):
    def test_each_line_is_answered_while_the_pipe_is_open(self):
        for command in "solve", "hint", "check", "rank":
            child = self.start(command, "--json")
            for line, field in (EASY, "board"), ("1 1/2 0", "error"), ("[[1,2],[0,3]]", "board"):
                child.stdin.write(f"{line}\n".encode())
                self.assertIn(field, json.loads(self.next_line(child)))
            child.stdin.close()
            self.assertEqual(child.wait(PATIENCE), 2)

    def test_many_batches_keep_their_order(self):
        lines = [(EASY, "2"), (HARD, "31"), ("1 2/0 3", "1")] * 12_000
        lines[16_383:16_385] = [("1 1/2 0", "error")] * 2
        out = self.text("solve", "--print", "length", stdin="\n".join(board for board, _ in lines), code=2)
        self.assertTrue(out.split() == [length for _, length in lines])

    def test_answers_come_before_a_fatal_error(self):
        self.assertEqual(self.text("solve", "--print", "length", stdin=f"{EASY}\n1 2 3\n4 5\n", code=2).split()[0], "2")

    def test_an_error_about_any_bytes_is_valid_json(self):
        for bad in b'\xff\xfe"', b"\xed\xa0\x80", b"\\\x01", "é".encode() * 50:
            answers = self.objects("check", stdin=b"1 2/3 0\n1 2/3 " + bad + b"\n", code=2)
            self.assertIn("board", answers[0])

    def test_no_colour_and_no_progress(self):
        out, err = self.call("solve", self.hard_board(), "--time-limit", 0.3)
        self.assertNotIn("\x1b", out)
        self.assertEqual(err, "")


class FailedWriteTest(CommandTest):
    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk(self):
        for arguments in ["generate", "--count", 10**15], ["solve", EASY], ["--help"]:
            with open("/dev/full", "wb") as full:
                child = self.start(*arguments, stdout=full)
            self.assertEqual(child.wait(PATIENCE), 4)
            self.assertIn(b"cannot write", child.stderr.read())

    def test_a_closed_pipe_ends_the_work_quietly(self):
        for arguments in ["generate", "--count", 10**15], ["solve", "--optimal", EASY, self.hard_board()]:
            child = self.start(*arguments)
            self.next_line(child)
            child.stdout.close()
            self.assertEqual(child.wait(PATIENCE), -signal.SIGPIPE)
            self.assertEqual(child.stderr.read(), b"")


class InterruptTest(CommandTest):
    def test_while_waiting_for_input(self):
        child = self.start("solve", "--print", "length")
        child.stdin.write(f"{EASY}\n1 2 3/4".encode())
        self.assertEqual(self.next_line(child), "2\n")
        child.send_signal(signal.SIGINT)
        self.assertEqual(child.wait(PATIENCE), 130)
        self.assertEqual(child.stdout.read() + child.stderr.read(), b"")

    def test_a_second_one_kills(self):
        # No one reads, so the first can never finish its write.
        child = self.start("generate", "--size", 1000)
        child.stdout.read(1)
        while child.poll() is None:
            child.send_signal(signal.SIGINT)
            time.sleep(0.05)
        self.assertEqual(child.returncode, -signal.SIGINT)

    def test_during_a_proof_gives_the_best_path(self):
        child = self.start("solve", "--optimal", "--json", "--threads", 1)
        # Two answers first: only the hard board's reports of progress can bring out the second.
        child.stdin.write(f"{EASY}\n{EASY}\n{self.hard_board()}\n".encode())
        self.next_line(child)
        self.next_line(child)
        child.send_signal(signal.SIGINT)
        best = self.next_line(child)
        self.assertEqual(child.wait(PATIENCE), 130)
        self.assertFalse(json.loads(best)["optimal"])
        self.call("verify", stdin=best)
