"""The scripts in bench/, on work that takes no time."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from command import EASY, HARD, ROOT, TAQUIN, CommandTest

SVG = "{http://www.w3.org/2000/svg}"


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

    def test_scaling_fails_on_quadratic_growth(self):
        """Each call runs, but the bytes that it handles stand in for its time."""
        sizes = ["--boards", "100", "--cells", "10000", "--repeat", "1"]
        for power, code in (1, 0), (2, 1):
            program = f"""if True:
                import scaling
                timed = scaling.Meter.cpu
                def cpu(meter, call):
                    assert timed(meter, call) >= 0
                    return len(call.text or meter.output(call)) ** {power}
                scaling.Meter.cpu = cpu
                raise SystemExit(scaling.main())"""
            command = [sys.executable, "-B", "-c", program, "--taquin", TAQUIN, *sizes]
            done = subprocess.run(command, cwd=ROOT / "bench", capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, done.stderr), (code, ""), done.stdout)
            commands = {line.split()[0] for line in done.stdout.splitlines()[1:]}
            self.assertEqual(commands, {"check", "generate", "solve", "verify"})

    def test_times_the_interfaces(self):
        build = Path(TAQUIN).parent
        if "TAQUIN_SANITIZED" in os.environ or not any(build.rglob("libtaquin-c.so")):
            self.skipTest("needs the plain C library")
        table = self.script("interfaces.py", "--build", build, "--through", "c", "--scale", "0.001", "--repeat", "1")
        rows = [line.split("\t") for line in table.splitlines()]
        self.assertEqual((rows[0], len(rows)), (["work", "size", "command", "c"], 9))
        self.assertTrue(all(float(row[3]) > 0 for row in rows[1:]))

    def test_plots_its_boards(self):
        table = self.file("boards.tsv", f'id\tboard\n<b>&\x01\t{HARD}\nNo. 2\t{EASY}\n"""3\t"\t{EASY}\n')
        picture = ElementTree.fromstring(self.script("plot.py", stdin=self.bench("boards", "--tsv", table)))
        self.assertEqual([title.text for title in picture.iter(f"{SVG}title")], ["<b>&\ufffd", "No. 2", '"3\t'])

    def test_a_label_stays_text(self):
        picture = ElementTree.fromstring(self.script("plot.py", stdin="size\tseconds\tover_manhattan\n<a>\t1\t1.5\n"))
        self.assertIn("<a>", [text.text for text in picture.iter(f"{SVG}text")])

    def test_plots_nothing_else(self):
        self.assertEqual(self.script("plot.py", stdin="solver\tcpu_seconds\ntaquin\t1\n", code=2), "")

    def test_plots_its_lengths(self):
        lengths = self.bench("lengths", "--size", "3", "--count", "2", "--seconds", "1", "2")
        picture = ElementTree.fromstring(self.script("plot.py", stdin=lengths))
        self.assertEqual(len(picture.findall(f"{SVG}polyline")), 1)
