"""Beside the box, on a phone, with no club and no player."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(visit):
    visitor = visit(phone=True)
    visitor.page.set_viewport_size({"width": 390, "height": 720})
    return visitor


def field(visitor, label):
    return visitor.page.get_by_label(label, exact=True)


def test_a_long_name_leaves_the_button_of_its_hand_readable(phone):
    name = "Maximilian von Übersee-Langenname"
    phone.goto().page.get_by_role("link", name="Score pad for Tokaido").tap()
    field(phone, "Name of player 1").fill(name)
    phone.button("Deal a set-up").tap()
    phone.button(f"Show {name}").tap()
    one_line = phone.button("Show Player 2").bounding_box()["height"]
    assert phone.button("Hide").bounding_box()["height"] == one_line


def test_tokaido_is_dealt_and_scored_and_both_survive_a_reload(phone):
    page = phone.page
    phone.goto().page.get_by_role("link", name="Score pad for Tokaido").tap()
    page.get_by_role("radio", name="2", exact=True).check()
    for seat, name in enumerate(["Ada", "<b>Ben"], 1):
        field(phone, f"Name of player {seat}").fill(name)
    phone.check_accessible()
    phone.button("Deal a set-up").tap()
    hand = page.get_by_role("region", name="Travelers for Ada")
    expect(page.get_by_role("region", name="Starting line")).to_contain_text("The neutral pawn")
    expect(hand.get_by_role("listitem")).to_have_count(0)
    phone.button("Show Ada").tap()
    expect(hand.get_by_role("listitem")).to_have_count(2)
    dealt = hand.inner_text()
    phone.check_accessible()
    page.get_by_role("radio", name="Players").check()
    page.get_by_label("Gastronomy").check()
    page.reload()
    phone.button("Deal a set-up").tap()
    expect(page.get_by_text("dealt before the players or options changed")).to_be_visible()
    phone.button("Show Ada").tap()
    expect(hand).to_have_text(dealt, use_inner_text=True)

    phone.button("Go to the scores").tap()
    field(phone, "Traveler").select_option(label="Mitsukuni")
    for kind in ("Food", "Food", "Art"):
        phone.button(f"More: {kind}").tap()
    field(phone, "Coins at the temple").fill("2")
    field(phone, "The neutral pawn’s coins").fill("3")
    phone.button("Next: <b>Ben").tap()
    field(phone, "Traveler").select_option(label="Kinko")
    field(phone, "Food").fill("5")
    expect(field(phone, "Food")).to_have_accessible_description(
        "All the players together can have only 6."
    )
    field(phone, "Food").fill("2.5")
    expect(field(phone, "Food")).to_have_accessible_description("Enter a whole number from 0 to 6.")
    expect(page.get_by_role("table")).to_have_count(0)
    phone.check_accessible()
    field(phone, "Food").fill("1")
    page.reload()
    # Two sets for 4 and 1, the Collector with Mitsukuni's point, and a gift of 2 in second place.
    expect(page.get_by_role("table").get_by_role("columnheader").first).to_have_text(
        re.compile(r"18\s*Ada")
    )
    expect(page.get_by_text("Ada: Collector")).to_be_visible()
    phone.check_accessible()
    assert phone.context.cookies() == []

    phone.button("New game").tap()
    phone.button("Clear the pad").tap()
    expect(field(phone, "Name of player 1")).to_have_value("Ada")
    phone.button("Go to the scores").tap()
    expect(field(phone, "Food")).to_have_value("")


def test_entries_are_kept_and_no_total_is_shown_while_the_server_is_away(phone):
    phone.goto("/box/darwins-journey").button("Deal a set-up").tap()
    expect(
        phone.page.get_by_role("region", name="Beagle goals").get_by_role("listitem")
    ).to_have_count(5)
    phone.check_accessible()
    phone.button("Go to the scores").tap()
    field(phone, "Full rows").fill("1")
    for name in ("Player 2", "Player 3"):
        field(phone, "Coins left").fill("0")
        phone.button(f"Next: {name}").tap()
    expect(phone.page.get_by_role("region", name="Result")).to_have_attribute("aria-busy", "false")
    refusal = {"code": "busy", "key": "games_busy", "values": {}, "detail": ""}
    headers = {
        "wayfare-client": phone.page.request.get(f"{phone.site.url}/healthz").headers[
            "wayfare-client"
        ]
    }
    phone.page.route(
        "**/sums", lambda route: route.fulfill(status=503, json=refusal, headers=headers)
    )
    field(phone, "Steps on the evolution track").fill("10")
    expect(phone.button("Try again")).to_be_visible()
    expect(phone.page.get_by_role("table")).to_have_count(0)
    phone.page.unroute_all()
    phone.button("Try again").tap()
    expect(phone.page.get_by_role("row", name="Theory of evolution")).to_contain_text("21")


def test_a_trophy_from_the_box_goes_in_the_book_with_its_mark(phone):
    phone.goto("/box/toko-island").page.get_by_role("radio", name="Kablik").check()
    phone.button("Go to the scores").tap()
    field(phone, "Small treasures").fill("4")
    expect(phone.page.get_by_role("heading", name="Not this time")).to_be_visible()
    field(phone, "Medium treasures").fill("6")
    expect(phone.page.get_by_text("with 24 points. That is legendary")).to_be_visible()
    phone.check_accessible()
    phone.button("Put the trophy in the book").dblclick()
    phone.page.get_by_role("link", name="Trophy book").tap()
    expect(phone.button("Kablik, easy: Shiny trophy, played on the box")).to_be_visible()
