"""The whole file, with every table but the map and Alfred's."""

import reprlib
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.schema import fields
from wayfare.games.darwins_journey.components.schema.alfred import AlfredFile
from wayfare.games.darwins_journey.components.schema.chart import Map
from wayfare.games.darwins_journey.components.schema.fields import (
    Effects,
    Marked,
    Number,
    Positive,
    Table,
)
from wayfare.kit.component_file import ComponentFile, Id, Part
from wayfare.kit.sets import MAX_MEMBERS

Page = Literal["exploration", "navigation", "correspondence", "academy"]
Square = Literal["deliver", "research", "objective", "turn-order"]
ByPlayers = Annotated[list[Number], Field(min_length=3, max_length=3)]
Seals = Annotated[str, StringConstraints(pattern=r"^[GBYR]{0,8}$")]
Needs = Annotated[dict[terms.DarwinCounted, Positive], Field(max_length=4)]


def _deck(fewest: int) -> Any:
    return Field(min_length=fewest, max_length=fields.MAX_TILES)


def _quoted(items: list[Any]) -> str:
    """A list for an error's text, cut short if it is far too long."""
    return repr(items) if len(items) <= fields.MAX_TILES else reprlib.repr(items)


class Supply(Table):
    seals_by_players: ByPlayers
    purple_seals: Number


class PlayerStart(Table):
    coins: Number
    knowledge: Number
    lenses: Number
    reserve: int = Field(ge=2, le=9)
    stack_size: int = Field(ge=1, le=9)


class Placing(Table):
    penalty_by_players: ByPlayers
    lens_fee: Number
    silver_seals: Positive
    gold_seals: Positive

    @model_validator(mode="after")
    def _gold_follows_silver(self) -> Self:
        if self.gold_seals < self.silver_seals:
            raise ValueError(
                f"expected gold_seals to be silver_seals ({self.silver_seals}) or more"
            )
        return self


class Sections(Table):
    diaries: list[list[Page]]
    pages_from_players: Number

    @model_validator(mode="after")
    def _each_page_once(self) -> Self:
        pages = [page for diary in self.diaries for page in diary]
        if len(pages) != 4 or len(set(pages)) != 4:
            raise ValueError(
                f"expected each of the four pages in one diary; found {_quoted(pages)}"
            )
        return self


class Bonus(Part):
    more: Annotated[int, Field(ge=0, le=9)] = 0
    discount: Number = 0
    flexible: bool = False
    effects: Effects = Field(default_factory=list)


class PageSpot(Marked):
    needs: Seals
    effects: Effects
    unlock: Number | None = None


class Area(Table):
    silver: Bonus
    gold: Bonus


class MainPage(Area):
    spots: list[PageSpot] = Field(min_length=1, max_length=5)


class Pages(Part):
    exploration: MainPage
    navigation: MainPage
    correspondence: MainPage
    academy: MainPage


class SpecialDiary(Area):
    unlock: Number


class SmallDiary(Table):
    spots: list[Effects] = Field(max_length=4)


class SquareGlass(Table):
    effects: Effects
    two_player_effects: Effects | None = None


class Academy(Table):
    scroll_costs: list[Number] = Field(min_length=1, max_length=6)
    slot_costs: list[Number] = Field(min_length=1, max_length=8)


class Tents(Table):
    rewards: list[Effects] = Field(min_length=1, max_length=9)


class Stacks(Table):
    rewards: list[Effects] = fields.exactly(terms.STACKS)


class Museum(Table):
    rows: list[terms.DarwinColour]
    columns: list[terms.DarwinSpecies]

    @model_validator(mode="after")
    def _four_by_four(self) -> Self:
        for key, names in (("rows", self.rows), ("columns", self.columns)):
            if len(names) != terms.MUSEUM_SIDE or len(set(names)) != terms.MUSEUM_SIDE:
                raise ValueError(f"expected four different {key}; found {_quoted(names)}")
        return self


class Evolution(Table):
    book_steps: list[Positive] = Field(min_length=1, max_length=40)

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if self.book_steps != sorted(set(self.book_steps)):
            raise ValueError(f"expected book_steps to rise; found {self.book_steps}")
        return self


class Beagle(Table):
    lag_markers: list[Number] = fields.exactly(terms.ROUNDS)


class Scoring(Table):
    seal_points: list[Number]
    all_tents: Number
    last_slots: Number
    museum_base: Number
    coins_per_point: Positive
    knowledge: Number
    finish: Number


class SlotPart(Marked):
    cost: Number
    points: Number
    effects: Effects


class Slots(Table):
    silver: list[SlotPart] = Field(min_length=1, max_length=8)
    gold: list[SlotPart] = Field(min_length=1, max_length=8)


_DECK = terms.ROUNDS * terms.DISPLAYED_OF_A_METAL


class Objectives(Table):
    starting_silver: dict[Id, Needs] = Field(min_length=terms.MAX_PLAYERS)
    starting_gold: dict[Id, Needs] = Field(min_length=terms.MAX_PLAYERS)
    silver: dict[Id, Needs] = Field(min_length=_DECK)
    gold: dict[Id, Needs] = Field(min_length=_DECK)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        ids = [*self.starting_silver, *self.starting_gold, *self.silver, *self.gold]
        if len(ids) > MAX_MEMBERS:
            raise ValueError(f"expected at most {MAX_MEMBERS} tiles in all; found {len(ids)}")
        for name in ids:
            if ids.count(name) > 1:
                raise ValueError(f"expected each tile's id once; found {name!r} in two decks")
        return self


class CrewCard(Marked):
    starts: Literal["G", "B", "Y", "R"]
    needs: Seals
    effects: fields.CrewEffects


class Crew(Table):
    cards: dict[Id, CrewCard] = _deck(terms.MAX_PLAYERS * terms.CREW_DEALT)


class SpecialTile(Marked):
    needs: Seals
    effects: Effects


class Specials(Table):
    tiles: dict[Id, SpecialTile] = _deck(terms.SPECIAL_SPOTS)


class CorrespondenceTile(Marked):
    first: Effects
    second: Effects


class Correspondence(Table):
    tiles: dict[Id, CorrespondenceTile] = _deck(terms.ENVELOPES)


class GoalTile(Marked):
    each: terms.DarwinGoalCounted
    points: Number


class Goals(Table):
    tiles: dict[Id, GoalTile] = _deck(terms.ROUNDS)


class FirstGame(Table):
    specials: list[Id]
    correspondence: list[Id]
    goals: list[Id]
    crew: list[Annotated[list[Id], fields.exactly(terms.CREW_KEPT)]] = fields.exactly(
        terms.MAX_PLAYERS
    )


class DarwinFile(ComponentFile):
    supply: Supply
    player: PlayerStart
    placing: Placing
    sections: Sections
    pages: Pages
    special_diary: SpecialDiary
    small_diary: SmallDiary
    # With no square glass a worker could be left with nowhere to go.
    squares: dict[Square, SquareGlass] = Field(min_length=1)
    academy: Academy
    tents: Tents
    stacks: Stacks
    museum: Museum
    evolution: Evolution
    beagle: Beagle
    scoring: Scoring
    slots: Slots
    objectives: Objectives
    crew: Crew
    specials: Specials
    correspondence: Correspondence
    goals: Goals
    first_game: FirstGame
    map: Map
    alfred: AlfredFile | None = None

    @model_validator(mode="after")
    def _tables_agree(self) -> Self:
        expected = len(self.academy.slot_costs) + 1
        if len(self.scoring.seal_points) != expected:
            raise ValueError(
                f"scoring.seal_points: expected {expected} figures, one more than "
                f"academy.slot_costs; found {len(self.scoring.seal_points)}"
            )
        fixed = self.first_game
        crew = [card for hand in fixed.crew for card in hand]
        for key, ids, count, known in (
            ("specials", fixed.specials, terms.SPECIAL_SPOTS, self.specials.tiles),
            ("correspondence", fixed.correspondence, terms.ENVELOPES, self.correspondence.tiles),
            ("goals", fixed.goals, terms.ROUNDS, self.goals.tiles),
            ("crew", crew, len(crew), self.crew.cards),
        ):
            if len(ids) != count or len(set(ids) & set(known)) != count:
                raise ValueError(
                    f"first_game.{key}: expected {count} different ids from [{key}]; "
                    f"found {_quoted(ids)}"
                )
        return self
