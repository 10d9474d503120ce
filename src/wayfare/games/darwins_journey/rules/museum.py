"""Delivering specimens to the museum, and which ones can be researched."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import SPECIMENS
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import gain
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import first, has, only, set_of, size
from wayfare.kit.types import NONE


def researchable(position: Position, player: Player, kind: i64) -> i64:
    if kind == fx.RESEARCH_MUSEUM:
        return position.museum & ~player.researched
    if kind == fx.RESEARCH_ANY:
        return first(SPECIMENS) & ~player.researched
    found: i64 = 0
    for index, site in enumerate(position.parts.sites):
        if site.track != position.parts.ocean and player.at[site.track] != NONE:
            found |= only(position.site_specimens[index])
    return found & ~player.researched


def delivered(position: Position) -> i64:
    """What players brought to the museum. The set-up put there all that it kept off the map."""
    return position.museum & set_of(list(position.site_specimens))


def deliverable(position: Position, player: Player) -> i64:
    return player.researched & ~position.museum


def repeatable(position: Position, player: Player) -> i64:
    if position.parts.repeats_only_delivered:
        return player.researched & delivered(position)
    return player.researched & position.museum


def delivery_coins(position: Position, index: i64) -> i64:
    specimen = position.parts.specimens[index]
    coins = size(specimen.in_line & ~position.museum)
    if not has(position.museum, index) and has(position.row_coins, specimen.row):
        coins += 1
    return coins


def delivery_steps(position: Position, index: i64) -> i64:
    specimen = position.parts.specimens[index]
    steps = size(specimen.in_line & position.museum)
    row: i64 = position.parts.museum_rows[specimen.row]
    return steps + 1 if row & ~(position.museum | only(index)) == 0 else steps


def deliver(position: Position, player: Player, index: i64) -> None:
    """A specimen that is already displayed is a repeated delivery."""
    specimen = position.parts.specimens[index]
    coins = delivery_coins(position, index)
    steps = delivery_steps(position, index)
    repeat = has(position.museum, index)
    if not repeat:
        position.museum |= only(index)
        position.row_coins &= ~only(specimen.row)
    if position.journal is not None:
        kind = "delivery_repeated" if repeat else "delivered"
        report(position, player, kind, {"specimen": specimen.name})
    gain(position, player, fx.COINS, coins, specimen.source)
    gain(position, player, fx.EVOLUTION, steps, specimen.source)


def multiplier(position: Position) -> i64:
    count = position.parts.museum_base
    for row in position.parts.museum_rows:
        cells: i64 = row
        if cells & ~position.museum == 0:
            count += 1
    return count
