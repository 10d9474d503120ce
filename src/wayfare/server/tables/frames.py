"""Builds what one onlooker is sent. Nothing about a game leaves the server any other way."""

from collections.abc import Collection, Iterable, Sequence

from wayfare.core.campaign import Trophy
from wayfare.core.events import Event, Json
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.server.api.answers import (
    Cause,
    Perspective,
    Seat,
    TableBasics,
    TableFacts,
    TableMessage,
    TableSummary,
    TableView,
    TrophyWon,
)
from wayfare.server.api.english import default_name
from wayfare.server.store.rows import Ending, Seating, TableRow
from wayfare.server.tables.access import Access
from wayfare.server.tables.audience import Presence
from wayfare.server.tables.history import History
from wayfare.server.tables.names import seat_names
from wayfare.server.tables.results import outcome_of
from wayfare.server.tables.turns import deadline_of
from wayfare.server.tables.undo import retractable_steps


def seats_of(seating: Seating, online: Collection[int] = ()) -> list[Seat]:
    names = seat_names(seating)
    waiting = not seating.is_full
    return [
        {
            "name": name.person,
            "bot": occupant.bot,
            "bot_name": name.bot,
            "default_name": default_name(name.person or name.bot),
            "online": seat in online,
            "hints_used": occupant.hints_used,
            "freed": occupant.freed,
            "resigned": occupant.resigned,
            "removable": occupant.removable or (waiting and name.bot is not None),
        }
        for seat, (occupant, name) in enumerate(zip(seating.seats, names, strict=True))
    ]


def trophy_of(trophy: Trophy) -> TrophyWon:
    return TrophyWon(id=trophy.id, shiny=trophy.shiny, aided=trophy.aided)


def _basics_of(row: TableRow, online: Collection[int] = ()) -> TableBasics:
    return TableBasics(
        id=row.id,
        title=row.title,
        game=row.setup.game,
        options=row.setup.options,
        status=row.status,
        to_move=row.to_move,
        seats=seats_of(row.seating, online),
        due_at=deadline_of(row),
        next_table=row.next_table,
    )


def summary_of(row: TableRow) -> TableSummary:
    ending = row.ending or Ending()
    return TableSummary(
        **_basics_of(row), updated_at=row.updated_at, scores=ending.scores, winners=ending.winners
    )


def perspective_of(
    state: State,
    seat: int | None,
    view: Json,
    events: Sequence[Event],
    may_act: bool,
    undo_steps: int = 0,
) -> Perspective:
    names = state.game.action_names
    actions = state.legal_actions() if may_act else []
    in_words = not Game.of(state).schemas()
    return Perspective(
        seat=seat,
        view=view,
        events=[event.seen_by(seat) for event in events],
        actions=[names[action] for action in actions],
        undo_steps=undo_steps,
        text=state.describe(seat) if in_words else None,
        explanations={names[a]: state.explain(a) for a in actions} if in_words else {},
    )


class Frames:
    """One moment of a table, for these onlookers. Their views are built together, once each.

    It reads only what never changes, so any thread may build it.
    """

    def __init__(
        self,
        row: TableRow,
        history: History,
        presence: Presence,
        onlookers: Iterable[Access],
        events: Sequence[Event] = (),
    ) -> None:
        self._row = row
        self._mover = history.mover
        self._facts = _facts_of(row, history, presence)
        state = history.state
        seats = list({seat for access in onlookers for seat in _seats_shown(access)})
        acting = [] if row.to_move is None or row.bot_to_move else [row.to_move]
        self._perspectives = {
            seat: perspective_of(
                state,
                seat,
                view,
                events,
                seat in acting,
                len(retractable_steps(row, history, seat)),
            )
            for seat, view in zip(seats, state.views(seats), strict=True)
        }

    def view(self, access: Access) -> TableView:
        row = self._row
        seat = row.to_move if row.to_move in access.seats else access.first_seat
        return {
            **self._facts,
            **self._perspectives[seat],
            "held": list(access.seats),
            "host": access.host,
            "crew": row.setup.crew if access.is_member else None,
        }

    def message(self, cause: Cause, access: Access) -> TableMessage:
        seats = _seats_shown(access) if len(access.seats) > 1 else ()
        return {
            "type": "table",
            "cause": cause,
            "mover": self._mover if cause == "move" else None,
            **self.view(access),
            "perspectives": [self._perspectives[seat] for seat in seats],
        }


def _seats_shown(access: Access) -> tuple[int | None, ...]:
    """A device that passes between players also needs what all of them may see."""
    return access.seats if len(access.seats) == 1 else (*access.seats, None)


def _facts_of(row: TableRow, history: History, presence: Presence) -> TableFacts:
    state = history.state
    ending = row.ending or Ending()
    return TableFacts(
        **_basics_of(row, presence.online),
        days_per_move=row.setup.days_per_move,
        late=row.seating.late is not None,
        revision=row.revision,
        step=len(history.actions),
        over=row.ending is not None,
        spectators=presence.spectators,
        scores=state.scores(),
        outcome=outcome_of(state, row.seating) if row.ending else None,
        hints=row.setup.hints,
        custom=state.game.custom_components is not None,
        continued=row.setup.first_step is not None,
        trophy=trophy_of(ending.trophy) if ending.trophy else None,
        unlocked=list(ending.unlocked),
        next_options=ending.next_options,
    )
