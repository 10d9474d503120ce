import copy
import io
import itertools
import pickle

import numpy as np
import pytest

import wayfare
from wayfare.kit.network.batch import Batch
from wayfare.kit.network.model import forward
from wayfare.kit.network.weights_file import load_weights, pack
from wayfare.kit.observer import Observer
from wayfare.lab.setups import choices_for

LEARNED = ("tokaido", "darwins-journey")


def positions(game, every=9):
    state, rng = game.new_state(), wayfare.Rng(1)
    for step in itertools.count():
        if step % every == 0 or state.is_over():
            yield state.clone()
        if state.is_over():
            return
        state.apply(state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng))


def shipped(name):
    return wayfare.load(name).strategy().weights


@pytest.mark.parametrize("name", LEARNED)
def test_the_shipped_weights_are_small_and_fit_every_set_up(name):
    assert shipped(name).stat().st_size < 5_000_000
    header, info = load_weights(shipped(name)).header, wayfare.load(name).info
    for players in range(info.min_players, info.max_players + 1):
        for values in itertools.product(*(choices_for(one, players) for one in info.options)):
            options = {one.name: value for one, value in zip(info.options, values, strict=True)}
            game = wayfare.load(name, players, **options)
            assert header.misfit(game) is None
            assert header.action_rows(game).min() >= 0


@pytest.mark.parametrize("name", LEARNED)
def test_a_network_cut_to_a_set_up_agrees_with_the_whole_one(name):
    game, weights = wayfare.load(name, 2), load_weights(shipped(name))
    observer = Observer(game, "features")
    for state in positions(game):
        observer.add(state, 1)
    rows = observer.flush()
    whole = np.zeros((len(rows), len(weights.arrays["first"])), np.float32)
    whole[:, weights.header.columns(game)] = rows
    wanted = forward(weights.arrays, whole)[1][:, 0] * weights.header.unit
    assert wayfare.Network(game, weights).run(rows)[1][:, 0] == pytest.approx(wanted, abs=1)
    assert wanted.max() > 40


@pytest.mark.parametrize("name", LEARNED)
def test_a_result_is_exactly_the_same_in_any_batch_and_at_the_end_is_the_score(name):
    game = wayfare.load(name)
    batch, states, alone = Batch(game.strategy().network()), list(positions(game)), []
    for state in states:
        batch.add(state, 0)
        alone += batch.run()[1].tolist()
    for state in states:
        batch.add(state, 0)
    assert batch.run()[1].tolist() == alone
    own, *others = states[-1].scores()
    assert alone[-1] == [own, sum(others) / len(others), float(states[-1].winners() == [0])]


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copied_strategy_keeps_its_settings_and_a_shipped_one_leaves_its_weights(copier):
    game = wayfare.load("tokaido")
    state = next(one for one in positions(game) if one.to_move() >= 0)
    strategy, actions = game.strategy(), state.legal_actions()
    usual = strategy.priors(state, actions)
    strategy.uniform_share = 0.5
    assert copier(strategy).priors(state, actions) == strategy.priors(state, actions) != usual
    assert len(pickle.dumps(strategy)) < 5000


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (wayfare.load("toko-island"), "they are for tokaido, not toko-island"),
        (wayfare.load("tokaido", 2), "not trained on the features layout of .*players=2"),
    ],
)
def test_weights_say_what_they_do_not_fit(game, message, tmp_path):
    weights = load_weights(shipped("tokaido"))
    header = weights.header.model_copy(update={"fits": []})
    (tmp_path / "w.npz").write_bytes(pack(header.model_dump_json(), weights.arrays))
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.make_bot(f"network,weights={tmp_path / 'w.npz'}", game)


def pickled():
    file = io.BytesIO()
    np.savez(file, header=np.array([{"code": "that must not run"}]))
    return file.getvalue()


def changed(**arrays):
    weights = load_weights(shipped("tokaido"))
    return pack(weights.header.model_dump_json(), weights.arrays | arrays)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b"", "not a whole file"),
        (lambda: shipped("tokaido").read_bytes()[:5000], "not a whole file"),
        (pickled, "not a whole file"),
        (lambda: pack('{"format": 2}', {}), "no weights that this release reads: format"),
        (lambda: changed(value_bias=np.zeros(4)), r"value_bias must be .* shape \(3,\)"),
        (lambda: changed(value_bias=np.full(3, np.nan)), "value_bias must be an array of numbers"),
    ],
)
def test_a_damaged_file_is_refused(data, message, tmp_path):
    (tmp_path / "w.npz").write_bytes(data())
    with pytest.raises(wayfare.OptionError, match=message):
        load_weights(tmp_path / "w.npz")
