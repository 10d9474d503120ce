"""A finished game told over: each pawn's stops in order, and the awards."""

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.rules import achievements, scoring, temple
from wayfare.games.tokaido.rules import pawn as deeds
from wayfare.games.tokaido.rules.crossroads import calligraphy
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view.schema import TokaidoAward, TokaidoEnding, TokaidoVisit
from wayfare.kit.sequences import tag_of, untagged


def build_ending(position: Position) -> TokaidoEnding:
    components, players = position.components, position.players()
    awards: list[TokaidoAward] = []
    for contest, name in enumerate(terms.CONTESTS):
        for pawn in players:
            if contest in pawn.noted(deeds.WON):
                tally = achievements.tally(components, pawn, contest)
                points = achievements.points(components, pawn)
                awards.append({"id": name, "pawn": pawn.number, "tally": tally, "points": points})
    for pawn in players:
        if pawn.gift > 0:
            tally, points = pawn.gift, temple.rank_points(position, pawn.gift)
            awards.append({"id": "temple", "pawn": pawn.number, "tally": tally, "points": points})
    for pawn in players:
        for card in calligraphy.held(position, pawn):
            name, points = (
                components.crossroads.calligraphy[card].id,
                calligraphy.points(position, pawn, card),
            )
            awards.append({"id": name, "pawn": pawn.number, "tally": 0, "points": points})
    journeys = [_journey(components, pawn) for pawn in players]
    return {"journeys": journeys, "awards": awards, "winners": scoring.winners(position)}


def _journey(components: Components, pawn: Pawn) -> list[TokaidoVisit]:
    visits: list[TokaidoVisit] = []
    parts = [0] * len(components.panoramas)
    for entry in pawn.diary:
        deed, subject = tag_of(entry), untagged(entry)
        if deed == deeds.STOPPED_AT:
            visits.append(_empty_visit(components.road[subject].number))
        elif deed == deeds.COLLECTED:
            visits[-1]["souvenirs"].append(components.souvenirs[subject].id)
        elif deed == deeds.GAVE:
            visits[-1]["gift"] += subject
        elif deed == deeds.MET:
            visits[-1]["encounter"] = components.encounters[subject].id
        elif deed == deeds.BATHED:
            visits[-1]["spring"] = components.springs[subject].id
        elif deed == deeds.ATE:
            visits[-1]["meal"] = components.meals[subject].id
        elif deed == deeds.PAINTED:
            parts[subject] += 1
            visits[-1]["panorama"] = components.panoramas[subject].id
            visits[-1]["part"] = parts[subject]
        elif deed == deeds.WORKED:
            visits[-1]["farm"] = True
        elif deed == deeds.GOT:
            _note_option(visits[-1], subject)
        elif deed == deeds.ACQUIRED:
            visits[-1]["legend"] = components.crossroads.legends[subject].id
        elif deed == deeds.ROLLED:
            visits[-1]["roll"] = subject
        elif deed == deeds.USED:
            visits[-1]["used"].append(terms.AMULETS[subject])
    return visits


def _note_option(visit: TokaidoVisit, option: terms.StopOption) -> None:
    visit["cherry_tree"] = option == terms.CHERRY_TREE
    visit["bathhouse"] = option == terms.BATHHOUSE
    visit["amulet"] = option == terms.AMULET
    visit["calligraphy"] = option == terms.CALLIGRAPHY


def _empty_visit(space: i64) -> TokaidoVisit:
    return {
        "space": space,
        "encounter": None,
        "souvenirs": [],
        "gift": 0,
        "panorama": None,
        "part": 0,
        "spring": None,
        "meal": None,
        "farm": False,
        "cherry_tree": False,
        "bathhouse": False,
        "amulet": False,
        "calligraphy": False,
        "legend": None,
        "roll": None,
        "used": [],
    }
