"""Installs taquin, then builds and runs against it a small project and each `cpp` block of the docs with a main()."""

import os
import subprocess

from command import ROOT, CommandTest
from pages import PAGES, blocks

CMAKE = os.environ.get("CMAKE", "cmake")
BUILD = os.environ.get("TAQUIN_BUILD", ROOT / "build")


class PackageTest(CommandTest):
    def execute(self, *command):
        result = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")

    def test_a_fetched_library_does_not_install_itself(self):
        """The stand-in has the switch that fmt has."""
        (self.folder / "fmt").mkdir()
        self.file(
            "fmt/CMakeLists.txt",
            """cmake_minimum_required(VERSION 3.22)
            option(FMT_INSTALL "" ON)
            if(FMT_INSTALL)
                install(FILES CMakeLists.txt TYPE INCLUDE)
            endif()""",
        )
        self.file(
            "CMakeLists.txt",
            f"""cmake_minimum_required(VERSION 3.22)
            project(user NONE)
            include("{ROOT}/cmake/dependencies.cmake")
            taquin_require(fmt 8 fmtlib/fmt 10.2.1)""",
        )
        fetched = ["-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", f"-DFETCHCONTENT_SOURCE_DIR_FMT={self.folder / 'fmt'}"]
        self.execute(CMAKE, "-S", ".", "-B", "build", *fetched)
        self.execute(CMAKE, "--install", "build", "--prefix", "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_a_consumer_finds_the_installed_targets(self):
        prefix, examples, build = (self.folder / name for name in ("prefix", "examples", "build"))
        self.execute(CMAKE, "--install", BUILD, "--prefix", prefix)
        self.execute(prefix / "bin" / "taquin", "--version")

        examples.mkdir()
        programs = ["rules_only", "engine"]
        for page in PAGES:
            for line, code in blocks(page, "cpp"):
                if any("int main(" in text for text in code):
                    programs.append(f"{page.stem}_{line}")
                    (examples / f"{programs[-1]}.cpp").write_text("\n".join(code) + "\n", encoding="utf-8")

        consumer = ROOT / "tests" / "cli" / "consumer"
        self.execute(CMAKE, "-S", consumer, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}", f"-DEXAMPLES={examples}")
        self.execute(CMAKE, "--build", build, "--parallel", "2")
        for program in programs:
            with self.subTest(program):
                self.execute(build / program)
