"""The printed parts, as `schema.DarwinBoard`."""

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Source, parse_effect
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Offer, Space, Spot, Track
from wayfare.games.darwins_journey.components.schema.tables import Area, Bonus
from wayfare.games.darwins_journey.components.schema.whole import origins
from wayfare.games.darwins_journey.rules.events import Data, printed_effect, printed_effects
from wayfare.kit.sets import listed
from wayfare.kit.types import NONE


def colour_names(seals: list[int]) -> list[str]:
    return [terms.SEAL_NAMES[seal] for seal in seals]


def _offer(offer: Offer) -> Data:
    return {"needs": colour_names(offer.needs.colours), "effects": printed_effects(offer.effects)}


def _spot(parts: Components, spot: Spot) -> Data:
    return {
        "id": spot.name,
        "area": spot.area,
        "section": None if spot.section == NONE else parts.sections[spot.section],
        "glass": spot.glass,
        "unlock_cost": None if spot.unlock_cost == NONE else spot.unlock_cost,
        "unlock_after": None if spot.unlock_after == NONE else parts.spots[spot.unlock_after].name,
        **_offer(spot.offer),
    }


def _bonus(bonus: Bonus) -> Data:
    effects = [printed_effect(parse_effect(text, Source("", "", 0))) for text in bonus.effects]
    return {**bonus.model_dump(), "effects": effects}


def _space(parts: Components, track: Track, space: Space) -> Data:
    plain = [e for e in space.effects if e.kind != fx.SPECIMEN and e.kind != fx.CAMP]
    has_beagle = track is parts.tracks[parts.ocean] and space.number in parts.beagle_spaces
    return {
        "id": space.name,
        "number": space.number,
        "next": [track.spaces[number].name for number in space.leads],
        "effects": printed_effects(tuple(plain)),
        "specimen": space.site != NONE,
        "camp": space.camp != NONE,
        "ribbon": sum(effect.amount for effect in space.ribbon_effects),
        "banner": None if space.banner == NONE else parts.tracks[space.banner].name,
        "beagle": space.markers_passed if has_beagle else None,
    }


def _tiles(parts: Components) -> Data:
    return {
        "specials": {tile.name: _offer(tile) for tile in parts.specials},
        "correspondence": {
            tile.name: {
                "first": printed_effects(tile.first),
                "second": printed_effects(tile.second),
            }
            for tile in parts.letters
        },
        "goals": {
            goal.name: {"what": terms.COUNTED[goal.what], "points": goal.points}
            for goal in parts.goals
        },
        "crew": {
            card.name: {
                "starts": terms.SEAL_NAMES[card.starts],
                "needs": colour_names(card.needs.colours),
                "effects": printed_effects(card.effects),
            }
            for card in parts.crew
        },
        "objectives": {
            tile.name: {
                "metal": terms.METALS[tile.metal],
                "starting": tile.starting,
                "needs": [{"what": terms.COUNTED[n.what], "count": n.count} for n in tile.needs],
            }
            for tile in parts.objectives
        },
    }


def _personal_board(parts: Components) -> Data:
    return {
        "slots": [
            {
                "id": slot.name,
                "metal": terms.METALS[slot.metal],
                "number": slot.number,
                "cost": slot.cost,
                "points": slot.points,
                "effects": printed_effects(slot.effects),
            }
            for slot in parts.slots
        ],
        "seal_costs": list(parts.seal_costs),
        "tents": [printed_effects(reward) for reward in parts.tent_rewards],
        "stacks": [printed_effects(reward) for reward in parts.stack_rewards],
        "stack_size": parts.stack_size,
        "lenses": parts.lenses,
        "reserve_size": parts.reserve_size,
    }


def board_of(parts: Components) -> Data:
    file = parts.file
    areas: dict[str, Area] = {**dict(file.pages), "special": file.special_diary}
    rows = [[parts.specimens[cell] for cell in listed(row)] for row in parts.museum_rows]
    return {
        "players": parts.players,
        "rounds": terms.ROUNDS,
        "penalty": parts.penalty,
        "lens_fee": file.placing.lens_fee,
        "silver_seals": parts.silver_seals,
        "gold_seals": parts.gold_seals,
        "spots": [_spot(parts, spot) for spot in parts.spots],
        "bonuses": {
            name: {"silver": _bonus(area.silver), "gold": _bonus(area.gold)}
            for name, area in areas.items()
        },
        **_tiles(parts),
        **_personal_board(parts),
        "scroll_costs": list(parts.scroll_costs),
        "tracks": [
            {
                "id": track.name,
                "ocean": track is parts.tracks[parts.ocean],
                "spaces": [_space(parts, track, space) for space in track.spaces],
            }
            for track in parts.tracks
        ],
        "camps": {
            camp.name: {"costs": list(camp.costs), "effects": printed_effects(camp.effects)}
            for camp in parts.camps
        },
        "lag_markers": list(parts.lag_markers),
        "museum": [
            [{"id": item.name, "colour": item.colour, "species": item.species} for item in row]
            for row in rows
        ],
        "book_steps": list(file.evolution.book_steps),
        "scoring": file.scoring.model_dump(exclude={"origin", "origins"}),
        "origins": dict(origins(file)),
    }
