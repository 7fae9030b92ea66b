"""Has CMake build the Python package's extension and the command. CMAKE_ARGS may hold further arguments for it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

BUILD = "build-python"


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if not shutil.which("cmake"):
            sys.exit("building taquin needs CMake 3.22 or later, and a C++20 compiler")
        if shutil.which("ninja"):
            os.environ.setdefault("CMAKE_GENERATOR", "Ninja")
        os.environ.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))

        module = Path(self.get_ext_fullpath(extension.name)).resolve()
        options = [
            "-DTAQUIN_BUILD_PYTHON=ON",
            "-DTAQUIN_INSTALL=OFF",
            f"-DTAQUIN_PYTHON_MODULE={module}",
            f"-DPython_EXECUTABLE={sys.executable}",
            *shlex.split(os.environ.get("CMAKE_ARGS", "")),
        ]
        subprocess.run(["cmake", "-S", ".", "-B", BUILD, *options], check=True)
        subprocess.run(["cmake", "--build", BUILD, "--target", "taquin_python", "taquin_cli"], check=True)


setup(
    version=re.findall(r"project\(taquin VERSION (\S+)", Path("CMakeLists.txt").read_text())[0],
    package_dir={"": "bindings/python"},
    packages=["taquin"],
    package_data={"taquin": ["py.typed", "*.pyi"]},
    ext_modules=[Extension("taquin._engine", sources=[])],
    # The program itself rather than a script, so that it starts without Python.
    data_files=[("bin", [f"{BUILD}/taquin"])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": BUILD}},
)
