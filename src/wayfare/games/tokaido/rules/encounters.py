"""Meeting someone on the road."""

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import events, panorama, temple, travelers
from wayfare.games.tokaido.rules.actions import DRAW_ENCOUNTER, KEEP, Barred
from wayfare.games.tokaido.rules.pawn import MET
from wayfare.games.tokaido.rules.position import DRAW_FREE_SOUVENIR, DRAWN, Position
from wayfare.kit.sequences import holds
from wayfare.kit.types import Card


def arrive(position: Position) -> None:
    events.call_for_draw(position, position.encounters.deck, DRAW_ENCOUNTER)


def draw(position: Position, card: Card) -> None:
    encounters = position.encounters
    encounters.draw(DRAWN, card)
    drawn = encounters.piles[DRAWN]
    if len(drawn) == 2:
        encounters.show(DRAWN, position.seat)
        events.show_privately(position, "encounters", position.components.encounters, drawn)
        position.phase = KEEP
    elif travelers.chooses_encounter(position.pawn) and not encounters.deck.is_empty():
        position.phase = DRAW_ENCOUNTER
    else:
        meet(position, card)


def why_barred(position: Position, card: Card) -> Barred:
    return None if holds(position.encounters.piles[DRAWN], card) else "absent"


def keep(position: Position, card: Card) -> None:
    meet(position, card)
    position.encounters.bury_rest(DRAWN)


def meet(position: Position, card: Card) -> None:
    pawn = position.pawn
    encounter = position.components.encounters[card]
    position.encounters.take(DRAWN, card)
    pawn.note(MET, card)
    pawn.meetings += 1
    points = coins = travelers.encounter_bonus(pawn)
    if encounter.gives == terms.GIVES_POINTS:
        points += encounter.amount
    elif encounter.gives == terms.GIVES_COINS:
        coins += encounter.amount
    events.gain(position, pawn, "encounter", encounter.id, points=points, coins=coins)

    if encounter.gives == terms.GIVES_GIFT:
        temple.give(position, own_coins=0, bank_coins=encounter.amount)
    elif encounter.gives == terms.GIVES_SOUVENIR:
        events.call_for_draw(position, position.souvenirs, DRAW_FREE_SOUVENIR)
    elif encounter.gives == terms.GIVES_PANORAMA:
        if panorama.is_unfinished(position, encounter.panorama):
            panorama.paint(position, encounter.panorama)
        else:
            panorama.offer_choice(position)
