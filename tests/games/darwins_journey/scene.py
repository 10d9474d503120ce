"""A game at seat 0's first turn with blank boards, which a test then arranges as it needs.

Specimens lie on the map in the museum's order: with two players green on island A, blue on B and
C1, red-reptile on C5 and red-plant on O2, and the other six are displayed. Every scroll holds
green, blue, yellow; the top one red, blue, yellow.
"""

from functools import cache

from wayfare.catalog import build
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import academy, flow
from wayfare.games.darwins_journey.rules.player import Worker
from wayfare.games.darwins_journey.rules.position import ACTIONS
from wayfare.kit.sequences import replaced
from wayfare.kit.sets import set_of

PURSE = 20


@cache
def _blank(players, components):
    state = build("darwins-journey", players, {"first_game": True}, components).new_state()
    while state.phase != ACTIONS:
        state.apply(state.legal_actions()[0])
    state.scrolls = [terms.RED, 1, 2, *[0, 1, 2] * 3]
    for player in state.players[:players]:
        player.crew = player.unclaimed_crew = player.objectives = player.reserve = 0
        player.workers = [player.workers[0], *[Worker(())] * 4]
        player.coins, player.knowledge = PURSE, 0
    return state


def _index(things, name):
    return [thing.name for thing in things].index(str(name))


class Scene:
    def __init__(self, players=2, components=None):
        self.state = _blank(players, components).clone()
        self.state.journal = []
        self.components = self.state.components
        self.players = self.state.players
        self.me = self.players[0]

    # Arranging.

    def seals(self, worker, letters, seat=0):
        player = self.players[seat]
        player.set_worker(worker - 1, Worker(()))
        for letter in letters:
            academy.add_to_row(player, worker - 1, terms.SEAL_LETTERS.index(letter))
        return self

    def put(self, space, seat=0):
        player = self.players[seat]
        player.at = replaced(player.at, _index(self.components.tracks, space[0]), int(space[1:]))
        return self

    def specimens(self, *names):
        return set_of([_index(self.components.specimens, name) for name in names])

    def research(self, *names, seat=0):
        self.players[seat].researched |= self.specimens(*names)
        return self

    def delivered(self, *names):
        self.state.museum |= self.specimens(*names)
        return self

    def open(self, *spots, seat=0):
        for spot in spots:
            bit = 1 << _index(self.components.spots, spot)
            self.state.locked &= ~bit
            self.players[seat].lens_spots |= bit
            self.players[seat].lenses_left -= 1
        return self

    def tents(self, *spaces, seat=0):
        for space in spaces:
            camp = _index(self.components.camps, space)
            campers = self.state.campers
            self.state.campers = replaced(campers, camp, (*campers[camp], seat))
            self.players[seat].camps |= 1 << camp
            self.players[seat].tents_left -= 1
        return self

    def reserve(self, *tiles, seat=0):
        held = set_of([_index(self.components.objectives, tile) for tile in tiles])
        self.players[seat].objectives |= held
        self.players[seat].reserve |= held
        return self

    def display(self, *tiles):
        self.state.display = set_of([_index(self.components.objectives, tile) for tile in tiles])
        return self

    def claimed(self, *slots):
        for slot in slots:
            index = _index(self.components.slots, slot)
            tile = _index(self.components.objectives, slot[0] + slot[-1])
            self.me.slot_tiles = replaced(self.me.slot_tiles, index, tile)
            self.me.slots_filled |= 1 << index
            self.me.slots_claimed |= 1 << index
        return self

    def hold(self, *cards, seat=0):
        held = set_of([_index(self.components.crew, card) for card in cards])
        self.players[seat].crew |= held
        self.players[seat].unclaimed_crew |= held
        return self

    def special(self, tile, place=1):
        index = _index(self.components.specials, tile)
        self.state.specials = replaced(self.state.specials, place - 1, index)
        return self

    def envelopes(self, *tiles):
        self.state.envelopes = tuple(_index(self.components.correspondence, tile) for tile in tiles)
        return self

    def goal(self, tile, round_=1):
        self.state.round = round_
        self.state.goals = replaced(
            self.state.goals, round_ - 1, _index(self.components.goals, tile)
        )
        return self

    def stamps(self, envelope, *counts):
        for player, count in zip(self.players, counts, strict=True):
            player.sent = replaced(player.sent, envelope - 1, count)
        return self

    # Playing.

    def play(self, *names):
        for name in names:
            self.state.apply(self.state.game.parse_action(name))
        return self

    def again(self):
        """Seat 0's turn once more."""
        self.state.turn, self.state.mover, self.state.has_placed = (
            self.state.order.index(0),
            0,
            False,
        )
        flow.advance(self.state)
        return self

    def use_tile(self, tile):
        self.special(tile)
        needs = self.components.specials[self.state.specials[0]].needs
        self.me.knowledge += needs.size
        return self.play("place 2 special-1")

    def claim_card(self, card):
        needs = self.components.crew[_index(self.components.crew, card)].needs
        self.hold(card).seals(2, [terms.SEAL_LETTERS[colour] for colour in needs.seals])
        return self.play(f"crew {card} worker 2")

    def claim_slot(self, metal, number):
        """Claims a tile that needs only specimens and a level ship."""
        tile = "s4" if metal == "silver" else "g3"
        self.research("blue-bird", "blue-fossil").put("O1").reserve(tile)
        return self.play(f"claim {tile} slot {number}")

    def end_actions(self):
        for player in self.players:
            player.ready = 0
        self.state.has_placed = True
        flow.advance(self.state)
        return self.play("done") if self.kind == "end_turn" else self

    def draw_on(self):
        while self.state.to_move() == -1:
            self.state.apply(self.state.legal_actions()[0])
        return self

    # Looking.

    @property
    def view(self):
        return self.state.view(max(0, self.state.to_move()))

    @property
    def kind(self):
        decision = self.state.view()["decision"]
        return decision and decision["kind"]

    def legal(self, verb=""):
        names = [self.state.game.action_name(action) for action in self.state.legal_actions()]
        return [name.removeprefix(verb).strip() for name in names if name.startswith(verb)]

    def option(self, name):
        return next(o for o in self.view["decision"]["options"] if o["action"] == name)

    def barred(self, **target):
        entries = self.view["decision"]["barred"]
        return next(entry for entry in entries if target.items() <= entry["target"].items())

    def events(self, kind):
        return [event.public for event in self.state.journal if event.public["kind"] == kind]

    def pending(self):
        """What waits on the stack, next first, as the component file would write it."""
        return [task.effect.text() for task in reversed(self.state.tasks)]

    def gains(self, seat=0):
        """What a player has gained or spent since the blank start, leaving out zeros."""
        player = self.players[seat]
        changes = {
            "vp": player.score,
            "coins": player.coins - PURSE,
            "knowledge": player.knowledge,
            "evolution": player.evolution,
        }
        return {name: change for name, change in changes.items() if change}
