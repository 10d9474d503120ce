"""Builds what one onlooker is sent. Nothing about a game leaves the server any other way."""

from collections.abc import Collection, Iterable, Sequence

from pydantic_core import to_json

from wayfare.core.campaign import Trophy
from wayfare.core.events import Event, Json
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.server.api import answers
from wayfare.server.api.english import default_name
from wayfare.server.caller import Access
from wayfare.server.store.rows import Ending, Occupant, Seating, TableRow
from wayfare.server.tables.audience import Presence
from wayfare.server.tables.history import History
from wayfare.server.tables.names import seat_names
from wayfare.server.tables.results import outcome_of
from wayfare.server.tables.turns import retractable_moves


def seats_of(seating: Seating, online: Collection[int] = ()) -> list[answers.Seat]:
    return [
        {
            "name": None if one.name is None else name,
            "bot": one.bot,
            "bot_name": name if one.name is None else None,
            "default_name": default_name(name),
            "online": seat in online,
            "hints_used": one.hints_used,
            "freed": one.freed,
            "resigned": one.resigned,
            "removable": one.removable or (one.is_bot and not seating.is_full),
            "invited": _invited_to(one),
        }
        for seat, (one, name) in enumerate(zip(seating.seats, seat_names(seating), strict=True))
    ]


def _invited_to(seat: Occupant) -> answers.InvitedPlayer | None:
    if (one := seat.invited) is None:
        return None
    return answers.InvitedPlayer(id=one.player, name=one.name, declined=one.declined)


def trophy_of(trophy: Trophy) -> answers.TrophyWon:
    won = answers.TrophyWon(id=trophy.id, shiny=trophy.shiny, aided=trophy.aided)
    return {**won, "box": True} if trophy.box else won


def _basics_of(row: TableRow, online: Collection[int] = ()) -> answers.TableBasics:
    return answers.TableBasics(
        id=row.id,
        title=row.title,
        game=row.setup.game,
        options=row.setup.options,
        status=row.status,
        to_move=row.to_move,
        seats=seats_of(row.seating, online),
        due_at=row.deadline,
        next_table=row.next_table,
        club=row.setup.club,
        season=row.setup.season,
        house_rules=row.setup.house_rules,
        unrated=row.unrated,
    )


def summary_of(row: TableRow) -> answers.TableSummary:
    ending = row.ending or Ending()
    return answers.TableSummary(
        **_basics_of(row),
        updated_at=row.updated_at,
        scores=ending.scores,
        opponent_score=ending.opponent_score,
        winners=ending.winners,
    )


def perspective_of(
    state: State, seat: int | None, view: Json, events: Sequence[Event], may_act: bool
) -> answers.Perspective:
    names = state.game.action_names
    actions = state.legal_actions() if may_act else []
    in_words = not Game.of(state).schemas()
    return answers.Perspective(
        seat=seat,
        view=view,
        events=[event.seen_by(seat) for event in events],
        actions=[names[action] for action in actions],
        undo_steps=0,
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
        self._perspectives: dict[int | None, answers.Perspective] = {}
        for seat, view in zip(seats, state.views(seats), strict=True):
            self._perspectives[seat] = perspective_of(state, seat, view, events, seat in acting)
            self._perspectives[seat]["undo_steps"] = len(retractable_moves(row, history, seat))

    def view(self, access: Access) -> answers.TableView:
        row = self._row
        seat = row.to_move if row.to_move in access.seats else access.first_seat
        return {
            **self._facts,
            **self._perspectives[seat],
            "held": list(access.seats),
            "host": access.host,
            "crew": row.setup.crew if access.is_member else None,
        }

    def message(self, cause: answers.Cause, access: Access) -> answers.TableMessage:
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


def _facts_of(row: TableRow, history: History, presence: Presence) -> answers.TableFacts:
    state = history.state
    ending = row.ending or Ending()
    return answers.TableFacts(
        **_basics_of(row, presence.online),
        days_per_move=row.setup.days_per_move,
        late=row.seating.late is not None,
        revision=row.revision,
        step=len(history.actions),
        over=row.ending is not None,
        spectators=presence.spectators,
        scores=state.scores(),
        opponent_score=state.opponent_score(),
        outcome=outcome_of(state, row.seating) if row.ending else None,
        hints=row.setup.hints,
        custom=state.game.custom_components is not None,
        continued=row.setup.first_step is not None,
        trophy=trophy_of(ending.trophy) if ending.trophy else None,
        unlocked=list(ending.unlocked),
        next_options=ending.next_options,
    )


def log_page(
    history: History, revision: int, seat: int | None, first: int, most_bytes: int
) -> bytes:
    """The JSON of a `Log` from step `first` on. It ends with the entry that passes `most_bytes`.

    The events are replayed, since keeping them would cost far more.
    """
    steps = len(history.actions)
    entries: list[bytes] = []
    size, next_step = 0, None
    for part in history.segments(history.game.new_state(), first, steps):
        events = [event.seen_by(seat) for event in part.events]
        entries.append(to_json(answers.LogEntry(step=part.end, seat=part.mover, events=events)))
        size += len(entries[-1])
        if size >= most_bytes and part.end < steps:
            next_step = part.end + 1
            break
    caught_up_to = steps if seat is None else _end_of_last_move(history, seat)
    log = answers.Log(entries=[], revision=revision, caught_up_to=caught_up_to, next=next_step)
    return to_json(log).replace(b"[]", b"[%b]" % b",".join(entries), 1)


def _end_of_last_move(history: History, seat: int) -> int:
    end = len(history.actions)
    for step, mover in reversed(history.decisions()):
        if mover == seat:
            return end
        end = step
    return 0
