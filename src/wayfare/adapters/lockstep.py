"""The compiled loop inside `VectorEnv`: many games, each of which takes one action a step."""

from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from wayfare.adapters.episode import Episode
from wayfare.core.errors import IllegalAction, OptionError
from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.kit.observer import Observer

MOST_GAMES_WITHOUT_CHOICE: Final = 1000


@final
class Lockstep:
    """`start` and `step` return the fields of a `Batch`, in order."""

    def __init__(self, observer: Observer, reward: str, skip_forced: bool) -> None:
        self.episodes: list[Episode] = []
        self._observer = observer
        self._reward = reward
        self._skip_forced = skip_forced

    def __reduce__(self) -> Recipe:
        return by_fields(self, self._observer, self._reward, self._skip_forced)

    def start(self, rngs: list[Rng]) -> list[Any]:
        self._observer.clear()
        self.episodes = [self._new_episode(rng) for rng in rngs]
        return self._batch(vec[float]([0.0] * (len(rngs) * self._observer.game.players)), {})

    def step(self, actions: list[i64]) -> list[Any]:
        self._check(actions)
        # An interrupted step may have left rows behind.
        self._observer.clear()
        players = self._observer.game.players
        rewards = vec[float]([0.0] * (len(actions) * players))
        finished: dict[int, State] = {}
        for row in range(len(actions)):
            episode = self.episodes[row]
            episode.step(actions[row])
            legal = self._play_to_choice(episode)
            if episode.may_owe():
                for seat, reward in enumerate(episode.collect_rewards()):
                    rewards[row * players + seat] = reward
            if legal:
                self._note(episode.state, legal)
            else:
                finished[row] = episode.state
                self.episodes[row] = self._new_episode(episode.rng)
        return self._batch(rewards, finished)

    def _check(self, actions: list[i64]) -> None:
        limit = self._observer.game.num_actions
        for row in range(len(actions)):
            state, action = self.episodes[row].state, actions[row]
            if not (0 <= action < limit and state.is_legal(action)):
                raise _refusal(state, row, action)

    def _new_episode(self, rng: Rng) -> Episode:
        """The next game that comes to a choice, noted for the batch."""
        for _ in range(MOST_GAMES_WITHOUT_CHOICE):
            episode = Episode(self._observer.game, rng, self._reward)
            legal = self._play_to_choice(episode)
            if legal:
                self._note(episode.state, legal)
                return episode
        raise OptionError(f"{self._observer.game.info.title} ends before any seat has a choice.")

    def _play_to_choice(self, episode: Episode) -> list[int]:
        """Returns the legal actions there, which are none if the game is over."""
        legal = episode.state.legal_actions()
        while self._skip_forced and len(legal) == 1:
            episode.step(legal[0])
            legal = episode.state.legal_actions()
        return legal

    def _note(self, state: State, legal: list[int]) -> None:
        self._observer.add(state, state.to_move())
        self._observer.add_mask(legal)

    def _batch(self, rewards: vec[float], finished: dict[int, State]) -> list[Any]:
        seats = vec[i64]([episode.state.to_move() for episode in self.episodes])
        done = np.zeros(len(seats), np.bool_)
        for row in finished:
            done[row] = True
        return [
            self._observer.flush(),
            self._observer.flush_masks(),
            np.frombuffer(memoryview(seats), np.int64).copy(),
            np.frombuffer(memoryview(rewards), np.float64)
            .astype(np.float32)
            .reshape(len(seats), -1),
            done,
            finished,
        ]


def _refusal(state: State, row: i64, action: i64) -> IllegalAction:
    try:
        state.clone().apply(action)
    except IllegalAction as error:
        return IllegalAction(f"actions[{row}]: {error} No game was stepped.")
    return IllegalAction(f"actions[{row}] is no seat's action. No game was stepped.")
