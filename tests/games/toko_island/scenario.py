"""Plays Toko Island by name, with the test choosing every draw."""

import wayfare
from wayfare.catalog import build
from wayfare.games.toko_island.game import TokoIsland

DEAL = ["rake", "shovel", "pickaxe", "pickaxe"] + 2 * [
    "rake",
    "rake",
    "shovel",
    "shovel",
    "pickaxe",
    "pickaxe",
]
SIZES = {"S": "small", "M": "medium", "L": "large"}
TOOLS = {"beach": "rake", "jungle": "shovel", "mountains": "pickaxe"}


def edited(*changes):
    """The standard component file with each (old, new) replaced once."""
    text = TokoIsland.standard_components()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def random_positions(game, seed):
    state, rng = game.new_state(), wayfare.Rng(seed)
    state.journal = []
    while not state.is_over():
        yield state
        chance = state.to_move() == wayfare.CHANCE
        state.apply(state.sample_chance(rng) if chance else state.random_action(rng))
    yield state


class Scenario:
    """The tools are dealt, and `card` is drawn: by default, the deck's first."""

    def __init__(
        self, mission="lamarck", level="hard", card=None, players=2, components=None, **options
    ):
        options |= {"mission": mission, "level": level}
        self.game = build("toko-island", players, options, components)
        self.state = self.game.new_state()
        self.state.journal = []
        self.play(*(f"deal {tool}" for tool in DEAL))
        self.play(f"draw {card}" if card else self.legal[0])

    @property
    def view(self):
        return self.state.view()

    @property
    def legal(self):
        return [self.game.action_name(action) for action in self.state.legal_actions()]

    @property
    def events(self):
        return [event.seen_by(None) for event in self.state.journal]

    def offered(self, verb):
        return [name for name in self.legal if name.split()[0] == verb]

    def play(self, *names):
        for name in names:
            self.state.apply(self.game.parse_action(name))
        return self

    def dig(self, recess, face):
        return self.play(f"turn {recess}", f"face {face}")

    def recess(self, name):
        return next(recess for recess in self.view["recesses"] if recess["id"] == name)

    def find(self, size):
        """Finds a wanted treasure of that size at the first try, changing tool if it must."""
        view = self.view
        recess = next(
            recess
            for recess in view["recesses"]
            if recess["tokens"] and recess["tokens"][0]["size"] == SIZES[size]
        )
        if recess["barred"]:
            if view["turn"]:
                self.play("stop")
            tools = [f"tool {TOOLS[recess['zone']]} {actions}" for actions in (3, 2, 1)]
            self.play(next(tool for tool in tools if tool in self.legal))
        self.play(recess["action"])
        card = view["cards"][0]
        wanted = [f"face {name}" for name in card["treasures"] if name not in card["found"]]
        odds = {self.game.action_name(a): p for a, p in self.state.chance_outcomes()}
        self.play(max(wanted, key=lambda name: odds.get(name, 0)))
        return self.draw()

    def draw(self):
        return self.play(self.legal[0]) if self.view["phase"] == "draw" else self

    def find_all(self, sizes):
        for size in sizes:
            self.find(size)
        return self

    def waste(self, turns):
        """Spends the weakest tools, each on one token that matches nothing if it has any."""
        if self.view["turn"]:
            self.play("stop")
        for _ in range(turns):
            self.play(self.offered("tool")[0])
            self.play(*self.offered("turn")[-1:])
            if self.view["phase"] == "face":
                shown = {name for card in self.view["cards"] for name in card["treasures"]}
                self.play([name for name in self.legal if name.split()[1] not in shown][-1])
            self.play("stop")
        return self

    def run_out(self):
        return self.waste(self.view["tools_left"])
