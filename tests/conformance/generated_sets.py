"""Whatever `wayfare components check` accepts must play to the end, with every bot.

Each game's tests have a generator of component files, from the smallest to the stated limits.
"""

import pickle
import random
from collections import Counter

import tomli_w

import wayfare
from wayfare.bots import LEVELS, coach
from wayfare.catalog import build, game_class
from wayfare.lab.setups import choices_for, single_changes
from wayfare.lab.trial import try_components

LOOKS_A_GAME = 4


def play_generated_sets(generate, seeds):
    """`generate(rng)` gives a file as a dict. Returns how many were "played" and "refused"."""
    outcomes = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        text = tomli_w.dumps(generate(rng))
        try:
            trial = try_components(text)
        except wayfare.ComponentError as error:
            # A trial game finds only the faults that it happens on. Reading must find them all.
            assert "trial game" not in str(error), f"seed {seed}: {error}"
            outcomes["refused"] += 1
            continue
        info = game_class(trial.game).info
        players = rng.choice(sorted({count for count, _ in single_changes(info, trial.lacks)}))
        options = {
            option.name: rng.choice(choices_for(option, players))
            for option in info.options
            if option.name not in trial.lacks
        }
        try:
            play_with_every_bot(build(trial.game, players, options, text), seed)
        except Exception as error:
            error.add_note(f"seed {seed}, {players} players, {options}")
            raise
        outcomes["played"] += 1
    return outcomes


def play_with_every_bot(game, seed):
    """The levels take turns, and now and then the state is put to each other use."""
    bots = [wayfare.make_bot(level, game, seed, iterations=2) for level in LEVELS]
    rng, state, actions = wayfare.Rng(seed), game.new_state(), []
    look_every = max(1, game.new_state().playout(wayfare.Rng(seed)) // LOOKS_A_GAME)
    state.journal, decisions = [], 0
    while not state.is_over():
        assert len(actions) < game.max_steps()
        if state.to_move() == wayfare.CHANCE:
            actions.append(state.sample_chance(rng))
        else:
            decisions += 1
            if decisions % look_every == 0:
                _look_at(state, seed)
            actions.append(rng.choice(bots).choose(state))
        state.apply(actions[-1])
    _look_at(state, seed)
    record = wayfare.Record.from_json(wayfare.Record.of(state, actions).to_json())
    assert wayfare.replay(record).scores() == state.scores()


def _look_at(state, seed):
    seat = max(0, state.to_move())
    assert pickle.loads(pickle.dumps(state.clone())).view(seat) == state.view(seat)
    assert state.describe(seat)
    observed = state.observe(seat)
    assert 0 <= min(observed) <= max(observed) <= 1
    if not state.is_over():
        advice = coach.hint(state, seed, iterations=5)
        assert state.is_legal(state.game.parse_action(advice[0].action))
        assert 0 <= advice[0].chance <= 1
