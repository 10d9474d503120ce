"""Choosing a language. `test_pseudo_*.py` look for words that miss the catalogues."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell_tour import shell_messages


def says(language, name):
    (text,) = shell_messages(language)[name].elements
    return text.value


def switch(visitor, language):
    return visitor.page.get_by_label(says(language, "language"), exact=True).last


def expect_language(visitor, language):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    expect(visitor.page.get_by_text(says(language, "summary-tokaido"))).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "language"),
    [("fr-CA", "fr"), ("de-AT", "de"), ("es-419", "es"), ("it", "it"), ("ja-JP", "en")],
)
def test_the_browsers_setting_picks_the_one_language_that_is_downloaded(visit, locale, language):
    ada, fetched = visit(locale=locale), set()
    ada.context.on("request", lambda request: fetched.add(request.url))
    expect_language(ada.goto(), language)
    catalogues = {match[1] for url in fetched if (match := re.search(r"locales/(.+)/", url))}
    assert catalogues - {f"{language}/notices"} == {f"{language}/shell"}


def test_a_guests_choice_lasts_and_can_be_handed_back_to_the_browser(visit):
    ada = visit(locale="de-DE", phone=True).goto()
    switch(ada, "de").select_option(label="Italiano")
    expect_language(ada, "it")
    ada.page.reload()
    expect_language(ada, "it")
    switch(ada, "it").select_option("auto")
    expect_language(ada, "de")


def test_a_players_devices_follow_a_choice_whose_answer_was_lost(visit, site):
    phone, laptop = visit(phone=True).sit(site.table("tokaido")), visit()
    phone.pair(laptop)
    lost = []

    def lose_once(route):
        if route.request.method != "PATCH" or lost:
            return route.continue_()
        lost.append(route.fetch())
        return route.abort()

    phone.page.route("**/api/me", lose_once)
    switch(phone.goto(), "en").select_option(label="Français")
    expect_language(phone, "fr")
    assert [answer.status for answer in lost] == [200]

    laptop.page.evaluate("dispatchEvent(new Event('focus'))")
    expect_language(laptop, "fr")
    # A device that keeps nothing but its cookie must not reload for ever.
    laptop.context.add_init_script("localStorage.clear(); Storage.prototype.setItem = () => {}")
    expect_language(laptop.goto(), "fr")


def test_people_at_one_table_each_read_their_own(visit, site):
    table = site.table("toko-island")
    ada, ben = visit(locale="es-ES").sit(table, [0]), visit().sit(table, [1])
    expect(ada.button(says("es", "menu-title"))).to_be_visible()
    before = ben.turn_line.inner_text()
    ben.button("Menu").click()
    with ben.page.expect_event("load"):
        switch(ben, "en").select_option(label="Deutsch")
    expect(ben.settle().button(says("de", "menu-title"))).to_be_visible()
    assert ben.turn_line.inner_text() != before
    expect(ada.page.locator("html")).to_have_attribute("lang", "es")


def test_a_page_whose_words_did_not_arrive_tries_again(visit):
    ada = visit(locale="fr-FR")
    ada.page.route("**/shell/*.ftl", lambda route: route.abort(), times=1)
    expect_language(ada.goto(), "fr")


def test_a_refused_choice_is_told_and_changes_nothing(visit, site):
    ada = visit(phone=True).sit(site.table("tokaido"))
    refusal = {"code": "too_fast", "key": "too_many_player_changes", "values": {}, "detail": ""}
    ada.page.route(
        "**/api/me",
        lambda route: route.fulfill(response=route.fetch(method="GET"), status=429, json=refusal),
    )
    ada.button("Menu").tap()
    switch(ada, "en").select_option("it")
    expect(ada.page.get_by_text("Too many changes to your player.")).to_be_visible()
    expect(switch(ada, "en")).to_have_value("auto")
    ada.page.unroute("**/api/me")
    expect_language(ada.goto(), "en")


def test_a_browser_with_a_malformed_locale_gets_its_language(visit):
    ada = visit()
    ada.context.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['fr-FR@posix'] })"
    )
    expect_language(ada.goto(), "fr")
