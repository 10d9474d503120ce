"""The words of Darwin's Journey: read in bulk, and once at the table."""

import pytest
from playwright.sync_api import expect

import wayfare
from tests.browser.darwin_scenes import edited, first_game, sit_as_mover
from tests.browser.darwin_words import holes, read
from tests.games.darwins_journey.english import NAMES, not_sentences, slips
from tests.games.darwins_journey.scene import Scene
from tests.games.darwins_journey.walks import scarce, walk

TIP_LENGTH = 220
READER = """(load) => load('text').then((text) => ({ board, views, events, names }) => {
  const seats = names.map((name) => ({ name }));
  const position = (view) => {
    const { decision, pending, players, camps } = view;
    const frame = { board, view, seats, seat: decision.seat };
    const options = decision.options.map((option) => [option.action, [
      text.describeAction(option.action, frame),
      text.explainAction(option.action, frame),
      text.wasted(option.action, frame),
      ...text.optionLines(option, names),
      ...text.effectsHelp(option.effects),
    ]]);
    return {
      prompt: text.prompt(frame),
      options: Object.fromEntries(options),
      barred: decision.barred.map((barred) => text.barredText(barred, players[frame.seat])),
      others: [
        ...pending.map(({ effect }) => text.effectsText([effect])),
        ...Object.keys(camps).map((space) => text.campText(space, frame)),
      ],
    };
  };
  return {
    log: events.flatMap((event) => text.narrate(event, board, seats) ?? []),
    tips: Object.values(text.tipTexts(board)).map((tip) => tip.text),
    rules: text.chapters(board).flatMap(({ paragraphs }) => paragraphs.map(([, words]) => words)),
    positions: views.map(position),
  };
})"""


def whole_game(game, seed):
    views = []
    for state in walk(game, seed):
        if not state.is_over():
            views.append(state.view(state.to_move()))
    events = [event.public for event in state.journal]
    return {"board": game.board(), "views": views, "events": events, "names": NAMES}


def set_scenes():
    def penniless(card, seals):
        scene = Scene().hold(card).seals(2, seals)
        scene.me.coins = 0
        return scene.play("place 1 unlock-1")

    views = [
        penniless(1, "BBYYG").view,
        penniless(14, "GGBBR").view,
        Scene().open("exploration-2").view,
    ]
    return {"board": Scene().state.game.board(), "views": views, "events": [], "names": NAMES}


@pytest.fixture(scope="module")
def languages():
    games = [(wayfare.load("darwins-journey", 2), 1), (scarce(3), 1), (scarce(4), 2)]
    return read(READER, [set_scenes(), *(whole_game(game, seed) for game, seed in games)])


@pytest.fixture
def words(languages):
    return languages["en"]


def everything(game):
    yield from game["log"] + game["tips"] + game["rules"]
    for position in game["positions"]:
        yield from [position["prompt"], *position["barred"], *position["others"]]
        for lines in position["options"].values():
            yield from filter(None, lines)


def test_logs_tooltips_hints_tips_and_rules_have_no_slips(words):
    texts = {text for game in words for text in everything(game)}
    assert len(texts) > 1500
    assert slips(texts) == {}
    assert not_sentences(line for game in words for line in game["log"]) == []
    assert [tip for tip in words[0]["tips"] if len(tip) > TIP_LENGTH] == []


def test_no_language_leaves_a_hole_in_them(languages):
    assert len(languages) > 1
    for games in languages.values():
        assert holes(text for game in games for text in everything(game)) == []


def test_a_claim_is_urged_only_if_it_helps_and_a_wild_seal_is_counted(words):
    helps, does_not, placing = words[0]["positions"]
    assert helps["prompt"] == "Your turn: claim something to make use of this, or skip it"
    assert does_not["prompt"] == "Your turn: “unlock a spot” is not possible, so skip it"
    assert (
        "Worker 1 lacks 2 green seals. Its wild seal stands in for 1. "
        "The rest would take 1 temporary knowledge, and you have none."
    ) in placing["barred"]


def test_a_campsite_that_cannot_be_paid_for_says_so_and_asks_first(site, visit):
    poor_camp_first = edited(
        (r"(?m)^coins = 4", "coins = 0"), (r"(A = \[\n.*\n).*", r"\1  {},"), ("B4 =", "A1 =")
    )
    table = first_game(site, components=poor_camp_first)
    table.act("place 1 exploration-1")
    visitor = visit()
    before = sit_as_mover(visitor, table)["step"]
    why = "Not possible: pitch a tent. The pitch costs 1 coin, and you would have none"
    campsite = visitor.page.locator('[data-action="move A1"]:visible')

    campsite.hover()
    expect(visitor.page.get_by_role("tooltip")).to_contain_text(why)
    expect(visitor.page.get_by_role("tooltip")).not_to_contain_text("3 evolution steps")
    campsite.click()
    expect(visitor.dialog).to_contain_text(f"{why}. Stopping here would give nothing.")
    assert table.view()["step"] == before
    visitor.button("Play it anyway").click()
    visitor.reach(before + 1)
