"""A position of Darwin's Journey behind the engine's common interface."""

from typing import SupportsIndex, final

from mypy_extensions import i64

from wayfare.core.events import Json
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import flow, scoring
from wayfare.games.darwins_journey.rules import setup as dealing
from wayfare.games.darwins_journey.rules.events import crew_names
from wayfare.games.darwins_journey.rules.position import ASK_KEEP, OVER, Position
from wayfare.games.darwins_journey.view.observation import observation
from wayfare.games.darwins_journey.view.options import Options
from wayfare.games.darwins_journey.view.text import caption, describe_view, explain_option
from wayfare.games.darwins_journey.view.view import views_for
from wayfare.kit.sets import listed, size
from wayfare.kit.types import NONE


@final
class DarwinState(Position):
    # Python calls a compiled method the quick way only if the object's own class defines it.
    def apply(self, action: SupportsIndex) -> None:
        super().apply(action)

    def sample_chance(self, rng: Rng) -> i64:
        return super().sample_chance(rng)

    def is_over(self) -> bool:
        return self.phase == OVER

    def to_move(self) -> i64:
        return self.mover

    def legal_actions(self) -> list[int]:
        return flow.legal_actions(self)

    def is_legal(self, action: i64) -> bool:
        return flow.is_legal(self, action)

    def random_action(self, rng: Rng) -> i64:
        return flow.random_action(self, rng)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return dealing.outcomes(self) if self.mover == CHANCE else []

    def random_outcome(self, rng: Rng) -> i64:
        return dealing.random_outcome(self, rng)

    def step(self, action: i64) -> None:
        flow.step(self, action)

    def reveals(self, action: i64) -> bool:
        return self.mover == CHANCE or (self.asking == ASK_KEEP and draft.ends_pick(self))

    def clone(self) -> "DarwinState":
        copy = DarwinState(self.game, self.notation)
        copy.copy_from(self)
        return copy

    def resample(self, seat: i64, rng: Rng) -> "DarwinState":
        self.game.check_seat(seat)
        copy = self.clone()
        if dealing.has_dealt_crew(copy):
            draft.redeal_unseen(copy, seat, rng)
            copy.pile = 0
            flow.advance(copy)
        return copy

    def view(self, seat: int | None = None) -> Json:
        return self.views([seat])[0]

    def views(self, seats: list[int | None]) -> list[Json]:
        for seat in seats:
            if seat is not None:
                self.game.check_seat(seat)
        return views_for(self, seats)

    def describe(self, seat: int | None = None) -> str:
        return describe_view(self.game.board(), self.view(seat))

    def explain(self, action: int) -> str:
        if self.mover == CHANCE or not self.is_legal(action):
            return ""
        return explain_option(self.game.board(), Options(self).explain(action))

    def observe(self, seat: int) -> list[float]:
        self.game.check_seat(seat)
        return observation(self, seat).numbers

    def scores(self) -> list[int]:
        return [player.score for player in self.players]

    def score_sources(self) -> list[dict[str, int]]:
        return [dict(zip(terms.SCORE_SOURCES, p.points, strict=True)) for p in self.players]

    def winners(self) -> list[int]:
        return scoring.leaders(self, 3) if self.phase == OVER else []

    def pieces(self) -> dict[str, int]:
        players = self.players
        rows = [worker for player in players for worker in player.workers]
        on_scrolls = len(self.scrolls) - self.scrolls.count(NONE)
        regular = sum(worker.size - worker.purple for worker in rows)
        held = sum(size(player.reserve) + size(player.slots_filled) for player in players)
        paired = len(self.pairs) - 2 * (len(players) - self.pair_takers.count(NONE))
        loose = self.undrawn_objectives | self.display | self.discarded_objectives
        counts: dict[str, int] = {
            "seals": sum(self.seal_supply) + on_scrolls + regular + self.seals_boxed,
            "purple seals": self.purple_seals + sum(worker.purple for worker in rows),
            "objectives": size(loose) + held + (paired if self.pairs else 0),
        }
        for player in players:
            seat = player.seat
            pitched = sum(campers.count(seat) for campers in self.campers)
            placed = terms.WORKERS - player.worker_spots.count(NONE)
            unhired = terms.WORKERS - size(player.hired)
            counts[f"stamps {seat}"] = sum(player.stacks) + sum(player.sent)
            counts[f"tents {seat}"] = player.tents_left + pitched
            counts[f"lenses {seat}"] = player.lenses_left + size(player.lens_spots & ~self.locked)
            counts[f"workers {seat}"] = size(player.ready) + placed + unhired
        return counts

    def traits(self) -> list[list[tuple[str, str]]]:
        parts = self.parts
        board = self.game.board()
        specials = [caption(board, "specials", tile.name) for tile in parts.specials]
        table = [("special tile", specials[tile]) for tile in self.specials]
        for tile in self.letters:
            letter = caption(board, "correspondence", parts.letters[tile].name)
            table.append(("correspondence tile", letter))
        table += [("Beagle goal", caption(board, "goals", parts.goals[g].name)) for g in self.goals]
        traits: list[list[tuple[str, str]]] = []
        for player in self.players:
            own = [("crew card", caption(board, "crew", n)) for n in crew_names(self, player.crew)]
            own += [("special tile used", specials[tile]) for tile in listed(player.tiles_used)]
            if player.starting_place != NONE:
                own.append(("starting place", str(player.starting_place + 1)))
            traits.append(own + table)
        return traits
