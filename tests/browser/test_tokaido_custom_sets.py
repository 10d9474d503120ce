"""Tokaido's board with a deck that has run out."""

from playwright.sync_api import expect

import wayfare
from tests.games.tokaido.journeys import extreme


def before_the_offer_that_finds_no_card():
    """Five Satsukis accept every dish, and the last has yet to reach the last inn."""
    game, rng, actions = extreme("4-inns"), wayfare.Rng(1), []
    state = game.new_state()
    while not (state.view(None)["decision"] == "move" and state.meals.deck.is_empty()):
        chance = state.to_move() == wayfare.CHANCE
        actions.append(state.sample_chance(rng) if chance else state.legal_actions()[0])
        state.apply(actions[-1])
    return wayfare.Record.of(state, actions)


def test_satsuki_is_told_that_no_dish_is_left_and_orders_from_the_menu(site, visit):
    record = before_the_offer_that_finds_no_card()
    table = site.table(record=record, step=len(record.actions))
    player = visit().sit(table, [table.view()["to_move"]])
    player.act("move 4")
    expect(player.page.get_by_text("finds no card left to draw").first).to_be_attached()
    player.act("eat none")
    expect(player.dialog.get_by_role("row", name="Meals")).to_be_visible()
