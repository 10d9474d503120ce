"""What many rules do alike, each with the event that tells of it."""

from collections.abc import Sequence

from mypy_extensions import i64

from wayfare.games.tokaido.components.loaded import ids
from wayfare.games.tokaido.components.printed import Face
from wayfare.games.tokaido.rules.event_types import Deal, Gain, Pass, TokaidoDealt, TokaidoGained
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import Phase, Position
from wayfare.kit.deck import Deck
from wayfare.kit.types import Card


def gain(
    position: Position,
    pawn: Pawn,
    what: Gain,
    item: str = "",
    *,
    amount: i64 = 0,
    points: i64 = 0,
    coins: i64 = 0,
) -> None:
    """Gives the pawn points and coins. `item` may be several ids with spaces between."""
    pawn.points += points
    pawn.coins += coins
    if position.journal is not None:
        position.announce(_gained(pawn, what, item.split(), amount, points, coins))


def buy_in_secret(position: Position, what: Gain, item: str, cost: i64) -> None:
    pawn = position.pawn
    pawn.coins -= cost
    if position.journal is not None:
        private, public = (
            _gained(pawn, what, [item], 0, 0, -cost),
            _gained(pawn, what, [], 0, 0, -cost),
        )
        position.confide(pawn.number, private, public)


def _gained(
    pawn: Pawn, what: Gain, items: list[str], amount: i64, points: i64, coins: i64
) -> TokaidoGained:
    return {
        "kind": "gained",
        "pawn": pawn.number,
        "what": what,
        "items": items,
        "amount": amount,
        "points": points,
        "coins": coins,
    }


def go_without(position: Position, what: Pass) -> None:
    if position.journal is not None:
        position.announce({"kind": "passed", "pawn": position.pawn.number, "what": what})


def call_for_draw(position: Position, deck: Deck, phase: Phase) -> None:
    """An empty deck gives nothing."""
    if deck.is_empty():
        go_without(position, "empty_deck")
    else:
        position.phase = phase


def show_privately(
    position: Position, what: Deal, faces: Sequence[Face], cards: list[Card]
) -> None:
    if position.journal is not None:
        seat = position.seat
        public: TokaidoDealt = {"kind": "dealt", "pawn": seat, "what": what, "cards": None}
        private = public.copy()
        private["cards"] = ids(faces, sorted(cards))
        position.confide(seat, private, public)
