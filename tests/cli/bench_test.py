"""The scripts in bench/, on work that takes no time."""

import subprocess
import sys
from xml.etree import ElementTree

from command import HARD, ROOT, TAQUIN, CommandTest


class BenchTest(CommandTest):
    def script(self, name, *arguments, stdin="", code=0):
        command = [sys.executable, ROOT / "bench" / name, *arguments]
        options = {"env": self.environment, "cwd": self.folder, "capture_output": True, "text": True}
        done = subprocess.run(command, input=stdin, check=False, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stdout

    def bench(self, *arguments, **options):
        return self.script("bench.py", "--taquin", TAQUIN, *arguments, **options)

    def test_checks_the_lengths_of_a_table(self):
        right = self.file("right.tsv", f"id\tboard\toptimal\nfar\t{HARD}\t31\n")
        self.assertIn("far\t31\t31\t", self.bench("boards", "--tsv", right))
        self.bench("boards", "--tsv", self.file("wrong.tsv", f"board\toptimal\n{HARD}\t29\n"), code=1)

    def test_gives_the_other_command_the_same_boards(self):
        self.bench("speed", "--size", "3", "--count", "7", "--repeat", "1", "--beside", "cat > seen")
        drawn = self.text("generate", "--size", 3, "--count", 7, "--seed", 1)
        self.assertEqual((self.folder / "seen").read_text(), drawn.replace("/", " "))

    def test_measures_scaling(self):
        sizes = ["--boards", "10", "--cells", "500", "--repeat", "1", "--most", "inf"]
        rows = [line.split("\t") for line in self.script("scaling.py", "--taquin", TAQUIN, *sizes).splitlines()[1:]]
        self.assertEqual({row[0].split()[0] for row in rows}, {"check", "generate", "solve", "verify"})

    def test_plots_its_lengths(self):
        lengths = self.bench("lengths", "--size", "3", "--count", "2", "--seconds", "1", "2")
        picture = ElementTree.fromstring(self.script("plot.py", stdin=lengths))
        self.assertEqual(len(picture.findall("{http://www.w3.org/2000/svg}polyline")), 1)
