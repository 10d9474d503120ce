"""A position of Tokaido."""

from collections import Counter
from typing import SupportsIndex, final

from mypy_extensions import i64

from wayfare.core.events import Json
from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.rng import Rng
from wayfare.core.setup import Setup
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.games.tokaido import choices, features, opening, scoring, steps, text, view
from wayfare.games.tokaido.kinds import (
    CHOOSE_TRAVELER,
    EAT,
    FIRST_CHANCE_PHASE,
    INN,
    KEEP,
    LINE_UP,
    MOVE,
    OVER,
)
from wayfare.games.tokaido.pawn import NOTHING, Pawn
from wayfare.games.tokaido.redeal import redeal
from wayfare.games.tokaido.secret_deck import SecretDeck
from wayfare.games.tokaido.table import Table
from wayfare.kit.deck import Deck, copies_of_each, draw_outcomes, possible_outcomes
from wayfare.kit.sets import holds
from wayfare.kit.types import NONE


@final
class TokaidoState(State):
    def __init__(
        self,
        game: Setup,
        table: Table,
        pawns: list[Pawn],
        crowd: list[int],
        meals: SecretDeck,
        encounters: SecretDeck,
        souvenirs: Deck,
        springs: Deck,
    ) -> None:
        self.game = game
        self.journal = None
        self.table = table
        self.pawns = pawns
        # How many pawns stand on each place of the road.
        self.crowd = crowd
        self.meals = meals
        self.encounters = encounters
        self.souvenirs = souvenirs
        self.springs = springs
        # These two are replaced, never changed, so that clones share them.
        self.shop = NOTHING
        self.undealt_tiles = table.traveler_deck
        self.phase: i64 = LINE_UP
        self.pawn = pawns[0]
        self.seat: i64 = 0
        self.menu_due = False
        self.meal_due = False

    def __reduce__(self) -> Recipe:
        decks = self.meals, self.encounters, self.souvenirs, self.springs
        return by_fields(self, self.game, self.table, self.pawns, self.crowd, *decks)

    def clone(self) -> "TokaidoState":
        return self._copy(self.meals.clone(), self.encounters.clone())

    def _copy(self, meals: SecretDeck, encounters: SecretDeck) -> "TokaidoState":
        copy = TokaidoState(
            self.game,
            self.table,
            [pawn.clone() for pawn in self.pawns],
            self.crowd.copy(),
            meals,
            encounters,
            self.souvenirs.clone(),
            self.springs.clone(),
        )
        copy.shop = self.shop
        copy.undealt_tiles = self.undealt_tiles
        copy.phase = self.phase
        copy.pawn = copy.pawns[self.pawn.number]
        copy.seat = self.seat
        copy.menu_due = self.menu_due
        copy.meal_due = self.meal_due
        return copy

    def resample(self, seat: i64, rng: Rng) -> "TokaidoState":
        self.game.check_seat(seat)
        copy = self._copy(
            redeal(self.meals, self.table.meal_deck, seat, rng),
            redeal(self.encounters, self.table.encounter_deck, seat, rng),
        )
        opening.redeal_tiles(copy, seat, rng)
        return copy

    # Python calls a compiled method the quick way only if the object's own class defines it.
    def apply(self, action: SupportsIndex) -> None:
        super().apply(action)

    def sample_chance(self, rng: Rng) -> i64:
        return super().sample_chance(rng)

    def is_over(self) -> bool:
        return self.phase == OVER

    def to_move(self) -> i64:
        if self.phase < FIRST_CHANCE_PHASE:
            return self.seat
        return NOBODY if self.phase == OVER else CHANCE

    def legal_actions(self) -> list[int]:
        if self.phase < FIRST_CHANCE_PHASE:
            return choices.decisions(self)
        if self.phase == OVER:
            return []
        first, cards = choices.drawable(self)
        return possible_outcomes(copies_of_each(cards), first)

    def is_legal(self, action: i64) -> bool:
        if self.phase < FIRST_CHANCE_PHASE:
            return choices.is_allowed(self, action)
        if self.phase == OVER:
            return False
        first, cards = choices.drawable(self)
        return holds(cards, action - first)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.to_move() != CHANCE:
            return []
        first, cards = choices.drawable(self)
        return draw_outcomes(cards, first)

    def random_outcome(self, rng: Rng) -> i64:
        first, cards = choices.drawable(self)
        card: i64 = cards[rng.below(len(cards))]
        return first + card

    def random_action(self, rng: Rng) -> i64:
        return choices.random_decision(self, rng)

    def step(self, action: i64) -> None:
        steps.take(self, action)

    def reveals(self, action: i64) -> bool:
        if self.phase == MOVE:
            space = self.table.road[self.table.place_of(action - self.table.actions.move)]
            return space.stop == INN and bool(self.meals.hand) and not self.pawn.neutral
        if self.phase == EAT:
            # The dish tells those still on the road one card of the menu.
            return action != self.table.actions.eat_none and self.pawn.slot + 1 < self.table.pawns
        shows_a_card = self.phase in (CHOOSE_TRAVELER, KEEP) or action == self.table.actions.accept
        return shows_a_card or self.to_move() == CHANCE

    def view(self, seat: int | None = None) -> Json:
        if seat is not None:
            self.game.check_seat(seat)
        return view.build(self, seat)

    def describe(self, seat: int | None = None) -> str:
        return text.describe(self.game.board(), self.view(seat))

    def explain(self, action: int) -> str:
        return text.explain(self.game.board(), self.view(self.seat), self.game.action_name(action))

    def observe(self, seat: int) -> list[float]:
        self.game.check_seat(seat)
        return features.observe(self, seat)

    def scores(self) -> list[int]:
        return [pawn.points for pawn in self.pawns if not pawn.neutral]

    def score_sources(self) -> list[dict[str, int]]:
        return [scoring.sources(self, pawn) for pawn in self.pawns if not pawn.neutral]

    def winners(self) -> list[int]:
        return scoring.winners(self) if self.phase == OVER else []

    def pieces(self) -> dict[str, int]:
        table = self.table
        meals = self.meals.cards()
        encounters = self.encounters.cards()
        souvenirs = self.souvenirs.cards() + self.shop
        springs = self.springs.cards()
        tiles = self.undealt_tiles.copy()
        for pawn in self.pawns:
            meals += pawn.meals
            encounters += pawn.encounters
            souvenirs += pawn.souvenirs
            springs += pawn.springs
            tiles += pawn.tiles
        decks = [
            (table.meals, meals),
            (table.encounters, encounters),
            (table.souvenirs, souvenirs),
            (table.springs, springs),
            (table.travelers, tiles),
        ]
        counts = Counter([faces[card].id for faces, cards in decks for card in cards])
        return {**counts, "pawns": sum(self.crowd) + len(opening.waiting_pawns(self))}

    def traits(self) -> list[list[tuple[str, str]]]:
        table = self.table
        traits: list[list[tuple[str, str]]] = []
        for pawn in self.pawns[: table.players]:
            start = ("turn to set out", str(table.pawns - pawn.starting_slot))
            kept = [] if pawn.traveler == NONE else [table.travelers[pawn.traveler].id]
            traits.append([*[("traveler", name) for name in kept], start])
        return traits
