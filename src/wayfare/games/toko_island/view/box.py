"""Toko Island on cardboard: the ship's tools, and a score pad for the mission."""

from itertools import accumulate
from typing import cast

from wayfare.core.box import Dealt, Totals, step_at_random
from wayfare.core.rng import Rng
from wayfare.core.score_pad import ScorePad, Sheet
from wayfare.core.state import State
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Find, Token
from wayfare.games.toko_island.rules import campaign, missions, scoring, setup, special_tokens
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE

# For a side B that is not the component file's, whose sums are then the crew's own.
MOST_OWN_POINTS = 99


class TokoBox:
    def deal(self, state: State, rng: Rng) -> list[Dealt]:
        """The cards and tokens stay face down, so they are shuffled by hand."""
        position = cast(Position, state)
        while not setup.ship_is_full(position):
            step_at_random(position, rng)
        tools = [terms.TOOLS[tool.zone] for tool in position.dealt]
        bays = [str(tool.actions) for tool in position.dealt]
        return [Dealt("ship", tools, bays), Dealt("first", [str(rng.below(state.game.players))])]

    def add_up(self, state: State, pad: ScorePad) -> Totals:
        position, sheet = cast(Position, state), pad.shared
        components, players = position.components, state.game.players
        every_card = len(components.cards)
        if components.mission == terms.KABLIK:
            cards = _read_sizes(position, sheet)
        else:
            cards = sheet.count("cards.collected", every_card, usual=every_card)
            position.finds = _finds(cards)
        own_points = None
        if components.mission == terms.HERSCHEL:
            own_points = _read_side_b(position, sheet, cards)
        elif components.mission == terms.DARWIN:
            shown = sorted((sets.size(card.treasures) for card in components.cards), reverse=True)
            position.finds = _finds(sheet.count("finds.treasures", sum(shown[:cards]), cards))
        elif components.mission == terms.LAMARCK and cards == every_card:
            position.tools_left = sheet.count("ship.tools", _most_tools_left(position))
        sources = missions.sources(position) if own_points is None else {"lines": own_points}
        reached = scoring.progress(position) if own_points is None else own_points
        result = scoring.graded(components, reached) if cards == every_card else terms.LOST
        return Totals(
            scores=[sum(sources.values())] * players,
            winners=list(range(players)) if result >= terms.COMPLETED else [],
            sources=[sources] * players,
            characters=state.characters(),
            trophy=campaign.trophy_for(state, result, on_the_box=True),
        )


def _finds(count: int, size: terms.Size = 0) -> list[Find]:
    return [Find(Token(NONE, NONE, 1, size, NONE, None), NONE)] * count


def _read_sizes(position: Position, sheet: Sheet) -> int:
    """Each token collects one card."""
    components, keys = position.components, [f"finds.{name}" for name in terms.SIZES]
    for size, key in enumerate(keys):
        most = min(sum(components.token_counts[size]), len(components.cards))
        position.finds += _finds(sheet.count(key, most), size)
    sheet.check_together(keys, len(components.cards))
    return len(position.finds)


def _read_side_b(position: Position, sheet: Sheet, cards: int) -> int | None:
    """The points, if the crew has added them up from a board of its own."""
    components = position.components
    is_designed = components.file.side_b.origin == "designed"
    if is_designed and sheet.one("side_b.board", ["ours", "own"], "ours") == "own":
        return sheet.count("side_b.points", MOST_OWN_POINTS)
    names = [f"{one.row}-{one.column}-{terms.SIZES[one.size]}" for one in components.spaces]
    filled = sheet.some("side_b.spaces", names, cards, columns=len(components.columns))
    position.filled = sets.set_of(filled)
    # A token is set aside only when no space of its size is free.
    is_crowded = any(sets.covers(position.filled, spaces) for spaces in components.size_spaces)
    if len(filled) < cards and not is_crowded:
        sheet.refuse("side_b.spaces", "too_few", cards)
    return None


def _most_tools_left(position: Position) -> int:
    """Each card takes an action."""
    components = position.components
    tools = sorted((kinds[0] for kinds in components.ship_slots), key=lambda tool: -tool.actions)
    actions = [special_tokens.actions_of(tools[0], components.special)]
    actions += [tool.actions for tool in tools[1:]]
    return max(0, sum(done >= len(components.cards) for done in accumulate(actions)) - 1)
