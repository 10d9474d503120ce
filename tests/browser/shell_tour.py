"""A walk through the shell's pages in any language. Each leg yields the name of every screen."""

import re
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse
from playwright.sync_api import expect

import wayfare
from tests.browser.harness import Table, played
from tests.server.club_harness import pad_for
from wayfare.bots.coach.puzzle_files import read_puzzles

LOCALES = Path(__file__).parents[2] / "web/locales"
GAME = wayfare.load("tokaido", 2, initiation=True)
RUSH = ["start neutral", "start 1", "start 0", "move 14"]


@cache
def shell_messages(language):
    files = (LOCALES / language / "shell").glob("*.ftl")
    entries = [entry for file in files for entry in parse(file.read_text("utf-8")).body]
    return {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message)}


class Tour:
    """Finds controls by their messages' ids. `spell` is how the page writes the language."""

    def __init__(self, visitor, names, language="en", spell=str):
        self.visitor, self.page, self.site = visitor, visitor.page, visitor.site
        self.names, self._messages, self._spell = names, shell_messages(language), spell
        self.friend = self.site.call("POST", "/players", name=names[1])

    def _pattern(self, node):
        match node:
            case ast.TextElement():
                return re.escape(self._spell(node.value)).replace("\u00a0", r"\s")
            case ast.Pattern():
                return "".join(map(self._pattern, node.elements))
            case ast.Placeable(expression=ast.SelectExpression(variants=variants)):
                return f"({'|'.join(self._pattern(one.value) for one in variants)})"
        return ".+"

    def words(self, message):
        return re.compile(self._pattern(self._messages[message]))

    def see(self, message):
        expect(
            self.page.get_by_text(self.words(message)).filter(visible=True).first
        ).to_be_visible()

    def find(self, message, role="button"):
        scope = self.visitor.dialog if self.visitor.dialog.count() else self.page
        return scope.get_by_role(role, name=re.compile(f"^{self.words(message).pattern}$")).first

    def click(self, message, role="button"):
        # A pointer that has moved is not making a second press.
        self.page.mouse.move(0, 0)
        self.find(message, role).click()

    def close(self):
        self.visitor.press("Escape")
        expect(self.visitor.dialog).to_have_count(0)

    def glance(self, *messages):
        """Presses each in turn, and closes the dialog that they lead to."""
        for message in messages:
            self.click(message)
            expect(self.visitor.dialog).to_be_visible()
        yield messages[-1]
        self.close()

    def own(self, method, path, **body):
        """A request as the browser's player."""
        answer = self.page.request.fetch(f"{self.site.url}/api{path}", method=method, data=body)
        assert answer.ok, answer.text()
        return answer.json() if answer.body() else None

    def friends(self, method, path, **body):
        return self.site.call(method, path, self.friend["token"], **body)

    def legs(self):
        """In this order: each builds on the player, and the games, of those before."""
        for leg in (self.home, self.table, self.coach, self.player, self.club, self.box):
            yield from leg()
        yield from self.dead_ends()

    def home(self):
        self.visitor.goto()
        self.see("puzzle-daily")
        yield "home"
        self.click("crew-new")
        self.find("crew-name", "textbox").fill(self.names[2])
        self.click("crew-create")
        self.see("crew-export")
        yield "crew"
        yield from self.glance("crew-share")
        yield from self.glance("crew-remove")
        self.visitor.goto().page.get_by_role("article", name="Toko Island").get_by_role(
            "button", name=self.words("home-learn-game")
        ).click()
        self.see("guide-stop")
        yield "guided game"

    def table(self):
        self.visitor.goto()
        self.click("home-play-game")
        self.find("setup-seat", "combobox").wait_for()
        self.visitor.dialog.get_by_role("radio", name="3", exact=True).check()
        self.visitor.dialog.get_by_role("combobox").nth(1).select_option("friend")
        self.find("setup-time", "combobox").select_option(index=3)
        yield "new table"
        self.click("setup-invite")
        table = self.visitor.table
        self.see("lobby-waiting")
        yield "lobby"
        self.friends("POST", f"/tables/{table.id}/join", name=self.names[1])
        self.friends("POST", f"/tables/{table.id}/chat", text=self.names[3])
        self.visitor.settle()
        yield from self.glance("menu-title")
        yield from self.glance("menu-title", "menu-delete")
        self.click("panel-chat")
        self.see("just-now")
        yield "chat"
        self.click("panel-players")
        self.see("players-away")
        yield "players"
        yield from self.glance("players-free")

        table = self._opened_table()
        self.visitor.goto(f"/t/{table.id}").settle()
        self.click("hints-ask")
        self.see("remark-score")
        yield "hints"
        self.click("menu-title")
        self.click("resign-own")
        self.see("resign-question-help")
        yield "resigning"
        self.click("resign-question-confirm")
        self.see("end-resigned")
        yield "end"
        self.visitor.goto()
        self.see("home-winners")
        self.see("time-left-day")
        yield "home with tables"

    def _opened_table(self):
        """The browser's player is to make the first move."""
        record = wayfare.Record.of(GAME.new_state(), list(map(GAME.parse_action, RUSH[:3])))
        made = self.own("POST", "/tables", record=record.to_json(), seats=["human"] * 2)
        table = Table(self.site, made["id"])
        self.own("POST", f"/tables/{table.id}/join", name=self.names[0], seat=0)
        self.friends("POST", f"/tables/{table.id}/join", name=self.names[1], seat=1)
        return table

    def coach(self):
        record = wayfare.Record.of(GAME.new_state(), list(map(GAME.parse_action, RUSH)))
        self.visitor.replay(record, step=3, analyse=1)
        self.see("analysis-win")
        yield "analysis"
        self.click("analysis-tool")
        yield from self.glance("replay-play-on")
        self.click("replay-panel-review")
        self.click("question-show")
        self.see("review-better")
        yield "review"
        self.click("question-learn")
        self.see("question-ask")
        self.page.locator('[data-action="move 13"]:visible').first.focus()
        self.visitor.press("Enter")
        self.see("question-wrong")
        yield "question"
        self.click("question-show")
        self.see("question-cost")
        yield "answer"

        self.visitor.replay(played("tokaido", 5), step=9999)
        yield from self.glance("end-results")
        puzzle = read_puzzles(GAME.strategy().advisor().puzzles)[0]
        self.visitor.goto(f"/p/{puzzle.id}").settle()
        self.click("question-show")
        self.see("puzzle-rating-changed")
        yield "puzzle"
        self.visitor.goto("/coach/tokaido")
        self.see("progress-puzzles")
        yield "progress"

    def player(self):
        self.visitor.goto("/me")
        self.see("device-current")
        yield "player"
        self.click("pairing-add")
        self.see("pairing-limit")
        yield "pairing"
        self.close()
        yield from self.glance("recovery-make")
        yield from self.glance("device-sign-out")
        yield from self.glance("player-delete")
        self.visitor.goto(f"/pair#{self.friends('POST', '/me/pairings')['code']}")
        self.see("pairing-has-games")
        yield "pair"

    def club(self):
        made = self.friends("POST", "/clubs", name=self.names[4], own_name=self.names[1])
        api, path = f"/clubs/{made['id']}", f"/club/{made['id']}"
        self.visitor.goto(f"/join#{self.friends('GET', api)['invitation']}")
        self.find("founding-own-name", "textbox").fill(self.names[0])
        yield "join"
        self.click("joining-confirm")
        self.see("result-none")
        own = self.page.request.get(f"{self.site.url}/api/me").json()["id"]
        self.friends("PATCH", f"{api}/members/{own}", organiser=True)
        people = [{"player": own}, {"player": self.friend["id"]}]
        self.friends("PUT", f"{api}/results/one", pad=pad_for(2, 1), people=people)
        guest = [people[0], {"guest": "Player 2"}]
        self.friends("PUT", f"{api}/results/two", pad=pad_for(1, 2), people=guest)
        challenge = {"club": made["id"], "seats": ["human"] * 2, "invited": [None, own]}
        table = self.friends("POST", "/tables", game="tokaido", hints=False, **challenge)
        self.friends("POST", f"/tables/{table['id']}/join", seat=0)
        self.see("club-tables-challenged")
        self.see("result-kind-guest")
        yield "club"
        self.page.get_by_role("button", name=self.words("result-box")).first.click()
        self.see("result-logged-by")
        yield "result"
        self.close()
        yield from self.glance("inviting-invite")
        self.click("club-tab-seasons", "link")
        self.click("season-new")
        self.find("season-naming", "textbox").fill(self.names[3])
        self.visitor.dialog.get_by_role("radio", name="2", exact=True).check()
        yield "new season"
        self.click("season-start")
        self.see("season-to-table")
        yield "season"
        self.click("club-tab-members", "link")
        yield "members"
        yield from self.glance("roster-leave")
        self.click("club-tab-rules", "link")
        self.see("house-rules-none")
        yield "house rules"
        game = pad_for(2, 1)["game"]
        self.visitor.goto(f"{path}/standings?game={game}")
        self.see("standings-help")
        yield "standings"
        self.page.get_by_role("link", name=self.names[1]).click()
        self.see("profile-rivals")
        yield "profile"
        self.visitor.goto(f"/t/{table['id']}")
        self.see("club-table-challenged-by")
        yield "challenge"

    def box(self):
        self.visitor.goto("/box/tokaido")
        self.see("box-deal")
        yield "box players"
        self.click("box-deal")
        self.see("box-secret")
        yield "box deal"
        self.click("box-to-pad")
        self.page.locator("input[inputmode]").first.fill("99")
        self.see("box-problem-range")
        yield "box scores"

    def dead_ends(self):
        for path, message in [
            ("/nowhere", "error-no-page"),
            ("/t/gone", "error-no-table"),
            ("/replay/gone", "refusal-no_such_replay"),
            ("/pair#0000", "refusal-wrong_code"),
        ]:
            self.visitor.goto(path)
            self.see(message)
            yield message
