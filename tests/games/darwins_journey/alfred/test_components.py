"""His tables in a component file, and what is refused."""

import random

import pytest
import tomli_w

import wayfare
from tests.games.darwins_journey.generate import changed, generate
from wayfare.catalog import build
from wayfare.games.darwins_journey.components.alfred_limits import most_effects
from wayfare.games.darwins_journey.game import DarwinsJourney, FirstEdition


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2, "alfred": "blue"}, "'alfred' is for one player, not 2"),
        ({"alfred": "red"}, "'alfred' must be one of None, 'white', 'blue', 'yellow', 'green'"),
    ],
)
def test_a_wrong_set_up_is_refused_by_its_cause(options, message):
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.load("darwins-journey", **options)


def test_the_first_edition_has_no_alfred_and_its_file_still_plays_the_base_game():
    with pytest.raises(wayfare.OptionError, match="takes 2 to 4 players"):
        FirstEdition(1)
    old = FirstEdition.standard_components()
    assert wayfare.play_game(build("darwins-journey", 2, {}, old), ["random"] * 2).winners
    with pytest.raises(wayfare.ComponentError, match=r"has no \[alfred\] tables"):
        build("darwins-journey", 1, {}, old)


def test_only_a_game_against_him_shows_him_and_says_that_his_parts_are_designed():
    solo, base = wayfare.load("darwins-journey", alfred="blue"), wayfare.load("darwins-journey", 2)
    assert (solo.components_id, base.components_id) == (
        "darwins-journey-2+alfred-1",
        "darwins-journey-2",
    )
    origins = solo.board()["origins"]
    assert {origins[f"alfred.{t}"] for t in ("deck", "board", "bonus", "levels")} == {"designed"}
    assert solo.board()["alfred"]["bonus_cards"]["1"][4] == [{"kind": "vp", "amount": 4}]
    assert [key for key in base.board()["origins"] if key.startswith("alfred")] == []
    state = base.new_state()
    assert (base.board()["alfred"], state.view()["alfred"], state.opponent_score()) == (None,) * 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"alfred.deck.cards.1": ["main ABC"]},
            r"deck\.cards\.1\[0\]: 'main ABC' is not an option",
        ),
        ({"alfred.bonus.cards.1.0": ["coins n"]}, r"cards\.1\[0\]\[0\]: coins cannot be used here"),
        ({"alfred.objective": ["objective"]}, r"objective\[0\]: objective cannot be used here"),
        ({"alfred.bonus.card_spaces": [5, 13]}, r"card_spaces to rise, up to 12; found \[5, 13\]"),
        ({"alfred.max_coins": 6}, r"levels\.green\.coins: expected max_coins \(6\) at most"),
        ({"alfred.rest": ["explore n"]}, r"alfred\.rest\[0\]: 'explore n' is not an effect"),
        ({"tents.rewards.0": ["bonus 2"]}, r"tents\.rewards\[0\]\[0\]: 'bonus 2' is not an effect"),
        (
            {"alfred.knowledge_coins": 99, "map.islands.A.3.effects": ["knowledge 99"]},
            r"alfred: one turn of his could set off [\d,]+ effects.* the limit is 2,000",
        ),
    ],
)
def test_a_faulty_table_is_refused_by_name(changes, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build("darwins-journey", 1, {}, changed(changes))


def test_a_chain_as_long_as_the_map_needs_no_deep_recursion():
    """Each space's coins bring a bonus card, which moves him to the next."""
    island = [{}] + [{"effects": ["coins 3"]}] * 59
    bonus = {"spaces": 3, "card_spaces": [1, 2], "cards": dict.fromkeys("12", [["explore 1"]] * 5)}
    changes = {f"alfred.bonus.{key}": value for key, value in bonus.items()}
    changes |= {"map.islands.A": island, "alfred.levels.white.coins": 12}
    state = build("darwins-journey", 1, {"first_game": True}, changed(changes)).new_state()
    while state.view()["phase"] != "actions":
        state.apply(state.legal_actions()[0])
    state.apply(state.game.parse_action("draw alfred 3"))
    assert state.view()["alfred"]["explorers"]["A"] == "A59"


@pytest.mark.parametrize("seed", [0, 3, 5, 7])
def test_a_generated_game_keeps_within_what_was_worked_out_for_it(seed):
    game = DarwinsJourney(1, {}, tomli_w.dumps(generate(random.Random(seed))))
    state, rng, steps, most = game.new_state(), wayfare.Rng(seed), 0, 0
    pieces = state.pieces()
    while not state.is_over():
        state.journal = []
        state.apply(state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng))
        steps, most = steps + 1, max(most, sum("after" in event.public for event in state.journal))
        assert 0 <= state.players[1].coins <= game.components.alfred.max_coins
    assert (steps <= game.max_steps(), state.pieces()) == (True, pieces)
    assert 0 < most <= most_effects(game.components, game.components.alfred)
