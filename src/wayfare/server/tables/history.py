"""The steps of one game and the position that they lead to."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from wayfare import catalog
from wayfare.core.events import Event
from wayfare.core.game import Game
from wayfare.core.record import Record
from wayfare.core.state import CHANCE, State

# What a game holds in memory at most, as `benchmarks/footprint.py` measures it.
BYTES_A_GAME = 50_000
BYTES_A_STEP = 200
BYTES_A_COMPONENT_CHAR = 100

_DRAW = 255
_DICE = secrets.SystemRandom()


@dataclass(frozen=True, slots=True)
class Segment:
    """A decision and the draws after it, up to step `end`. The opening deal has no `mover`."""

    end: int
    mover: int | None
    events: list[Event]


@dataclass(frozen=True, slots=True)
class History:
    """Never changes, so a move that fails to reach the disk leaves nothing to take back.

    `mover` made the last decision. The last `retractable` steps showed nobody anything hidden.
    """

    state: State
    actions: tuple[int, ...] = ()
    # Who took each step: a seat, or `_DRAW`.
    takers: bytes = b""
    mover: int | None = None
    retractable: int = 0

    @classmethod
    def of(cls, game: Game, actions: Iterable[int]) -> Self:
        return cls(game.new_state()).after(actions, draw=False)

    @classmethod
    def of_record(cls, record: Record) -> Self:
        game = catalog.game_of(record)
        return cls.of(game, record.steps(game.new_state()))

    @property
    def game(self) -> Game:
        return Game.of(self.state)

    @property
    def seat_to_move(self) -> int | None:
        return seat_to_move(self.state)

    @property
    def size(self) -> int:
        """An estimate of its memory, in bytes."""
        components = BYTES_A_COMPONENT_CHAR * len(self.game.custom_components or "")
        return BYTES_A_GAME + BYTES_A_STEP * len(self.actions) + components

    def names(self) -> list[str]:
        names = self.game.action_names
        return [names[action] for action in self.actions]

    def decisions(self) -> list[tuple[int, int]]:
        """The number of steps before each decision, and the seat that made it."""
        return [(step, seat) for step, seat in enumerate(self.takers) if seat != _DRAW]

    def after(
        self, actions: Iterable[int], journal: list[Event] | None = None, *, draw: bool = True
    ) -> Self:
        """The history with these steps added, and then any draws that fall due."""
        state = self.state.clone()
        state.journal = journal
        taken, takers = list(self.actions), bytearray(self.takers)
        mover, retractable = self.mover, self.retractable
        for action in _then_draws(actions, state) if draw else actions:
            seat = state.to_move()
            if not state.is_legal(action):
                state.apply(action)  # Raises, in the engine's own words.
            retractable = 0 if seat == CHANCE or state.reveals(action) else retractable + 1
            if seat != CHANCE:
                mover = seat
            state.step(action)
            taken.append(action)
            takers.append(_DRAW if seat == CHANCE else seat)
        state.journal = None
        return type(self)(state, tuple(taken), bytes(takers), mover, retractable)

    def until(self, step: int) -> "History":
        return History.of(self.game, self.actions[:step])

    def segments(self, state: State, first: int, last: int) -> Iterator[Segment]:
        """Those that end from step `first` to `last`, where the final one is cut short.

        The new `state` stands at each one's end as it is yielded. Earlier ones make no events.
        """
        starts = [(0, None), *(pair for pair in self.decisions() if pair[0] < last)]
        ends = [*(step for step, _ in starts[1:]), last]
        for (start, mover), end in zip(starts, ends, strict=True):
            events: list[Event] = []
            state.journal = events if end >= first else None
            for action in self.actions[start:end]:
                state.step(action)
            if end >= first:
                yield Segment(end, mover, events)


def seat_to_move(state: State) -> int | None:
    seat = state.to_move()
    return seat if seat >= 0 else None


def _then_draws(actions: Iterable[int], state: State) -> Iterator[int]:
    yield from actions
    while state.to_move() == CHANCE:
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        yield _DICE.choices(outcomes, weights)[0]
