"""Tokaido as the catalog sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

from wayfare.core.events import Json
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option, Reference
from wayfare.games.tokaido import features, schema, text, view
from wayfare.games.tokaido.component_file import SOUVENIR_KINDS, read_file
from wayfare.games.tokaido.kinds import DRAW_TRAVELER, INN, SHOP_SIZE
from wayfare.games.tokaido.pawn import Pawn
from wayfare.games.tokaido.secret_deck import SecretDeck
from wayfare.games.tokaido.state import TokaidoState
from wayfare.games.tokaido.strategy import TokaidoStrategy
from wayfare.games.tokaido.table import Table
from wayfare.kit.deck import Deck

# `max_steps` of the standard set with five players.
MAX_STANDARD_STEPS = 525

STRONG_PLAYERS = Reference(
    source=(
        "Strong human players in 1,219 four-player Gastronomy games, from the logs in the public "
        "repository liamdj/tokaido-analysis. Travelers were chosen, not assigned."
    ),
    players=4,
    options={"gastronomy": True},
    mean_score=76,
    category="traveler",
    win_shares={
        "kinko": 0.37,
        "chuubei": 0.32,
        "hirotada": 0.31,
        "yoshiyasu": 0.27,
        "umegae": 0.23,
        "zenemon": 0.17,
        "mitsukuni": 0.16,
        "hiroshige": 0.15,
        "satsuki": 0.13,
        "sasayakko": 0.09,
    },
)


@mypyc_attr(serializable=True)
class Tokaido(Game):
    info: ClassVar[GameInfo] = GameInfo(
        name="tokaido",
        title="Tokaido",
        summary="Walk from Kyoto to Edo and make the most of the way. Whoever is last moves next.",
        designers="Antoine Bauza",
        min_players=2,
        max_players=5,
        default_players=4,
        options=(
            Option("initiation", "No travelers; everyone starts with the same purse."),
            Option("return_trip", "Travel from Edo back to Kyoto."),
            Option("gastronomy", "Each inn's menu has one dish fewer."),
            Option("preparations", "Those who leave later start with more coins."),
        ),
        reference=STRONG_PLAYERS,
    )
    standard_set: ClassVar[str] = "tokaido-1"

    def __init__(
        self,
        players: object = None,
        options: Mapping[str, object] | None = None,
        components: str | None = None,
    ) -> None:
        super().__init__(players, options, components)
        self.file = read_file(self.standard_components() if components is None else components)
        self.components_id = self.file.id
        self.table = Table(self.file, self)
        actions = self.table.actions
        self.name_actions(
            actions.names[: actions.first_chance], actions.names[actions.first_chance :]
        )
        self._board: Json = view.board(self.file, self.table)

    @classmethod
    def standard_components(cls) -> str:
        return (Path(__file__).parent / "sets" / f"{cls.standard_set}.toml").read_text("utf-8")

    def new_state(self) -> TokaidoState:
        table = self.table
        no_parts = [0] * len(table.panoramas)
        no_souvenirs = [0] * len(SOUVENIR_KINDS)
        state = TokaidoState(
            self,
            table,
            [Pawn(at, at >= table.players, no_parts, no_souvenirs) for at in range(table.pawns)],
            [0] * len(table.road),
            SecretDeck(Deck(table.meal_deck.copy(), []), [], [], None),
            SecretDeck(Deck(table.encounter_deck.copy(), []), [], [], None),
            Deck(table.souvenir_deck.copy(), []),
            Deck(table.spring_deck.copy(), []),
        )
        if table.has_travelers:
            state.phase = DRAW_TRAVELER
        else:
            for seat in range(table.players):
                state.pawns[seat].coins = table.initiation_coins
        return state

    def strategy(self) -> TokaidoStrategy:
        # An iteration plays the game out, so it costs in step with the game's length.
        return TokaidoStrategy(max(1.0, self.max_steps() / MAX_STANDARD_STEPS))

    def max_steps(self) -> int:
        # No visit is longer than a move, a full shop and a purchase. Each inn adds its menu, and
        # the set-up takes fewer steps than the visits that are counted for the first inn.
        visits = sum(space.slots for space in self.table.road)
        inns = sum(space.stop == INN for space in self.table.road)
        return visits * (SHOP_SIZE + 2) + inns * self.table.menu_size

    def observation_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.table)

    def board(self) -> Json:
        return self._board

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return text.narrate(self._board, event, names)

    @classmethod
    def schemas(cls) -> list[Any]:
        return [schema.TokaidoView, schema.TokaidoBoard, schema.TokaidoEvent]
