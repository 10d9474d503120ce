"""What must hold of every game. Each check plays one seeded game and raises `AssertionError`.

A game in another package runs them all with `check_game`, or one a test from `CHECKS`.
"""

import copy
import json
import math
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from wayfare.bots import LEVELS, make_bot
from wayfare.core.errors import IllegalAction
from wayfare.core.game import Game
from wayfare.core.record import Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.workers.pickling import canonical

# Secrets are thickest in set-up, so the costly checks look at every early step and a few later.
EARLY_STEPS = 30
BOT_ITERATIONS = 4


def fingerprint(state: State) -> bytes:
    """Equal for equal states, whichever of their parts they share."""
    return canonical(state.clone())


def _expect(holds: bool, state: State, fault: str) -> None:
    if not holds:
        raise AssertionError(f"{fault}\nin {state.game!r}\n{state}")


def _random_step(state: State, rng: Rng) -> int:
    if state.to_move() == CHANCE:
        return state.sample_chance(rng)
    return rng.choice(state.legal_actions())


def _walk(game: Game, seed: int, every: int = 1) -> Iterator[tuple[State, list[int]]]:
    """Positions of a random game, the last included, each with the actions that led to it."""
    rng = Rng(seed)
    state = game.new_state()
    actions: list[int] = []
    while not state.is_over():
        _expect(len(actions) < game.max_steps(), state, "The game runs past max_steps().")
        if rng.below(every if len(actions) >= EARLY_STEPS else min(every, 3)) == 0:
            yield state, actions
        actions.append(_random_step(state, rng))
        state.apply(actions[-1])
    yield state, actions


def _viewers(game: Game) -> list[int | None]:
    return [None, *range(game.players)]


def steps_are_well_formed(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in _walk(game, seed):
        legal, seat = state.legal_actions(), state.to_move()
        _expect(legal == sorted(set(legal)), state, "Legal actions are not ascending.")
        _expect(bool(legal) != state.is_over(), state, "Only a finished game has no actions.")
        _expect(state.is_over() == (seat == NOBODY), state, "is_over and to_move disagree.")
        outcomes = state.chance_outcomes()
        if seat == CHANCE:
            _expect([action for action, _ in outcomes] == legal, state, "Outcomes are not legal.")
            _expect(legal[0] >= game.num_actions, state, "An outcome is a player's action.")
            _expect(all(chance > 0 for _, chance in outcomes), state, "An outcome cannot happen.")
            total = sum(chance for _, chance in outcomes)
            _expect(math.isclose(total, 1), state, "Probabilities do not add up to 1.")
            _expect(state.reveals(legal[0]), state, "A draw is not marked as a reveal.")
        elif seat != NOBODY:
            _expect(not outcomes, state, "A player's step has chance outcomes.")
            _expect(legal[-1] < game.num_actions, state, "A player's action is an outcome.")
            _expect(state.random_action(rng) in legal, state, "A random action is illegal.")
        _expect(state.is_over() or not state.winners(), state, "There are winners too early.")


def playouts_end(game: Game, seed: int) -> None:
    for state, _ in _walk(game, seed, every=40):
        played = state.clone()
        count = played.playout(Rng(seed))
        _expect(played.is_over(), state, "A playout stopped early.")
        _expect(count > 0 or state.to_move() < 0, state, "A playout did not count its actions.")
        _expect(len(played.scores()) == game.players, state, "Not one score for each seat.")
        _expect(bool(played.winners()) or game.info.cooperative, played, "Nobody wins.")
        trophies, wins = set(played.trophy_winners()), set(played.winners())
        agree = trophies <= wins if game.info.trophies else trophies == wins
        _expect(agree, played, "trophy_winners and winners disagree.")


def pieces_and_points_add_up(game: Game, seed: int) -> None:
    pieces = game.new_state().pieces()
    for state, _ in _walk(game, seed):
        _expect(state.pieces() == pieces, state, f"Pieces {pieces} became {state.pieces()}.")
        totals = [sum(sources.values()) for sources in state.score_sources()]
        _expect(totals == state.scores(), state, "Score sources do not add up to the scores.")


def names_and_records_round_trip(game: Game, seed: int) -> None:
    *_, (end, actions) = _walk(game, seed)
    for action in range(len(game.action_names)):
        name = game.action_name(action)
        _expect(game.parse_action(name) == action, end, f"The name {name!r} is not unique.")
    record = Record.from_json(Record.of(end, actions).to_json())
    again = game.new_state()
    _expect(list(record.steps(again)) == actions, end, "The record has other steps.")
    _expect(fingerprint(again) == fingerprint(end), end, "The record leads to another state.")


def copies_are_independent(game: Game, seed: int) -> None:
    kept = []
    for state, _ in _walk(game, seed, every=40):
        before = fingerprint(state)
        for made in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            _expect(fingerprint(made) == before, state, "A copy differs from its original.")
            _expect(made.view(0) == state.view(0), state, "A copy looks different.")
            made.playout(Rng(seed))
            _expect(fingerprint(state) == before, state, "Playing a copy changed the original.")
        kept.append((state.clone(), before))
    for clone, before in kept:
        _expect(fingerprint(clone) == before, clone, "Playing the original changed a clone.")


def illegal_actions_change_nothing(game: Game, seed: int) -> None:
    for state, _ in _walk(game, seed, every=10):
        legal = set(state.legal_actions())
        actions = range(len(game.action_names))
        agreed = {action for action in actions if state.is_legal(action)} == legal
        _expect(agreed, state, "is_legal and legal_actions disagree.")
        before = fingerprint(state)
        for action in {-1, len(actions), 2**70, *actions[seed % 17 :: 17]} - legal:
            try:
                state.apply(action)
            except IllegalAction:
                continue
            _expect(False, state, f"Action {action} was not refused.")
        _expect(fingerprint(state) == before, state, "A refused action changed the state.")


def _undeclared(data: object, declared: object, path: str = "") -> Iterator[str]:
    """The paths in `data` that validation left out of `declared`."""
    if isinstance(data, dict) and isinstance(declared, dict):
        for key, value in data.items():
            if key in declared:
                yield from _undeclared(value, declared[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}"
    elif isinstance(data, list) and isinstance(declared, list):
        for index, pair in enumerate(zip(data, declared, strict=False)):
            yield from _undeclared(*pair, f"{path}[{index}]")


def _schema_error(data: object, schemas: list[TypeAdapter[Any]]) -> str:
    """Why no schema describes all of the data, or nothing if one does or there are none."""
    extras = []
    for schema in schemas:
        with suppress(ValidationError):
            declared = to_jsonable_python(schema.validate_python(data, strict=True))
            extras.append([] if declared == data else list(_undeclared(data, declared)))
    if not extras:
        return "This fits none of the game's schemas" if schemas else ""
    fewest = min(extras, key=len)
    return f"The game's schemas do not declare {', '.join(fewest)} in this" if fewest else ""


def views_and_events_are_plain_data(game: Game, seed: int) -> None:
    """They also fit the game's schemas, and neither looking nor journalling changes the game."""
    schemas = [TypeAdapter(schema) for schema in game.schemas()]
    names = [f"Seat {seat}" for seat in range(game.players)]
    size = sum(length for _, length in game.observation_layout())

    def check_data(data: object, state: State) -> None:
        text = json.dumps(data)
        _expect(json.loads(text) == data, state, f"This does not survive JSON: {text}")
        problem = _schema_error(data, schemas)
        _expect(not problem, state, f"{problem}: {text}")

    for state, actions in _walk(game, seed, every=10):
        before = fingerprint(state)
        views = [state.view(seat) for seat in _viewers(game)]
        _expect(state.views(_viewers(game)) == views, state, "views and view disagree.")
        for view in views:
            check_data(view, state)
        observed = state.observe(len(actions) % game.players)
        _expect(len(observed) == size, state, "The observation does not fit its layout.")
        _expect(min(observed) >= 0 and max(observed) <= 1, state, "An observation is not 0 to 1.")
        _expect(str(state) == state.describe(None), state, "str is not the spectator's view.")
        if state.to_move() >= 0:
            state.explain(Rng(len(actions)).choice(state.legal_actions()))
        _expect(fingerprint(state) == before, state, "Looking at the state changed it.")
    told = game.new_state()
    told.journal = []
    for action in actions:
        told.apply(action)
    _expect(fingerprint(told) == fingerprint(state), told, "A journal changed the game.")
    _expect(told.resample(0, Rng(seed)).journal is None, told, "A resample kept the journal.")
    check_data(game.board(), told)
    for event in told.journal:
        for form in filter(None, (event.public, event.private)):
            check_data(form, told)
            game.narrate(form, names)


def _seen(state: State, seat: int) -> object:
    choices = state.legal_actions() if state.to_move() == seat else None
    looks = state.view(seat), state.view(None), state.describe(seat), state.observe(seat)
    return looks, state.to_move(), state.scores(), choices


def _witness(state: State, action: int, seat: int) -> object:
    """Applies the action, and returns all that the seat gets to see of it."""
    state.journal = []
    state.apply(action)
    return [event.seen_by(seat) for event in state.journal], state.view(seat)


def _expect_same_deal(state: State, twin: State, seat: int) -> None:
    same = fingerprint(state.resample(seat, Rng(1))) == fingerprint(twin.resample(seat, Rng(1)))
    _expect(same, state, f"Seat {seat}'s resample depends on what it has not seen.")


def resampled_games_look_the_same(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in _walk(game, seed, every=10):
        seat = state.to_move() if state.to_move() >= 0 and rng.below(2) else rng.below(game.players)
        twin = state.resample(seat, rng)
        _expect(_seen(twin, seat) == _seen(state, seat), state, f"Seat {seat} sees a secret.")
        _expect(twin.pieces() == state.pieces(), state, "A resample changed the pieces.")
        _expect_same_deal(state, twin, seat)
        if state.to_move() == seat:
            action = rng.choice(state.legal_actions())
            same = _witness(state.clone(), action, seat) == _witness(twin.clone(), action, seat)
            _expect(
                same or state.reveals(action), state, "A step shows a secret but is not marked."
            )
        twin.resample(rng.below(game.players), rng).playout(rng)


def unseen_steps_leave_no_trace(game: Game, seed: int) -> None:
    """Forks the game at one step, and follows both for as long as a seat cannot tell them apart."""
    rng = Rng(seed)
    *_, (_, history) = _walk(game, seed)
    for state, actions in _walk(game, seed, every=4):
        seat = rng.below(game.players)
        if state.to_move() in (seat, NOBODY):
            continue
        real, fork = state.clone(), state.clone()
        other = _random_step(state, rng)
        if other == history[len(actions)]:
            continue
        for step in range(len(actions), len(history)):
            action = other if step == len(actions) else history[step]
            if not fork.is_legal(action):
                break
            if _witness(real, history[step], seat) != _witness(fork, action, seat):
                break
            if (step - len(actions)) % 25 == 0:
                _expect(_seen(real, seat) == _seen(fork, seat), real, f"Seat {seat} sees more.")
                _expect_same_deal(real, fork, seat)


def bots_play_legally_and_blind(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in _walk(game, seed, every=40):
        if state.to_move() < 0:
            continue
        before = fingerprint(state)
        twin = state.resample(state.to_move(), rng)
        for level in LEVELS:
            real, imagined = (
                make_bot(level, game, seed, iterations=BOT_ITERATIONS).choose(position)
                for position in (state, twin)
            )
            _expect(state.is_legal(real), state, f"The {level} bot chose an illegal action.")
            _expect(real == imagined, state, f"The {level} bot used a secret.")
        _expect(fingerprint(state) == before, state, "A bot changed the state.")


CHECKS: list[Callable[[Game, int], None]] = [
    steps_are_well_formed,
    playouts_end,
    pieces_and_points_add_up,
    names_and_records_round_trip,
    copies_are_independent,
    illegal_actions_change_nothing,
    views_and_events_are_plain_data,
    resampled_games_look_the_same,
    unseen_steps_leave_no_trace,
    bots_play_legally_and_blind,
]


def check_game(game: Game, seed: int = 0) -> None:
    for check in CHECKS:
        check(game, seed)
