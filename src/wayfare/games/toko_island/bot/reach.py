"""Whether the trophy can still be had. Once it cannot, a crew plays for its cards alone."""

from mypy_extensions import i64

from wayfare.games.toko_island.bot import queries
from wayfare.games.toko_island.bot.trophy_odds import RUIN, TrophyOdds
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Token
from wayfare.games.toko_island.rules import missions, special_tokens, treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE


def trophy_is_gone(position: Position, trophy_odds: TrophyOdds) -> bool:
    """True only if no luck could bring it. For a position with no token in hand."""
    components = position.components
    if components.mission == terms.LAMARCK:
        return position.tools_left < components.trophy
    if components.mission == terms.DARWIN:
        finds = min(_actions_left(position), queries.finds_on_offer(position))
        return missions.points(position) + finds < components.trophy
    finds = treasure_cards.to_collect(position)
    if trophy_odds.odds(trophy_odds.standing(position), finds) == 0.0:
        return True
    harmless = [size for size, shift in enumerate(trophy_odds.shifts(position)) if shift != RUIN]
    treasures = _treasures_in_reach(position, sets.set_of(harmless))
    if queries.cards_showing(position, treasures) < len(position.deck):
        return True
    return any(card is not None and not card.treasures & treasures for card in position.live)


def _actions_left(position: Position) -> i64:
    special = special_tokens.usable(position)
    actions = position.actions_left
    added: i64 = 0
    for tool in position.components.tools:
        if position.stock[tool.number]:
            actions += tool.actions * position.stock[tool.number]
            added = max(added, special_tokens.actions_of(tool, special) - tool.actions)
    return actions + added


def _treasures_in_reach(position: Position, sizes: terms.Sizes) -> terms.Treasures:
    """All that the tokens of these sizes could show, of those that the tools can dig down to."""
    treasures: terms.Treasures = 0
    for zone in range(terms.ZONE_COUNT):
        actions = _actions_for(position, zone)
        if actions and zone == position.zone:
            for turned in position.face_up:
                treasures |= _possible_faces(position, turned, sizes)
        for recess in position.components.zone_recesses[zone]:
            token = position.tops[recess.number]
            depth: i64 = 1
            while token is not None and depth <= actions:
                treasures |= _possible_faces(position, token, sizes)
                token = token.below
                depth += 1
    return treasures


def _actions_for(position: Position, zone: terms.Zone) -> i64:
    """At least as many as this turn and the tools on the ship can spend in this zone."""
    special = special_tokens.usable(position)
    actions: i64 = 0
    for tool in position.components.tools:
        if zone == tool.zone or zone == special_tokens.zone_of(tool, special):
            actions += position.stock[tool.number] * special_tokens.actions_of(tool, special)
    return actions + position.actions_left if zone == position.zone else actions


def _possible_faces(position: Position, token: Token, sizes: terms.Sizes) -> terms.Treasures:
    if not sets.has(sizes, token.size):
        return 0
    if token.face != NONE:
        return sets.only(token.face)
    faces: terms.Treasures = 0
    for treasure, count in enumerate(position.unseen[token.size]):
        if count:
            faces = sets.including(faces, treasure)
    return faces
