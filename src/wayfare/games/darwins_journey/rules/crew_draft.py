"""The crew draft, with what each seat knows of it, and the choice of starting objectives.

At a table everyone picks at once. Here the seats pick one after another, unseen, and the hands
move on when all have picked.
"""

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.darwins_journey.components.terms import CREW_KEPT, FIRST_STUDENT, SEAL_NAMES
from wayfare.games.darwins_journey.rules.academy import add_to_row
from wayfare.games.darwins_journey.rules.events import confide, crew_names, report
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import DRAFT, Position
from wayfare.kit.sets import add, added, appended, first, listed, only, replaced, set_of, size
from wayfare.kit.types import NONE


def current_pick(position: Position) -> i64:
    return len(position.kept) // position.parts.players


def hand_held(position: Position, seat: i64, pick: i64) -> i64:
    """The index in `hands` of what a seat holds at a pick."""
    return (seat - pick) % position.parts.players


def cards_held(position: Position, seat: i64) -> i64:
    return position.hands[hand_held(position, seat, current_pick(position))]


def kept_by(position: Position, seat: i64) -> list[int]:
    return list(position.kept[seat :: position.parts.players])


def _picks_from(position: Position, hand: i64) -> list[int]:
    """The indexes in `kept` of the cards that have left a hand, in order."""
    players = position.parts.players
    return [
        index
        for index in range(len(position.kept))
        if hand_held(position, index % players, index // players) == hand
    ]


def cards_passed(position: Position, seat: i64, pick: i64) -> i64:
    """What a seat passed on after an earlier pick."""
    hand = hand_held(position, seat, pick)
    later = [position.kept[index] for index in _picks_from(position, hand)[pick + 1 :]]
    cards: i64 = position.hands[hand]
    return cards | set_of(later)


def ends_pick(position: Position) -> bool:
    return (len(position.kept) + 1) % position.parts.players == 0


def keep(position: Position, seat: i64, card: i64) -> None:
    last = ends_pick(position)
    hand = hand_held(position, seat, current_pick(position))
    position.hands = added(position.hands, hand, -only(card))
    position.kept = appended(position.kept, card)
    confide(position, seat, "crew_kept", only(card))
    if last and position.journal is not None and current_pick(position) < CREW_KEPT:
        for other in range(position.parts.players):
            confide(position, other, "hand_received", cards_held(position, other))


def reveal_crew(position: Position) -> None:
    """Also forgets the leftover cards and the order of the picks, so that nothing stays hidden."""
    for place, seat in enumerate(position.order):
        if position.hands:
            cards = kept_by(position, seat)
        else:
            file = position.parts.file
            cards = [list(file.crew.cards).index(name) for name in file.first_game.crew[place]]
        _give_crew(position, position.players[seat], set_of(cards))
    position.hands = ()
    position.kept = ()


def _give_crew(position: Position, player: Player, cards: i64) -> None:
    player.crew = player.unclaimed_crew = cards
    seals = [position.parts.crew[card].starts for card in listed(cards)]
    for offset, seal in enumerate(seals):
        if position.seal_supply[seal]:
            add(position.seal_supply, seal, -1)
        else:
            position.seals_boxed -= 1
        add_to_row(player, FIRST_STUDENT + offset, seal)
    if position.journal is not None:
        facts = {"cards": crew_names(position, cards), "seals": [SEAL_NAMES[s] for s in seals]}
        report(position, player, "crew_revealed", facts)


def redeal_unseen(position: Position, seat: i64, rng: Rng) -> None:
    """Deals afresh all that `seat` has not seen. Cards are sorted first, so no secret shows.

    A hand's story is its picks in order, then what is left. The seat knows the set of cards that a
    hand had each time it held it, and its own picks; only their order in between is open.
    """
    players = position.parts.players
    kept = list(position.kept)
    stories: list[list[int]] = []
    looks: list[list[int]] = []
    seen: i64 = 0
    picks_begun = current_pick(position) + 1 if position.phase == DRAFT else 1
    for hand in range(players):
        story = [kept[index] for index in _picks_from(position, hand)]
        stories.append(story + listed(position.hands[hand]))
        looks.append([k for k in range(picks_begun) if hand_held(position, seat, k) == hand])
        if looks[hand]:
            seen |= set_of(stories[hand][looks[hand][0] :])
    unseen = listed(first(len(position.parts.crew)) & ~seen)
    rng.shuffle(unseen)
    for hand in range(players):
        story, picks = stories[hand], _picks_from(position, hand)
        for index in range(looks[hand][0] if looks[hand] else len(story)):
            story[index] = unseen.pop()
        if looks[hand]:
            # With two players a hand comes back, and one card has gone in between: no doubt there.
            since = min(looks[hand][-1] + 1, len(picks))
            open_cards = sorted(story[since:])
            rng.shuffle(open_cards)
            story[since:] = open_cards
        for order, index in enumerate(picks):
            kept[index] = story[order]
        position.hands = replaced(position.hands, hand, set_of(story[len(picks) :]))
    position.kept = tuple(kept)


def free_pairs(position: Position) -> i64:
    free: i64 = 0
    for pair, taker in enumerate(position.pair_takers):
        if taker == NONE:
            free |= only(pair)
    return free


def pair_chooser(position: Position) -> i64:
    return position.order[size(free_pairs(position)) - 1]


def pair_names(position: Position, pair: i64) -> list[str]:
    tiles = position.pairs[2 * pair : 2 * pair + 2]
    return [position.parts.objectives[tile].name for tile in tiles]


def take_pair(position: Position, player: Player, pair: i64) -> None:
    position.pair_takers = replaced(position.pair_takers, pair, player.seat)
    tiles = only(position.pairs[2 * pair]) | only(position.pairs[2 * pair + 1])
    player.objectives = player.reserve = tiles
    if position.journal is not None:
        report(position, player, "pair_taken", {"objectives": pair_names(position, pair)})
