"""Alfred's tables, checked so that each of his turns ends."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.schema import fields
from wayfare.games.darwins_journey.components.schema.fields import Marked, Number, Positive, Table
from wayfare.kit.component_file import Id

# These use nothing up and can earn bonus steps, so a list that bonus steps or an objective set off
# could lead back to itself through them.
_REPEATS = (fx.REPEAT_CAMP, fx.LOCKED_ACTION, fx.REPEAT_DELIVERY, fx.OBJECTIVE)
_EARNS_STEPS = (fx.BONUS, fx.COINS, fx.KNOWLEDGE, *_REPEATS)


def with_figure(text: str, n: int) -> str:
    """An effect of a bonus card, for a level with this `n`."""
    return re.sub(r"\b([1-9]?)n\b", lambda match: str(int(match[1] or 1) * n), text)


def _without(*barred: int, figure: int | None = None) -> AfterValidator:
    def check(text: str) -> str:
        written = text if figure is None else with_figure(text, figure)
        fields.refuse_loops(fx.parse_effect(written, kinds=fx.ALFREDS), (*barred, fx.COPY_CREW))
        return text

    return AfterValidator(check)


def _check_option(text: str) -> str:
    word, _, rest = text.partition(" ")
    is_main = word == "main" and sorted(rest) == list(terms.ROW_LETTERS)
    if not is_main and text not in ("unlock", "deliver", "special left", "special right"):
        raise ValueError(
            f"{text!r} is not an option; expected 'unlock', 'deliver', 'special left', "
            "'special right', or 'main' with each of the workers once, as in 'main BADC'"
        )
    return text


Effects = Annotated[list[Annotated[fields.Text, _without()]], Field(max_length=6)]
ObjectiveEffects = Annotated[list[Annotated[fields.Text, _without(*_REPEATS)]], Field(max_length=6)]
BonusEffects = Annotated[
    list[Annotated[fields.Text, _without(*_EARNS_STEPS, figure=1)]], Field(max_length=6)
]
BonusCard = Annotated[list[BonusEffects], fields.exactly(terms.ROUNDS)]
Card = Annotated[list[Annotated[fields.Text, AfterValidator(_check_option)]], Field(max_length=4)]


class Deck(Table):
    cards: dict[Id, Card] = Field(min_length=1, max_length=fields.MAX_TILES)


class Board(Table):
    brackets: list[Number] = fields.exactly(terms.ROWS)
    seal_rewards: list[Effects] = Field(max_length=8)
    stacks: list[Effects] = fields.exactly(terms.STACKS)
    tents: list[Effects] = Field(min_length=1, max_length=9)


class BonusTrack(Table):
    spaces: int = Field(ge=3, le=40)
    card_spaces: list[Positive] = fields.exactly(terms.BONUS_CARDS)
    cards: dict[Id, BonusCard] = fields.exactly(terms.BONUS_CARDS)

    @model_validator(mode="after")
    def _cards_lie_on_it(self) -> Self:
        if not self.card_spaces[0] < self.card_spaces[1] <= self.spaces:
            raise ValueError(
                f"expected card_spaces to rise, up to {self.spaces}; found {self.card_spaces}"
            )
        return self


class Level(Marked):
    seals: Annotated[str, StringConstraints(pattern=r"^[GBYR]{4}$")]
    coins: Number
    goal_rate: Number
    lap_points: Number
    n: int = Field(ge=1, le=9)


class Levels(Table):
    white: Level
    blue: Level
    yellow: Level
    green: Level


class AlfredFile(Table):
    max_coins: Number
    knowledge_coins: Number
    seal_price: Number
    most_of_a_colour: Positive
    rest: Effects
    special: Effects
    objective: ObjectiveEffects
    deck: Deck
    board: Board
    bonus: BonusTrack
    levels: Levels

    @model_validator(mode="after")
    def _purses_fit(self) -> Self:
        for name in terms.LEVELS:
            coins = getattr(self.levels, name).coins
            if coins > self.max_coins:
                raise ValueError(
                    f"levels.{name}.coins: expected max_coins ({self.max_coins}) at most; "
                    f"found {coins}"
                )
        return self
