"""Random component files, from the smallest that can be written to the largest."""

import tomli
import tomli_w

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.limits import MAX_JOINED
from wayfare.games.darwins_journey.game import DarwinsJourney

PAGES = ["exploration", "navigation", "correspondence", "academy"]
SQUARES = ["deliver", "research", "objective", "turn-order"]
REPEATS = {fx.REPEAT_CAMP, fx.LOCKED_ACTION, fx.COPY_CREW}
WRITTEN = list(fx.ANYONES.values())


def standard_file():
    return tomli.loads(DarwinsJourney.standard_components())


def changed(changes):
    """The standard file with these values, each by its dotted key."""
    file = standard_file()
    for path, value in changes.items():
        *outer, last = path.split(".")
        table = file
        for key in outer:
            table = table[int(key) if isinstance(table, list) else key]
        table[int(last) if isinstance(table, list) else last] = value
    return tomli_w.dumps(file)


def marked(tables):
    return {key: {"origin": "designed"} | table for key, table in tables.items()}


def generate(rng):
    return Generator(rng).file()


class Generator:
    def __init__(self, rng):
        self.rng = rng
        self.scale = rng.choice(["least", "any", "any", "most", "standard shape"])
        self.dearest = rng.choice([0, 3, 3, 9, 99])
        self.largest = rng.choice([1, 4, 4, 9, 99])
        self.longest_list, self.most_joined = rng.choice(
            [(1, 1), (2, 2), (3, 2), (6, 1), (1, MAX_JOINED), (2, 4)]
        )
        # A set with few kinds of effect has long runs of each.
        self.kinds = rng.sample(WRITTEN, rng.choice([2, 6, len(WRITTEN), len(WRITTEN)]))

    def count(self, least, most, standard):
        sizes = {"least": least, "most": most, "standard shape": standard}
        return sizes.get(self.scale, self.rng.randint(least, most))

    def cost(self):
        return self.rng.randint(0, self.dearest)

    def amount(self):
        return self.rng.randint(1, self.largest)

    def several(self, make, least, most, standard):
        return [make() for _ in range(self.count(least, most, standard))]

    def deck(self, make, least, most, standard, prefix=""):
        tiles = self.several(make, least, most, standard)
        return {f"{prefix}{number}": tile for number, tile in enumerate(tiles, start=1)}

    def seals(self):
        return "".join(self.rng.choices("GBYR", k=self.rng.choice([0, 1, 1, 2, 3, 8])))

    def simple(self, barred):
        kind = self.rng.choice([kind for kind in self.kinds if kind not in barred] or [fx.VP])
        effect = fx.Effect(kind, self.amount())
        effect.flexible = kind in fx.STEPPED and self.rng.random() < 0.3
        return effect.text()

    def effect(self, barred):
        rng, text, priced = self.rng, self.simple(barred), False
        for _ in range(rng.randrange(self.most_joined)):
            joint = " then " if priced else rng.choice([" then ", " or "])
            more = joint + self.simple(barred)
            priced = rng.random() < 0.2
            if priced:
                more += f" for {self.cost()} {rng.choice(['coins', 'knowledge'])}"
            if len(text + more) > 120:
                break
            text += more
        return text

    def effects(self, barred=(fx.COPY_CREW,)):
        return [self.effect(barred) for _ in range(self.rng.randint(0, self.longest_list))]

    def area(self):
        def bonus():
            return {
                "more": self.rng.choice([0, 1, 9]),
                "discount": self.cost(),
                "flexible": self.rng.random() < 0.5,
                "effects": self.effects() if self.rng.random() < 0.4 else [],
            }

        return {"silver": bonus(), "gold": bonus()}

    def offer(self):
        return {"needs": self.seals(), "effects": self.effects()}

    def page_spot(self):
        return self.offer() | ({"unlock": self.cost()} if self.rng.random() < 0.6 else {})

    def slot(self):
        return {"cost": self.cost(), "points": self.amount(), "effects": self.effects()}

    def objective(self):
        wanted = self.rng.sample(terms.COUNTED, self.rng.randint(0, 4))
        return {what: self.rng.choice([1, 1, self.amount()]) for what in wanted}

    def crew_card(self):
        starts = self.rng.choice("GBYR")
        return {"starts": starts, "needs": self.seals(), "effects": self.effects(())}

    def track(self, length, stops=()):
        """Its forks pass no space in `stops`."""
        spaces = [{}] + [{"effects": self.effects()} for _ in range(length - 1)]
        forks = self.rng.choice([0, 0.2, 1])
        for at, space in enumerate(spaces[:-1]):
            if self.rng.random() < forks:
                last = min([stop for stop in stops if stop > at], default=length - 1)
                space["next"] = [at + 1, *self.rng.choices(range(at + 1, last + 1), k=3)]
                self.rng.shuffle(space["next"])
        return spaces

    def map(self):
        rng = self.rng
        standard = {"A": 25, "B": 15, "C": 11}
        names = "ABC"[: self.count(1, 3, 3)]
        islands = {name: self.track(self.count(2, 60, standard[name])) for name in names}
        for island in islands.values():
            for space in island[1:]:
                space["ribbon"] = rng.choice([0, 0, self.amount()])
        length = self.count(6, 60, 27)
        stops = sorted(rng.sample(range(1, length), terms.ROUNDS))
        ocean = self.track(length, stops)
        for number, stop in enumerate(stops, start=1):
            ocean[stop] |= {"beagle": number, "banner": rng.choice(names)}
        tracks = {**islands, "O": ocean}
        spaces = {f"{t}{at}": row[at] for t, row in tracks.items() for at in range(1, len(row))}

        def some(count):
            return rng.sample(list(spaces), min(count, len(spaces)))

        for name in some(self.count(0, 16, 16)):
            spaces[name]["specimen"] = rng.choice([2, 2, 3, 4])
        camps = {
            name: {
                "spots": self.several(self.cost, 1, 4, 2),
                "third_spot": self.cost(),
                "effects": self.effects(REPEATS),
            }
            for name in some(self.count(0, 40, 9))
        }
        return {"islands": islands, "ocean": {"O": ocean}, "camps": camps}

    def boards(self):
        rng, cost, amount = self.rng, self.cost, self.amount
        seal_slots = self.several(cost, 1, 8, 6)
        return {
            "supply": {
                "seals_by_players": [self.count(0, 99, 12) for _ in range(3)],
                "purple_seals": self.count(0, 99, 12),
            },
            "player": {
                "coins": rng.choice([0, 4, 99]),
                "knowledge": rng.choice([0, 1, 99]),
                "lenses": self.count(0, 99, 6),
                "reserve": rng.randint(2, 9),
                "stack_size": self.count(1, 9, 4),
            },
            "placing": {
                "penalty_by_players": [cost() for _ in range(3)],
                "lens_fee": cost(),
                "silver_seals": rng.randint(1, 3),
                "gold_seals": rng.randint(3, 9),
            },
            "sections": {
                "diaries": rng.choice([[PAGES], [PAGES[:1], PAGES[1:]]]),
                "pages_from_players": rng.randint(0, 5),
            },
            "special_diary": self.area() | {"unlock": cost()},
            "small_diary": {"spots": self.several(self.effects, 0, 4, 2)},
            "academy": {"scroll_costs": self.several(cost, 1, 6, 4), "slot_costs": seal_slots},
            "tents": {"rewards": self.several(self.effects, 1, 9, 5)},
            "stacks": {"rewards": [self.effects() for _ in range(terms.STACKS)]},
            "museum": standard_file()["museum"],
            "evolution": {"book_steps": sorted(rng.sample(range(1, 100), self.count(1, 40, 15)))},
            "beagle": {"lag_markers": [cost() for _ in range(terms.ROUNDS)]},
            "scoring": {
                "seal_points": [amount() for _ in range(len(seal_slots) + 1)],
                **{key: amount() for key in ("all_tents", "last_slots", "museum_base")},
                **{key: amount() for key in ("coins_per_point", "knowledge", "finish")},
            },
            "slots": {metal: self.several(self.slot, 1, 8, 5) for metal in terms.METALS},
            "map": self.map(),
        }

    def tiles(self):
        def letter():
            return {"first": self.effects(), "second": self.effects()}

        def goal():
            each = self.rng.choice(terms.COUNTED[: terms.COUNT_COINS])
            return {"each": each, "points": self.amount()}

        return {
            "objectives": {
                "starting_silver": self.deck(self.objective, 4, 10, 4, "ss"),
                "starting_gold": self.deck(self.objective, 4, 10, 4, "sg"),
                "silver": self.deck(self.objective, 10, 20, 10, "s"),
                "gold": self.deck(self.objective, 10, 20, 10, "g"),
            },
            "crew": {"cards": self.deck(self.crew_card, 16, 40, 16)},
            "specials": {"tiles": self.deck(self.offer, 6, 40, 12)},
            "correspondence": {"tiles": self.deck(letter, 3, 40, 8)},
            "goals": {"tiles": self.deck(goal, 5, 40, 12)},
            "first_game": {
                "specials": list("123456"),
                "correspondence": list("123"),
                "goals": list("12345"),
                "crew": standard_file()["first_game"]["crew"],
            },
        }

    def alfred(self):
        rng, cost, amount = self.rng, self.cost, self.amount
        self.kinds = [*self.kinds, fx.BONUS, fx.PROLIFIC]
        repeats = {*REPEATS, fx.REPEAT_DELIVERY, fx.OBJECTIVE}
        options = ["unlock", "deliver", "special left", "special right", "main ABCD", "main DBCA"]
        spaces, purse = self.count(3, 40, 12), rng.choice([0, 12, 99])

        def level():
            seals, n = "".join(rng.choices("GBYR", k=4)), rng.randint(1, 9)
            figures = {"coins": rng.randint(0, purse), "goal_rate": cost(), "lap_points": cost()}
            return {"seals": seals, "n": n, **figures}

        def bonus_card():
            barred = {*repeats, fx.BONUS, fx.COINS, fx.KNOWLEDGE}
            return [self.effects(barred) for _ in range(terms.ROUNDS)]

        tables = {
            "deck": {"cards": self.deck(lambda: rng.sample(options, rng.randint(0, 4)), 1, 40, 8)},
            "board": {
                "brackets": [rng.randint(0, 9) for _ in range(terms.ROWS)],
                "seal_rewards": self.several(self.effects, 0, 8, 4),
                "stacks": [self.effects() for _ in range(terms.STACKS)],
                "tents": self.several(self.effects, 1, 9, 5),
            },
            "bonus": {
                "spaces": spaces,
                "card_spaces": sorted(rng.sample(range(1, spaces + 1), 2)),
                "cards": self.deck(bonus_card, 2, 2, 2),
            },
            "levels": {name: level() for name in terms.LEVELS},
        }
        figures = {"knowledge_coins": cost(), "seal_price": cost(), "most_of_a_colour": amount()}
        rewards = {"rest": self.effects(), "special": self.effects()}
        rewards["objective"] = self.effects(repeats)
        return {"max_coins": purse, **figures, **rewards, **marked(tables)}

    def file(self):
        pages = {p: self.area() | {"spots": self.several(self.page_spot, 1, 5, 3)} for p in PAGES}
        squares = self.rng.sample(SQUARES, self.count(1, 4, 4))
        return {
            "format": 1,
            "game": "darwins-journey",
            "id": "generated",
            "pages": marked(pages),
            "squares": marked({name: {"effects": self.effects()} for name in squares}),
            **marked(self.boards() | self.tiles() | {"alfred": self.alfred()}),
        }
