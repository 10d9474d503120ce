import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts

import wayfare
from wayfare.adapters.openspiel import register

GAMES = ["wayfare_tokaido", "wayfare_toko_island", "wayfare_darwins_journey"]


@pytest.fixture(autouse=True)
def registered():
    assert set(GAMES) <= set(register())


def advance(state, rng):
    engine = state.engine
    draws = state.is_chance_node()
    state.apply_action(engine.sample_chance(rng) if draws else engine.random_action(rng))


def after(game, names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(game.engine.parse_action(name))
    return state


def all_seen_by(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.legal_actions(seat) if state.current_player() == seat else None,
    )


@pytest.mark.parametrize("name", GAMES)
def test_passes_openspiels_own_suite(name):
    game = pyspiel.load_game(name, {"players": 2})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_looks_the_same_to_its_seat_and_plays_on(name):
    state = pyspiel.load_game(name, {"players": 3}).new_initial_state()
    rng = wayfare.Rng(1)
    while not state.is_terminal():
        if not state.is_chance_node() and rng.below(6) == 0:
            seat = rng.below(3)
            twin = state.resample_from_infostate(seat, rng.random)
            assert all_seen_by(twin, seat) == all_seen_by(state, seat)
            assert twin.history() == []
            advance(twin, rng)
            assert twin.information_state_string(seat) != state.information_state_string(seat)
        advance(state, rng)


def test_a_secret_reaches_no_rival_even_through_a_resampled_state():
    game = pyspiel.load_game("wayfare_tokaido", {"players": 2})
    one, other = (
        after(game, ["draw kinko", "draw chuubei", "draw hirotada", f"draw {secret}"])
        for secret in ("umegae", "satsuki")
    )
    assert all_seen_by(one, 0) == all_seen_by(other, 0)
    assert one.information_state_string(1) != other.information_state_string(1)
    imagined = [state.resample_from_infostate(0, lambda: 0.5) for state in (one, other)]
    assert all_seen_by(imagined[0], 1) == all_seen_by(imagined[1], 1)
    public = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    spectator = observation.make_observation(game, public)
    assert spectator.string_from(one, 1) == spectator.string_from(other, 1)


def test_an_action_that_is_a_secret_stays_out_of_a_rivals_information_state():
    setup = {"players": 3, "crossroads": True, "initiation": True}
    game = pyspiel.load_game("wayfare_tokaido", setup)
    opening = ["start 2", "start 1", "start 0", "move 2", "choose amulet"]
    one, other = (after(game, [*opening, f"take {card}"]) for card in ("health", "fortune"))
    assert all_seen_by(one, 1) == all_seen_by(other, 1)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_rival_can_tell_apart_the_hands_that_are_imagined_for_it():
    game = pyspiel.load_game("wayfare_tokaido", {"players": 2})
    state = after(game, ["draw kinko", "draw chuubei", "draw hirotada", "draw umegae"])
    rng = wayfare.Rng(0)
    worlds = [state.resample_from_infostate(0, rng.random) for _ in range(20)]
    hands = [tuple(world.engine.view(1)["tiles"]) for world in worlds]
    known = [world.information_state_string(1) for world in worlds]
    assert len(set(known)) == len(set(hands)) == len(set(zip(hands, known, strict=True))) > 1
    for world in worlds:
        world.apply_action(game.engine.parse_action("traveler kinko"))
    assert len({world.observation_string(1) for world in worlds}) == len(set(hands))


def test_the_information_state_recalls_what_the_table_no_longer_shows():
    game = pyspiel.load_game("wayfare_tokaido", {"players": 2})
    rest = ["draw chuubei", "draw hirotada", "traveler kinko", "traveler chuubei"]
    one, other = (after(game, ["draw kinko", f"draw {t}", *rest]) for t in ("umegae", "satsuki"))
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_the_information_state_recalls_a_token_that_was_put_back():
    game = pyspiel.load_game("wayfare_toko_island", {"players": 2})
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    stop = game.engine.parse_action("stop")
    turned = [state.child(face) for face in state.legal_actions()]
    put_back = [child.child(stop) for child in turned if not child.is_chance_node()]
    assert len(put_back) > 1
    assert len({str(child) for child in put_back}) == 1
    assert len({child.information_state_string(1) for child in put_back}) == len(put_back)


def test_openspiel_can_write_a_playthrough():
    text = generate_playthrough.playthrough("wayfare_toko_island(players=1)", None, seed=1)
    assert "IsTerminal() = True" in text


def test_chance_is_explicit():
    state = pyspiel.load_game("wayfare_tokaido", {"players": 3}).new_initial_state()
    outcomes = {state.action_to_string(a): chance for a, chance in state.chance_outcomes()}
    assert len(outcomes) == 10
    assert outcomes["draw kinko"] == pytest.approx(0.1)


def test_parameters_are_the_games_options():
    game = pyspiel.load_game("wayfare_toko_island(mission=kablik,players=1,token=rake)")
    assert game.engine is wayfare.load("toko-island", 1, mission="kablik", token="rake")
    assert pyspiel.load_game("wayfare_toko_island").engine.options["token"] is None
    assert pickle.loads(pickle.dumps(game)).engine is game.engine
    with pytest.raises(wayfare.OptionError, match="2 to 5 players"):
        pyspiel.load_game("wayfare_tokaido", {"players": 9})


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_can_choose(name):
    game = pyspiel.load_game(name, {"players": 2})
    state, rng = game.new_initial_state(), wayfare.Rng(2)
    while state.is_chance_node() or len(state.legal_actions()) < 2:
        advance(state, rng)
    random = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 1, 8, random_state=random)
    assert bot.step(state) in state.legal_actions()


def test_returns_are_for_the_win_or_on_request_for_the_trophy():
    paid = {}
    for seed in range(12):
        returns = []
        for reward in ("", ",reward=trophy"):
            game = pyspiel.load_game(f"wayfare_toko_island(mission=kablik,players=1{reward})")
            state, rng = game.new_initial_state(), wayfare.Rng(seed)
            while not state.is_terminal():
                advance(state, rng)
            returns += state.returns()
        paid[state.engine.view()["result"]] = returns
    assert (paid["lost"], paid["completed"], paid["trophy"]) == ([0, 0], [1, 0], [1, 1])
    with pytest.raises(wayfare.OptionError, match="reward must be one of win, trophy, not 'fame'"):
        pyspiel.load_game("wayfare_toko_island(reward=fame)")
