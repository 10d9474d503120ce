import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, edited
from wayfare.catalog import build
from wayfare.games.toko_island.bot.strategy import TokoStrategy
from wayfare.games.toko_island.components.terms import MISSIONS, SPECIALS
from wayfare.kit.types import NONE

SEEDS = range(150)


def rememberers(scenario, level):
    strategy = scenario.game.strategy()
    return {
        seed for seed in SEEDS if strategy.recall(scenario.state, level, seed).tops[0].face != NONE
    }


def seen_on_the_beach():
    return Scenario().play("tool rake 3").dig("beach1", "jade").play("stop")


def choice(scenario, level="expert", seed=0):
    bot = wayfare.make_bot(level, scenario.game, seed=seed, iterations=6)
    return scenario.game.action_name(bot.choose(scenario.state))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_face_fades_as_others_are_turned_and_does_not_come_back(level):
    scenario = seen_on_the_beach()
    fresh = rememberers(scenario, level)
    later = rememberers(scenario.waste(3), level)
    much_later = rememberers(scenario.waste(7), level)
    assert set(SEEDS) == fresh > later > much_later > set()


def test_easy_forgets_more_than_normal_and_expert_nothing():
    scenario = seen_on_the_beach().waste(6)
    easy, normal, expert = (rememberers(scenario, level) for level in ("easy", "normal", "expert"))
    assert easy < normal < expert == set(SEEDS)


def test_a_face_seen_twice_lasts_longer():
    twice = seen_on_the_beach().play("tool rake 3", "turn beach1").waste(6)
    once = seen_on_the_beach().waste(6)
    assert len(rememberers(twice, "easy")) > len(rememberers(once, "easy"))


def test_forgetting_spares_face_up_tokens_and_leaves_a_sound_position():
    scenario = Scenario().waste(8).play("tool rake 3").dig("beach1", "jade").dig("beach2", "mask")
    before = scenario.state.observe(0)
    for seed in range(20):
        recalled = scenario.game.strategy().recall(scenario.state, "easy", seed)
        assert recalled.view() == scenario.view
        assert recalled.legal_actions() == scenario.state.legal_actions()
        assert recalled.pieces() == scenario.state.pieces()
    assert scenario.state.observe(0) == before


def test_expert_goes_back_for_a_match_that_easy_has_often_forgotten():
    scenario = seen_on_the_beach().waste(9).play("tool rake 3").dig("beach2", "tiki")
    scenario.play("draw jade-1")
    assert choice(scenario) == "turn beach1"
    easy = [choice(scenario, "easy", seed) == "turn beach1" for seed in range(30)]
    assert 0 < sum(easy) < 22


def test_a_bot_does_not_take_a_token_that_would_lose_kablik():
    scenario = Scenario("kablik", "easy").find_all("SSSMMMMML").play("stop")
    assert scenario.view["points"] == 20
    scenario.play("tool pickaxe 1")
    assert scenario.recess(choice(scenario).split()[1])["tokens"][0]["size"] == "medium"


def test_a_bot_stays_on_a_darwin_card_that_the_trophy_needs():
    scenario = Scenario("darwin", card="mask-necklace-comb").find("S").play("move-on pile")
    for card in ("tiki-jade", "tiki-necklace"):
        scenario.play(f"draw {card}").find("M").play("move-on pile")
    scenario.play("draw tiki-fossil").find("S")
    assert scenario.offered("move-on")
    assert choice(scenario) != "move-on pile"


@pytest.mark.parametrize("mission", MISSIONS)
def test_an_expert_does_not_put_off_the_best_result(mission):
    game = wayfare.load("toko-island", 2, mission=mission)
    bot, offers = wayfare.make_bot("expert", game, iterations=8), 0

    def is_legendary(state, action):
        forecast = game.strategy().lookahead.after(state, action)
        return forecast.trophy == forecast.legendary == 1

    for seed in range(3):
        record, state = wayfare.play_game(game, ["normal"] * 2, seed), game.new_state()
        for _ in record.steps(state):
            if state.deck or state.to_move() < 0:
                continue
            if any(is_legendary(state, action) for action in state.legal_actions()):
                offers += 1
                assert is_legendary(state, bot.choose(state))
    assert offers


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_policy_wins_most_games_with_every_token_and_player_count(mission):
    wins = used = 0
    for number, token in enumerate(SPECIALS * 2):
        game = wayfare.load("toko-island", number % 4 + 1, mission=mission, token=token)
        state, strategy, rng = game.new_state(), TokoStrategy(game), wayfare.Rng(number)
        while not state.is_over():
            chance = state.to_move() == wayfare.CHANCE
            state.apply(state.sample_chance(rng) if chance else strategy.candidates(state)[0])
        wins += bool(state.trophy_winners())
        used += state.view()["special"]["used"]
    assert wins >= 12
    assert used >= 6


@pytest.mark.parametrize("mission", MISSIONS)
def test_bots_play_an_unusual_set(mission):
    text = edited(
        ("{ actions = 1, slots = 4 }", "{ actions = 5, slots = 4 }"),
        ("herschel = { trophy = 24", "herschel = { trophy = 6"),
        ('"beach1", zone = "beach"', '"beach1", zone = "jungle"'),
    )
    game = build("toko-island", 2, {"mission": mission, "token": "times2"}, text)
    bots = [wayfare.make_bot(level, game, iterations=1) for level in ("easy", "normal")]
    assert wayfare.replay(wayfare.play_game(game, bots, seed=1)).trophy_winners() == [0, 1]
