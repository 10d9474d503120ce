"""Analysis, reviews, questions, puzzles and a player's progress."""

import re

import pytest
from playwright.sync_api import expect

import wayfare
from tests.browser.harness import played
from wayfare.bots.coach.puzzle_files import read_puzzles

GAME = wayfare.load("tokaido", 2, initiation=True)
RUSH = wayfare.Record.of(
    GAME.new_state(),
    list(map(GAME.parse_action, ["start neutral", "start 1", "start 0", "move 14"])),
)


HURRIED = re.compile(r"(Once|Twice|\d+ times): [Hh]urr\w+ past .*\. That cost about")


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


def play(visitor, action):
    """By keyboard, which takes one press on a phone too."""
    visitor.page.locator(f'[data-action="{action}"]:visible').first.focus()
    visitor.press("Enter")


def lose_first_answer(visitor, pattern):
    def lose(route):
        route.fetch()
        route.abort()

    visitor.page.route(pattern, lose, times=1)


def test_every_move_is_rated_on_the_board_and_a_line_leads_back_to_the_game(visit):
    ada = visit(phone=True).replay(RUSH, step=3)
    lose_first_answer(ada, "**/analysis")
    ada.button("Analyse").click()
    moves = region(ada, "Analysis").get_by_role("listitem")
    expect(moves).to_have_count(14)
    expect(ada.page.locator(".board [data-grade]")).to_have_count(14)
    expect(moves.filter(has_text="played").get_by_role("img")).to_have_accessible_name("Blunder")
    expect(moves.first).to_contain_text(re.compile(r"\d+% to win · \d+\.\d"))
    ada.check_accessible(board=False)

    moves.filter(has_text="(space 7)").get_by_role("button").dblclick()
    expect(moves).to_have_count(13)
    play(ada.settle(), "move 4")
    expect(moves.filter(has_text="(space 4)")).to_have_count(0)
    expect(ada.turn_line).to_contain_text("Player")
    ada.button("Previous move").click()
    expect(moves.filter(has_text="(space 4)")).to_have_count(1)
    ada.button("Back to the game").click()
    expect(moves).to_have_count(14)
    expect(ada.page).to_have_url(re.compile(r"step=3&analyse$"))
    ada.page.reload()
    expect(moves).to_have_count(14)


@pytest.mark.parametrize(
    ("game", "players", "options", "step"),
    [
        ("toko-island", 2, {}, 30),
        ("darwins-journey", 1, {"alfred": "blue"}, 100),
        ("tokaido", 3, {"crossroads": True}, 40),
    ],
)
def test_a_line_can_be_followed_in_every_game(visit, game, players, options, step):
    ada = visit().replay(played(game, players, **options), step=step, analyse=1)
    moves = region(ada, "Analysis").get_by_role("listitem").get_by_role("button")
    for _ in range(3):
        expect(moves.first).to_be_visible()
        ada.page.mouse.move(0, 0)
        with ada.page.expect_response("**/lines/*"):
            moves.first.click()
        ada.settle()
    expect(ada.page.locator(".board [data-grade]").first).to_be_attached()


def test_a_mistake_is_a_question_before_it_is_an_answer(visit):
    ada = visit(phone=True).replay(RUSH, review=1)
    card = region(ada, "Review").get_by_role("article")
    expect(card).to_contain_text(re.compile(r"Cost about \d+ points"))
    expect(card).not_to_contain_text("Better")
    expect(ada.page.get_by_role("row", name="Player 1")).to_contain_text(re.compile(r"\d+%\s*−\d+"))
    expect(ada.page.locator(".timeline i")).to_have_count(1)
    ada.check_accessible(board=False)
    report = ada.site.call("GET", f"/replays/{ada.page.url.split('/')[-1].split('?')[0]}/review")

    ada.button("Learn from your mistakes").click()
    says = region(ada, "Question 1 of 1").get_by_role("status")
    expect(says).to_contain_text("Find a better move")
    ada.button("Next move").click()
    ada.button("Back to the question").click()
    play(ada, "move 14")
    expect(says).to_contain_text("That is the move from the game")
    lose_first_answer(ada, "**/verdict")
    play(ada, "move 13")
    expect(says).to_contain_text(re.compile(r"space 13\)” gives up about \d+ points"))
    ada.check_accessible(board=False)
    play(ada, report["marks"][0]["better"])
    expect(says).to_contain_text("That is the best move.")
    expect(ada.page.locator('[data-hint][aria-label="A good move"]')).to_have_count(1)

    ada.button("Finish").click()
    ada.button("Show the answer").click()
    ada.button(re.compile("^Better: ")).click()
    expect(ada.button("Back to the game")).to_be_visible()


def test_an_older_review_keeps_its_words_and_can_be_made_again(visit):
    mistake = {"step": 3, "seat": 0, "played": "move 14", "better": "move 1", "cost": 0.31}
    mistake |= {"points": 4.2, "reason": "More from meals."}
    report = {"status": "running", "done": 3, "total": 12, "chances": [], "mistakes": []}
    ada = visit().replay(RUSH)
    ada.page.route(
        re.compile(r"/review(\?renew=false)?$"), lambda route: route.fulfill(json=report)
    )
    ada.button("Review").click()
    expect(ada.page.get_by_role("progressbar")).to_have_attribute("value", "3")
    report |= {"status": "done", "chances": [{"step": 3, "chances": [0.4, 0.6]}]}
    report["mistakes"] = [mistake]
    ada.button("Show the answer").click()
    expect(ada.page.get_by_role("article")).to_contain_text(
        re.compile("4 points and 31%.*More from meals")
    )
    ada.page.unroute_all()
    ada.button("Review it again").click()
    expect(ada.page.get_by_role("columnheader", name="Accuracy")).to_be_visible()


def test_a_game_that_was_settled_early_is_charted_by_score(visit):
    ada = visit().replay(wayfare.play_game(GAME, ["normal", "random"], seed=2), review=1)
    expect(ada.button("Expected score")).to_have_attribute("aria-pressed", "true")
    ada.page.get_by_label("Whose moves").select_option(label="For Player 2")
    expect(ada.page.get_by_text(HURRIED)).to_be_visible()
    ada.button("Chance to win").click()
    expect(ada.page.get_by_role("img", name="Chance to win")).to_contain_text("100%")


def test_a_puzzle_is_solved_rated_and_followed_by_another(visit):
    puzzles = read_puzzles(GAME.strategy().advisor().puzzles)
    puzzle = next(one for one in puzzles if one.answers[0].startswith("move") and not one.then)
    ada = visit(phone=True).goto()
    ada.page.get_by_role("link", name="Today’s puzzle").click()
    says = region(ada, "Puzzle").get_by_role("status")
    expect(says).to_contain_text("Find the best move")

    ada.goto(f"/p/{puzzle.id}").settle().check_accessible(board=False)
    lose_first_answer(ada, "**/attempts")
    play(ada, puzzle.answers[0])
    expect(says).to_contain_text(re.compile(r"Right! .* Your rating 1\d+ \(\+\d+\)", re.S))
    ada.button("Next puzzle").dblclick()
    expect(says).to_contain_text("Find the best move")
    assert puzzle.id not in ada.page.url
    ada.button("Show the answer").click()
    expect(says).to_contain_text(re.compile(r"Best: .*\(−\d+\)", re.S))
    ada.button("Explore").click()
    expect(region(ada, "Analysis").get_by_role("listitem").first).to_be_visible()
    ada.goto("/coach/tokaido")
    expect(ada.page.get_by_text("1 of 2 solved")).to_be_visible()
    ada.goto("/p/puzzle-0")
    expect(ada.page.get_by_text("There is no such puzzle")).to_be_visible()


def test_a_player_sees_their_habits_across_games(visit, site):
    table = site.table("tokaido", ["human", "random"], options={"initiation": True})
    while not (view := table.view(0))["over"]:
        if view["actions"]:
            table.act(view["actions"][-1])
    ada = visit(phone=True).sit(table).goto("/coach/tokaido")
    ada.button("Review 1 game").dblclick()
    expect(ada.page.get_by_text(HURRIED)).to_be_visible()
    ada.check_accessible()
    ada.page.get_by_role("link", name=re.compile(r"\d+% accuracy")).click()
    expect(ada.page.get_by_label("Whose moves")).to_have_value("0")
