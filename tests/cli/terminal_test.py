"""What a person at a terminal sees: play, colour and progress."""

import os
import pty
import re
import select
import signal
import termios

from command import EASY, PATIENCE, UNSOLVABLE, CommandTest, default_signals

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1bOD"
ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
COLOUR = r"\x1b\[[\d;]*m"


def as_job():
    """In a process group of its own, as a shell starts it; else the system may drop SIGTSTP."""
    os.setpgrp()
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
