"""The trophy book: twelve trophies, and a special token for each full row or column."""

from collections.abc import Collection, Mapping, Sequence
from typing import cast

from wayfare.core.campaign import Trophy
from wayfare.core.errors import OptionError
from wayfare.core.info import OptionValue
from wayfare.core.state import State
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS, SPECIALS
from wayfare.games.toko_island.rules import scoring
from wayfare.games.toko_island.rules.position import Position

TROPHIES = [f"{mission}-{level}" for mission in MISSIONS for level in LEVELS]
# The level or mission whose every trophy earns each token.
EARNED_BY: dict[str, str] = dict(zip(SPECIALS, (*LEVELS, *MISSIONS), strict=True))


def _trophy_id(options: Mapping[str, OptionValue]) -> str:
    return f"{options.get('mission', MISSIONS[0])}-{options.get('level', LEVELS[0])}"


def _missing(token: str, held: Collection[str]) -> list[str]:
    line = EARNED_BY[token]
    return [trophy for trophy in TROPHIES if line in trophy.split("-") and trophy not in held]


def trophy_for(state: State, result: terms.Result, on_the_box: bool = False) -> Trophy | None:
    if result < terms.TROPHY or state.game.custom_components is not None:
        return None
    options = state.game.options
    shiny = result == terms.LEGENDARY
    return Trophy(_trophy_id(options), shiny, bool(options["memory_aid"]), on_the_box)


class TokoCampaign:
    def trophy_ids(self) -> list[str]:
        return list(TROPHIES)

    def award(self, state: State) -> Trophy | None:
        return trophy_for(state, scoring.result(cast(Position, state)))

    def unlocked(self, held: Collection[str]) -> list[str]:
        return [token for token in EARNED_BY if not _missing(token, held)]

    def check_options(self, options: Mapping[str, OptionValue], held: Collection[str]) -> None:
        token = options.get("token")
        if isinstance(token, str) and token in EARNED_BY and (missing := _missing(token, held)):
            raise OptionError(
                f"This crew has not earned the {token!r} token yet. "
                f"It still needs these trophies: {', '.join(missing)}."
            )

    def next_options(
        self, options: Mapping[str, OptionValue], held: Collection[str], earned: Sequence[str] = ()
    ) -> dict[str, OptionValue] | None:
        """The same mission until it has its trophy; then the next that has none, easiest first."""
        order = [f"{mission}-{level}" for level in LEVELS for mission in MISSIONS]
        start = order.index(_trophy_id(options))
        for trophy in order[start:] + order[:start]:
            if trophy not in held:
                mission, level = trophy.split("-")
                following = {**options, "mission": mission, "level": level}
                if earned:
                    following["token"] = earned[0]
                return following
        return None
