"""A weights file: plain arrays, and a header that says which observations and actions they fit."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.kit.observer import blocks_of

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.intp]

# The outputs, all for the observer: points to come, the rivals' mean of them, a win's log-odds.
OWN, RIVALS, WIN = range(3)
OUTPUTS = 3
MAX_BYTES = 500_000_000


class Header(BaseModel, frozen=True):
    """One network serves several set-ups: it has the blocks and the actions of them all."""

    format: Literal[1] = 1
    game: str
    layout: Literal["observation", "features"]
    blocks: list[tuple[str, int]]
    actions: list[str]
    # A digest of the layout of each set-up that it was trained on.
    fits: list[str]
    hidden: tuple[int, int]
    unit: float = Field(gt=0, allow_inf_nan=False)
    rivalry: float = Field(allow_inf_nan=False)
    win_value: float = Field(allow_inf_nan=False)
    games: int = 0

    def shapes(self) -> dict[str, tuple[int, ...]]:
        inputs, (first, second) = sum(length for _, length in self.blocks), self.hidden
        return {
            "first": (inputs, first),
            "first_bias": (first,),
            "second": (first, second),
            "second_bias": (second,),
            "value": (second, OUTPUTS),
            "direct": (inputs, OUTPUTS),
            "value_bias": (OUTPUTS,),
            "policy": (len(self.actions), second),
            "policy_bias": (len(self.actions),),
        }

    def misfit(self, game: Game) -> str | None:
        if game.info.name != self.game:
            return f"they are for {self.game}, not {game.info.name}"
        if layout_digest(game, self.layout) not in self.fits:
            return f"they were not trained on the {self.layout} layout of {game!r}"
        return None

    def columns(self, game: Game) -> Indices:
        """Where each of the game's numbers lies among the inputs."""
        starts, start = {}, 0
        for name, length in self.blocks:
            starts[name] = start
            start += length
        blocks = named_blocks(game, self.layout)
        return np.concatenate([starts[name] + np.arange(length) for name, length in blocks])

    def action_rows(self, game: Game) -> Indices:
        """Where each of the game's actions lies in the policy: -1 if it is not there."""
        rows = {name: row for row, name in enumerate(self.actions)}
        return np.array([rows.get(name, -1) for name in game.action_names[: game.num_actions]])


@dataclass(frozen=True)
class Weights:
    header: Header
    arrays: dict[str, Floats]

    def are_finite(self) -> bool:
        """Also once they are stored."""
        largest = np.finfo(np.float16).max
        return all(np.abs(array).max() <= largest for array in self.arrays.values())

    def to_bytes(self) -> bytes:
        """Half precision halves the file, and moves no value by as much as training's noise."""
        arrays = {name: array.astype(np.float16) for name, array in self.arrays.items()}
        return pack(self.header.model_dump_json(), arrays)


def pack(header: str, arrays: dict[str, Any]) -> bytes:
    file = io.BytesIO()
    np.savez(file, header=np.frombuffer(header.encode(), np.uint8), **arrays)
    return file.getvalue()


def unpack(path: str | PathLike[str]) -> tuple[bytes, dict[str, Any]]:
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size > MAX_BYTES:
            raise OptionError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes.")
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        return arrays.pop("header").tobytes(), arrays
    except OSError as error:
        raise OptionError(f"Cannot read {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, MemoryError):
        raise OptionError(f"{path} is not a whole file from `wayfare train`.") from None


def load_weights(path: str | PathLike[str]) -> Weights:
    text, arrays = unpack(path)
    try:
        header = Header.model_validate_json(text)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"])) or "header"
        raise OptionError(f"{path} holds no weights that this release reads: {field}.") from None
    for name, shape in header.shapes().items():
        array = arrays.get(name)
        if not (getattr(array, "shape", None) == shape and _all_numbers(array)):
            raise OptionError(f"{path}: {name} must be an array of numbers with shape {shape}.")
    return Weights(header, {name: arrays[name].astype(np.float32) for name in header.shapes()})


def _all_numbers(array: Any) -> bool:
    return array.dtype.kind == "f" and bool(np.isfinite(array).all())


def named_blocks(game: Game, layout: str) -> list[tuple[str, int]]:
    """A name that a game uses again gets a number, so that each block has its own."""
    seen: dict[str, int] = {}
    blocks = []
    for name, length in blocks_of(game, layout):
        seen[name] = seen.get(name, 0) + 1
        blocks.append((name if seen[name] == 1 else f"{name} ({seen[name]})", length))
    return blocks


def layout_digest(game: Game, layout: str) -> str:
    text = json.dumps([game.players, named_blocks(game, layout)])
    return hashlib.blake2s(text.encode(), digest_size=8).hexdigest()


def joint_shape(games: Sequence[Game], layout: str) -> dict[str, Any]:
    """A header's `blocks`, `actions` and `fits`. A shorter block is the start of a longer one."""
    blocks: dict[str, int] = {}
    for game in games:
        for name, length in named_blocks(game, layout):
            blocks[name] = max(length, blocks.get(name, 0))
    actions = [name for game in games for name in game.action_names[: game.num_actions]]
    return {
        "blocks": list(blocks.items()),
        "actions": list(dict.fromkeys(actions)),
        "fits": sorted({layout_digest(game, layout) for game in games}),
    }
