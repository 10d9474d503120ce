"""A move of several steps: a seat's actions, then those that it has no choice about."""

import secrets
from collections.abc import Sequence

from wayfare.core.events import Event
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.server.refusals import Refusal
from wayfare.server.tables.history import History


def after_move(
    history: History, actions: Sequence[int], skip_forced: bool, journal: list[Event]
) -> History:
    """The history after these actions of the seat that is to move, and any draws that fall due."""
    seat = history.state.to_move()
    if len(actions) > 1:
        rehearse(history.state, actions)
    history = history.after(actions[:1], journal)
    for action in actions[1:]:
        # Only a secret can have spoiled the rehearsal. The seat has seen it, so the move stands.
        if history.seat_to_move != seat or not history.state.is_legal(action):
            return history
        history = history.after([action], journal)
    while skip_forced and history.seat_to_move == seat:
        if (forced := history.state.forced_action()) is None:
            break
        history = history.after([forced], journal)
    return history


def rehearse(state: State, actions: Sequence[int]) -> None:
    """Tries them on what the seat knows, so that a refusal tells it nothing."""
    seat, names = state.to_move(), state.game.action_names
    known = state.resample(seat, Rng(secrets.randbits(64)))
    for action in actions[:-1]:
        journal: list[Event] = []
        known.journal = journal
        reveals = known.is_legal(action) and known.reveals(action)
        known.apply(action)
        shown = reveals and any(seat in event.witnesses for event in journal)
        if shown or known.to_move() != seat:
            raise Refusal("then_too_far", name=names[action])
    known.apply(actions[-1])
