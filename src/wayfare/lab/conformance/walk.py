"""The seeded game that each check plays, and how it reports a fault."""

from collections.abc import Iterator

from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State
from wayfare.workers.pickling import canonical

# Secrets are thickest in set-up, so the costly checks look at every early step and a few later.
EARLY_STEPS = 30


def fingerprint(state: State) -> bytes:
    """Equal for equal states, whichever of their parts they share."""
    return canonical(state.clone())


def expect(holds: bool, state: State, fault: str) -> None:
    if not holds:
        raise AssertionError(f"{fault}\nin {state.game!r}\n{state}")


def random_step(state: State, rng: Rng) -> int:
    if state.to_move() == CHANCE:
        return state.sample_chance(rng)
    return rng.choice(state.legal_actions())


def walk(game: Game, seed: int, every: int = 1) -> Iterator[tuple[State, list[int]]]:
    """Positions of a random game, the last included, each with the actions that led to it."""
    rng = Rng(seed)
    state = game.new_state()
    actions: list[int] = []
    while not state.is_over():
        expect(len(actions) < game.max_steps(), state, "The game runs past max_steps().")
        if rng.below(every if len(actions) >= EARLY_STEPS else min(every, 3)) == 0:
            yield state, actions
        actions.append(random_step(state, rng))
        state.apply(actions[-1])
    yield state, actions
