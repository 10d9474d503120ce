"""A game at Alfred's first draw, which a test then arranges as it needs.

He has the white board, with rows Y, B, G and R, and no coins. Bonus card 1 lies over space 5. The
rest is as in the base scene.
"""

from tests.games.darwins_journey.scene import Scene
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import flow
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.alfred.effects import perform
from wayfare.kit.sets import set_of
from wayfare.kit.types import NONE


class Solo(Scene):
    def __init__(self, coins=0, components=None):
        super().__init__(1, components)
        self.alfred = self.players[terms.ALFRED]
        self.alfred.coins = coins

    def rows(self, *rows):
        for number, letters in enumerate(rows, 1):
            self.seals(number, letters, seat=1)
        return self

    def unused(self, letters):
        self.alfred.ready = set_of([terms.ROW_LETTERS.index(letter) for letter in letters])
        return self

    def scrolls(self, *scrolls):
        """Each as three letters, with "-" for a gap. Those left out are empty."""
        letters = "".join(scrolls).ljust(len(self.state.scrolls), "-")
        self.state.scrolls = [NONE if s == "-" else terms.SEAL_LETTERS.index(s) for s in letters]
        return self

    def occupy(self, name):
        spot = next(spot for spot in self.components.spots if spot.name == name)
        self.state.occupied_spots |= 1 << spot.index
        self.state.penalised_spots |= spot.section_spots
        return self

    def card(self, number):
        """His turn, wherever the game had got to."""
        self.state.turn, self.state.mover, self.state.has_placed = 0, terms.ALFRED, False
        flow.advance(self.state)
        return self.play(f"draw alfred {number}")

    def does(self, *texts):
        effects = [fx.parse_effect(text, kinds=fx.ALFREDS) for text in texts]
        perform(Alfred(self.state), tuple(effects))
        return self

    @property
    def his(self):
        return self.state.view()["alfred"]

    @property
    def letters(self):
        return ["".join(seal[0].upper() for seal in row["seals"]) for row in self.his["workers"]]

    @property
    def placed(self):
        """The row and the spot of his last worker, which is None for a rest."""
        last = self.events("alfred_tried")[-1]
        return terms.ROW_LETTERS[last["worker"] - 1], last["spot"]

    @property
    def failures(self):
        return [event["failed"] for event in self.events("alfred_tried") if event["failed"]]

    def why(self, what):
        return [event["why"] for event in self.events("alfred_chose") if event["what"] == what]

    def each(self, kind, key):
        return [event[key] for event in self.events(kind)]

    def told(self):
        lines = [self.state.game.narrate(event.public, ["Ada"]) for event in self.state.journal]
        return [line for line in lines if line]
