"""Whole games in one call, and their records."""

from collections.abc import Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from wayfare.bots import Bot, make_bot
from wayfare.bots.levels import EasyBot, RandomBot, SearchBot
from wayfare.bots.outside import OutsideBot
from wayfare.bots.specs import Factory, is_factory
from wayfare.catalog import game_of
from wayfare.core.errors import OptionError, RecordError
from wayfare.core.game import Game
from wayfare.core.record import MAX_RECORD_CHARS, Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State
from wayfare.files import read_text


def play_game(game: Game, bots: Sequence[Bot | str | Factory], seed: int = 0) -> Record:
    """Plays one game. Each seat has a bot, or what `make_bot` takes. `seed` decides the draws."""
    if len(bots) != game.players:
        raise OptionError(f"This game has {game.players} seats, but {len(bots)} bots were given.")
    rng = Rng(seed)
    seated = [_seated(bot, game, rng.word()) for bot in bots]
    state = game.new_state()
    actions = []
    while not state.is_over():
        seat = state.to_move()
        action = state.sample_chance(rng) if seat == CHANCE else seated[seat].choose(state)
        state.apply(action)
        actions.append(action)
    return Record.of(state, actions)


def _seated(bot: Any, game: Game, seed: int) -> Bot:
    if isinstance(bot, str) or is_factory(bot):
        return make_bot(bot, game, seed)
    made: Bot = bot
    already_fair = type(made) in (RandomBot, EasyBot, SearchBot, OutsideBot)
    return made if already_fair else OutsideBot(made, seed)


def replay(record: Record, step: int | None = None) -> State:
    """The position after `step` steps, or after all. A damaged record raises `RecordError`."""
    steps = len(record.actions)
    if step is not None and not (isinstance(step, Integral) and 0 <= int(step) <= steps):
        raise OptionError(f"step must be from 0 to {steps} in this record, not {step!r}.")
    state = game_of(record).new_state()
    if step is not None and step < steps:
        unfinished = {"actions": record.actions[:step], "scores": None, "winners": None}
        record = record.model_copy(update=unfinished)
    for _ in record.steps(state):
        pass
    return state


def load_record(path: str | PathLike[str]) -> Record:
    return Record.from_json(read_text(path, MAX_RECORD_CHARS, RecordError))


def save_record(record: Record, path: str | PathLike[str]) -> None:
    try:
        Path(path).write_text(record.to_json(), encoding="utf-8")
    except OSError as error:
        raise RecordError(f"Cannot write {path}: {error.strerror}.") from None
