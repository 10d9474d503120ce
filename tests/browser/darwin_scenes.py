"""Positions of Darwin's Journey to open in a browser."""

import json
import random
import re
from functools import cache
from typing import get_args

import wayfare
from tests.browser.harness import played, step_where
from wayfare.catalog import build
from wayfare.core.record import Record
from wayfare.games.darwins_journey.view.schema.view import DarwinDecisionKind

GAME = "darwins-journey"
KINDS = get_args(DarwinDecisionKind)
STANDARD = build("darwins-journey", None, {}).standard_components()
NO_LOG = {"entries": [], "revision": 0}
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('body { opacity: 0 }');
    document.adoptedStyleSheets = [sheet];
}"""
SHOW = """async ([data, step]) => {
    lastSocket.dispatchEvent(new MessageEvent('message', { data }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`main[data-step="${step}"][aria-busy="false"]`));
}"""


def edited(*changes):
    """The standard component file, with each pattern replaced."""
    text = re.sub(r'(?m)^id = ".*"', 'id = "edited"', STANDARD)
    for pattern, replacement in changes:
        text, made = re.subn(pattern, replacement, text)
        assert made, pattern
    return text


@cache
def scenes():
    """For each kind of decision, the record and step at which it offered the widest choice.

    A full purse and crew cards that need one seal bring the rare kinds up within a few games.
    """
    generous = edited(
        (r"(?m)^coins = 4", "coins = 30"),
        (r"(?m)^knowledge = 1\nlenses", "knowledge = 12\nlenses"),
        (r'needs = "(\w)\w{4}"', r'needs = "\1"'),
    )
    game = build(GAME, 2, {}, generous)
    widest = {}
    for seed in range(60):
        state, rng, choose = game.new_state(), wayfare.Rng(seed), random.Random(seed).choice
        actions, found = [], {}
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                actions.append(state.sample_chance(rng))
            else:
                legal = state.legal_actions()
                kind = state.view(state.to_move())["decision"]["kind"]
                found[kind] = max(found.get(kind, (0, 0)), (len(legal), len(actions)))
                actions.append(choose(legal))
            state.apply(actions[-1])
        record = Record.of(state, actions)
        for kind, (width, step) in found.items():
            if kind not in widest or width > widest[kind][0]:
                widest[kind] = width, record, step
        if len(widest) == len(KINDS):
            break
    return {kind: (record, step) for kind, (_, record, step) in widest.items()}


def table_at(site, kind):
    record, step = scenes()[kind]
    return site.table(record=record, step=step)


def ordinary_table(site, wanted, players=2, **table):
    """A standard game, at the first decision whose mover's view is `wanted`."""
    record = played(GAME, players)
    step = step_where(record, lambda state, _: wanted(state.view(state.to_move())))
    return site.table(record=record, step=step, **table)


def first_game(site, **table):
    """The fixed set-up for two, at its first placement."""
    table = site.table(GAME, options={"first_game": True}, **table)
    while table.view()["view"]["phase"] != "actions":
        table.act()
    return table


def waiver_table(site):
    """The mover may waive a starting objective; the silver one asks for coins, VP and knowledge."""
    components = edited(
        (r"(?m)^(ss\d) = \{.*", r"\1 = { coins = 30, vp = 12, knowledge = 5 }"),
        (r'\["turn_order", "coins 3"\]', '["waive_objective"]'),
    )
    table = first_game(site, components=components)
    table.act("place 1 turn-order")
    return table


def sit_as_mover(visitor, table, **how):
    """Seats the visitor as the player to move, and returns what the API tells that seat."""
    seat = table.view()["to_move"]
    visitor.sit(table, [seat], **how)
    return table.view(seat)


def unpainted(visit):
    """Visitors whose pages are laid out and pressed as ever, but spared the cost of pixels."""

    def visit_unpainted(**device):
        visitor = visit(**device)
        visitor.context.add_init_script(UNPAINTED)
        return visitor

    return visit_unpainted


def place(visitor, name):
    return visitor.page.locator(f'[data-at="{name}"]').first


def is_placing(view):
    return view["decision"]["kind"] == "place"


# Standard games with more players, beside the scenes for two that `KINDS` names.
CROWDS = {
    "four draft": (4, lambda view: view["phase"] == "draft"),
    "four take pairs": (4, lambda view: view["phase"] == "starting_objectives"),
    "four in round 3": (4, lambda view: view["round"] == 3 and is_placing(view)),
    "three in round 5": (3, lambda view: view["round"] == 5 and is_placing(view)),
}


@cache
def slide(site, name):
    """What the server tells the mover in this scene."""
    if name in CROWDS:
        players, wanted = CROWDS[name]
        table = ordinary_table(site, wanted, players)
    else:
        table = table_at(site, name)
    told = table.view(table.view()["to_move"])
    # With everyone present, no banner takes room from the board.
    return told | {"seats": [seat | {"online": True} for seat in told["seats"]]}


class Slides:
    """Shows scene after scene on one page.

    Each is the server's own view of a table, handed to the page's socket to spare a page load.
    """

    def __init__(self, visitor):
        visitor.page.add_init_script(
            "WebSocket = class extends WebSocket { opened = (window.lastSocket = this); }"
        )
        # Nor does a note of what was missed.
        visitor.page.route("**/log*", lambda route: route.fulfill(json=NO_LOG))
        self._visitor = visitor
        first = sit_as_mover(visitor, table_at(visitor.site, "place"))
        self._id, self._revision = first["id"], first["revision"]

    def show(self, name):
        """Returns the scene's legal actions."""
        self._revision += 1
        message = slide(self._visitor.site, name) | {"id": self._id, "revision": self._revision}
        message |= {"type": "table", "cause": "undo", "mover": None, "perspectives": []}
        self._visitor.page.evaluate(SHOW, [json.dumps(message), message["step"]])
        return message["actions"]
