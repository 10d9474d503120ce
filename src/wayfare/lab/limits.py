"""A run's defaults and limits, apart so that `--help` need not import the rest."""

from wayfare.core.errors import OptionError

DEFAULT_GAMES = 120
MAX_GAMES = 10_000_000
DEFAULT_TIMEOUT = 10.0
MAX_TIMEOUT = 86_400.0
MAX_BOTS = 16
MAX_WORKERS = 1024


def check_timeout(timeout: float) -> None:
    if not 0 < timeout <= MAX_TIMEOUT:
        raise OptionError(f"timeout must be above 0 and at most {MAX_TIMEOUT:,.0f}, not {timeout}.")
