"""What each seat is called, on a screen and in a record."""

from functools import lru_cache
from itertools import chain, count

from wayfare.core.names import distinct_names, unlike
from wayfare.server.store.rows import Seating

BOT_NAMES = [
    "Pixel",
    "Bolt",
    "Gizmo",
    "Cog",
    "Widget",
    "Rivet",
    "Dynamo",
    "Sprocket",
    "Chip",
    "Gauge",
]


def seat_names(seating: Seating) -> list[str | None]:
    """A person's, or else a bot's. A free seat has none."""
    return _shown(tuple((one.name, one.is_bot, one.bot_name) for one in seating.seats))


def record_names(seating: Seating) -> list[str]:
    return distinct_names([name or "" for name in seat_names(seating)])


@lru_cache(maxsize=2048)
def _shown(stored: tuple[tuple[str | None, bool, str | None], ...]) -> list[str | None]:
    # A table that an older Wayfare stored may hold names that are alike, or show nothing.
    taken = distinct_names([name for name, _, _ in stored if name is not None])
    people = iter(list(taken))
    shown: list[str | None] = []
    for seat, (name, is_bot, inherited) in enumerate(stored):
        if name is not None:
            shown.append(next(people))
        elif is_bot:
            own = map(_bot_name, count(seat, len(stored)))
            choices = chain([inherited] if inherited else [], own)
            taken.append(next(choice for choice in choices if unlike(choice, taken) == choice))
            shown.append(taken[-1])
        else:
            shown.append(None)
    return shown


def _bot_name(number: int) -> str:
    return BOT_NAMES[number] if number < len(BOT_NAMES) else f"Bot {number + 1}"
