"""Builds the browser client and, where there is a C compiler, compiles the engine with mypyc."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

ROOT = Path(__file__).parent
WEB = ROOT / "web"
PACKAGE = Path("src/wayfare")
CLIENT = Path("wayfare/server/static")
NEEDS_NODE = "Building Wayfare from source needs Node 20.19+, 22.13+ or 24+. A wheel does not."
HOT_MODULES = [
    *(f"core/{name}.py" for name in ("events", "game", "rng", "setup", "state")),
    *(f"core/{name}.py" for name in ("evaluator", "strategy")),
    *(f"bots/{name}.py" for name in ("beam", "expectimax", "search")),
    *(f"adapters/{name}.py" for name in ("episode", "lockstep", "payoff")),
    "kit/**/*.py",
    "games/*/**/*.py",
]
# These hold types that pydantic reads at run time, which mypyc would erase, or import numpy.
PLAIN_NAMES = {"__init__", "schema", "event_types", "component_file", "campaign", "training"}
PLAIN_NAMES |= {"weights_file"}
# These run too seldom to repay the time that compiling them takes.
PLAIN_NAMES |= {"text", "words", "narration", "board", "advice", "advisor", "habits", "reasons"}
PLAIN_NAMES |= {"box"}
# The C functions that run once, as a module is imported. Optimizing them is a fifth of GCC's work.
AT_IMPORT = re.compile(rb"^(?=\w[\w *]*(__top_level__|CPyInit_|CPyExec_)\w*\([^;\n]*$)", re.M)
UNOPTIMIZED = b"""
#if defined(__GNUC__) && !defined(__clang__)
__attribute__((optimize("O0")))
#endif
"""


def engine_extensions() -> list[Extension]:
    # In an editable install a stale extension would silently hide every edit.
    if os.environ.get("WAYFARE_COMPILE") == "0" or not {"bdist_wheel", "build_ext"} & {*sys.argv}:
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in HOT_MODULES for path in sorted(PACKAGE.glob(pattern))]
    hot = [str(path) for path in paths if PLAIN_NAMES.isdisjoint(path.with_suffix("").parts)]
    flags = ["--ignore-missing-imports", "--follow-imports=silent", "--config-file="]
    extensions = mypycify(
        [*flags, *hot], opt_level="2", debug_level="0", group_name="wayfare.engine"
    )
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *c_flags()]
        for source in map(Path, extension.sources):
            if source.name.startswith("__native"):
                source.write_bytes(AT_IMPORT.sub(UNOPTIMIZED, source.read_bytes()))
    return extensions


def c_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # On a file this long, GCC's search for this one warning takes longer than compiling it.
    flags = ["-Wno-misleading-indentation"]
    # In code that it does not optimize, GCC only guesses at this one, which would stop the build.
    flags += ["-Wno-maybe-uninitialized"]
    # Error handling makes the smallest helpers look too long to inline.
    flags += ["--param=max-inline-insns-auto=120", "--param=inline-unit-growth=70"]
    return [*flags, "-fno-plt"] if sys.platform == "linux" else flags


class CompileAllOrNothing(build_ext):
    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("WAYFARE_COMPILE") == "1":
                raise
            self.warn(f"Cannot compile the engine, so it stays plain Python: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


class BuildWithClient(build_py):
    def run(self) -> None:
        if self.editable_mode:
            super().run()
            return
        # What an earlier build left here, compiled modules above all, must not reach this wheel.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        if client_is_stale():
            build_client()
        shutil.copytree(ROOT / "src" / CLIENT, Path(self.build_lib) / CLIENT, dirs_exist_ok=True)


def client_is_stale() -> bool:
    page = ROOT / "src" / CLIENT / "index.html"
    sources = [path for path in (WEB / "src").rglob("*.*") if not path.name.endswith(".d.ts")]
    sources += [*(WEB / "public").iterdir(), *(WEB / "locales").rglob("*.ftl")]
    return not page.exists() or any(path.stat().st_mtime > page.stat().st_mtime for path in sources)


def build_client() -> None:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit(NEEDS_NODE)
    install = [npm, "ci", "--engine-strict", "--no-audit", "--no-fund"]
    if not (WEB / "node_modules").exists() and subprocess.run(install, cwd=WEB).returncode:
        sys.exit(f"npm failed, as it says above. {NEEDS_NODE}")
    subprocess.run([npm, "run", "build"], cwd=WEB, check=True)


setup(
    ext_modules=engine_extensions(),
    cmdclass={"build_ext": CompileAllOrNothing, "build_py": BuildWithClient},
)
