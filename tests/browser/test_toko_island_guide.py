"""Toko Island for a child who cannot read: a hand, pictures and a voice."""

import re

from playwright.sync_api import expect

from tests.browser.toko_island_play import (
    SMALLEST_TARGET,
    crew_with,
    follow_hand,
    pointed_at,
    scripted,
)

# The server draws at random, so an easy mission is lost now and then.
TRIES = 4
VOICE = """
    window.said = [];
    window.voices = [
        { name: 'Remote', lang: 'en-GB', localService: false, default: true },
        { name: 'Local', lang: 'en-GB', localService: true },
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, 'speechSynthesis', { value: Object.assign(new EventTarget(), {
        getVoices: () => voices,
        speak: ({ text, voice }) => said.push(window.saying = `${voice.name}: ${text}`),
        cancel: () => (window.saying = null),
    }) });
"""
ADD_GERMAN_VOICE = """([name, localService]) => {
    voices.push({ name, lang: 'de-DE', localService });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}"""


def test_the_hand_alone_leads_from_learn_to_a_kept_trophy_and_the_next_mission(site, visit):
    held = [{"id": f"lamarck-{at}", "shiny": False, "aided": False} for at in ("medium", "hard")]
    book = f"/crew/{crew_with(site, held)}"
    child = visit(phone=True)
    child.page.set_viewport_size({"width": 390, "height": 720})
    child.context.add_init_script(VOICE)
    child.goto(book).button("Rename").wait_for()
    child.goto().button("Learn Toko Island in a guided game").tap()
    island = child.page.get_by_role("region", name="The island")
    result = child.page.locator("[data-result]")

    sizes = set()
    for _ in range(TRIES):
        for _ in range(100):
            spot = pointed_at(child)
            if result.count():
                break
            sizes.add(str(island.bounding_box()))
            child.page.touchscreen.tap(spot["x"], spot["y"])
        if result.get_attribute("data-result") != "lost":
            break
        follow_hand(child)
        expect(result).to_have_count(0)
    assert len(sizes) == 1, "The island moved as tips came and went."
    expect(child.dialog).to_contain_text("trophy is in its book.")
    expect(child.dialog).to_contain_text("Extra card token: earned")
    child.check_accessible()

    follow_hand(child)
    expect(child.page.locator('[data-pointer="special"]')).to_be_visible()
    assert (
        child.table.view()["options"].items()
        >= {"mission": "kablik", "token": "extra_card"}.items()
    )
    follow_hand(child)
    assert pointed_at(child)["action"].endswith(" special")
    assert child.page.evaluate(SMALLEST_TARGET) >= 32

    said = child.page.evaluate("said")
    assert re.fullmatch(r"Local: Find the .+!", said[0])
    for words in "Pick a tool!", "Tap a token to turn it!", "You did it! Tap “Next mission”.":
        assert said.count(f"Local: {words}") == 1
    expect(child.goto(book).button(re.compile("Lamarck, easy: (Shiny t|T)rophy"))).to_be_visible()


def test_a_tip_names_its_player_hides_no_token_and_is_spoken_unless_muted(site, visit):
    # The upper of these two comes to lie just above the other, where a hand would rather be.
    digs = ["turn mountains1", "face mask", "turn mountains1", "face comb"]
    family = visit()
    family.context.add_init_script(VOICE)
    family.sit(site.table(**scripted("tool pickaxe 3", *digs)), guided=True)
    pointed_at(family)
    family.button("Hear it again").click()
    family.button("Got it").click()
    tip = family.page.get_by_role("region", name="Tip")
    expect(tip).to_contain_text("Ada, tap a token")
    heard = [*["Local: Remember where this one is!"] * 2, "Local: Ada, tap a token to turn it!"]
    assert family.page.evaluate("[said, saying]") == [heard, heard[-1]]

    family.button("Mute").click()
    family.act("stop").button("Hear it again").click()
    expect(tip).to_contain_text("Find the tiki! Or the jade stone!")
    assert family.page.evaluate("[said, saying]") == [heard, None]
    family.button("No more tips").click()
    expect(tip.or_(family.page.locator("[data-hand]"))).to_have_count(0)


def test_a_german_page_speaks_german_and_only_with_a_german_voice_on_the_device(site, visit):
    child = visit(phone=True, locale="de-DE")
    child.context.add_init_script(VOICE)
    child.sit(site.table(**scripted()), guided=True)
    pointed_at(child)
    child.page.evaluate(ADD_GERMAN_VOICE, ["Fern", False])
    assert child.page.evaluate("said") == []

    child.page.evaluate(ADD_GERMAN_VOICE, ["Nah", True])
    follow_hand(child)
    child.page.locator('[data-pointer^="tool"]').wait_for()
    assert child.page.evaluate("said") == [
        "Nah: Finde den Tiki! Oder den Jadestein!",
        "Nah: Ada, such dir ein Werkzeug aus!",
    ]
