"""Checks that a game keeps the contract of `Game` and `State`."""

import copy
import json
import math
import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from wayfare.adapters.payoff import has_rivals, opponent_of
from wayfare.core.errors import IllegalAction
from wayfare.core.game import Game
from wayfare.core.record import Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.lab.conformance.walk import expect, fingerprint, walk


def _viewers(game: Game) -> list[int | None]:
    return [None, *range(game.players)]


def steps_are_well_formed(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in walk(game, seed):
        legal, seat = state.legal_actions(), state.to_move()
        expect(legal == sorted(set(legal)), state, "legal_actions is not an ascending list.")
        expect(bool(legal) != state.is_over(), state, "Only a finished game has no actions.")
        expect(state.is_over() == (seat == NOBODY), state, "is_over and to_move disagree.")
        outcomes = state.chance_outcomes()
        if seat == CHANCE:
            expect([action for action, _ in outcomes] == legal, state, "Outcomes are not legal.")
            expect(legal[0] >= game.num_actions, state, "A draw was added before start_draws().")
            expect(all(chance > 0 for _, chance in outcomes), state, "An outcome cannot happen.")
            total = sum(chance for _, chance in outcomes)
            expect(math.isclose(total, 1), state, "Probabilities do not add up to 1.")
            expect(state.reveals(legal[0]), state, "A draw is not marked as a reveal.")
        elif seat != NOBODY:
            expect(not outcomes, state, "A player's step has chance outcomes.")
            expect(legal[-1] < game.num_actions, state, "An action was added as a draw.")
            expect(state.random_action(rng) in legal, state, "A random action is illegal.")
        expect(state.is_over() or not state.winners(), state, "There are winners too early.")


def playouts_end(game: Game, seed: int) -> None:
    for state, _ in walk(game, seed, every=40):
        played = state.clone()
        count = played.playout(Rng(seed))
        expect(played.is_over(), state, "A playout stopped early.")
        expect(count > 0 or state.to_move() < 0, state, "A playout did not count its actions.")
        expect(len(played.scores()) == game.players, state, "Not one score for each seat.")
        expect(bool(played.winners()) or not has_rivals(game), played, "Nobody wins.")
        trophies, wins = set(played.trophy_winners()), set(played.winners())
        agree = trophies <= wins if game.info.trophies else trophies == wins
        expect(agree, played, "trophy_winners and winners disagree.")


def pieces_and_points_add_up(game: Game, seed: int) -> None:
    pieces, unopposed = game.new_state().pieces(), opponent_of(game) is None
    for state, _ in walk(game, seed):
        expect(state.pieces() == pieces, state, f"Pieces {pieces} became {state.pieces()}.")
        totals = [sum(sources.values()) for sources in state.score_sources()]
        expect(totals == state.scores(), state, "Score sources do not add up to the scores.")
        steady = (state.opponent_score() is None) == unopposed
        expect(steady, state, "opponent_score is None at some steps and not at others.")


def names_and_records_round_trip(game: Game, seed: int) -> None:
    *_, (end, actions) = walk(game, seed)
    for action in range(len(game.action_names)):
        name = game.action_name(action)
        expect(game.parse_action(name) == action, end, f"The name {name!r} is not unique.")
    record = Record.from_json(Record.of(end, actions).to_json())
    again = game.new_state()
    expect(list(record.steps(again)) == actions, end, "The record has other steps.")
    expect(fingerprint(again) == fingerprint(end), end, "The record leads to another state.")


def copies_are_independent(game: Game, seed: int) -> None:
    kept = []
    for state, _ in walk(game, seed, every=40):
        before = fingerprint(state)
        for made in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            expect(fingerprint(made) == before, state, "A copy differs from its original.")
            expect(made.view(0) == state.view(0), state, "A copy looks different.")
            made.playout(Rng(seed))
            expect(fingerprint(state) == before, state, "Playing a copy changed the original.")
        kept.append((state.clone(), before))
    for clone, before in kept:
        expect(fingerprint(clone) == before, clone, "Playing the original changed a clone.")


def illegal_actions_change_nothing(game: Game, seed: int) -> None:
    for state, _ in walk(game, seed, every=10):
        legal = set(state.legal_actions())
        actions = range(len(game.action_names))
        agreed = {action for action in actions if state.is_legal(action)} == legal
        expect(agreed, state, "is_legal and legal_actions disagree.")
        before = fingerprint(state)
        for action in {-1, len(actions), 2**70, *actions[seed % 17 :: 17]} - legal:
            try:
                state.apply(action)
            except IllegalAction:
                continue
            expect(False, state, f"Action {action} was not refused.")
        expect(fingerprint(state) == before, state, "A refused action changed the state.")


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
    layouts = game.observation_layout(), game.feature_layout()
    sizes = [sum(length for _, length in layout) for layout in layouts]

    def check_data(data: object, state: State) -> None:
        text = json.dumps(data)
        expect(json.loads(text) == data, state, f"This does not survive JSON: {text}")
        problem = _schema_error(data, schemas)
        expect(not problem, state, f"{problem}: {text}")

    for state, actions in walk(game, seed, every=10):
        before = fingerprint(state)
        views = [state.view(seat) for seat in _viewers(game)]
        expect(state.views(_viewers(game)) == views, state, "views and view disagree.")
        for view in views:
            check_data(view, state)
        for observe, size in zip((state.observe, state.features), sizes, strict=True):
            numbers = observe(len(actions) % game.players)
            expect(len(numbers) == size, state, "The observation does not fit its layout.")
            expect(0 <= min(numbers) <= max(numbers) <= 1, state, "An observation is not 0 to 1.")
        expect(str(state) == state.describe(None), state, "str is not the spectator's view.")
        if state.to_move() >= 0:
            state.explain(Rng(len(actions)).choice(state.legal_actions()))
        expect(fingerprint(state) == before, state, "Looking at the state changed it.")
    told = game.new_state()
    told.journal = []
    for action in actions:
        told.apply(action)
    expect(fingerprint(told) == fingerprint(state), told, "A journal changed the game.")
    expect(told.resample(0, Rng(seed)).journal is None, told, "A resample kept the journal.")
    check_data(game.board(), told)
    for event in told.journal:
        for form in filter(None, (event.public, event.private)):
            check_data(form, told)
            game.narrate(form, names)
