"""A bot for any game: it tries each action, lets easy bots finish the game, and keeps the best.

wayfare arena tokaido examples/rollout_bot.py:Rollouts easy --players 4
wayfare arena tokaido examples/rollout_bot.py:Rollouts,rollouts=30 normal
wayfare serve --bot examples/rollout_bot.py:Rollouts
"""

import wayfare


class Rollouts:
    """Each round plays out the better half of the actions that are left, until one remains."""

    def __init__(self, game, seed, rollouts=120):
        self.rng = wayfare.Rng(seed)
        self.strategy = game.strategy()
        self.rollouts = rollouts

    def choose(self, state):
        actions = state.legal_actions()
        totals = dict.fromkeys(actions, 0.0)
        rounds = (len(actions) - 1).bit_length()
        while len(actions) > 1:
            for _ in range(max(1, self.rollouts // (rounds * len(actions)))):
                # Every action meets the same guess at the hidden cards, and the same luck.
                world, luck = state.resample(state.to_move(), self.rng), self.rng.word()
                for action in actions:
                    totals[action] += self.result(world.clone(), action, wayfare.Rng(luck))
            actions = sorted(actions, key=totals.get, reverse=True)[: (len(actions) + 1) // 2]
        return actions[0]

    def result(self, state, action, rng):
        seat = state.to_move()
        state.apply(action)
        while not state.is_over():
            if state.to_move() == wayfare.CHANCE:
                state.apply(state.sample_chance(rng))
            else:
                state.apply(self.strategy.beginner_action(state, rng))
        scores = state.scores()
        if state.game.info.cooperative:
            return scores[seat] + 100 * (seat in state.trophy_winners())
        return scores[seat] - sum(scores) / len(scores)
