"""Random component files, from the smallest to the largest that the limits allow."""

from typing import get_args

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.schema import MAX_STACK, PLAIN_STOPS

MOST_SPACES, MOST_CARDS, MOST_COPIES = 200, 100, 50


def generate(rng, longest=MOST_SPACES):
    """Decks are often just large enough, so that they come round, and now and then too small."""

    def amount():
        return rng.choice([0, 1, 2, 3, 99, rng.randint(0, 99)])

    def count(least=1):
        return max(least, rng.choice([1, 2, 5, 14, MOST_CARDS, rng.randint(1, MOST_CARDS)]))

    def some_of(things):
        return rng.sample(things, rng.choice([1, 2, 3, len(things)]))

    def cards(prefix, number, make):
        tail = rng.choice(["", "", "-" + "x" * 30])
        listed = [{"id": f"{prefix}{at}{tail}", **make()} for at in range(number)]
        return {"origin": "designed", "cards": listed}

    def deck(prefix, needed, make):
        size = max(1, needed + rng.choice([0] * 10 + [-1, 1, 5, needed, 5000]))
        size = min(size, MOST_CARDS * MOST_COPIES)
        faces = min(size, count(-(-size // MOST_COPIES)))
        table = cards(prefix, faces, make)
        for at, card in enumerate(table["cards"]):
            card["copies"] = (size + at) // faces
        return table

    panoramas = cards("p", count(), lambda: {"parts": rng.choice([1, 3, 10])})
    vistas = [card["id"] for card in panoramas["cards"]]
    stops = some_of([*PLAIN_STOPS, "panorama", "inn", "encounter"])
    doubles = rng.choice([0, 0.5, 1])
    length = rng.choice([2, 3, 6, longest // 4, longest, rng.randint(2, longest)])
    middle = [rng.choice(stops) for _ in range(length - 2)]
    middle = [rng.choice(vistas) if stop == "panorama" else stop for stop in middle]
    spaces = [stop + "*" * (rng.random() < doubles) for stop in ["inn", *middle, "inn"]]

    def slots(stop):
        return spaces.count(stop) + 2 * spaces.count(f"{stop}*")

    secret_powers = ["offered_meal", "two_encounters", "inn_encounter"]
    powers = some_of(rng.choice([list(get_args(terms.PowerName)), secret_powers]))
    travelers = cards("t", count(10), lambda: {"coins": amount(), "power": rng.choice(powers)})
    hosts = min(5, sum(card["power"] == "inn_encounter" for card in travelers["cards"]))
    inns = middle.count("inn") + 1
    gifts = some_of(list(get_args(terms.RewardName)))
    kinds = some_of(list(get_args(terms.SouvenirKindName)))

    def encounter():
        return {"gives": rng.choice(gifts), "amount": amount(), "panorama": rng.choice(vistas)}

    def stack(prefix, make):
        return cards(prefix, rng.choice([0, 1, 6, MAX_STACK]), make)

    def wager():
        return {"stake": amount(), "payout": rng.randint(0, 9)}

    def legend():
        scores = rng.choice(get_args(terms.LegendScoringName))
        return {"cost": amount(), "scores": scores, "points": amount()}

    def calligraphy():
        return {"points": {measure: amount() for measure in some_of(terms.MEASURES)}}

    def newcomer():
        return {"coins": amount(), "power": rng.choice(get_args(terms.AnyPowerName)[-8:])}

    file = {
        "format": 1,
        "game": "tokaido",
        "id": "generated",
        "road": {"origin": "designed", "spaces": spaces},
        "figures": {
            "origin": "designed",
            "farm_coins": amount(),
            "meal_points": amount(),
            "achievement_points": amount(),
            "initiation_coins": amount(),
            "set_points": [amount() for _ in range(4)],
            "temple_points": [amount() for _ in range(rng.randint(1, 5))],
            "preparation_coins": [amount() * rng.choice([1, -1]) for _ in range(5)],
        },
        "panoramas": panoramas,
        "meals": deck("m", max(6 * inns, 5 * inns + 5), lambda: {"cost": amount()}),
        "souvenirs": cards("s", count(), lambda: {"kind": rng.choice(kinds), "cost": amount()}),
        "springs": deck("h", slots("spring"), lambda: {"points": amount()}),
        "encounters": deck("e", slots("encounter") + hosts * (inns - 1) + 1, encounter),
        "travelers": travelers,
    }
    file["crossroads"] = {
        "figures": {
            "origin": "designed",
            "cherry_tree": {"copies": amount(), "points": amount(), "coins": amount()},
            "bathhouse": {"copies": amount(), "cost": amount(), "points": amount()},
            "die": [rng.randint(0, 20) for _ in range(rng.choice([1, 6, 20]))],
            "gaming_room": wager(),
            "inn_gamble": wager(),
            "fifth_set_points": amount(),
        },
        "legends": stack("l", legend),
        "amulets": {"origin": "designed", "cost": amount(), "cards": some_of(terms.AMULETS)},
        "calligraphy": stack("c", calligraphy) | {"cost": amount()},
        "travelers": cards("x", count(), newcomer),
    }
    return file
