"""Thinking budgets that do not depend on the machine."""

from wayfare.core.strategy import Strategy

EXPERT_TIMES_NORMAL = 10


def repeatable_iterations(bot: str, strategy: Strategy) -> int | None:
    """Iterations to replace the clock of the one built-in bot that uses it by default."""
    if bot != "expert":
        return None
    return EXPERT_TIMES_NORMAL * strategy.normal_iterations
