"""The museum: delivering specimens, and which ones can be researched."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import SPECIMENS, SpecimenIndex
from wayfare.games.darwins_journey.rules.gains import gain
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.sets import common, covers, has, including, size, without
from wayfare.kit.types import NONE, BitSet


def researchable(position: Position, player: Player, kind: fx.EffectKind) -> BitSet:
    specimens = position.museum
    if kind == fx.RESEARCH_ANY:
        specimens = sets.first(SPECIMENS)
    elif kind == fx.RESEARCH_ISLAND:
        specimens = _on_visited_islands(position, player)
    return without(specimens, player.researched)


def _on_visited_islands(position: Position, player: Player) -> BitSet:
    found: BitSet = 0
    for index, site in enumerate(position.components.sites):
        if site.track != position.components.ocean and player.at[site.track] != NONE:
            found = including(found, position.site_specimens[index])
    return found


def delivered(position: Position) -> BitSet:
    """What players brought to the museum. The set-up put there all that it kept off the map."""
    return common(position.museum, sets.set_of(list(position.site_specimens)))


def deliverable(position: Position, player: Player) -> BitSet:
    return without(player.researched, position.museum)


def repeatable(position: Position, player: Player) -> BitSet:
    if position.components.repeats_only_delivered:
        return common(player.researched, delivered(position))
    return common(player.researched, position.museum)


def delivery_coins(position: Position, index: SpecimenIndex) -> i64:
    """One for each empty cell in its row and column, and the row's coin for its first delivery."""
    specimen = position.components.specimens[index]
    coins = size(without(specimen.in_line, position.museum))
    if not has(position.museum, index) and has(position.row_coins, specimen.row):
        coins += 1
    return coins


def delivery_steps(position: Position, index: SpecimenIndex) -> i64:
    """One for each filled cell in its row and column, and one for a full row."""
    specimen = position.components.specimens[index]
    steps = size(common(specimen.in_line, position.museum))
    if covers(including(position.museum, index), position.components.museum_rows[specimen.row]):
        steps += 1
    return steps


def deliver(position: Position, player: Player, index: SpecimenIndex) -> None:
    """A specimen that is already displayed is a repeated delivery."""
    specimen = position.components.specimens[index]
    coins = delivery_coins(position, index)
    steps = delivery_steps(position, index)
    if has(position.museum, index):
        position.announce(
            {"kind": "delivery_repeated", "seat": player.seat, "specimen": specimen.name}
        )
    else:
        position.museum = including(position.museum, index)
        position.row_coins = sets.excluding(position.row_coins, specimen.row)
        if position.journal is not None:
            position.announce({"kind": "delivered", "seat": player.seat, "specimen": specimen.name})
    gain(position, player, fx.COINS, coins, specimen.source)
    gain(position, player, fx.EVOLUTION, steps, specimen.source)


def multiplier(position: Position) -> i64:
    """What a book is worth: more for each full row."""
    full_rows = sum(covers(position.museum, row) for row in position.components.museum_rows)
    return position.components.museum_base + full_rows
