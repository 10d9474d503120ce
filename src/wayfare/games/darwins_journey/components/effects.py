"""The vocabulary of effects that the component file composes, and its written form.

effect  = step ["then" effect]
step    = simple {"or" simple} ["for" NUMBER ("coins" | "knowledge")]
simple  = KIND [NUMBER] ["flexible"]  |  "academy" [NUMBER "off"]
"""

import re
from typing import Final, Literal, TypeAlias, final, get_args

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.games.darwins_journey.components.terms import FROM_DIARY, ScoreSource

EffectKind: TypeAlias = i64
# Gains cannot hurt, and so apply by themselves.
DarwinGainKind = Literal[
    "vp",
    "coins",
    "knowledge",
    "evolution",
    "specimen",
    "turn_order",
    "free_scrolls",
    "book",
    "fifth_worker",
    "penalty_cut",
    "lag_cap",
]
# Each action is a decision of the same name.
DarwinActionKind = Literal[
    "explore",
    "navigate",
    "ship_to_beagle",
    "stamps",
    "academy",
    "free_seal",
    "purple_seal",
    "unlock",
    "free_unlock",
    "locked_action",
    "camp",
    "tent_anywhere",
    "repeat_camp",
    "place_explorer",
    "deliver",
    "repeat_delivery",
    "research_museum",
    "research_island",
    "research_any",
    "objective",
    "waive_objective",
    "copy_crew",
    "either",
]
DarwinAlfredKind = Literal["bonus", "prolific"]
DarwinEffectKind = Literal[DarwinGainKind, DarwinActionKind, DarwinAlfredKind]
KINDS: Final[tuple[DarwinEffectKind, ...]] = get_args(DarwinEffectKind)

# The same as ints, which compile to constants. `test_terms.py` holds the two together.
VP: Final = 0
COINS: Final = 1
KNOWLEDGE: Final = 2
EVOLUTION: Final = 3
SPECIMEN: Final = 4  # research the specimen that lies here
TURN_ORDER: Final = 5
FREE_SCROLLS: Final = 6
BOOK: Final = 7
FIFTH_WORKER: Final = 8
PENALTY_CUT: Final = 9
LAG_CAP: Final = 10
EXPLORE: Final = 11
NAVIGATE: Final = 12
SHIP_TO_BEAGLE: Final = 13
STAMPS: Final = 14
ACADEMY: Final = 15  # `amount` is the discount
FREE_SEAL: Final = 16
PURPLE_SEAL: Final = 17
UNLOCK: Final = 18
FREE_UNLOCK: Final = 19
LOCKED_ACTION: Final = 20
CAMP: Final = 21  # pitch a tent here
TENT_ANYWHERE: Final = 22
REPEAT_CAMP: Final = 23
PLACE_EXPLORER: Final = 24
DELIVER: Final = 25
REPEAT_DELIVERY: Final = 26
RESEARCH_MUSEUM: Final = 27
RESEARCH_ISLAND: Final = 28
RESEARCH_ANY: Final = 29
OBJECTIVE: Final = 30
WAIVE_OBJECTIVE: Final = 31
COPY_CREW: Final = 32
EITHER: Final = 33  # one of `options`
# The rest are Alfred's alone.
PLAYER_KINDS: Final = 34
BONUS: Final = 34  # steps on his bonus track
PROLIFIC: Final = 35  # a stamp on each envelope

STEPPED: Final[tuple[int, ...]] = (EXPLORE, NAVIGATE, STAMPS)
NUMBERED: Final[tuple[int, ...]] = (
    VP,
    COINS,
    KNOWLEDGE,
    EVOLUTION,
    BOOK,
    PENALTY_CUT,
    LAG_CAP,
    BONUS,
)
# The map and the word "or" make these; a file cannot name them.
UNWRITTEN: Final[tuple[int, ...]] = (SPECIMEN, CAMP, EITHER)
# What his tables may name, and what the others may.
ALFREDS: Final[dict[str, int]] = {
    name: kind for kind, name in enumerate(KINDS) if kind not in UNWRITTEN
}
ANYONES: Final = {name: kind for name, kind in ALFREDS.items() if kind < PLAYER_KINDS}
_SIMPLE: Final = re.compile(r"([a-z_]+)(?: ([0-9]{1,2}))?(?: (off|flexible))?")
_PRICE: Final = re.compile(r"([0-9]{1,2}) (coins?|knowledge)")

DarwinSourceKind = Literal[
    "spot",
    "special",  # a special tile
    "space",
    "ribbon",  # `id` is the space that it leads into
    "finish",  # first to the end of the track `id`
    "camp",
    "tent",  # `id` is the tent's number
    "stack",
    "slot",
    "crew",
    "correspondence",  # a correspondence tile
    "museum",  # `id` is the specimen
    "lens",  # a rival used your lens on the spot `id`
    # The rest are Alfred's.
    "option",  # `id` is "rest", "special" or "objective"
    "bonus_card",
    "lap",
    "row",  # a seal in the row of the worker `id`
]


@final
class Source:
    """The component that gives an effect, and the line of the score that its VP join."""

    def __init__(self, kind: DarwinSourceKind, name: str, scores_as: ScoreSource) -> None:
        self.kind = kind
        self.name = name
        self.scores_as = scores_as

    def __reduce__(self) -> Recipe:
        return Source, (self.kind, self.name, self.scores_as)


NO_SOURCE: Final = Source("spot", "", FROM_DIARY)


@final
class Effect:
    """Never changes once its components are built."""

    def __init__(self, kind: EffectKind, amount: i64, source: Source = NO_SOURCE) -> None:
        self.kind = kind
        self.is_gain = kind < EXPLORE
        self.amount = amount
        self.source = source
        # A move with one extra stop, or stamps that may be split between envelopes.
        self.flexible = False
        # The campsite of a CAMP, or the specimen site of a SPECIMEN.
        self.item: i64 = 0
        self.price_coins: i64 = 0
        self.price_knowledge: i64 = 0
        self.options: tuple[Effect, ...] = ()
        self.then: Effect | None = None
        # Effects that read the same share this number, which places their `use` action.
        self.wording: i64 = 0

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.kind, self.amount, self.source)

    def is_priced(self) -> bool:
        return self.price_coins > 0 or self.price_knowledge > 0

    def parts(self) -> list["Effect"]:
        """This effect and all that are written inside it."""
        return [self, *self.options, *(self.then.parts() if self.then else [])]

    def text(self) -> str:
        if self.kind == EITHER:
            text = " or ".join(option.text() for option in self.options)
        elif self.kind == ACADEMY and self.amount:
            text = f"academy {self.amount} off"
        elif self.kind in NUMBERED + STEPPED:
            text = f"{KINDS[self.kind]} {self.amount}" + (" flexible" if self.flexible else "")
        else:
            text = KINDS[self.kind]
        if self.price_coins:
            text += f" for {self.price_coins} coins"
        if self.price_knowledge:
            text += f" for {self.price_knowledge} knowledge"
        return f"{text} then {self.then.text()}" if self.then else text


Effects = tuple[Effect, ...]


def includes(effects: Effects, kind: EffectKind) -> bool:
    return any(part.kind == kind for effect in effects for part in effect.parts())


def parse_effect(text: str, source: Source = NO_SOURCE, kinds: dict[str, int] = ANYONES) -> Effect:
    """Raises `ValueError` with what was expected."""
    step, _, later = " ".join(text.split()).partition(" then ")
    body, _, price = step.partition(" for ")
    options = [_parse_simple(option, source, kinds) for option in body.split(" or ")]
    effect = options[0]
    # A gain with a price can hurt, so it becomes a choice of one.
    if len(options) > 1 or (price and effect.is_gain):
        effect = Effect(EITHER, 0, source)
        effect.options = tuple(options)
    if price:
        match = _PRICE.fullmatch(price)
        if match is None:
            raise ValueError(f"expected a price like '3 coins' or '1 knowledge'; found {price!r}")
        if match[2] == "knowledge":
            effect.price_knowledge = int(match[1])
        else:
            effect.price_coins = int(match[1])
    if later:
        effect.then = parse_effect(later, source, kinds)
    return effect


def _parse_simple(text: str, source: Source, kinds: dict[str, int]) -> Effect:
    match = _SIMPLE.fullmatch(text)
    if match is None or match[1] not in kinds:
        raise ValueError(
            f"{text!r} is not an effect; expected one of these, some with a number below 100: "
            + ", ".join(kinds)
        )
    name, number, word = match[1], match[2], match[3]
    effect = Effect(kinds[name], int(number or 0), source)
    effect.flexible = word == "flexible" and effect.kind in STEPPED
    if effect.kind in STEPPED and effect.amount == 0:
        raise ValueError(f"{text!r} needs a number from 1 up, as in '{name} 2'")
    if effect.text() != text:
        effect.amount = effect.amount or 2
        raise ValueError(f"{text!r} is not how this effect is written; expected {effect.text()!r}")
    return effect
