"""Figures as people read them, in the terminal and in the balance report."""

from collections.abc import Callable, Collection, Iterable

from wayfare.core.game import Game
from wayfare.core.info import OptionValue
from wayfare.core.strategy import Strategy
from wayfare.lab.intervals import Estimate

Style = Callable[[float], str]
STANDARD_STRATEGY = Strategy().name


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def points(score: float) -> str:
    return f"{score:z.1f}".replace("-", "−")


def signed(style: Style) -> Style:
    def with_sign(change: float) -> str:
        size = style(abs(change))
        return size if size == style(0) else ("−" if change < 0 else "+") + size

    return with_sign


def span(estimate: Estimate, style: Style = points) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    return f"{style(estimate.low).removesuffix('%')} to {style(estimate.high).removesuffix('%')}"


def with_span(estimate: Estimate | None, style: Style = points) -> str:
    if estimate is None:
        return "–"
    bounds = span(estimate, style)
    return f"{style(estimate.value)} ({bounds})" if bounds else style(estimate.value)


def score_of(opponent: str) -> str:
    return f"{opponent}'s score"


def budget(iterations: int | None, think_ms: float | None) -> str:
    if iterations is not None:
        return f"{iterations:,} iterations a decision"
    return "" if think_ms is None else f"{think_ms:,} ms a decision"


def strategy_name(strategies: Iterable[Strategy]) -> str:
    """One name for those of several set-ups: the standard one only if none is a fallback."""
    fallbacks = {strategy.name for strategy in strategies} - {STANDARD_STRATEGY}
    return ", ".join(sorted(fallbacks)) or STANDARD_STRATEGY


def fallback_note(strategy: str | None) -> str:
    if strategy in (None, STANDARD_STRATEGY):
        return ""
    return (
        f"These components get a fallback strategy ({strategy}), so a built-in bot "
        "may play them less well than the standard set."
    )


def option_text(value: OptionValue) -> str:
    """As it is typed on the command line."""
    return value if isinstance(value, str) else str(value).lower()


def set_up(game: Game, without: Collection[str] = ()) -> str:
    parts = [game.info.title, f"{game.players} player{'s' * (game.players > 1)}"]
    for name, value in game.options.items():
        if value and name not in without:
            parts.append(name if value is True else f"{name}={value}")
    if game.custom_components is not None:
        parts.append(f"custom components {game.components_id!r}")
    return ", ".join(parts)


def readable(name: str) -> str:
    if name.isdecimal():
        return f"No. {name}"
    return (name[:1].upper() + name[1:]).replace("_", " ")
