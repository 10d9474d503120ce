"""Plays a run's games inside worker processes, and rules on bots that misbehave."""

import operator
import random
import reprlib
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial

from wayfare.bots import Bot, make_bot
from wayfare.bots.outside import Maker
from wayfare.catalog import register
from wayfare.core.errors import IllegalAction, MissingMethod, OptionError, WayfareError
from wayfare.core.game import Game
from wayfare.core.record import MAX_STEPS, Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.lab.bot_files import Copies
from wayfare.lab.entrants import Entrant, unused
from wayfare.lab.limits import MAX_TIMEOUT
from wayfare.lab.match import Match
from wayfare.lab.progress import Progress
from wayfare.lab.results import Forfeit, GameResult, Offence
from wayfare.workers.process import Worker, WorkerLost

# Importing a framework or reading a model takes longer than a decision should.
LOADING_TIMEOUTS = 6
MAX_MESSAGE_CHARS = 300
MAX_LABEL_CHARS = 60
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


class Foul(Exception):
    def __init__(self, seat: int, reason: Offence, message: str, trace: str | None = None) -> None:
        self.seat = seat
        self.reason = reason
        self.message = message[:MAX_MESSAGE_CHARS]
        self.trace = trace


def supervise(batch: Batch, copies: Copies, worker: Worker) -> list[Played]:
    """Has the worker play the batch. If it is lost, rules on that game and plays the rest again."""
    played: list[Played] = []
    tried_twice: set[int] = set()
    while batch.numbers:
        with closing(Progress.create()) as progress:
            try:
                call = partial(_play_batch, progress, batch, copies)
                return played + worker.call(call, progress.clock)
            except WorkerLost as loss:
                number, seat = progress.game(), progress.thinking_seat()
                if loss.exit_code in ENDED_FROM_OUTSIDE and number not in tried_twice:
                    tried_twice.add(number)
                    continue
                if seat == NOBODY:
                    raise
                foul = Foul(seat, "timeout" if loss.exit_code is None else "died", str(loss))
                played.append(_forfeited(batch.match, number, progress.actions(), foul))
                batch = replace(batch, numbers=[n for n in batch.numbers if n != number])
    return played


def play_here(match: Match, number: int) -> Played:
    """The same game in this process, where a debugger works and nothing watches the clock."""
    with closing(Progress.create()) as progress:
        return _play_batch(progress, Batch(match, [number], MAX_TIMEOUT, records=True), {})[0]


def _play_batch(progress: Progress, batch: Batch, copies: Copies) -> list[Played]:
    # A bot may ask for the game by its name.
    register(batch.match.kind)
    played = []
    for number in batch.numbers:
        started = time.perf_counter()
        progress.start_game(number)
        try:
            game = _finished(batch, number, _play(progress, batch, number, copies), progress)
        except Foul as foul:
            game = _forfeited(batch.match, number, progress.actions(), foul)
        played.append(replace(game, seconds=time.perf_counter() - started))
    return played


def _play(progress: Progress, batch: Batch, number: int, copies: Copies) -> State:
    match = batch.match
    game, entrants = match.game_of(number), match.seats_of(number)
    # Built-in bots always answer, so a busy machine cannot change their results.
    limits = [
        None if one.built_in else batch.timeout + (one.think_ms or 0) / 1000 for one in entrants
    ]
    strategy = game.general_strategy() if match.general_strategy else None
    bots = []
    for seat, entrant in enumerate(entrants):
        seed = match.seed_of(number, f"seat {seat}")
        if entrant.built_in:
            with _bot_code(progress, seat, None):
                budget = entrant.think_ms, entrant.iterations
                bots.append(make_bot(entrant.name, game, seed, *budget, strategy=strategy))
        else:
            maker = load_bot(progress, seat, entrant, batch.timeout, copies)
            bots.append(seat_bot(progress, seat, entrant, batch.timeout, maker, game, seed))
    state, rng = game.new_state(), Rng(match.seed_of(number, "chance"))
    for _ in range(MAX_STEPS):
        if state.is_over():
            return state
        seat = state.to_move()
        if seat == CHANCE:
            action = state.sample_chance(rng)
            state.step(action)
        else:
            with _bot_code(progress, seat, limits[seat]):
                action = bots[seat].choose(state)
            action = _apply(state, seat, action)
        progress.add_action(action)
    raise WayfareError(f"Game {number} did not end within {MAX_STEPS:,} steps.")


def load_bot(
    progress: Progress, seat: int, entrant: Entrant, timeout: float, copies: Copies
) -> Maker:
    """Here and in `seat_bot`, an `OptionError` is a mistake in the command, and stops the run."""
    with _bot_code(progress, seat, timeout * LOADING_TIMEOUTS, passing=OptionError):
        return entrant.maker(copies)


def seat_bot(
    progress: Progress,
    seat: int,
    entrant: Entrant,
    timeout: float,
    maker: Maker,
    game: Game,
    seed: int,
) -> Bot:
    _seed_global_generators(seed)
    with _bot_code(progress, seat, timeout * LOADING_TIMEOUTS, passing=OptionError):
        return maker.make(game, seed, entrant.think_ms, entrant.iterations)


@contextmanager
def _bot_code(
    progress: Progress, seat: int, limit: float | None, passing: type[Exception] | tuple[()] = ()
) -> Iterator[None]:
    progress.start_clock(seat, limit)
    try:
        yield
    except passing:
        raise
    except MissingMethod:
        # The game's fault, not the bot's.
        raise
    except IllegalAction as error:
        raise Foul(seat, "illegal", str(error), traceback.format_exc()) from None
    except BaseException as error:
        message = f"{type(error).__name__}: {error}"
        raise Foul(seat, "raised", message, traceback.format_exc()) from None
    finally:
        progress.stop_clock()


def _apply(state: State, seat: int, choice: int) -> int:
    try:
        action = operator.index(choice)
    except TypeError:
        found = reprlib.repr(choice)
        raise Foul(seat, "illegal", f"It returned {found}, which is not an action.") from None
    try:
        state.apply(action)
    except IllegalAction as error:
        raise Foul(seat, "illegal", str(error)) from None
    return action


def _seed_global_generators(seed: int) -> None:
    """A bot that draws on these still plays the same game in whichever process."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


def _finished(batch: Batch, number: int, state: State, progress: Progress) -> Played:
    match = batch.match
    labels = [entrant.label for entrant in match.seats_of(number)]
    result = GameResult(
        number=number,
        bots=labels,
        scores=state.scores(),
        opponent_score=state.opponent_score(),
        winners=state.winners(),
        trophy_winners=state.trophy_winners() if state.game.info.trophies else None,
        traits=state.traits() if match.details else None,
        sources=state.score_sources() if match.details else None,
    )
    return Played(result, _record(state, progress.actions(), labels) if batch.records else None)


def _forfeited(match: Match, number: int, actions: list[int], foul: Foul) -> Played:
    """Rival bots share the win. A team, or a lone seat, just loses."""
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
    short: dict[str, str] = {}
    for label in sorted(set(labels)):
        short[label] = unused(label[-MAX_LABEL_CHARS:], list(short.values()))
    return Record.of(state, actions, [short[label] for label in labels])
