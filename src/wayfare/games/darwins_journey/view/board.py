"""The printed parts, as a screen draws them."""

from typing import cast

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Seals, Space, Spot, Track
from wayfare.games.darwins_journey.components.schema.fields import origins
from wayfare.games.darwins_journey.components.schema.file import Area, Bonus
from wayfare.games.darwins_journey.rules.events import printed_effects
from wayfare.games.darwins_journey.view.alfred.board import alfred_board
from wayfare.games.darwins_journey.view.schema import board as schema
from wayfare.kit.sets import has
from wayfare.kit.types import NONE


def _colours(needs: Seals) -> list[terms.DarwinColour]:
    return [terms.COLOUR_NAMES[seal] for seal in needs.seals]


def _spot(components: Components, spot: Spot) -> schema.DarwinSpot:
    above = spot.unlock_after
    glass: terms.DarwinGlass = "square" if spot.area == "square" else "round"
    return {
        "id": spot.name,
        "area": spot.area,
        "section": spot.section,
        "glass": "lens" if has(components.lens_spots, spot.index) else glass,
        "unlock_cost": None if spot.unlock_cost == NONE else spot.unlock_cost,
        "unlock_after": None if above == NONE else components.spots[above].name,
        "needs": _colours(spot.offer.needs),
        "effects": printed_effects(spot.offer.effects),
    }


def _bonus(bonus: Bonus) -> schema.DarwinBonus:
    effects = printed_effects(tuple(map(fx.parse_effect, bonus.effects)))
    return cast(schema.DarwinBonus, bonus.model_dump() | {"effects": effects})


def _space(components: Components, track: Track, space: Space) -> schema.DarwinSpace:
    plain = [effect for effect in space.effects if effect.kind not in (fx.SPECIMEN, fx.CAMP)]
    has_beagle = track.index == components.ocean and space.number in components.beagle_spaces
    return {
        "id": space.name,
        "number": space.number,
        "next": [track.spaces[number].name for number in space.leads],
        "effects": printed_effects(tuple(plain)),
        "specimen": space.site != NONE,
        "camp": space.camp != NONE,
        "ribbon": sum(effect.amount for effect in space.ribbon_effects),
        "banner": None if space.banner == NONE else components.tracks[space.banner].name,
        "beagle": space.markers_passed if has_beagle else None,
    }


def build_board(components: Components) -> schema.DarwinBoard:
    file, alfred = components.file, components.alfred
    areas: dict[str, Area] = {**dict(file.pages), "special": file.special_diary}
    return {
        "players": components.players,
        "rounds": terms.ROUNDS,
        "penalty": components.penalty,
        "lens_fee": file.placing.lens_fee,
        "silver_seals": components.silver_seals,
        "gold_seals": components.gold_seals,
        "spots": [_spot(components, spot) for spot in components.spots],
        "bonuses": {
            name: {"silver": _bonus(area.silver), "gold": _bonus(area.gold)}
            for name, area in areas.items()
        },
        "specials": {
            tile.name: {"needs": _colours(tile.needs), "effects": printed_effects(tile.effects)}
            for tile in components.specials
        },
        "correspondence": {
            t.name: {"first": printed_effects(t.first), "second": printed_effects(t.second)}
            for t in components.correspondence
        },
        "goals": {
            name: {"what": g.each, "points": g.points} for name, g in file.goals.tiles.items()
        },
        "crew": {
            card.name: {
                "starts": terms.COLOUR_NAMES[card.starts],
                "needs": _colours(card.needs),
                "effects": printed_effects(card.effects),
            }
            for card in components.crew
        },
        "objectives": {
            tile.name: {
                "metal": terms.METALS[tile.metal],
                "starting": tile.starting,
                "needs": [{"what": terms.COUNTED[n.what], "count": n.count} for n in tile.needs],
            }
            for tile in components.objectives
        },
        "slots": [
            {
                "id": slot.name,
                "metal": terms.METALS[slot.metal],
                "number": slot.number,
                "cost": slot.cost,
                "points": slot.points,
                "effects": printed_effects(slot.effects),
            }
            for slot in components.slots
        ],
        "seal_costs": list(components.seal_costs),
        "tents": [printed_effects(reward) for reward in components.tent_rewards],
        "stacks": [printed_effects(reward) for reward in components.stack_rewards],
        "stack_size": components.stack_size,
        "lenses": file.player.lenses,
        "reserve_size": components.reserve_size,
        "scroll_costs": list(components.scroll_costs),
        "tracks": [
            {
                "id": track.name,
                "ocean": track.index == components.ocean,
                "spaces": [_space(components, track, space) for space in track.spaces],
            }
            for track in components.tracks
        ],
        "camps": {
            camp.name: {"costs": list(camp.costs), "effects": printed_effects(camp.effects)}
            for camp in components.camps
        },
        "lag_markers": list(components.lag_markers),
        "museum": [
            [{"id": f"{colour}-{s}", "colour": colour, "species": s} for s in file.museum.columns]
            for colour in file.museum.rows
        ],
        "book_steps": list(file.evolution.book_steps),
        "scoring": cast(
            schema.DarwinScoring, file.scoring.model_dump(exclude={"origin", "origins"})
        ),
        "alfred": None if alfred is None else alfred_board(alfred),
        "origins": dict(origins(file if alfred else file.model_copy(update={"alfred": None}))),
    }
