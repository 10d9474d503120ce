"""Checks a component file: loads it in every set-up, and plays each to the end at random."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wayfare.catalog import build, game_class, game_names
from wayfare.core.errors import ComponentError
from wayfare.core.game import Game
from wayfare.core.info import OptionValue
from wayfare.core.record import MAX_STEPS
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.kit.component_file import parse_components
from wayfare.lab.setups import single_changes
from wayfare.lab.wording import strategy_name

GAMES_PER_SETUP = 3


@dataclass(frozen=True)
class Difference:
    """None stands for a key that one of the files lacks."""

    key: str
    standard: object
    yours: object


@dataclass(frozen=True)
class Trial:
    game: str
    id: str
    setups: int
    games: int
    differences: list[Difference]
    # What the built-in bots would play the set with.
    strategy: str
    # The options whose tables it does not have, and which it therefore cannot play.
    lacks: list[str]


def try_components(text: str) -> Trial:
    """Raises `ComponentError` for a file that is wrong, or that a game cannot be finished with."""
    data = parse_components(text)
    name = data.get("game")
    if not isinstance(name, str) or name not in game_names():
        found = "this key is missing" if name is None else f"found {str(name)[:80]!r}"
        raise ComponentError(f"game: expected one of {', '.join(game_names())}; {found}.")
    kind = game_class(name)
    lacks = [one.name for one in kind.info.options if one.expansion and one.name not in data]
    standard = parse_components(kind.standard_components())
    standard = {key: value for key, value in standard.items() if key not in lacks}
    with _explained(""):
        usual = build(name, None, {}, text)
    setups = list(single_changes(kind.info, without=lacks))
    # Limits are tightest with the most players, so ask there before any game is played.
    with _explained(_with(kind.info.max_players, {})):
        build(name, kind.info.max_players, {}, text)
    strategies = {}
    for players, options in setups:
        with _explained(_with(players, options)):
            game = build(name, players, options, text)
            strategy = game.strategy()
            strategies[strategy.name] = strategy
            for seed in range(GAMES_PER_SETUP):
                _play_through(game, Rng(seed))
    return Trial(
        game=name,
        id=usual.components_id,
        setups=len(setups),
        games=len(setups) * GAMES_PER_SETUP,
        differences=list(_differences("", standard, data)),
        strategy=strategy_name(strategies.values()),
        lacks=lacks,
    )


def _with(players: int, options: dict[str, OptionValue]) -> str:
    chosen = "".join(f", {key}={value}" for key, value in options.items())
    return f"With players={players}{chosen}: "


@contextmanager
def _explained(where: str) -> Iterator[None]:
    try:
        yield
    except ComponentError as error:
        raise ComponentError(f"{where}{error}") from None
    except Exception as error:
        raise ComponentError(
            f"{where}a trial game failed, as the rules cannot play this set "
            f"({type(error).__name__}: {error})."
        ) from error


def _play_through(game: Game, rng: Rng) -> None:
    state = game.new_state()
    for step in range(1, min(game.max_steps(), MAX_STEPS) + 2):
        if state.is_over():
            return
        if not state.legal_actions():
            raise ComponentError(f"a trial game had no possible action or draw at step {step}.")
        is_draw = state.to_move() == CHANCE
        state.apply(state.sample_chance(rng) if is_draw else state.random_action(rng))
    raise ComponentError(f"a trial game had not ended after {step - 1:,} steps.")


def _differences(key: str, standard: object, yours: object) -> Iterator[Difference]:
    if isinstance(standard, dict) and isinstance(yours, dict):
        for name in standard | yours:
            inner = f"{key}.{name}" if key else name
            yield from _differences(inner, standard.get(name), yours.get(name))
    elif isinstance(standard, list) and isinstance(yours, list) and len(standard) == len(yours):
        for index, pair in enumerate(zip(standard, yours, strict=True)):
            yield from _differences(f"{key}[{index}]", *pair)
    elif standard != yours:
        yield Difference(key, standard, yours)
