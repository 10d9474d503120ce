"""Short ways to reach a position of Tokaido."""

from pathlib import Path

import tomli
import tomli_w

import wayfare
from wayfare.catalog import build
from wayfare.games.tokaido.rules.road import stand

EXTREME = Path(__file__).parents[2] / "extreme"
MENU = ("dango", "sushi", "unagi", "fugu")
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
    state.free_slots = state.components.slots.copy()
    for figure, space in zip(state.pawns, spaces, strict=True):
        stand(state, figure, space)
    return state


def before_inn(*travelers, inn=14, **options):
    """Three pawns on the last three spaces of a leg, to arrive in seat order."""
    return place(start(*travelers, **options), inn - 3, inn - 2, inn - 1)


def extreme(name, players=5):
    return wayfare.load("tokaido", players, components=EXTREME / f"tokaido-{name}.toml")


def long_road(middle, power, faces=14, players=5):
    """The standard set with these spaces between the ends, one power for all, and the fewest meals
    and encounters allowed, of `faces` kinds where that is enough."""
    file = tomli.loads(wayfare.load("tokaido").standard_components())
    inns = middle.count("inn") + 1

    def deck(prefix, size, **keys):
        kinds = min(size, max(faces, -(-size // 50)))
        return [
            {"id": f"{prefix}{at}", "copies": (size + at) // kinds, **keys} for at in range(kinds)
        ]

    meetings = 2 * middle.count("encounter*") + 5 * (inns - 1) * (power == "inn_encounter")
    file["road"]["spaces"] = ["inn", *middle, "inn"]
    file["meals"]["cards"] = deck("m", max(6 * inns, 5 * inns + 5), cost=1)
    file["encounters"]["cards"] = deck("e", meetings + 1, gives="souvenir")
    for traveler in file["travelers"]["cards"]:
        traveler["power"] = power
    return build("tokaido", players, {}, tomli_w.dumps(file))


def walk(game, seed, choose=None):
    """The one state of a game before each decision, and at the end."""
    state, rng = game.new_state(), wayfare.Rng(seed)
    while not state.is_over():
        if state.to_move() == wayfare.CHANCE:
            state.apply(state.sample_chance(rng))
        else:
            yield state
            state.apply(choose(state) if choose else state.random_action(rng))
    yield state
