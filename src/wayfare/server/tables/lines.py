"""Lines that are tried out in a finished game. Nothing about them is stored."""

from collections.abc import Sequence

from wayfare.bots.coach.puzzles import showing_all
from wayfare.core.events import Event
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State
from wayfare.server.api.answers import ReplayFrame
from wayfare.server.refusals import Refusal
from wayfare.server.tables.history import History, seat_to_move
from wayfare.server.tables.moves import rehearse
from wayfare.server.tables.replays import check_step, frame_at


def follow(history: History, step: int, line: Sequence[str]) -> tuple[State, list[Event]]:
    """The position after the seats' actions in `line`, and what the last of them led to.

    Draws are the game's own until the line leaves it, and then the same each time that it is asked.
    """
    check_step(history, step)
    state, rng = showing_all(history.game).new_state(), Rng(step)
    for action in history.actions[:step]:
        state.step(action)
    recorded = iter(history.actions[step:])
    events: list[Event] = []
    for name in (None, *line):
        if name is not None:
            state.journal = events = []
            state.apply(action := state.game.parse_action(name))
            if next(recorded, None) != action:
                recorded = iter(())
        while state.to_move() == CHANCE:
            draw = next(recorded, None)
            state.step(state.random_outcome(rng) if draw is None else draw)
    state.journal = None
    return state, events


def frame_after(history: History, step: int, line: Sequence[str]) -> ReplayFrame:
    """Through the eyes of the seat to move."""
    state, events = follow(history, step, line)
    seat = seat_to_move(state)
    return frame_at(state, step, seat, events, may_act=seat is not None)


def checked_move(state: State, names: Sequence[str]) -> list[int]:
    """One gesture of the seat to move."""
    if state.is_over():
        raise Refusal("game_is_over")
    actions = [state.game.parse_action(name) for name in names]
    rehearse(state, actions)
    return actions
