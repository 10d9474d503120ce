"""A real server in its own process, and people with browsers to visit it."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import httpx
from playwright.sync_api import expect

import wayfare
from tests.server.harness import no_cookies
from wayfare.catalog import game_of
from wayfare.server.network import machine_names

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
CUT_OFF = Path(__file__).with_name("cut_off.js")
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli"]
PATIENCE_MS = int(os.environ.get("WAYFARE_PATIENCE_MS", "60000"))
# Chromium is told that this name is loopback, yet treats it as a plain-http address on a LAN.
LAN_NAME = next(name for name in machine_names() if name.endswith(".local"))
# A full Chromium draws its address bar for every window, at more cost than our page. Our flag
# replaces Playwright's own, so the second line repeats what matters of that.
UNWANTED_FEATURES = [
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"],
    *["HttpsUpgrades", "PaintHolding", "DestroyProfileOnBrowserClose", "MediaRouter"],
    # Each of these starts a process that no test needs.
    *["AudioServiceOutOfProcess", "SpareRendererForSitePerProcess"],
]
# With no memory for tiles, pages are laid out, animated and pressed as ever, but get no pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"

READY = 'main[data-step][aria-busy="false"]'
CHOOSABLE = ':is([data-action], [data-pick]):not(:disabled, [aria-disabled="true"])'
CONTROL = f"{CHOOSABLE}:visible"
STAYS_UNDER = """async (control, point) => {
    for (let frame = 0; frame < 10; frame++) {
        if (!control.contains(document.elementFromPoint(...point))) return false;
        await new Promise(requestAnimationFrame);
    }
    return true;
}"""
UNGUARDED = """async () => {
    const guarding = () => document.documentElement.hasAttribute('data-guarding');
    do {
        while (guarding()) await new Promise((resume) => setTimeout(resume, 10));
        await new Promise((resume) => setTimeout(() => requestAnimationFrame(resume)));
    } while (guarding());
}"""
# Rules whose findings are never serious are not worth running.
SERIOUS_VIOLATIONS = """async (scope) => {
    const mild = ({ impact }) => impact === 'minor' || impact === 'moderate';
    const skipped = axe._audit.rules.filter(mild).map(({ id }) => [id, { enabled: false }]);
    const options = { resultTypes: ['violations'], rules: Object.fromEntries(skipped) };
    return (await axe.run(scope, options)).violations.filter((found) => !mild(found));
}"""
# Chromium reports every refused request and closed socket, which tests bring about on purpose.
NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")


def launch_browser(playwright, whole=False, pixels=True):
    """The headless shell costs less than a `whole` Chromium, but shows no notices.

    Only screenshots need `pixels`, which are a third of a page's cost.
    """
    names = ["chromium", "chromium-browser"]
    installed = map(shutil.which, names if whole else ["chromium-headless-shell", *names])
    return playwright.chromium.launch(
        executable_path=next(filter(None, installed), None),
        args=[
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
            *([] if pixels else [NO_PIXELS]),
        ],
    )


@cache
def played(game, players=2, seed=1, bot="random", **options):
    """The record of a whole game between bots."""
    loaded = wayfare.load(game, players, **options)
    bots = [wayfare.make_bot(bot, loaded, seed + seat, iterations=30) for seat in range(players)]
    return wayfare.play_game(loaded, bots, seed=seed)


def step_where(record, wanted):
    """How many steps lead to the first decision for which `wanted(state, action_name)`."""
    state = game_of(record).new_state()
    for step, _ in enumerate(record.steps(state)):
        if state.to_move() >= 0 and wanted(state, record.actions[step]):
            return step
    raise AssertionError("The record has no such position.")


class Site:
    """`wayfare serve` with bots that do not pause. It keeps its port and data over a restart."""

    def __init__(self, data, *flags, env=None):
        self._command = [sys.executable, "-m", "wayfare", "serve", "--no-browser", "--data", data]
        self._command += ["--bot-pace", "0", "--think-ms", "5", "--workers", "1"]
        self._flags = flags
        self._env = env
        self._port = "0"
        self.start()

    def start(self):
        self._process = subprocess.Popen(
            [*self._command, *self._flags, "--port", self._port],
            stdout=subprocess.PIPE,
            text=True,
            env=self._env,
        )
        announced = re.search(r"http://\S+:(\d+)", self._process.stdout.readline())
        assert announced, "The server did not start."
        self.url, self._port = announced.group(0, 1)
        self._http = httpx.Client(
            base_url=self.url, timeout=PATIENCE_MS / 1000, trust_env=False, cookies=no_cookies()
        )

    def stop(self):
        self._http.close()
        self._process.terminate()
        self._process.communicate()

    def restart(self, flags=None):
        self.stop()
        self._flags = self._flags if flags is None else flags
        self.start()

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self._http.request(method, f"/api{path}", json=body or None, headers=headers)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def table(self, game=None, seats=None, *, record=None, step=None, names=NAMES, **body):
        """A started table: of a `game`, or `step` steps into a `record`. `body` is the API's."""
        if record is None:
            body["game"] = game
        else:
            body |= {"record": record.to_json(), "step": step}
        seats = seats or ["human"] * (record.players if record else 2)
        made = self.call("POST", "/tables", seats=seats, **body)
        table = Table(self, made["id"], made["host_token"])
        for name in names[: seats.count("human")]:
            joined = table.call("POST", "/join", name=name)
            table.tokens[joined["seat"]] = joined["token"]
        return table


class Table:
    """A table as the API sees it, to set a scene and to check what the browser did."""

    def __init__(self, site, table_id, host=None):
        self.site = site
        self.id = table_id
        self.host = host
        self.tokens = {}

    def call(self, method, route="", token=None, **body):
        return self.site.call(method, f"/tables/{self.id}{route}", token, **body)

    def view(self, seat=None):
        return self.call("GET", token=None if seat is None else self.tokens[seat])

    def act(self, action=None):
        """Moves for the person whose turn it is: this action, or else their first."""
        view = self.view(self.view()["to_move"])
        action = action or view["actions"][0]
        token = self.tokens[view["seat"]]
        self.call("POST", "/actions", token, revision=view["revision"], action=action)


class Visitor:
    """One person's device. `animated` keeps motion, and the time that each move stays up."""

    def __init__(self, browser, site, *, phone=False, animated=False, **context):
        self.site = site
        self.errors = []
        self.context = browser.new_context(
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            reduced_motion="no-preference" if animated else "reduce",
            **{"locale": "en-GB"} | context,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note)
        self.context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack))
        if not animated:
            self.context.add_init_script(
                "if (location.host) localStorage['wayfare.settings.v1'] ??= '{\"pace\": 0}'"
            )
        self.page = self.context.new_page()

    def _note(self, message):
        if message.type == "error" and not NETWORK_NOISE.match(message.text):
            self.errors.append(message.text)

    def goto(self, path="/"):
        self.page.goto(self.site.url + path)
        return self

    def sit(self, table, seats=None, *, host=False, guided=False):
        """Opens a started table with these seats: all of its people's, unless told.

        They are handed over as the first release kept them, for the page to adopt.
        """
        held = table.tokens if seats is None else {seat: table.tokens[seat] for seat in seats}
        keys = {"seats": held} | ({"host": table.host} if host else {})
        keys |= {"tips": []} if guided else {}
        if not self.page.url.startswith(self.site.url):
            self.goto("/healthz")
        self.page.evaluate(
            """([id, keys]) => {
                const kept = JSON.parse(localStorage['wayfare.tables.v1'] ?? '{}');
                localStorage['wayfare.tables.v1'] = JSON.stringify({ ...kept, [id]: keys });
            }""",
            [table.id, keys],
        )
        return self.goto(f"/t/{table.id}").settle()

    def choose(self, item):
        """From the table's menu."""
        self.button("Menu").click()
        self.dialog.get_by_role("button", name=item).click()

    def pair(self, other, bring=False):
        """Makes the other device this one's player's too, by its short code."""
        self.goto("/me").button("Add a device").click()
        other.goto("/pair")
        other.page.get_by_label("Pairing code").fill(
            self.page.get_by_label("Pairing code").inner_text()
        )
        other.button("Continue").click()
        if bring:
            expect(other.page.get_by_role("radio", checked=False)).to_have_count(2)
            other.page.get_by_label("Bring them along").check()
        other.button(re.compile("^I am")).click()
        other.page.wait_for_url(f"{self.site.url}/")
        return other

    @property
    def tables(self):
        """The cards on the home page."""
        return self.page.get_by_role("region", name="Your tables").get_by_role("listitem")

    def replay(self, record, **query):
        uploaded = self.site.call("POST", "/replays", record=record.to_json())
        return self.goto(f"/replay/{uploaded['id']}?{urlencode(query)}").settle()

    @property
    def table(self):
        """The table on this page, as a spectator's API sees it."""
        self.page.wait_for_url("**/t/*")
        return Table(self.site, self.page.url.rpartition("/")[2])

    @property
    def step(self):
        return int(self.page.locator("main").get_attribute("data-step"))

    @property
    def turn_line(self):
        return self.page.locator("[data-turn-line]")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def controls(self):
        """Everything on the board that can be chosen now."""
        return self.page.locator(CONTROL)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def settle(self):
        """Waits until no move is in flight or queued."""
        self.page.locator(READY).wait_for()
        return self

    def reach(self, step):
        """Waits until the board shows the position after this many steps."""
        self.page.locator(f'{READY}[data-step="{step}"]').wait_for()
        return self

    def act(self, action):
        """Clicks an action's control, and waits for the answer."""
        self.page.mouse.move(0, 0)
        self.page.locator(f"[data-action={json.dumps(action)}]:visible").first.click()
        return self.settle()

    def take_hint(self, *actions, spell=str, **fields):
        """Asks for a hint, and has it name these actions, since the coach's own choice varies."""

        def answer(route):
            real = route.fetch().json()
            move = real["moves"][0] | {"sequel": None, "then": []} | fields
            moves = [move | {"action": action} for action in actions]
            route.fulfill(json=real | {"moves": moves})

        self.page.route("**/hint", answer)
        self.button(spell("Hint")).click()
        expect(self.page.get_by_role("region", name=spell("Suggested moves"))).to_be_visible()

    def press(self, key):
        """A key that is meant, so not one that the page would take for a second press."""
        self.page.evaluate(UNGUARDED)
        self.page.keyboard.press(key)
        return self

    def stop_clock(self):
        """From here the page's time passes only by `page.clock.run_for`. Call it before `sit`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)
        return self

    def lift_curtain(self):
        """Takes the device, if it is being passed. Says whether it was."""
        curtain = self.page.locator("[data-curtain]")
        if down := curtain.count() > 0:
            curtain.click()
        return down

    def click_any(self, rng=random):
        """Clicks one control at random. Says whether there was any."""
        self.lift_curtain()
        if count := self.controls.count():
            # A pointer that has moved is not making a second press.
            self.page.mouse.move(0, 0)
            self.controls.nth(rng.randrange(count)).click()
            self.settle()
        return count > 0

    def check_steady_under_pointer(self, control):
        """Fails if a control that rises under the pointer slips out from under it."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        point = [box["x"] + box["width"] / 2, box["y"] + box["height"] - 1]
        self.page.mouse.move(*point)
        assert control.evaluate(STAYS_UNDER, point)

    def check_accessible(self, board=True):
        """Fails on any serious axe violation, and on a page that scrolls sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        scope = {"exclude": [] if board else ["main > .board"]}
        serious = [
            f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
            for violation in self.page.evaluate(SERIOUS_VIOLATIONS, scope)
            for node in violation["nodes"]
        ]
        assert not serious, "\n".join(serious)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def cut_off(self):
        """The texts on the page that cannot be read whole."""
        self.page.evaluate("document.fonts.ready")
        return self.page.evaluate(CUT_OFF.read_text(encoding="utf-8"))

    def shot(self, path, **options):
        self.page.evaluate("document.fonts.ready")
        self.page.screenshot(path=path, **options)


expect.set_options(timeout=PATIENCE_MS)
