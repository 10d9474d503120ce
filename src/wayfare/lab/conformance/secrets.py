"""Checks that no seat, spectator or bot learns what it has not seen."""

from wayfare.bots import LEVELS, make_bot
from wayfare.core.events import Event
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.lab.conformance.walk import expect, fingerprint, random_step, walk

BOT_ITERATIONS = 4
EXPLAINED_ACTIONS = 3


def _seen(state: State, seat: int) -> dict[str, object]:
    """By the call that shows it."""
    choices = state.legal_actions() if state.to_move() == seat else []
    return {
        f"view({seat})": state.view(seat),
        "view(None)": state.view(None),
        f"describe({seat})": state.describe(seat),
        f"observe({seat})": state.observe(seat),
        f"features({seat})": state.features(seat),
        "secured_scores()": state.secured_scores(),
        "to_move()": state.to_move(),
        "scores()": state.scores(),
        "opponent_score()": state.opponent_score(),
        "legal_actions()": choices,
        "explain()": [state.explain(action) for action in choices[:EXPLAINED_ACTIONS]],
    }


def _expect_same_look(state: State, twin: State, seat: int, fault: str) -> None:
    seen, other = _seen(state, seat), _seen(twin, seat)
    for call, shown in seen.items():
        if shown != other[call]:
            both = f"{call} is\n{shown}\nin one game, and in the other\n{other[call]}"
            expect(False, state, f"{fault}: {both}")


def _witness(state: State, action: int, seat: int) -> object:
    """Applies the action, and returns all that the seat gets to see of it."""
    state.journal = []
    state.apply(action)
    return [event.seen_by(seat) for event in state.journal], state.view(seat)


def _expect_same_deal(state: State, twin: State, seat: int) -> None:
    same = fingerprint(state.resample(seat, Rng(1))) == fingerprint(twin.resample(seat, Rng(1)))
    expect(same, state, f"Seat {seat}'s resample depends on what it has not seen.")


def _after(state: State, action: int) -> tuple[State, list[Event]]:
    after, events = state.clone(), list[Event]()
    after.journal = events
    after.apply(action)
    return after, events


def confided_steps_stay_secret(game: Game, seed: int) -> None:
    """Takes a step that has a private event in other ways, and looks at each from another seat."""
    gives_it_away = []
    for state, _ in walk(game, seed):
        legal = state.legal_actions()
        if len(legal) < 2 or not any(event.private for event in _after(state, legal[0])[1]):
            continue
        forks = [_after(state, action) for action in legal]
        if state.to_move() == CHANCE and len(forks) > 2:
            publics = {str([event.public for event in events]) for _, events in forks}
            gives_it_away.append(len(publics) == len(forks))
        (one, told), (other, retold) = forks[:2]
        for seat in set(range(game.players)) - {state.to_move()}:
            if [event.seen_by(seat) for event in told] == [event.seen_by(seat) for event in retold]:
                _expect_same_look(one, other, seat, f"Seat {seat} is shown another's secret")
                _expect_same_deal(one, other, seat)
    if gives_it_away:
        expect(not all(gives_it_away), state, "A private draw's public event tells the draw.")


def resampled_games_look_the_same(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in walk(game, seed, every=10):
        seat = state.to_move() if state.to_move() >= 0 and rng.below(2) else rng.below(game.players)
        twin = state.resample(seat, rng)
        fault = f"Seat {seat} is shown a secret, or a resample changes what it has seen"
        _expect_same_look(state, twin, seat, fault)
        expect(twin.pieces() == state.pieces(), state, "A resample changed the pieces.")
        _expect_same_deal(state, twin, seat)
        if state.to_move() == seat:
            action = rng.choice(state.legal_actions())
            same = _witness(state.clone(), action, seat) == _witness(twin.clone(), action, seat)
            expect(same or state.reveals(action), state, "A step shows a secret but is not marked.")
        twin.resample(rng.below(game.players), rng).playout(rng)


def unseen_steps_leave_no_trace(game: Game, seed: int) -> None:
    """Forks the game at one step, and follows both for as long as a seat cannot tell them apart."""
    rng = Rng(seed)
    *_, (_, history) = walk(game, seed)
    for state, actions in walk(game, seed, every=4):
        seat = rng.below(game.players)
        if state.to_move() in (seat, NOBODY):
            continue
        real, fork = state.clone(), state.clone()
        other = random_step(state, rng)
        if other == history[len(actions)]:
            continue
        for step in range(len(actions), len(history)):
            action = other if step == len(actions) else history[step]
            if not fork.is_legal(action):
                break
            if _witness(real, history[step], seat) != _witness(fork, action, seat):
                break
            if (step - len(actions)) % 25 == 0:
                _expect_same_look(real, fork, seat, f"Seat {seat} can tell two games apart")
                _expect_same_deal(real, fork, seat)


def bots_play_legally_and_blind(game: Game, seed: int) -> None:
    rng = Rng(seed)
    for state, _ in walk(game, seed, every=40):
        if state.to_move() < 0:
            continue
        before = fingerprint(state)
        twin = state.resample(state.to_move(), rng)
        for level in LEVELS:
            real, imagined = (
                make_bot(level, game, seed, iterations=BOT_ITERATIONS).choose(position)
                for position in (state, twin)
            )
            expect(state.is_legal(real), state, f"The {level} bot chose an illegal action.")
            expect(real == imagined, state, f"The {level} bot used a secret.")
        expect(fingerprint(state) == before, state, "A bot changed the state.")
