"""Loads the games and bots that people name as `file.py:Class`.

A file becomes a module below this one, whose name holds the file's path. So a pickle of what it
defines opens in any process that has the file.
"""

import hashlib
import importlib.abc
import importlib.util
import os
import sys
import traceback
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any, Self
from urllib.parse import quote, unquote_to_bytes

from wayfare.core.errors import OptionError

# Python looks for modules only below a package.
__path__: list[str] = []
_FILES_BY_MODULE: dict[str, "SourceFile"] = {}


@dataclass(frozen=True)
class SourceFile(importlib.abc.SourceLoader):
    """A file as it was read, so a worker runs the same code even if it lacks the file."""

    path: str
    source: bytes

    @classmethod
    def read(cls, path: str | Path) -> Self:
        try:
            return cls(str(Path(path).resolve()), Path(path).read_bytes())
        except OSError as error:
            raise OptionError(f"Cannot read {path}: {error.strerror}.") from None

    @property
    def digest(self) -> str:
        return hashlib.blake2s(self.source, digest_size=8).hexdigest()

    def find(self, name: str) -> Any:
        """What the file defines by that name. It runs once, and again if its text changes."""
        escaped = quote(os.fsencode(self.path)).replace(".", "%2E")
        module_name = f"{__name__}.{self.digest}:{escaped}"
        _FILES_BY_MODULE[module_name] = self
        module = importlib.import_module(module_name)
        try:
            return attrgetter(name)(module)
        except AttributeError:
            raise OptionError(f"{self.path} defines no {name!r}.") from None

    def exec_module(self, module: ModuleType) -> None:
        # As under `python file.py`, it can import the modules beside it.
        if (folder := os.path.dirname(self.path)) not in sys.path:
            sys.path.append(folder)
        try:
            super().exec_module(module)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self.path]
            where = f" at line {lines[-1]}" if lines else ""
            cause = f"{type(error).__name__}: {error}"
            raise OptionError(f"{self.path} failed to load{where}: {cause}") from error

    def get_filename(self, fullname: str) -> str:
        return self.path

    def get_data(self, path: str) -> bytes:
        return self.source if path == self.path else Path(path).read_bytes()


def file_and_class(name: str, source: bytes | None = None) -> tuple[SourceFile, str] | None:
    """The two parts of `file.py:Class`, or None for any other name. `source` saves reading it."""
    if name.endswith(".py"):
        raise OptionError(f"Name a class in that file too, as in {name}:Class.")
    path, _, class_name = name.rpartition(":")
    if not path.endswith(".py"):
        return None
    return SourceFile.read(path) if source is None else SourceFile(path, source), class_name


def source_of(defined: Any) -> SourceFile | None:
    """The file that has this class or function under its name, if it was loaded here."""
    file = _FILES_BY_MODULE.get(defined.__module__)
    try:
        return file if file and file.find(defined.__qualname__) is defined else None
    except OptionError:
        return None


class _Finder(importlib.abc.MetaPathFinder):
    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        digest, _, escaped = fullname.partition(":")
        if not (escaped and digest.startswith(f"{__name__}.")):
            return None
        if fullname not in _FILES_BY_MODULE:
            _FILES_BY_MODULE[fullname] = SourceFile.read(os.fsdecode(unquote_to_bytes(escaped)))
        return importlib.util.spec_from_loader(fullname, _FILES_BY_MODULE[fullname])


sys.meta_path.append(_Finder())
