"""The crew draft, and what each seat knows of it.

At a table everyone picks at once. Here the seats pick one after another, unseen, and the hands
move on when all have picked. A lone player keeps three cards of one hand, which lies face up.
"""

from typing import Literal

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.academy import add_to_row
from wayfare.games.darwins_journey.rules.actions import DRAW_CREW
from wayfare.games.darwins_journey.rules.event_types import DarwinCrewCards
from wayfare.games.darwins_journey.rules.events import crew_names
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import DRAFT, Position
from wayfare.kit import sequences, sets
from wayfare.kit.sequences import replaced
from wayfare.kit.sets import first, listed, only, set_of, size, union, without
from wayfare.kit.types import BitSet, Card, Seat


def _show(
    position: Position,
    kind: Literal["crew_dealt", "crew_kept", "hand_received"],
    seat: Seat,
    cards: BitSet,
) -> None:
    if position.journal is not None:
        seen: DarwinCrewCards = {"kind": kind, "seat": seat, "cards": crew_names(position, cards)}
        if is_secret(position):
            position.confide(seat, private=seen, public={"kind": kind, "seat": seat, "cards": None})
        else:
            position.announce(seen)


def is_secret(position: Position) -> bool:
    return position.components.players > 1


def has_begun(position: Position) -> bool:
    """True from the first card dealt until the draft ends."""
    return len(position.hands) > 0 and position.hands[0] != 0


def find_draw(position: Position) -> bool:
    """Notes the cards to deal from, until every hand is full."""
    pile = first(len(position.components.crew))
    for hand in position.hands:
        pile = without(pile, hand)
    position.pick_from(DRAW_CREW, pile)
    return len(position.hands) > 0 and size(position.hands[-1]) < position.components.crew_dealt


def deal(position: Position, card: Card) -> None:
    seat: Seat = 0
    while size(position.hands[seat]) == position.components.crew_dealt:
        seat += 1
    position.hands = replaced(position.hands, seat, sets.including(position.hands[seat], card))
    _show(position, "crew_dealt", seat, only(card))


def goes_on(position: Position) -> bool:
    return len(position.hands) > 0 and current_pick(position) < terms.CREW_KEPT


def picker(position: Position) -> Seat:
    return len(position.kept) % position.components.players


def current_pick(position: Position) -> i64:
    return len(position.kept) // position.components.players


def hand_held(position: Position, seat: Seat, pick: i64) -> i64:
    """The index in `hands` of what a seat holds at a pick."""
    return (seat - pick) % position.components.players


def cards_held(position: Position, seat: Seat) -> BitSet:
    return position.hands[hand_held(position, seat, current_pick(position))]


def kept_by(position: Position, seat: Seat) -> list[int]:
    return list(position.kept[seat :: position.components.players])


def _picks_from(position: Position, hand: i64) -> list[int]:
    """The indexes in `kept` of the cards that have left a hand, in order."""
    players = position.components.players
    return [
        index
        for index in range(len(position.kept))
        if hand_held(position, index % players, index // players) == hand
    ]


def cards_passed(position: Position, seat: Seat, pick: i64) -> BitSet:
    """What a seat passed on after an earlier pick."""
    hand = hand_held(position, seat, pick)
    later = [position.kept[index] for index in _picks_from(position, hand)[pick + 1 :]]
    return union(position.hands[hand], set_of(later))


def picks_passed(position: Position) -> i64:
    """After how many picks the hands have moved on."""
    return current_pick(position) if is_secret(position) else i64(0)


def passes_hands(position: Position) -> bool:
    """Whether the pick that is due is the last before the hands move on or are shown."""
    return is_secret(position) and (len(position.kept) + 1) % position.components.players == 0


def keep(position: Position, seat: Seat, card: Card) -> None:
    last = passes_hands(position)
    hand = hand_held(position, seat, current_pick(position))
    position.hands = replaced(position.hands, hand, sets.excluding(position.hands[hand], card))
    position.kept = sequences.appended(position.kept, card)
    _show(position, "crew_kept", seat, only(card))
    if last and position.journal is not None and goes_on(position):
        for other in range(position.components.players):
            _show(position, "hand_received", other, cards_held(position, other))


def reveal_crew(position: Position) -> None:
    """Also forgets the leftover cards and the order of the picks, so that nothing stays hidden."""
    for place, seat in enumerate([s for s in position.order if not position.is_alfred(s)]):
        if position.hands:
            cards = kept_by(position, seat)
        else:
            file = position.components.file
            cards = [list(file.crew.cards).index(name) for name in file.first_game.crew[place]]
        _give_crew(position, position.players[seat], set_of(cards))
    position.hands = ()
    position.kept = ()


def _give_crew(position: Position, player: Player, cards: BitSet) -> None:
    """The corner seals start the workers' rows, even those that the supply lacks."""
    player.crew = player.unclaimed_crew = cards
    seals = [position.components.crew[card].starts for card in listed(cards)]
    for offset, seal in enumerate(seals):
        if position.seal_supply[seal]:
            sequences.add(position.seal_supply, seal, -1)
        else:
            position.seals_boxed -= 1
        add_to_row(player, terms.FIRST_STUDENT + offset, seal)
    if position.journal is not None:
        names, colours = crew_names(position, cards), [terms.COLOUR_NAMES[seal] for seal in seals]
        position.announce(
            {"kind": "crew_revealed", "seat": player.seat, "cards": names, "seals": colours}
        )


def redeal_unseen(position: Position, seat: Seat, rng: Rng) -> None:
    """Deals afresh all that `seat` has not seen. Cards are sorted first, so no secret shows.

    A hand's history is its picks in order, then what is left. The seat knows the cards that a
    hand had each time it held it, and its own picks; only their order in between is open.
    """
    players = position.components.players
    kept = list(position.kept)
    histories: list[list[int]] = []
    looks: list[list[int]] = []
    seen: BitSet = 0
    picks_begun = current_pick(position) + 1 if position.phase == DRAFT else 1
    for hand in range(players):
        history = [kept[index] for index in _picks_from(position, hand)]
        histories.append(history + listed(position.hands[hand]))
        looks.append([k for k in range(picks_begun) if hand_held(position, seat, k) == hand])
        if looks[hand]:
            seen = union(seen, set_of(histories[hand][looks[hand][0] :]))
    unseen = listed(without(first(len(position.components.crew)), seen))
    rng.shuffle(unseen)
    for hand in range(players):
        history, picks = histories[hand], _picks_from(position, hand)
        for index in range(looks[hand][0] if looks[hand] else len(history)):
            history[index] = unseen.pop()
        if looks[hand]:
            # With two players a hand comes back, and one card has gone in between: no doubt there.
            since = min(looks[hand][-1] + 1, len(picks))
            open_cards = sorted(history[since:])
            rng.shuffle(open_cards)
            history[since:] = open_cards
        for order, index in enumerate(picks):
            kept[index] = history[order]
        position.hands = replaced(position.hands, hand, set_of(history[len(picks) :]))
    position.kept = tuple(kept)
