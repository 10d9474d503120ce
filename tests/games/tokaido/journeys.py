"""Short ways to reach a position of Tokaido."""

import wayfare
from wayfare.core.sets import add

TRAVELERS = [
    *("hiroshige", "chuubei", "kinko", "yoshiyasu", "satsuki"),
    *("mitsukuni", "sasayakko", "hirotada", "umegae", "zenemon"),
]


def do(state, *names):
    for name in names:
        state.apply(state.game.parse_action(name))
    return state


def draw(state, *cards):
    return do(state, *(f"draw {card}" for card in cards))


def legal(state):
    return [state.game.action_name(action) for action in state.legal_actions()]


def pawn(state, number=0):
    return state.view(None)["pawns"][number]


def start(*travelers, players=3, **options):
    """Seat 0 leaves first, then seat 1, and so on. Seats past `travelers` take spare tiles."""
    game = wayfare.load("tokaido", players, initiation=not travelers, **options)
    state = game.new_state()
    if travelers:
        spare = [tile for tile in TRAVELERS if tile not in travelers]
        kept = [*travelers, *(spare.pop() for _ in range(players - len(travelers)))]
        for tile in kept:
            draw(state, tile, spare.pop())
        do(state, *(f"traveler {tile}" for tile in kept))
    line = ["neutral"] * (players == 2) + list(reversed(range(players)))
    return do(state, *(f"start {name}" for name in line))


def place(state, *spaces):
    """Lifts the pawns onto these spaces. Seat 0's must be the rearmost."""
    for figure, space in zip(state.pawns, spaces, strict=True):
        add(state.crowd, figure.place, -1)
        figure.place, figure.slot = space, state.crowd[space]
        add(state.crowd, space, 1)
    return state


def before_inn(*travelers, inn=14, **options):
    """Three pawns on the last three spaces of a leg, to arrive in seat order."""
    return place(start(*travelers, **options), inn - 3, inn - 2, inn - 1)
