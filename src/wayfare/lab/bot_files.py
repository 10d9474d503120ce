"""The files that bots' arguments name. Every game of a run reads the same bytes, on any machine.

A file may be large, so it is sent only to a machine that has turned out to lack it.
"""

import hashlib
import os
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cachetools import LRUCache
from pydantic import BaseModel, ConfigDict

from wayfare.bots.arguments import Typed
from wayfare.core.errors import WayfareError
from wayfare.lab.pools import AnyPool
from wayfare.workers.pool import T
from wayfare.workers.process import Worker

KEPT_COPIES = 64
# By its path on the run's own machine, where this machine has a file that is not at that path.
Copies = Mapping[str, str]
FileTask = Callable[[Copies, Worker], T]


class BotFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    path: str
    digest: str

    def is_here(self) -> bool:
        return _digest_of(self.path) == self.digest

    def check_unchanged(self) -> None:
        if not self.is_here():
            raise WayfareError(
                f"{self.path} has changed since the run began, so its games would not compare. "
                "Give the bot a copy. If the bot itself writes there, put the name in quotes."
            )

    def in_place_of(self, argument: object, copies: Copies) -> object:
        """The argument, of the same type, with this machine's full path."""
        path = copies.get(self.path, self.path)
        if isinstance(argument, Typed):
            return Typed(path)
        return path if isinstance(argument, str) else Path(path)


def file_in(argument: object) -> BotFile | None:
    """The file that it names, if any. A bare word is never one, whatever the folder holds."""
    if isinstance(argument, Typed) and not argument.is_quoted:
        argument = argument.guess()
    looks_like_path = isinstance(argument, str) and any(sign in argument for sign in "./\\")
    if not (isinstance(argument, str | Path) and (looks_like_path or isinstance(argument, Path))):
        return None
    digest = _digest_of(str(argument))
    return None if digest is None else BotFile(path=os.path.abspath(argument), digest=digest)


def run_with_files(
    pool: AnyPool, files: Collection[BotFile], tasks: Iterable[FileTask[T]]
) -> Iterator[T]:
    """`pool.run`, for tasks that need these files. No result follows a change to one."""
    fresh = enumerate(tasks)
    running: dict[int, FileTask[T]] = {}
    again: deque[tuple[int, list[BotFile]]] = deque()

    def queue() -> Iterator[Callable[[Worker], tuple[int, list[BotFile], list[T]]]]:
        while True:
            if again:
                number, lacking = again.popleft()
            elif following := next(fresh, None):
                number, lacking = following[0], []
                running[number] = following[1]
            else:
                return
            sent = {file: _content_of(file) for file in lacking}
            yield partial(_attempt, number, running[number], files, sent)

    while True:
        for number, lacking, results in pool.run(queue()):
            for file in files:
                file.check_unchanged()
            if lacking:
                again.append((number, lacking))
            else:
                del running[number]
                yield from results
        if not again:
            return


def _content_of(file: BotFile) -> bytes:
    try:
        return Path(file.path).read_bytes()
    finally:
        file.check_unchanged()


# On a cluster's machine. A folder is removed once it is dropped from here, or at exit.
_copies: LRUCache[BotFile, TemporaryDirectory[str]] = LRUCache(KEPT_COPIES)
_copying = threading.Lock()


def _attempt(
    number: int,
    task: FileTask[T],
    files: Collection[BotFile],
    sent: Mapping[BotFile, bytes],
    worker: Worker,
) -> tuple[int, list[BotFile], list[T]]:
    """The task's result, or else the files to send, all of them, as it may go elsewhere next."""
    absent = [file for file in files if not file.is_here()]
    with _copying:
        if any(file not in _copies and file not in sent for file in absent):
            return number, list(files), []
        copies = {file.path: _copy_of(file, sent) for file in absent}
    return number, [], [task(copies, worker)]


def _copy_of(file: BotFile, sent: Mapping[BotFile, bytes]) -> str:
    folder = _copies.get(file) or TemporaryDirectory(prefix="wayfare-")
    # It keeps its name, since a loader may go by the extension. The path may be another system's.
    copy = Path(folder.name, file.path.replace("\\", "/").rpartition("/")[2])
    if file not in _copies:
        copy.write_bytes(sent[file])
        _copies[file] = folder
    return str(copy)


def _digest_of(path: str) -> str | None:
    try:
        found = os.stat(path)
        version = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        return _digest(os.path.abspath(path), version) if os.path.isfile(path) else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _digest(path: str, version: object) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
