"""Numbers every action and draw. Each family is a run that starts at the attribute of its name."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.component_file import TokaidoFile
from wayfare.games.tokaido.kinds import MAX_GIFT

# The shop positions that each `buy` action takes.
BASKETS: Final[list[list[i64]]] = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]


class Actions:
    def __init__(self, file: TokaidoFile, players: int, pawns: int) -> None:
        self.names: list[str] = []
        self.move = self._add("move", [str(number) for number in range(len(file.road.spaces))])
        baskets = [" ".join([str(at + 1) for at in basket]) or "none" for basket in BASKETS]
        self.buy = self._add("buy", baskets)
        self.donate = self._add("donate", [str(coins + 1) for coins in range(MAX_GIFT)])
        self.eat_none = self._add("eat", ["none"])
        self.eat = self._add("eat", file.meals.ids())
        self.keep = self._add("keep", file.encounters.ids())
        self.paint = self._add("paint", file.panoramas.ids())
        self.accept = self._add("", ["accept"])
        self.refuse = self._add("", ["refuse"])
        self.traveler = self._add("traveler", file.travelers.ids())
        self.first_chance: i64 = len(self.names)
        self.draw_traveler = self._add("draw", file.travelers.ids())
        self.draw_meal = self._add("draw", file.meals.ids())
        self.draw_souvenir = self._add("draw", file.souvenirs.ids())
        self.draw_spring = self._add("draw", file.springs.ids())
        self.draw_encounter = self._add("draw", file.encounters.ids())
        self.discard = self._add("discard", file.meals.ids())
        line = [str(pawn) if pawn < players else "neutral" for pawn in range(pawns)]
        self.start = self._add("start", line)

    def _add(self, verb: str, objects: list[str]) -> i64:
        first = len(self.names)
        self.names += [f"{verb} {thing}".strip() for thing in objects]
        return first
