"""A club, as its members meet it."""

import csv
import io
import random
import re

import pytest
from playwright.sync_api import expect

import wayfare
from tests.server.club_harness import pad_for

SMALL_PHONE = {"width": 390, "height": 720}


class Member:
    """A browser, and a second device of the same player's for setting scenes."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.page.wait_for_url("**/club/*")
        self.club = self.page.url.removeprefix(visitor.site.url)
        code = self.page.request.post(f"{visitor.site.url}/api/me/pairings").json()["code"]
        self.id, self.token = visitor.site.call("POST", "/devices", code=code).values()

    def call(self, method, route="", **body):
        path = self.club.replace("club", "clubs", 1) + route
        return self.visitor.site.call(method, path, self.token, **body)

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def rows(self, table):
        return self.page.get_by_role("table", name=table).locator("tbody tr")


def found_club(visitor):
    visitor.goto().button("Start a club").click()
    visitor.page.get_by_label("Name of the club").fill("Tuesdays")
    visitor.page.get_by_label("Your name in the club").fill("Ada")
    visitor.button("Start the club").dblclick()
    ada = Member(visitor)
    visitor.button("Invite").click()
    link = visitor.page.get_by_label("Invitation").input_value()
    visitor.press("Escape")
    return ada, link


def join(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label("Your name in the club").fill(name)
    visitor.button("Join the club").dblclick()
    return Member(visitor)


@pytest.fixture
def pair(visit):
    ada, link = found_club(visit())
    ben = join(visit(phone=True), link, "Ben")
    ben.page.set_viewport_size(SMALL_PHONE)
    expect(ada.page.get_by_role("status").filter(has_text="2 members")).to_be_visible()
    return ada, ben, link


def resign(member):
    member.visitor.settle().choose("Resign")
    member.visitor.dialog.get_by_role("button", name="Resign").click()


def test_a_season_runs_from_the_invitation_to_the_final_table(pair, visit, site):
    ada, ben, link = pair
    zoe = join(visit(phone=True), link, "Zoë")
    members = {"Ada": ada, "Ben": ben, "Zoë": zoe}
    expect(ada.page.get_by_role("status").filter(has_text="3 members")).to_be_visible()
    ada.tab("Seasons")
    ada.visitor.button("New season").click()
    ada.page.get_by_label("Name of the season").fill("Winter")
    ada.page.get_by_role("radio", name="2", exact=True).check()
    ada.page.get_by_label("Initiation").check()
    ada.visitor.check_accessible()
    ada.visitor.button("Start the season").dblclick()
    expect(ada.rows("League table")).to_have_count(3)
    season = ada.page.url.removeprefix(site.url)
    points = dict.fromkeys(members, 3.0)

    for number in (1, 2, 3):
        expect(ada.page.get_by_text(f"Round {number} of 3")).to_be_visible()
        fixtures = ada.call("GET", f"/seasons/{season.rpartition('/')[2]}")["fixtures"]
        (fixture,) = [one for one in fixtures if one["status"] == "playing"]
        names = [seat["name"] for seat in fixture["seats"]]
        # Ada's own page stays on the league table, which must follow by itself.
        name = next(name for name in names if name != "Ada")
        (other,), one = set(names) - {name}, members[name]
        one.visitor.goto(season)
        if number == 1:
            one.page.get_by_role("link", name="Go to the table").click()
            path, rng = f"/tables/{fixture['table']}", random.Random(1)
            one.visitor.settle()
            while not (view := site.call("GET", path, members[other].token))["over"]:
                if view["actions"]:
                    move = {"revision": view["revision"], "action": view["actions"][-1]}
                    site.call("POST", f"{path}/actions", members[other].token, **move)
                else:
                    one.visitor.reach(view["step"]).click_any(rng)
            winners = [names[seat] for seat in view["outcome"]["winners"]]
            one.page.get_by_role("link", name="League table").click()
        elif number == 2:
            one.page.get_by_role("link", name="Play it on the box").click()
            one.visitor.button("Go to the scores").click()
            one.page.get_by_label("Coins at the temple", exact=True).fill("4")
            one.visitor.button(f"Next: {names[1]}").click()
            one.page.get_by_label("Coins at the temple", exact=True).fill("1")
            expect(one.page.get_by_role("heading", name=f"{names[0]} wins")).to_be_visible()
            one.visitor.button("Log it at Tuesdays").dblclick()
            winners = names[:1]
            one.page.get_by_role("link", name="League table").click()
            expect(one.page.get_by_role("region", name="Round 2")).to_contain_text("On the box")
        else:
            one.page.get_by_role("link", name="Go to the table").click()
            resign(one)
            winners = [other]
        for winner in winners:
            points[winner] += 6 / len(winners)

    expect(ada.rows("Final table")).to_have_count(3)
    shown = [row.split() for row in ada.rows("Final table").all_inner_texts()]
    assert {name: float(own) for _, name, own, _, _ in shown} == points
    assert [float(row[2]) for row in shown] == sorted(points.values(), reverse=True)
    expect(ada.page.get_by_text(re.compile("(wins|share) the season"))).to_contain_text(shown[0][1])
    assert len(ada.call("GET", "/seasons")) == 1

    ben.visitor.goto(season)
    expect(ben.rows("Final table")).to_have_count(3)
    ben.visitor.check_accessible()
    ben.tab("Standings")
    expect(ben.rows("Standings")).to_have_text([re.compile(r"\d{4}\?\s*2")] * 3)
    ben.visitor.check_accessible()
    ben.page.get_by_role("link", name="Zoë").click()
    expect(ben.page.get_by_role("img", name="Rating over time")).to_be_visible()
    expect(ben.rows("Head to head")).to_have_count(2)
    ben.visitor.check_accessible()
    ben.tab("Play")
    with ben.page.expect_download() as saved:
        ben.page.get_by_role("link", name="Export as CSV").click()
    rows = list(csv.DictReader(io.StringIO(saved.value.path().read_text("utf-8-sig"))))
    assert [row["played"] for row in rows[::2]] == ["online", "box", "online"]
    assert {row["name"] for row in rows} == set(members)

    stranger = visit()
    for path in (ada.club, season, f"/t/{fixture['table']}", f"/replay/{fixture['table']}"):
        expect(stranger.goto(path).page.get_by_text("for the members of a club")).to_be_visible()
        expect(stranger.page.locator("body")).not_to_contain_text(re.compile("Tuesdays|Winter|Zoë"))


def test_an_open_table_and_a_challenge_are_found_taken_and_declined(pair):
    ada, ben, _ = pair
    ada.visitor.button("New table").click()
    ada.visitor.button("Tokaido").click()
    ada.page.get_by_role("radio", name="2", exact=True).check()
    ada.visitor.button("Open the table").click()
    expect(ada.page.get_by_text("Rated", exact=True)).to_be_visible()
    ben.page.get_by_role("region", name="Open tables").get_by_role("link", name="Join").click()
    ben.visitor.button("Take a seat").click()
    resign(ben)
    ben.page.get_by_role("link", name="To the club").click()
    results = ben.page.get_by_role("region", name="Recent results")
    expect(results.get_by_role("listitem")).to_have_text(
        re.compile(r"Ada.*\+41.*Ben.*resigned", re.S)
    )
    ben.visitor.check_accessible()

    for answer in ("Decline", "Accept"):
        ada.visitor.goto(f"{ada.club}/member/{ben.id}").button("Challenge").click()
        ada.visitor.button("Darwin's Journey").click()
        ada.visitor.button("Open the table").click()
        expect(ada.page.get_by_text("Kept for Ben")).to_be_visible()
        ben.visitor.goto().page.get_by_role("link", name="You are challenged").click()
        expect(ben.page.get_by_role("heading", name="Ada challenges you")).to_be_visible()
        ben.visitor.button(answer).dblclick()
        if answer == "Decline":
            expect(ada.page.get_by_text("Ben declined the challenge.")).to_be_visible()
            ben.page.wait_for_url(f"**{ben.club}")
    ada.visitor.settle()


def test_an_organiser_corrects_a_result_and_removes_a_member(pair, site):
    ada, ben, link = pair
    club = ada.club.rpartition("/")[2]
    table = site.call("POST", "/tables", ada.token, game="tokaido", seats=["human"] * 2, club=club)
    for member, route in ((ada, "join"), (ben, "join"), (ada, "resign")):
        site.call("POST", f"/tables/{table['id']}/{route}", member.token, seat=None)
    ben.tab("Standings")
    expect(ben.rows("Standings").first).to_contain_text("Ben")
    ada.page.get_by_role("button", name="resigned").click()
    ada.visitor.button("Correct").click()
    ada.page.get_by_label("Place of Ada").fill("1")
    ada.page.get_by_label("Place of Ben").fill("2")
    ada.visitor.button("Save").click()
    expect(ben.rows("Standings").first).to_contain_text("Ada")

    ada.tab("Members")
    ada.page.get_by_role("link", name="Ben").click()
    ada.visitor.button("Remove from the club").click()
    ada.visitor.button("Remove them").click()
    expect(ada.page.get_by_role("list", name="Members").get_by_role("listitem")).to_have_count(1)
    expect(ben.page.get_by_role("heading")).to_have_text("This club cannot be opened")
    ben.page.goto(link)
    expect(ben.page.get_by_role("heading")).to_have_text("This invitation does not work")
    ada.visitor.button("Delete the club").click()
    ada.visitor.button("Delete it").click()
    ada.page.wait_for_url(f"{site.url}/")
    expect(ada.visitor.button("Start a club")).to_be_visible()
    expect(ada.page.get_by_role("region", name="Tuesdays")).to_have_count(0)


def test_house_rules_are_kept_and_offered_at_set_up(pair):
    ada, ben, _ = pair
    text = wayfare.load("tokaido").standard_components().replace("farm_coins = 3", "farm_coins = 9")
    file = {"name": "Rich farms.toml", "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
    ada.tab("Rules")
    ada.page.get_by_label("Add a component file").set_input_files(file)
    ada.visitor.button("Keep them").click()
    expect(ada.page.get_by_role("link", name="Download Rich farms")).to_be_visible()
    ben.visitor.goto().button("Play Tokaido").click()
    ben.visitor.dialog.get_by_label("Club").first.select_option(label="Tuesdays")
    ben.page.get_by_label("House rules").select_option(label="Rich farms")
    ben.visitor.check_accessible()
    ben.visitor.button("Open the table").click()
    expect(ben.page.get_by_text("Rich farms · Rated")).to_be_visible()
    (table,) = ada.call("GET", "/tables")
    assert (
        ada.visitor.site.call("GET", f"/tables/{table['id']}/board", ada.token)["farm_coins"] == 9
    )


def test_a_box_result_with_a_guest_is_logged_once_though_its_answer_is_lost(pair):
    ada, ben, _ = pair
    ben.visitor.button("Log a box game").click()
    ben.visitor.button("Darwin's Journey").click()
    ben.page.get_by_label("Player 2", exact=True).select_option(label="Ada")
    ben.page.get_by_label("Player 3", exact=True).select_option(label="A guest")
    ben.page.get_by_label("Name of player 3").fill("Gran")
    ben.visitor.button("Go to the scores").click()
    points = ben.page.get_by_label("Victory points so far", exact=True)
    points.fill("90")
    for name in ("Ada", "Gran"):
        ben.visitor.button(f"Next: {name}").click()
        points.fill("50" if name == "Ada" else "40")
    expect(ben.page.get_by_role("heading", name="Ben wins")).to_be_visible()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ben.page.route("**/results/*", lose_the_answer)
    ben.visitor.button("Log it at Tuesdays").click()
    expect(ada.page.get_by_role("button", name="On the box")).to_contain_text("Gran")
    ben.page.unroute_all(behavior="ignoreErrors")
    ben.page.goto("about:blank")
    ben.visitor.goto("/box/darwins-journey")
    expect(ben.page.get_by_role("heading", name="Ben wins")).to_be_visible()
    if ben.visitor.button("Log it at Tuesdays").count():
        ben.visitor.button("Log it at Tuesdays").click()
    expect(ben.page.get_by_text("The result is logged.")).to_be_visible()
    assert [one["corrected"] for one in ada.call("GET", "/results")] == [False]

    ada.call(
        "PUT", "/results/later", pad=pad_for(1, 2), people=[{"player": ada.id}, {"guest": "X"}]
    )
    ada.page.get_by_role("button", name="Gran").click()
    ada.page.get_by_role("link", name="Correct").click()
    ada.visitor.button("Next: Ada").click()
    ada.page.get_by_label("Victory points so far", exact=True).fill("95")
    expect(ada.page.get_by_role("heading", name="Ada wins")).to_be_visible()
    ada.visitor.button("Save the correction").click()
    expect(ada.page.get_by_text("The result is logged.")).to_be_visible()
    corrected = ada.call("GET", "/results")[1]
    assert [(seat["name"], seat["place"]) for seat in corrected["seats"]] == [
        ("Ben", 2),
        ("Ada", 1),
        ("Gran", 3),
    ]


def test_a_typed_name_finds_its_member_and_a_correction_never_takes_the_next_game(pair):
    ada, ben, _ = pair
    points = ben.page.get_by_label("Victory points so far", exact=True)

    def log(score):
        ben.visitor.button("Go to the scores").click()
        points.fill(str(score))
        ben.visitor.button("Next: Ada").click()
        points.fill("1")
        ben.visitor.button("Log it at Tuesdays").click()
        expect(ben.page.get_by_text("The result is logged.")).to_be_visible()

    ben.visitor.goto("/box/darwins-journey").page.get_by_role("radio", name="2", exact=True).check()
    ben.page.get_by_label("Name of player 2").fill("ada")
    ben.page.get_by_label("Club").select_option(label="Tuesdays")
    expect(ben.page.get_by_label("Player 2", exact=True)).to_have_value(ada.id)
    log(101)
    ben.page.get_by_role("link", name="Correct it").click()
    expect(ben.page.get_by_text("Correcting a logged result")).to_be_visible()
    ben.page.get_by_role("link", name="Cancel").click()
    ben.visitor.button("Log a box game").click()
    ben.visitor.button("Darwin's Journey").click()
    log(77)
    seats = [one["seats"] for one in ada.call("GET", "/results")]
    assert [(own["score"], other["player"]) for own, other in seats] == [
        (77, ada.id),
        (101, ada.id),
    ]
