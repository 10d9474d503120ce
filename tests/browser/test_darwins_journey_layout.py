"""Darwin's Journey in boxes of every size: what is in sight, and how the chart moves."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.darwin_scenes import (
    CROWDS,
    KINDS,
    Slides,
    is_placing,
    ordinary_table,
    place,
    scenes,
    sit_as_mover,
    slide,
    unpainted,
)

AUDIT = Path(__file__).with_name("darwin_audit.js").read_text(encoding="utf-8")
# Tries every first click in turn, and lists the actions that each brings within one more click.
REACHABLE = """async () => {
    const all = (selector) => [...document.querySelectorAll(`main ${selector}`)]
        .filter((control) => control.getClientRects().length);
    const controls = () => all('[data-action]').map((control) => control.dataset.action);
    const found = controls();
    const firsts = all('[data-pick]:is([data-target="live"], button)');
    for (const pick of new Set(firsts.map((first) => first.dataset.pick))) {
        all(`[data-pick="${pick}"]`)[0].click();
        await Promise.resolve();
        found.push(...controls());
        dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
        await Promise.resolve();
    }
    return [...new Set(found)];
}"""
UNCOVERED = """(anchor) => [...document.querySelectorAll(`[data-guide="${anchor}"]`)]
    .some((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })"""
# The scenes with the most to fit in the tray and on the player's board.
FULLEST = ["stamps", "waive_objective"]


@pytest.fixture
def visit(visit):
    return unpainted(visit)


def resize(visitor, width, height):
    visitor.page.set_viewport_size({"width": width, "height": height})


def faults(visitor, slides, names, whole):
    found = {}
    for name in names:
        slides.show(name)
        found[name] = visitor.page.evaluate(AUDIT, {"whole": whole, "screens": 1.5})
    return {name: wrong for name, wrong in found.items() if wrong}


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_laptop_shows_every_decision_whole_with_a_control_for_each_action(visit):
    assert set(scenes()) == set(KINDS)
    visitor = visit()
    resize(visitor, 1366, 650)
    slides = Slides(visitor)
    for name in (*KINDS, *CROWDS):
        assert faults(visitor, slides, [name], whole=True) == {}
        assert set(visitor.page.evaluate(REACHABLE)) == set(slide(visitor.site, name)["actions"])
    for size in ((1440, 900), (1280, 800)):
        resize(visitor, *size)
        assert (
            faults(visitor, slides, [*FULLEST, "explore", "four take pairs"], whole=True) == {}
        ), size
    # What a tip leaves, and then the log.
    for size in ((1280, 708), (1366, 558), (1026, 650), (940, 800)):
        resize(visitor, *size)
        assert faults(visitor, slides, FULLEST, whole=False) == {}, size


def test_a_phone_opens_the_section_of_every_decision(visit):
    visitor = visit(phone=True)
    resize(visitor, 390, 720)
    slides = Slides(visitor)
    assert faults(visitor, slides, [*KINDS, *CROWDS], whole=False) == {}
    # What a tip leaves, and the log; a narrower phone, one on its side, and a tablet.
    for size in ((390, 558), (390, 396), (360, 640), (844, 390), (768, 1024)):
        resize(visitor, *size)
        assert faults(visitor, slides, FULLEST, whole=False) == {}, size


def test_on_a_phone_tips_hints_and_boards_are_brought_into_sight(site, visit):
    def takes_knowledge(view):
        costs = [option["cost"] for option in view["decision"]["options"]]
        return view["round"] == 3 and is_placing(view) and any(one["knowledge"] for one in costs)

    visitor = visit(phone=True)
    page = visitor.page
    resize(visitor, 390, 720)
    told = sit_as_mover(visitor, ordinary_table(site, takes_knowledge), guided=True)
    ring, pointed_at = page.locator("[data-pointer]"), {}
    while visitor.button("Got it").count():
        title = page.locator("section:has(> .words) h2").inner_text()
        pointed_at[title] = ring.get_attribute("data-pointer")
        page.wait_for_function(UNCOVERED, arg=pointed_at[title])
        visitor.button("Got it").dispatch_event("click")
    assert pointed_at["Temporary knowledge"] == "purse"
    assert pointed_at["Keep up with the Beagle"] == "goal"
    diaries = page.get_by_role("region", name="Diaries")
    expect(diaries).to_be_visible()

    own, rival = (place(visitor, f"board:{seat}") for seat in (told["seat"], 1 - told["seat"]))
    place(visitor, f"ledger:{1 - told['seat']}").tap()
    expect(rival).to_be_in_viewport(ratio=0.99)
    drawer = page.locator('[data-tab="board"]')
    drawer.tap()
    expect(own).to_be_in_viewport(ratio=0.99)
    drawer.dispatch_event("click")
    expect(diaries).to_be_visible()

    page.locator('[data-tab="museum"]').tap()
    visitor.take_hint([action for action in told["actions"] if action.startswith("place")][-1])
    expect(diaries.locator("[data-hint]")).to_be_in_viewport()
    page.locator('[data-tab="chart"]').tap()
    expect(page.locator('[data-tab="diaries"] [data-hint="1"]')).to_be_visible()


def test_the_chart_zooms_and_pans_by_every_means(site, visit):
    visitor = visit(phone=True)
    page = visitor.page
    told = sit_as_mover(
        visitor, ordinary_table(site, lambda view: view["decision"]["kind"] == "navigate")
    )
    chart, step = page.get_by_role("region", name="Sea chart"), visitor.step
    start, end = place(visitor, "space:O0"), place(visitor, "space:O26")

    def length():
        return middle(end)[0] - middle(start)[0]

    berth = place(visitor, f"space:{told['view']['beagle']}")
    assert middle(chart.locator(".beagle")) == pytest.approx(middle(berth), abs=5)
    expect(place(visitor, "space:A4").locator(".pitch")).to_have_text("0")
    expect(place(visitor, "space:A14").locator(".pitch")).to_have_text("1")

    # A drag that starts on a target moves the chart, and chooses nothing.
    stop, before = chart.locator("[data-action]").last, length()
    x, y = middle(stop)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 40, y, steps=2)
    page.mouse.up()
    assert middle(stop) == pytest.approx((x - 40, y), abs=1.5)

    # A pinch and the wheel both zoom about the place that they are at.
    touch = visitor.context.new_cdp_session(page)
    x, y = middle(chart)
    held = (x - middle(start)[0]) / before
    for kind, gap in (("touchStart", 40), ("touchMove", 60)):
        fingers = [{"x": x - gap, "y": y, "id": 0}, {"x": x + gap, "y": y, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert length() == pytest.approx(before * 1.5, rel=0.01)
    chart.dispatch_event("wheel", {"deltaY": 100, "clientX": x, "clientY": y})
    assert length() == pytest.approx(before * 1.23, rel=0.01)
    assert (x - middle(start)[0]) / length() == pytest.approx(held, abs=0.003)

    left, before = middle(start)[0], length()
    chart.press("ArrowRight")
    assert middle(start)[0] == pytest.approx(left - 60, abs=1.5)
    chart.press("-")
    assert length() == pytest.approx(before / 1.4, rel=0.01)
    visitor.button("Zoom in").tap()
    assert length() == pytest.approx(before, rel=0.01)

    visitor.button("Show the whole chart").tap()
    for thing in (start, end):
        expect(thing).to_be_in_viewport(ratio=0.99)
    assert stop.bounding_box()["height"] >= 32
    visitor.button("Island C").tap()
    expect(place(visitor, "space:C0")).to_be_in_viewport(ratio=0.99)
    expect(stop).not_to_be_in_viewport()
    # The view that the player chose outlasts a panel.
    visitor.button("Log").tap()
    expect(page.get_by_role("log")).to_be_visible()
    expect(stop).not_to_be_in_viewport()
    visitor.button(re.compile("^Ocean: there is a move here")).tap()
    expect(stop).to_be_in_viewport(ratio=0.99)
    assert visitor.step == step


def test_german_fits_a_phone_and_a_laptop(visit):
    visitor = visit(locale="de-DE")
    slides = Slides(visitor)
    for size, whole in (((390, 720), False), ((1366, 650), True)):
        resize(visitor, *size)
        for name in ("four draft", "order", "research_museum", "reward_claims", "four in round 3"):
            assert faults(visitor, slides, [name], whole) == {}
            assert visitor.cut_off() == [], (size, name)
    resize(visitor, 390, 720)
    visitor.page.locator('[data-guide="projected"]').dispatch_event("click")
    expect(visitor.dialog).to_contain_text("Prognose des Endstands")
    assert visitor.cut_off() == []
