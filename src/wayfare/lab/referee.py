"""Plays a run's games inside worker processes, and rules on bots that misbehave."""

import operator
import random
import reprlib
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from wayfare.bots import make_bot
from wayfare.bots.outside import bot_class
from wayfare.core.errors import IllegalAction, OptionError, WayfareError
from wayfare.core.record import MAX_STEPS, Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State
from wayfare.lab.limits import MAX_TIMEOUT
from wayfare.lab.match import Entrant, Match
from wayfare.lab.notepad import Notepad
from wayfare.lab.results import Forfeit, GameResult, Offence
from wayfare.lab.sandbox import Sandboxes, WorkerLost

# Importing a framework or reading a model takes longer than a decision should.
LOADING_TIMEOUTS = 6
MAX_MESSAGE_CHARS = 300
# Someone else ended the process (the system, an operator), so the bot gets a second try.
ENDED_FROM_OUTSIDE = (-signal.SIGTERM, -9)


@dataclass(frozen=True)
class Batch:
    """Games that go to a worker together, so that quick ones do not wait on messages."""

    match: Match
    numbers: list[int]
    timeout: float
    records: bool


@dataclass(frozen=True)
class Played:
    """A forfeited game always has its record, which stops just before the bot's failure."""

    result: GameResult
    record: Record | None = None
    seconds: float = 0.0


class _Foul(Exception):
    def __init__(self, seat: int, reason: Offence, message: str, trace: str | None = None) -> None:
        self.seat = seat
        self.reason = reason
        self.message = message[:MAX_MESSAGE_CHARS]
        self.trace = trace


def supervise(sandboxes: Sandboxes, batch: Batch) -> list[Played]:
    """Has a process play the batch. If it is lost, rules on that game and starts the rest again."""
    played: list[Played] = []
    tried_twice: set[int] = set()
    while batch.numbers:
        with sandboxes.borrow() as sandbox:
            try:
                return played + sandbox.call(_play_batch, batch)
            except WorkerLost as loss:
                number, seat = sandbox.notepad.game(), sandbox.notepad.thinking_seat()
                if loss.exit_code in ENDED_FROM_OUTSIDE and number not in tried_twice:
                    tried_twice.add(number)
                    continue
                if seat is None:
                    raise
                foul = _foul_of(loss, seat, sandbox.notepad)
                played.append(_forfeited(batch.match, number, sandbox.notepad.actions(), foul))
                batch = replace(batch, numbers=[n for n in batch.numbers if n != number])
    return played


def play_here(match: Match, number: int) -> Played:
    """The same game in this process, where a debugger works and nothing watches the clock."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        notepad = Notepad.create(Path(folder) / "notepad")
        return _play_batch(notepad, Batch(match, [number], MAX_TIMEOUT, records=True))[0]


def _foul_of(loss: WorkerLost, seat: int, notepad: Notepad) -> _Foul:
    if loss.exit_code is None:
        return _Foul(seat, "timeout", f"No answer within {notepad.clock()[1]:g} s.")
    return _Foul(seat, "died", f"Its process ended with exit code {loss.exit_code}.")


def _play_batch(notepad: Notepad, batch: Batch) -> list[Played]:
    played = []
    for number in batch.numbers:
        started = time.perf_counter()
        notepad.start_game(number)
        try:
            game = _finished(batch, number, _play(notepad, batch, number), notepad)
        except _Foul as foul:
            game = _forfeited(batch.match, number, notepad.actions(), foul)
        played.append(replace(game, seconds=time.perf_counter() - started))
    return played


def _play(notepad: Notepad, batch: Batch, number: int) -> State:
    match = batch.match
    game, seats = match.game_of(number), match.seats_of(number)
    # Built-in bots always answer, so a busy machine cannot change their results.
    limits = [None if entrant.built_in else batch.timeout for entrant in seats]
    strategy = game.general_strategy() if match.general_strategy else None
    bots = []
    for seat, (entrant, limit) in enumerate(zip(seats, limits, strict=True)):
        name = _name_here(entrant, notepad.folder)
        seed = match.seed_of(number, f"seat {seat}")
        loading_limit = limit and limit * LOADING_TIMEOUTS
        if not entrant.built_in:
            # A name that cannot be loaded is a mistake in the command, so it stops the run.
            with _bot_code(notepad, seat, loading_limit, passing=OptionError):
                bot_class(name)
            _seed_global_generators(seed)
        with _bot_code(notepad, seat, loading_limit):
            budget = entrant.think_ms, entrant.iterations
            bots.append(make_bot(name, game, seed, *budget, strategy=strategy))
    state, rng = game.new_state(), Rng(match.seed_of(number, "chance"))
    for _ in range(MAX_STEPS):
        if state.is_over():
            return state
        seat = state.to_move()
        if seat == CHANCE:
            action = state.sample_chance(rng)
            state.step(action)
        else:
            with _bot_code(notepad, seat, limits[seat]):
                action = bots[seat].choose(state)
            action = _apply(state, seat, action)
        notepad.add_action(action)
    raise WayfareError(f"Game {number} did not end within {MAX_STEPS:,} steps.")


@contextmanager
def _bot_code(
    notepad: Notepad, seat: int, limit: float | None, passing: type[Exception] | tuple[()] = ()
) -> Iterator[None]:
    notepad.start_clock(seat, limit)
    try:
        yield
    except passing:
        raise
    except IllegalAction as error:
        raise _Foul(seat, "illegal", str(error), traceback.format_exc()) from None
    except BaseException as error:
        message = f"{type(error).__name__}: {error}"
        raise _Foul(seat, "raised", message, traceback.format_exc()) from None
    finally:
        notepad.stop_clock()


def _apply(state: State, seat: int, choice: int) -> int:
    try:
        action = operator.index(choice)
    except TypeError:
        found = reprlib.repr(choice)
        raise _Foul(seat, "illegal", f"It returned {found}, which is not an action.") from None
    try:
        state.apply(action)
    except IllegalAction as error:
        raise _Foul(seat, "illegal", str(error)) from None
    return action


def _seed_global_generators(seed: int) -> None:
    """A bot that draws on these still plays the same game in whichever process."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


@lru_cache
def _name_here(entrant: Entrant, folder: Path) -> str:
    """The bot's own file where this machine has it unchanged, and otherwise a copy."""
    if entrant.source is None:
        return entrant.name
    file, _, class_name = entrant.name.rpartition(":")
    path, source = Path(file), entrant.source.encode("latin-1")
    if not path.is_file() or path.read_bytes() != source:
        path = Path(mkdtemp(dir=folder)) / path.name
        path.write_bytes(source)
    return f"{path}:{class_name}"


def _finished(batch: Batch, number: int, state: State, notepad: Notepad) -> Played:
    match = batch.match
    labels = [entrant.label for entrant in match.seats_of(number)]
    result = GameResult(
        number=number,
        bots=labels,
        scores=state.scores(),
        winners=state.winners(),
        trophy_winners=state.trophy_winners() if state.game.info.trophies else None,
        traits=state.traits() if match.details else None,
        sources=state.score_sources() if match.details else None,
    )
    return Played(result, _record(state, notepad.actions(), labels) if batch.records else None)


def _forfeited(match: Match, number: int, actions: list[int], foul: _Foul) -> Played:
    """Rival bots share the win. In a cooperative game the whole team loses."""
    state = match.game_of(number).new_state()
    for action in actions:
        state.apply(action)
    labels = [entrant.label for entrant in match.seats_of(number)]
    rivals = [seat for seat, label in enumerate(labels) if label != labels[foul.seat]]
    others = [seat for seat in range(match.players) if seat != foul.seat]
    forfeit = Forfeit(
        seat=foul.seat,
        step=len(actions) + 1,
        reason=foul.reason,
        message=foul.message,
        traceback=foul.trace,
    )
    result = GameResult(
        number=number,
        bots=labels,
        winners=[] if state.game.info.cooperative else rivals or others,
        trophy_winners=[] if state.game.info.trophies else None,
        forfeit=forfeit,
    )
    return Played(result, _record(state, actions, labels))


def _record(state: State, actions: list[int], labels: list[str]) -> Record:
    # The end of a long path is the part that tells bots apart.
    return Record.of(state, actions, [label[-60:] for label in labels])
