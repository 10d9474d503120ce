"""A trial plays a move in a fresh deal, plays on, and estimates the end. Each kind of evaluator
has its own way to play on."""

from wayfare.bots.coach.trials.base import Trials
from wayfare.bots.coach.trials.network import NetworkTrials
from wayfare.bots.coach.trials.odds import OddsTrials
from wayfare.bots.coach.trials.tree import TreeTrials
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.kit.network.strategy import NetworkStrategy

__all__ = ["Trials", "trials_at"]


def trials_at(state: State) -> Trials:
    advisor = Game.of(state).strategy().advisor()
    if advisor.evaluator.exact_odds:
        return OddsTrials(state, advisor)
    is_learned = isinstance(advisor.evaluator, NetworkStrategy)
    return (NetworkTrials if is_learned else TreeTrials)(state, advisor)
