"""Expert iteration with a one-step search, from top to bottom.

At a decision, the policy proposes a few actions, and the value of the position after each picks
one. The policy then learns to rank them as the values did, and the value learns by TD(λ). A deeper
search gives better targets, but so few games that on a CPU it learns far less in the same time.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from wayfare.core.errors import OptionError
from wayfare.core.evaluator import next_choice
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan
from wayfare.kit.network.batch import Batch, secured, win_share
from wayfare.kit.network.model import Network, forward
from wayfare.kit.network.weights_file import OUTPUTS, WIN, Floats, Header, Weights
from wayfare.kit.observer import Observer

GAMES_A_JOB = 16
# A search asks what a position is worth to seats that are not moving, so some of those are shown.
ONLOOKER_SHARE = 0.25
ROWS_A_STEP = 1536
FEWEST_STEPS = 8
LOSS_WEIGHTS = {"score": 1.0, "win": 1.0, "policy": 0.25}
HIDDEN_LAYERS = ("first", "second")
MOMENTUM = 0.9
ADAM: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0}
ADAM |= {"amsgrad": False, "maximize": False}
# As multiples of the plan's learning rate.
MUON_RATE = 6.0
WEIGHT_DECAY = 0.03
BYTE = 255


# 1. Self-play. It runs in the workers, on NumPy.


@dataclass(frozen=True)
class Job:
    game: Game
    weights: Weights
    plan: TrainingPlan
    # From 0 at the start of training to 1 at its end.
    progress: float
    games: int
    seed: int


@dataclass(frozen=True)
class Samples:
    # In 255ths, which are a quarter as much to send and to keep.
    inputs: Any
    outputs: Floats
    # Rows of the policy, and their wanted shares. -1 fills up.
    actions: Any
    shares: Floats
    scores: list[float]
    wins: list[float]


@dataclass
class Row:
    """A position as one seat saw it. At a decision, the rest is filled in."""

    table: int
    seat: int
    secured: tuple[float, float]
    outcome: Floats | None = None
    actions: list[int] = field(default_factory=list)
    shares: Floats | None = None
    # What the action that was played is thought to have cost, beside the best one.
    regret: Floats | None = None


def between(figures: tuple[float, float], progress: float) -> float:
    return figures[0] + progress * (figures[1] - figures[0])


def weak_start(game: Game, strategy: Strategy, rng: Rng) -> State:
    """Any moment of a game between beginners."""
    state, moments = game.new_state(), []
    while next_choice(state, strategy, rng):
        moments.append(state.clone())
        state.step(strategy.beginner_action(state.resample(state.to_move(), rng), rng))
    return rng.choice(moments or [state])


def self_play(job: Job) -> Samples:
    game, plan, width = job.game, job.plan, job.plan.width
    network, strategy = Network(game, job.weights), game.general_strategy()
    batch, seen = Batch(network), Observer(game, network.layout)
    rng, noise = Rng(job.seed), np.random.default_rng(job.seed)
    temperature = between(plan.temperature, job.progress)
    whole = job.games - int(plan.weak_starts * job.games)
    states = [game.new_state() for _ in range(whole)]
    states += [weak_start(game, strategy, rng) for _ in range(job.games - whole)]
    rows: list[Row] = []

    def note(table: int, seat: int) -> Row:
        seen.add(states[table], seat)
        rows.append(Row(table, seat, secured(states[table], seat)))
        return rows[-1]

    choices = {table: next_choice(state, strategy, rng) for table, state in enumerate(states)}
    while choices := {table: actions for table, actions in choices.items() if actions}:
        for table in choices:
            batch.add(states[table], states[table].to_move())
        hidden, outcomes = batch.run()

        decisions, tries = [], []
        for at, (table, actions) in enumerate(choices.items()):
            state = states[table]
            seat = state.to_move()
            if (onlooker := rng.below(game.players)) != seat and rng.random() < ONLOOKER_SHARE:
                note(table, onlooker)
            row = note(table, seat)
            row.outcome, row.actions = outcomes[at], actions.copy()
            if len(actions) > width:
                # Gumbel noise makes the best few a draw from the policy without replacement.
                logits = network.logits(hidden[at], actions) + noise.gumbel(size=len(actions))
                row.actions = [actions[index] for index in np.argsort(-logits)[:width].tolist()]
            # Trying an action must not show the seat a secret, so it is tried in imagined deals.
            deals = [state]
            if strategy.has_secrets(state):
                count = plan.deals if any(map(state.reveals, row.actions)) else 1
                deals = [state.resample(seat, rng) for _ in range(count)]
            for action in row.actions:
                tries.append(len(deals))
                for deal in deals:
                    after = deal.clone()
                    after.step(action)
                    batch.add(after, seat)
            decisions.append(row)

        tried = np.arange(width) < np.array([len(row.actions) for row in decisions])[:, None]
        values = np.full(tried.shape, -np.inf, np.float32)
        outcomes = np.zeros((*tried.shape, OUTPUTS), np.float32)
        counts = np.array(tries)
        outcomes[tried] = (
            np.add.reduceat(batch.run()[1], counts.cumsum() - counts) / counts[:, None]
        )
        values[tried] = network.values(outcomes[tried])
        shares = np.exp((values - values.max(1, keepdims=True)) / plan.policy_temperature)
        shares /= shares.sum(1, keepdims=True)
        heat = np.where(noise.random((len(values), 1)) < plan.blunders, 1e6, temperature)
        picks = np.argmax(values + heat * noise.gumbel(size=values.shape), axis=1)
        each = np.arange(len(values))
        regrets = outcomes[each, values.argmax(1)] - outcomes[each, picks]

        for row, wanted, regret, pick in zip(decisions, shares, regrets, picks, strict=True):
            state, action = states[row.table], row.actions[pick]
            row.shares, row.regret = wanted, regret
            # One action that is no candidate gets no share, so that the policy needs no such help.
            if len(legal := state.legal_actions()) > len(choices[row.table]):
                row.actions.append(rng.choice(sorted({*legal} - {*choices[row.table]})))
            state.step(action)
            if state.to_move() != row.seat or len(strategy.candidates(state)) == 1:
                note(row.table, row.seat)
            choices[row.table] = next_choice(state, strategy, rng)

    return _samples(job, states, whole, rows, seen.flush())


def _samples(
    job: Job, states: list[State], whole: int, rows: list[Row], observations: Floats
) -> Samples:
    """Works back from each game's end to what every row should have said.

    The scores and wins are those of the first `whole` games, which had no weak start.
    """
    header, width, seats = job.weights.header, job.plan.width, range(job.game.players)
    trace = between(job.plan.trace, job.progress)
    ends = [[(*secured(state, seat), win_share(state, seat)) for seat in seats] for state in states]
    returns = np.array(ends, np.float32)
    scores, wins = returns[:whole, :, 0].mean(1).tolist(), returns[:whole, :, WIN].mean(1).tolist()
    outputs = np.empty((len(rows), OUTPUTS), np.float32)
    actions = np.full((len(rows), width + 1), -1)
    shares = np.zeros((len(rows), width + 1), np.float32)
    for at, row in reversed(list(enumerate(rows))):
        later = returns[row.table, row.seat]
        if row.regret is not None:
            # The value is of the best play, so what exploring cost is forgiven.
            later += row.regret
        outputs[at] = later
        if row.outcome is not None:
            later += (1 - trace) * (row.outcome - later)
            actions[at, : len(row.actions)] = row.actions
            shares[at, :width] = row.shares
    outputs[:, WIN] = outputs[:, WIN].clip(0, 1)
    outputs[:, :WIN] -= np.reshape([row.secured for row in rows], (len(rows), WIN))
    outputs[:, :WIN] /= header.unit

    if not 0 <= observations.min(initial=0) <= observations.max(initial=0) <= 1:
        raise OptionError(f"{job.game.info.title}'s observations must be numbers from 0 to 1.")
    inputs = np.zeros((len(rows), header.shapes()["first"][0]), np.uint8)
    inputs[:, header.columns(job.game)] = (observations * BYTE + 0.5).astype(np.uint8)
    actions = np.append(header.action_rows(job.game), -1).astype(np.int32)[actions]
    return Samples(inputs, outputs, actions, shares, scores, wins)


# 2. Learning. It runs in the main process, on PyTorch, which the workers do not need.


def untrained(header: Header, seed: int) -> Weights:
    """He's scale for the hidden layers. The outputs start at zero: no opinion."""
    noise = np.random.default_rng(Rng(seed).word())
    arrays = {name: np.zeros(shape, np.float32) for name, shape in header.shapes().items()}
    for name in ("first", "second"):
        arrays[name] += noise.normal(0, (2 / len(arrays[name])) ** 0.5, arrays[name].shape)
    return Weights(header, arrays)


def orthogonal(matrix: Any) -> Any:
    """The same directions at about equal strength, by Newton and Schulz's iteration.

    PyTorch's own Muon does this in bfloat16, which most CPUs only emulate.
    """
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return matrix


class Learner:
    def __init__(self, weights: Weights, device: str) -> None:
        import torch

        self.header, self.device = weights.header, device
        self.parameters = {
            name: torch.tensor(array, device=device, requires_grad=True)
            for name, array in weights.arrays.items()
        }
        self.average = {name: tensor.detach().clone() for name, tensor in self.parameters.items()}
        self.momentum = {name: torch.zeros_like(tensor) for name, tensor in self.average.items()}
        others = [name for name in self.average if name not in HIDDEN_LAYERS]
        self.variance = {name: torch.zeros_like(self.average[name]) for name in others}
        self.steps = {name: torch.zeros(()) for name in others}

    def weights(self) -> Weights:
        arrays = {name: tensor.cpu().numpy().copy() for name, tensor in self.average.items()}
        return Weights(self.header, arrays)

    def state(self) -> dict[str, Any]:
        """All that it takes to go on, as plain arrays."""
        return {name: tensor.detach().cpu().numpy() for name, tensor in self._tensors().items()}

    def restore(self, state: dict[str, Any], games: int) -> None:
        self.header = self.header.model_copy(update={"games": games})
        for name, tensor in self._tensors().items():
            tensor.detach().copy_(tensor.new_tensor(state[name]))

    def _tensors(self) -> dict[str, Any]:
        groups = {"now": self.parameters, "average": self.average, "momentum": self.momentum}
        groups |= {"variance": self.variance, "steps": self.steps}
        return {f"{group}.{key}": one for group in groups for key, one in groups[group].items()}

    def learn(self, samples: list[Samples], rate: float, seed: int) -> dict[str, float]:
        """One pass in random order. Returns the mean losses."""
        import torch

        data = [
            torch.from_numpy(np.concatenate([getattr(part, name) for part in samples]))
            for name in ("inputs", "outputs", "actions", "shares")
        ]
        data = [tensor.to(self.device) for tensor in data]
        order = torch.from_numpy(np.random.default_rng(seed).permutation(len(data[0])))
        count = min(len(order), max(FEWEST_STEPS, len(order) // ROWS_A_STEP))
        steps = order.to(self.device).tensor_split(count) if count else []
        totals = dict.fromkeys(LOSS_WEIGHTS, 0.0)
        for rows in steps:
            losses = self._losses(*(tensor.index_select(0, rows) for tensor in data))
            total: Any = sum(LOSS_WEIGHTS[name] * loss for name, loss in losses.items())
            total.backward()
            with torch.no_grad():
                self._step(rate)
                # The weights that play are a running mean, which takes out the last steps' jitter.
                for name, average in self.average.items():
                    average.lerp_(self.parameters[name], min(1, 2 / count))
            for name, loss in losses.items():
                totals[name] += loss.detach() / len(steps)
        return {name: float(total) for name, total in totals.items()}

    def _step(self, rate: float) -> None:
        """Muon for the hidden layers, and Adam for the rest."""
        # The function, since the class imports PyTorch's compiler, which takes seconds.
        from torch.optim.adam import adam

        tensors = [self.parameters[name] for name in self.variance]
        adam(
            tensors,
            [tensor.grad for tensor in tensors],
            [self.momentum[name] for name in self.variance],
            [*self.variance.values()],
            [],
            [*self.steps.values()],
            lr=rate,
            **ADAM,
        )
        for name in HIDDEN_LAYERS:
            layer, momentum = self.parameters[name], self.momentum[name]
            momentum.lerp_(layer.grad, 1 - MOMENTUM)
            layer.mul_(1 - rate * WEIGHT_DECAY)
            layer.sub_(orthogonal(layer.grad.lerp(momentum, MOMENTUM)), alpha=rate * MUON_RATE)
        for tensor in self.parameters.values():
            tensor.grad = None

    def _losses(self, inputs: Any, wanted: Any, actions: Any, shares: Any) -> dict[str, Any]:
        import torch
        from torch.nn import functional

        hidden, outputs = forward(self.parameters, inputs.float().div_(BYTE))
        # Only the actions that were tried are ranked, which spares a softmax over them all.
        rows, places = torch.nonzero(actions >= 0, as_tuple=True)
        tried = actions[rows, places]
        logits = self.parameters["policy"].index_select(0, tried) * hidden.index_select(0, rows)
        logits = logits.sum(1) + self.parameters["policy_bias"].index_select(0, tried)
        table = torch.full_like(shares, -1e4).index_put((rows, places), logits)
        return {
            "score": functional.mse_loss(outputs[:, :WIN], wanted[:, :WIN]),
            "win": functional.binary_cross_entropy_with_logits(outputs[:, WIN], wanted[:, WIN]),
            "policy": functional.cross_entropy(table, shares),
        }


# 3. A generation: play, and then learn.


def generation(
    learner: Learner,
    games: list[Game],
    plan: TrainingPlan,
    played: int,
    seed: int,
    play: Callable[[list[Job]], Iterable[Samples]],
) -> dict[str, float]:
    """Returns a point of the learning curve. The same seed gives the same, on any pool."""
    weights, age, progress = learner.weights(), learner.header.games, played / plan.games
    # Early on the network changes fast, and old games soon have nothing to teach it.
    count = min(plan.games_a_generation, GAMES_A_JOB * (2 + age // 500), plan.games - played)
    jobs = [
        Job(
            games[first // GAMES_A_JOB % len(games)],
            weights,
            plan,
            progress,
            min(GAMES_A_JOB, played + count - first),
            Rng(seed << 64 | age << 32 | first).word(),
        )
        for first in range(played, played + count, GAMES_A_JOB)
    ]
    samples = list(play(jobs))
    if played == 0 and not any(len(part.inputs) for part in samples):
        raise OptionError(f"{games[0].info.title} ends before any seat has a choice.")
    losses = learner.learn(samples, between(plan.learning_rate, progress), jobs[0].seed)
    learner.header = learner.header.model_copy(update={"games": age + count})
    return {
        "games": played + count,
        "mean_score": float(np.mean([score for part in samples for score in part.scores])),
        "win_share": float(np.mean([share for part in samples for share in part.wins])),
        **{f"{name}_loss": loss for name, loss in losses.items()},
    }
