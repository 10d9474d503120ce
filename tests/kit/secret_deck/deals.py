"""Small secret decks that come round several times, and the exact odds of what they hide."""

from collections import Counter

from wayfare.kit.secret_deck import deck as kinds
from wayfare.kit.secret_deck.deck import kind_of, pile_of, shuffled_deck, subject_of

HAND, ASIDE = range(2)
# In standard deviations. A true sampler goes past it once in 30,000 seeds.
MOST_MISFIT = 4


def draws(deck):
    return sum(kind_of(operation) == kinds.DRAW for operation in deck.history)


def _draw(deck, pile, count, rng):
    for _ in range(count):
        if not deck.deck.is_empty():
            deck.draw(pile, rng.choice(deck.deck.top))


def nights(cards, rng, inns, neutral=False):
    """Three guests at each inn, who are offered a dish, see a menu of three and seldom eat.

    It stops at the last inn, with the menu still out.
    """
    deck = shuffled_deck(cards, piles=2)
    for inn in range(inns):
        if inn:
            deck.bury_rest(HAND)
        _draw(deck, HAND, 3, rng)
        for guest in rng.sample(range(3), 3 if inn + 1 < inns else 2):
            if guest == 2 and neutral:
                if deck.piles[HAND]:
                    deck.bury_one(HAND, rng.choice(deck.piles[HAND]))
                continue
            deck.show(HAND, guest)
            _draw(deck, ASIDE, 1, rng)
            deck.show(ASIDE, guest)
            pile = rng.choice([HAND, ASIDE])
            if deck.piles[pile] and rng.random() < (0.2 if inn + 1 < inns else 0.9):
                deck.take(pile, rng.choice(deck.piles[pile]))
            deck.bury_rest(ASIDE)
    return deck


def meetings(cards, rng, count):
    """Each of three seats draws two cards and keeps one."""
    deck = shuffled_deck(cards, piles=2)
    for _ in range(count):
        _draw(deck, HAND, 2, rng)
        deck.show(HAND, rng.randrange(3))
        deck.take(HAND, rng.choice(deck.piles[HAND]))
        deck.bury_rest(HAND)
    return deck


def _bag(cards):
    return tuple(sorted(cards))


def _without(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def secrets(deck):
    """The packets in order, the two piles, and all that anyone was shown."""
    packets = tuple(_bag(packet) for packet in (deck.deck.top, *deck.deck.under) if packet)
    shown = tuple(_bag(cards) for cards in deck.shown)
    return packets, (_bag(deck.piles[HAND]), _bag(deck.piles[ASIDE])), shown


def _followers(deck, operation, seat, packets, piles, shown):
    """Each (odds, packets, pile, shown) that this can lead to, for all that the seat knows."""
    pile = piles[pile_of(operation)]
    if kind_of(operation) == kinds.DRAW:
        for card in packets[0]:
            rest = tuple(filter(None, (_without(packets[0], card), *packets[1:])))
            yield 1 / len(packets[0]), rest, _bag((*pile, card)), shown
    elif kind_of(operation) == kinds.SHOW:
        if subject_of(operation) != seat or pile == _bag(deck.shown[len(shown)]):
            yield 1, packets, pile, (*shown, pile)
    elif kind_of(operation) == kinds.TAKE:
        if subject_of(operation) in pile:
            yield 1, packets, _without(pile, subject_of(operation)), shown
    elif kind_of(operation) == kinds.BURY_ONE:
        for card in pile:
            yield 1 / len(pile), (*packets, (card,)), _without(pile, card), shown
    else:
        yield 1, (*packets, pile) if pile else packets, (), shown


def exact_odds(deck, cards, seat):
    """The odds of each value of `secrets`, found by following every draw that chance could make."""
    odds = {((_bag(cards),), ((), ()), ()): 1.0}
    for operation in deck.history:
        after = Counter()
        for (packets, piles, shown), before in odds.items():
            for share, rest, pile, seen in _followers(deck, operation, seat, packets, piles, shown):
                both = (pile, piles[ASIDE]) if pile_of(operation) == HAND else (piles[HAND], pile)
                after[rest, both, seen] += before * share
        odds = after
    total = sum(odds.values())
    return {outcome: weight / total for outcome, weight in odds.items()}


def misfit(samples, odds):
    """Pearson's chi-squared in standard deviations above its mean, rare outcomes pooled."""
    found = Counter(samples)
    assert found.keys() <= odds.keys(), "A deal does not fit what was seen."
    cells, count, expected = [], 0, 0.0
    for outcome in sorted(odds, key=odds.get):
        count, expected = count + found[outcome], expected + odds[outcome] * len(samples)
        if expected >= 10:
            cells.append((count - expected) ** 2 / expected)
            count, expected = 0, 0.0
    free = max(1, len(cells) - 1)
    # Wilson and Hilferty's cube root makes it close to normal.
    return ((sum(cells) / free) ** (1 / 3) - 1 + 2 / (9 * free)) / (2 / (9 * free)) ** 0.5
