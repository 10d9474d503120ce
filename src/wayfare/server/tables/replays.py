"""A finished or uploaded game, looked at step by step."""

from collections import deque

from wayfare.core.record import Record
from wayfare.server.api.answers import Replay, ReplayFrame, ReplayStop
from wayfare.server.refusals import Refusal
from wayfare.server.tables.frames import outcome_of, perspective_of, seats_of
from wayfare.server.tables.history import History, seat_to_move, stretches
from wayfare.server.tables.table import Table


def replay_of(table: Table) -> Replay:
    history, row = table.history, table.row
    names = history.names()
    state = history.game.new_state()
    stops = [
        ReplayStop(step=part.end, seat=seat_to_move(state), action=names[part.end])
        for part in stretches(state, history.actions)
        if part.end < len(names)
    ]
    return Replay(
        id=row.id,
        game=row.setup.game,
        options=row.setup.options,
        seats=seats_of(row.seating),
        board=history.game.board(),
        stops=[*stops, ReplayStop(step=len(names), seat=None, action=None)],
        outcome=outcome_of(history.state),
    )


def check_seat(history: History, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < history.game.players:
        raise Refusal("not_found", "This game has no such seat.")


def frame_of(history: History, step: int, seat: int | None) -> ReplayFrame:
    if not 0 <= step <= len(history.actions):
        raise Refusal("not_found", f"This game has steps 0 to {len(history.actions)}.")
    state = history.game.new_state()
    (last,) = deque(stretches(state, history.actions[:step]), maxlen=1)
    return {
        **perspective_of(state, seat, state.view(seat), last.events, may_act=False),
        "step": step,
        "to_move": seat_to_move(state),
        "over": state.is_over(),
        "scores": state.scores(),
    }


def record_of(table: Table) -> Record:
    names = [
        sitter.name or (f"{sitter.bot} bot" if sitter.bot else f"Player {seat + 1}")
        for seat, sitter in enumerate(table.row.seating.seats)
    ]
    distinct = [
        f"{name} {seat + 1}" if names.count(name) > 1 and not sitter.name else name
        for seat, (name, sitter) in enumerate(zip(names, table.row.seating.seats, strict=True))
    ]
    return Record.of(table.history.state, table.history.actions, distinct)
