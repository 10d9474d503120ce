"""Component files at random, from the smallest that can be played up to every limit."""

from collections import Counter

import tomli

from wayfare.games.toko_island.components.schema import SideB
from wayfare.games.toko_island.components.terms import (
    LEVELS,
    MISSIONS,
    SIZES,
    TOOLS,
    TREASURES,
    ZONES,
)
from wayfare.games.toko_island.game import TokoIsland

MOST_POINTS = 999


def amount(rng, low, high):
    """The two ends are as likely as all between."""
    return rng.choice([low, high, rng.randint(low, high), rng.randint(low, high)])


def any_set(rng):
    file = tomli.loads(TokoIsland.standard_components())
    _island(rng, file, _any_recesses(rng))
    _ship(rng, file, rng.sample(range(1, 7), amount(rng, 1, 4)), 1)
    _cards(rng, file, amount(rng, 1, min(20, len(_layers(file)), sum(_actions(file)))))
    _side_b(rng, file)
    most = rng.choice([1, 9, MOST_POINTS])
    file["missions"]["kablik_points"] = {size: amount(rng, 0, most) for size in SIZES}
    _goals(rng, file)
    return file


def corrected_set(rng):
    """Near enough to the standard set that the forecast usually plays it."""
    file = tomli.loads(TokoIsland.standard_components())
    recesses = []
    for top, zone in enumerate(ZONES):
        for _ in range(rng.randint(5, 8)):
            sizes = SIZES[: 1 + (top if rng.random() < 0.9 else rng.randrange(3))][::-1]
            recesses.append((zone, [sizes[0], *(size for size in sizes[1:] if rng.random() < 0.9)]))
    _island(rng, file, recesses)
    _ship(rng, file, rng.sample(range(1, 5), 3), 4)
    _cards(rng, file, rng.randint(8, 10))
    _side_b(rng, file)
    _goals(rng, file)
    return file


def _layers(file):
    return [size for recess in file["island"]["recesses"] for size in recess["layers"]]


def _actions(file):
    bays = file["ship"]["bays"]
    return sorted((bay["actions"] for bay in bays for _ in range(bay["slots"])), reverse=True)


def _any_recesses(rng):
    sizes = rng.sample(SIZES, amount(rng, 1, 3))
    most, deepest = amount(rng, 1, 12), amount(rng, 1, 3)
    shallowest = amount(rng, 1, deepest)
    recesses = [
        (zone, rng.choices(sizes, k=rng.randint(shallowest, deepest)))
        for zone in rng.sample(ZONES, rng.choice([1, 2, 3, 3, 3]))
        for _ in range(amount(rng, 1, most))
    ]
    # A file may have twelve tokens alike.
    while max(Counter(size for _, layers in recesses for size in layers).values()) > 12 * len(
        TREASURES
    ):
        recesses.pop()
    return recesses


def _island(rng, file, recesses):
    file["island"]["recesses"] = [
        {"id": f"hole{number}".ljust(rng.choice([1, 40]), "x"), "zone": zone, "layers": layers}
        for number, (zone, layers) in enumerate(recesses)
    ]
    kinds = rng.sample(TREASURES, amount(rng, 1, 6))
    tokens = Counter()
    for size in _layers(file):
        with_room = [kind for kind in TREASURES if tokens[kind, size] < 12]
        tokens[rng.choice([kind for kind in with_room if kind in kinds] or with_room), size] += 1
    for kind in TREASURES:
        file["treasures"][kind] = {size: tokens[kind, size] for size in SIZES}


def _ship(rng, file, actions, fewest_slots):
    file["ship"]["bays"] = [{"actions": n, "slots": amount(rng, fewest_slots, 8)} for n in actions]
    zones = {recess["zone"] for recess in file["island"]["recesses"]}
    tools = [tool for tool, zone in zip(TOOLS, ZONES, strict=True) if zone in zones]
    tools += rng.choices(rng.sample(TOOLS, amount(rng, 1, 3)), k=len(_actions(file)) - len(tools))
    file["tools"] |= {tool: tools.count(tool) for tool in TOOLS}


def _cards(rng, file, count):
    """Each card shows a token of its own, and perhaps other treasures."""
    counts = file["treasures"]
    tokens = [kind for kind in TREASURES for _ in range(sum(counts[kind].values()))]
    others = amount(rng, 0, 2)
    file["missions"]["cards"] = count
    file["deck"]["cards"] = [
        {
            "id": f"{mission}-{level}-{number}",
            "treasures": sorted({kind, *rng.sample(TREASURES, amount(rng, 0, others))}),
            mission: level,
        }
        for mission in MISSIONS
        for level in LEVELS
        for number, kind in enumerate(rng.sample(tokens, count))
    ]


def _side_b(rng, file):
    rows, columns, most = amount(rng, 2, 5), amount(rng, 2, 5), rng.choice([1, 12, MOST_POINTS])
    sizes = rng.sample(SIZES, rng.choice([1, 2, 3, 3, 3]))
    file["side_b"] |= {
        "grid": [rng.choices(sizes, k=columns) for _ in range(rows)],
        "row_points": [amount(rng, 0, most) for _ in range(rows)],
        "column_points": [amount(rng, 0, most) for _ in range(columns)],
    }


def _goals(rng, file):
    missions, layers, actions = file["missions"], _layers(file), _actions(file)
    cards, side = missions["cards"], SideB(**file["side_b"])
    shown = Counter()
    for card in file["deck"]["cards"]:
        shown[card.get("darwin")] += len(card["treasures"])
    best = {
        "lamarck": sum(sum(actions[:used]) >= cards for used in range(len(actions))),
        "kablik": sum(sorted(missions["kablik_points"][size] for size in layers)[-cards:]),
        "herschel": max(
            sum(points)
            for spaces, points in side.plans(cards)
            if Counter(side.sizes()[space] for space in spaces) <= Counter(layers)
        ),
        "darwin": min(*(shown[level] for level in LEVELS), sum(actions), len(layers)),
    }
    for mission, most in best.items():
        trophy, legendary = sorted(amount(rng, 0, min(most, MOST_POINTS)) for _ in range(2))
        missions[mission] = {"trophy": trophy, "legendary": legendary}
