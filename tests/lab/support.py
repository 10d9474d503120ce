"""Runs the command line as a user does, and installs packages for a test."""

import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
BOTS = Path(__file__).with_name("bots.py")
PATIENCE = 180


def environment(folder, *sites):
    """Keeps the runs' cache inside `folder`, and makes `sites` importable."""
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    paths = [*map(str, sites), *(os.path.abspath(path) for path in inherited if path)]
    return os.environ | {
        "HOME": str(folder),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "PYTHONPATH": os.pathsep.join(paths),
    }


def start(folder, *arguments, sites=(), module="wayfare"):
    return subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=folder,
        env=environment(folder, *sites),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run that was started in the background would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def finish(process, code=0):
    try:
        out, err = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    assert process.returncode == code, err
    return subprocess.CompletedProcess(process.args, code, out, err)


def run(folder, *arguments, code=0, sites=()):
    return finish(start(folder, *arguments, sites=sites), code)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return found


def waiting_process(folder):
    marker = wait_for(lambda: list(folder.glob("waiting-*")))[0]
    return psutil.Process(int(marker.name.split("-")[2]))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def declare(site, name, entry_points):
    """Writes the metadata by which pip would announce a package's entry points."""
    info = site / f"{name.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    lines = []
    for group, entries in entry_points.items():
        lines += [f"[{group}]", *(f"{key} = {value}" for key, value in entries.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))


def install_sealed_bids(site):
    """Installs the example game into `site` as its own pyproject.toml describes it."""
    package = ROOT / "examples" / "sealed_bids"
    settings = tomllib.loads((package / "pyproject.toml").read_text(encoding="utf-8"))
    declare(site, settings["project"]["name"], settings["project"]["entry-points"])
    for module in settings["tool"]["setuptools"]["py-modules"]:
        shutil.copy(package / f"{module}.py", site)
    return site
