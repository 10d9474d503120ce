"""What is known of a game before it is set up: its name, seats and options."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral

from wayfare.core.errors import OptionError

OptionValue = bool | int | str | None


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    default: OptionValue = False
    choices: tuple[OptionValue, ...] = (False, True)
    # The id of the released set with the tables that it needs. They go under the option's name.
    expansion: str | None = None
    # True if it picks the opponent of a one-player game. Its first choice, None, is for the others.
    solo: bool = False


@dataclass(frozen=True)
class Reference:
    """People's results with one set-up, which a balance report shows beside the bots'."""

    source: str
    players: int
    options: dict[str, OptionValue]
    mean_score: float
    # A category of `State.traits`, and the win share of each of its names.
    category: str
    win_shares: dict[str, float]


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    summary: str
    designers: str
    min_players: int
    max_players: int
    default_players: int
    options: tuple[Option, ...] = ()
    cooperative: bool = False
    rules_version: int = 1
    reference: Reference | None = None
    # True if only some wins earn a trophy, which is then what bots aim for and reports count.
    trophies: bool = False
    # The switch without which there are no hints, if a hint would do the player's remembering.
    hints_need: str | None = None
    # What to call the opponent whose points `State.opponent_score` gives.
    opponent: str = "The game"

    def checked_setup(
        self, players: object, options: Mapping[str, object]
    ) -> tuple[int, dict[str, OptionValue]]:
        """The player count and every option's value, which must suit each other."""
        values = self.checked_options(options)
        solo = [option for option in self.options if option.solo]
        chosen = [option.name for option in solo if values[option.name] is not None]
        count = self.checked_players(1 if chosen and players is None else players)
        if chosen and count > 1:
            raise OptionError(f"Option {chosen[0]!r} is for one player, not {count}.")
        for option in solo:
            if count == 1 and option.name not in chosen:
                values[option.name] = option.choices[1]
        return count, values

    def checked_players(self, players: object) -> int:
        if players is None:
            return self.default_players
        if (
            not isinstance(players, Integral)
            or not self.min_players <= int(players) <= self.max_players
        ):
            raise OptionError(
                f"{self.title} takes {self.min_players} to {self.max_players} players, "
                f"not {players!r}."
            )
        return int(players)

    def checked_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Every option's value, with the defaults filled in."""
        known = {option.name: option for option in self.options}
        values = {option.name: option.default for option in self.options}
        for name, value in given.items():
            if name not in known:
                offered = ", ".join(known) or "none"
                raise OptionError(f"{self.title} has no option {name!r}. It has: {offered}.")
            choices = known[name].choices
            if value not in choices:
                expected = ", ".join(repr(choice) for choice in choices)
                raise OptionError(f"Option {name!r} must be one of {expected}, not {value!r}.")
            values[name] = choices[choices.index(value)]
        return values
