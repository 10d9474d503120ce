"""A finished or uploaded game, looked at step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wayfare.core.events import Event
from wayfare.core.record import Record
from wayfare.core.state import State
from wayfare.server.api.answers import Replay, ReplayFrame, ReplayStop
from wayfare.server.refusals import Refusal
from wayfare.server.store.rows import Seating
from wayfare.server.tables.frames import perspective_of, seats_of
from wayfare.server.tables.history import History, seat_to_move
from wayfare.server.tables.names import record_names
from wayfare.server.tables.results import outcome_of

Kind = Literal["table", "upload", "puzzle"]


@dataclass(frozen=True)
class PastGame:
    """A game whose every secret may be shown."""

    id: str
    history: History
    seating: Seating
    revision: int = 0
    kind: Kind = "table"


def replay_of(past: PastGame) -> Replay:
    history, names = past.history, past.history.names()
    stops = [
        ReplayStop(step=step, seat=seat, action=names[step]) for step, seat in history.decisions()
    ]
    return Replay(
        id=past.id,
        game=history.game.info.name,
        options=history.game.options,
        seats=seats_of(past.seating),
        board=history.game.board(),
        stops=[*stops, ReplayStop(step=len(names), seat=None, action=None)],
        outcome=outcome_of(history.state, past.seating),
        upload=past.kind == "upload",
    )


def check_seat(history: History, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < history.game.players:
        raise Refusal("no_such_seat")


def check_step(history: History, step: int) -> None:
    if not 0 <= step <= len(history.actions):
        raise Refusal("no_such_step", most=len(history.actions))


def frame_of(history: History, step: int, seat: int | None) -> ReplayFrame:
    check_step(history, step)
    state = history.game.new_state()
    (last,) = history.segments(state, step, step)
    return frame_at(state, step, seat, last.events, may_act=False)


def frame_at(
    state: State, step: int, seat: int | None, events: Sequence[Event], may_act: bool
) -> ReplayFrame:
    return {
        **perspective_of(state, seat, state.view(seat), events, may_act),
        "step": step,
        "to_move": seat_to_move(state),
        "over": state.is_over(),
        "scores": state.scores(),
        "opponent_score": state.opponent_score(),
    }


def record_of(past: PastGame) -> Record:
    return Record.of(past.history.state, past.history.actions, record_names(past.seating))
