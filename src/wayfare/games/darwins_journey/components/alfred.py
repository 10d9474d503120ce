"""Alfred's cards and board at one level, in the form that the rules read."""

from typing import final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effects, Source
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.schema.alfred import AlfredFile, with_figure
from wayfare.kit.sets import set_of


@final
class CardOption:
    def __init__(self, text: str, spots: list[Spot]) -> None:
        word, _, detail = text.partition(" ")
        self.kind: terms.OptionKind = terms.OPTION_KINDS.index(word)
        # The order in which he tries his workers on the main diaries.
        self.workers: list[terms.WorkerIndex] = []
        if self.kind == terms.OPTION_MAIN:
            self.workers = [terms.ROW_LETTERS.index(letter) for letter in detail]
        # Where any other option puts its worker. A custom board may have no such spot.
        self.spot: Spot | None = None
        diary: list[Spot] = []
        if self.kind == terms.OPTION_SPECIAL:
            diary = [spot for spot in spots if spot.area == "special"]
            self.spot = diary[0 if detail == "left" else 1]
        elif self.kind == terms.OPTION_UNLOCK:
            diary = [spot for spot in spots if spot.area == "small"]
            self.spot = _first_with(diary, fx.UNLOCK)
        elif self.kind == terms.OPTION_DELIVER:
            self.spot = _first_with([spot for spot in spots if spot.area == "square"], fx.DELIVER)
        # It is open to him only while these hold no worker.
        self.diary = set_of([spot.index for spot in diary])


def _first_with(spots: list[Spot], kind: fx.EffectKind) -> Spot | None:
    return next((spot for spot in spots if fx.includes(spot.offer.effects, kind)), None)


def _parsed(
    texts: list[str], kind: fx.DarwinSourceKind, name: str, scores_as: terms.ScoreSource
) -> Effects:
    source = Source(kind, name, scores_as)
    return tuple([fx.parse_effect(text, source, fx.ALFREDS) for text in texts])


@final
class AlfredParts:
    def __init__(
        self, file: AlfredFile, level: terms.DarwinAlfredLevel, spots: list[Spot], row_size: i64
    ) -> None:
        figures, board = getattr(file.levels, level), file.board
        self.level = level
        self.leads: list[terms.Colour] = [terms.SEAL_LETTERS.index(seal) for seal in figures.seals]
        self.coins: i64 = figures.coins
        self.goal_rate: i64 = figures.goal_rate
        self.lap_points: i64 = figures.lap_points
        self.max_coins: i64 = file.max_coins
        self.knowledge_coins: i64 = file.knowledge_coins
        self.seal_price: i64 = file.seal_price
        self.most_of_a_colour: i64 = file.most_of_a_colour
        self.brackets: list[i64] = board.brackets

        self.card_names = list(file.deck.cards)
        self.cards = [
            [CardOption(text, spots) for text in [*texts, "rest"]]
            for texts in file.deck.cards.values()
        ]
        # Once all of these are face up, every card returns.
        deliveries = [i for i, texts in enumerate(file.deck.cards.values()) if "deliver" in texts]
        self.last_cards = set_of(deliveries or list(range(len(self.cards))))

        self.rest = _parsed(file.rest, "option", "rest", terms.FROM_DIARY)
        self.special = _parsed(file.special, "option", "special", terms.FROM_DIARY)
        self.objective = _parsed(file.objective, "option", "objective", terms.FROM_DIARY)
        by_slot = (board.seal_rewards + [[]] * int(row_size))[:row_size]
        # By row and slot.
        self.seal_rewards = [
            [_parsed(texts, "row", str(row + 1), terms.FROM_DIARY) for texts in by_slot]
            for row in range(terms.ROWS)
        ]
        self.stack_rewards = [
            _parsed(texts, "stack", str(number), terms.FROM_CORRESPONDENCE)
            for number, texts in enumerate(board.stacks, 1)
        ]
        self.tent_rewards = [
            _parsed(texts, "tent", str(number), terms.FROM_CAMPSITES)
            for number, texts in enumerate(board.tents, 1)
        ]

        self.bonus_spaces: i64 = file.bonus.spaces
        self.card_spaces: list[i64] = file.bonus.card_spaces
        self.lap = _parsed([f"vp {figures.lap_points}"], "lap", "", terms.FROM_BONUS)
        self.bonus_names = list(file.bonus.cards)
        # By card and round.
        self.bonus_cards = [
            [
                _parsed(
                    [with_figure(t, figures.n) for t in row], "bonus_card", name, terms.FROM_BONUS
                )
                for row in rounds
            ]
            for name, rounds in file.bonus.cards.items()
        ]
