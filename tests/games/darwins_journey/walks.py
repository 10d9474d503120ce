"""Seeded games that run short of everything, so that every obstacle comes up soon."""

from functools import cache

import tomli_w

import wayfare
from tests.games.darwins_journey.generate import standard_file
from wayfare.catalog import build


@cache
def scarce(players):
    """Few pieces and short tracks, with the knowledge and the easy claims to reach them all."""
    file = standard_file()
    file["id"] = "scarce"
    file["supply"] |= {"seals_by_players": [3, 3, 9], "purple_seals": 1}
    file["player"] |= {"coins": 3, "knowledge": 14, "lenses": 2, "stack_size": 1}
    file["academy"]["slot_costs"] = [0, 1, 2]
    file["scoring"]["seal_points"] = [0, 0, 0, 3]
    file["placing"] |= {"silver_seals": 2, "gold_seals": 3}
    file["tents"]["rewards"] = file["tents"]["rewards"][2:4]
    file["evolution"]["book_steps"] = [1, 2, 4]
    for metal in ("silver", "gold"):
        file["slots"][metal] = file["slots"][metal][:3]
    for card in file["crew"]["cards"].values():
        card["needs"] = card["needs"][0] + card["needs"][-1]
    for tiles in ("starting_silver", "silver"):
        file["objectives"][tiles] = {name: {"evolution": 1} for name in file["objectives"][tiles]}
    islands, camps = file["map"]["islands"], file["map"]["camps"]
    islands["A"] = [{}, {}, {"specimen": 2}, {}, {"specimen": 2}, {"effects": ["evolution 2"]}]
    camps |= {"A1": camps.pop("A4"), "A3": camps.pop("A14")}
    del camps["A7"]
    return build("darwins-journey", players, {}, tomli_w.dumps(file))


def walk(game, seed):
    """Every position of a game between players who choose at random, but seldom skip."""
    state, rng = game.new_state(), wayfare.Rng(seed)
    state.journal = []
    while not state.is_over():
        if state.to_move() == wayfare.CHANCE:
            action = state.sample_chance(rng)
        else:
            yield state
            action = state.random_action(rng)
            if game.action_name(action) == "skip":
                action = state.random_action(rng)
        state.apply(action)
    yield state
