"""What a person at a terminal sees: play, colour and progress."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios

from command import EASY, PATIENCE, TAQUIN, UNSOLVABLE, CommandTest, default_signals

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1bOD"
ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
COLOUR = r"\x1b\[[\d;]*m"


def as_job():
    """In a process group of its own, as a shell starts it; else the system may drop SIGTSTP."""
    os.setpgrp()
    default_signals()


def as_login():
    """With standard output as its controlling terminal."""
    os.setsid()
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    default_signals()


class TerminalTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.master, self.slave = pty.openpty()
        self.addCleanup(os.close, self.master)
        self.addCleanup(os.close, self.slave)
        self.usual_mode = termios.tcgetattr(self.slave)
        self.unread = ""

    def open(self, *arguments):
        return self.start(*arguments, stdin=self.slave, stdout=self.slave, stderr=self.slave, preexec_fn=as_job)

    def resize(self, lines, columns):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def expect(self, text):
        """Reads until `text` has come, whatever its colour, and gives all that came."""
        pattern = f"(?:{COLOUR})*".join(map(re.escape, text))
        while not (found := re.search(pattern, self.unread)):
            self.assertTrue(select.select([self.master], [], [], PATIENCE)[0], f"no {text!r} in {self.unread!r}")
            self.unread += os.read(self.master, 65536).decode()
        seen, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return seen

    def press(self, keys, then):
        os.write(self.master, keys.encode())
        self.expect(then)

    def assert_restored(self):
        self.expect(LEAVE_SCREEN)
        self.assertEqual(termios.tcgetattr(self.slave), self.usual_mode)

    def test_a_game(self):
        child = self.open("play", EASY)
        self.expect("0 moves made, 2 remaining")
        self.press(DOWN, "1 move made, 3 remaining")
        self.press("u", "0 moves made, 2 remaining")
        self.press(UP + RIGHT + "h", "Slide 7 left.")
        self.press(DOWN + LEFT + "r" + LEFT, "1 move made, 1 remaining")
        self.press(LEFT, "Solved in 2 moves.")
        os.write(self.master, b"q")
        self.assertEqual(child.wait(PATIENCE), 0)
        self.assert_restored()

    def test_quitting_leaves_the_board_with_its_goal(self):
        self.open("play", "283104765", "--goal", "snail")
        self.expect("4 remaining")
        self.press(DOWN + "q", LEAVE_SCREEN)
        self.assertEqual(self.text("solve", "--print", "length", stdin=self.expect("\n")), "3\n")

    def test_a_large_game_shows_a_range(self):
        self.open("play", "--size", 6, "--seed", 1)
        self.assertRegex(re.sub(COLOUR, "", self.expect("remaining")), r"\d+ to \d+ remaining")

    def test_an_unsolvable_board_is_not_played(self):
        self.assertEqual(self.open("play", UNSOLVABLE).wait(PATIENCE), 1)
        self.assertNotIn(ENTER_SCREEN, self.expect("Unsolvable"))

    def test_signals_restore_the_terminal(self):
        for number, code in (signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, -signal.SIGHUP):
            child = self.open("play", EASY)
            self.expect("remaining")
            self.assertNotEqual(termios.tcgetattr(self.slave), self.usual_mode)
            child.send_signal(number)
            self.assertEqual(child.wait(PATIENCE), code)
            self.assert_restored()

    def test_suspending_lends_the_terminal(self):
        child = self.open("play", EASY)
        self.expect("remaining")
        for _ in range(2):
            child.send_signal(signal.SIGTSTP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(child.pid, os.WUNTRACED)[1]))
            self.assert_restored()
            child.send_signal(signal.SIGCONT)
            self.expect(ENTER_SCREEN)
            self.expect("remaining")
        self.press(LEFT, "1 remaining")

    def test_a_board_piped_in_is_played(self):
        for board, remaining in ("867254301", 31), ('{"board": "867254301", "metric": "multi"}', 20):
            child = self.start("play", stdout=self.slave, preexec_fn=as_login)
            child.stdin.write(board.encode())
            child.stdin.close()
            self.expect(f"0 moves made, {remaining} remaining")
            self.press("q", LEAVE_SCREEN)
            self.assertEqual(self.answer("solve", stdin=self.expect("\n"))["length"], remaining)
            self.assertEqual(child.wait(PATIENCE), 0)

    def test_pasted_text_is_no_keys(self):
        self.open("play", EASY)
        self.assertIn("\x1b[?2004h", self.expect("2 remaining"))
        self.press(f"\x1b[200~saq\n{DOWN}{'q' * 10000}\x1b[201~" + LEFT, "1 move made, 1 remaining")

    def test_pasted_text_is_no_keys_where_the_terminal_does_not_mark_it(self):
        child = self.open("play", EASY)
        self.expect("2 remaining")
        os.write(self.master, b"squares and\nquit\n")
        while not select.select([self.master], [], [], 0.2)[0]:
            os.write(self.master, b"h")
        self.assertIn("0 moves made", self.expect("Slide 7 left."))
        self.assertIsNone(child.poll())

    def test_nothing_typed_is_left_for_the_shell(self):
        for ending in "q", "":
            child = self.open("play", EASY)
            self.expect("remaining")
            child.send_signal(signal.SIGSTOP)
            os.waitpid(child.pid, os.WUNTRACED)
            os.write(self.master, f"{ending}sad\n".encode())
            if not ending:
                child.send_signal(signal.SIGHUP)
            child.send_signal(signal.SIGCONT)
            child.wait(PATIENCE)
            self.assert_restored()
            os.write(self.master, b"next\n")
            self.assertEqual(os.read(self.slave, 100), b"next\n")

    def test_a_board_waits_for_a_terminal_that_holds_it(self):
        self.resize(7, 80)
        self.open("play", EASY)
        self.assertNotIn("+---", self.expect("8 lines\x1b[K\r\nand 13 columns"))
        self.resize(8, 13)
        self.expect("2 remaining")
        self.resize(8, 12)
        self.expect("too small")

    def test_keys_do_not_wait_for_a_search_without_end(self):
        child = self.open("play", self.hard_board(), "--optimal", "--memory", "64M", "--threads", 1)
        self.expect("0 moves made")
        self.press(DOWN + RIGHT + UP + LEFT + "r" + UP + DOWN + "u", "1 move made")
        self.press("q", LEAVE_SCREEN)
        self.assertEqual(child.wait(PATIENCE), 0)

    def test_a_new_board_is_the_next_of_the_seed(self):
        flags = "--size", 3, "--seed", 1, "--distance", "5..25"
        second = self.objects("generate", "--count", 2, *flags)[1]
        self.open("play", *flags)
        self.expect("remaining")
        self.press("n", f"0 moves made, {second['length']} remaining")

    def test_a_suspended_game_dies_on_kill(self):
        terminal = {"stdin": self.slave, "stdout": self.slave, "stderr": self.slave, "preexec_fn": as_login}
        shell = subprocess.Popen(["bash", "--norc", "-i"], env={**self.environment, "HISTFILE": ""}, **terminal)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        for stop in signal.SIGTSTP, signal.SIGSTOP:
            self.press(f"'{TAQUIN}' play '{EASY}'\n", "remaining")
            game = os.tcgetpgrp(self.master)
            os.kill(game, stop)
            self.expect("Stopped")
            self.press(f"kill %%; while kill -0 {game}; do sleep 0.01; done 2>&-; echo gone $((6 * 7))\n", "gone 42")

    def test_colour_unless_refused(self):
        self.open("solve", EASY)
        self.assertRegex(self.expect("RR"), COLOUR)
        self.environment["NO_COLOR"] = "1"
        self.open("solve", EASY)
        self.assertNotRegex(self.expect("RR"), COLOUR)

    def test_progress(self):
        child = self.open("solve", self.hard_board(), "--optimal")
        self.expect(", bound ")
        child.send_signal(signal.SIGINT)
        self.expect("not proven shortest")
        self.assertEqual(child.wait(PATIENCE), 130)
