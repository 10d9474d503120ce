"""Which values of a game's options go with which number of players."""

from collections.abc import Collection, Iterator

from wayfare.core.info import GameInfo, Option, OptionValue


def choices_for(option: Option, players: int) -> tuple[OptionValue, ...]:
    """One player must have an opponent, and several cannot."""
    if not option.solo:
        return option.choices
    return option.choices[1:] if players == 1 else option.choices[:1]


def single_changes(
    info: GameInfo, without: Collection[str] = ()
) -> Iterator[tuple[int, dict[str, OptionValue]]]:
    """Every number of players, with the default options and with each one changed alone.

    No set-up has one of the options `without` on.
    """
    for players in range(info.min_players, info.max_players + 1):
        _, usual = info.checked_setup(players, {})
        changes = [
            {option.name: value}
            for option in info.options
            for value in choices_for(option, players)
            if value != usual[option.name]
        ]
        for change in [{}, *changes]:
            if not any((usual | change)[name] for name in without):
                yield players, change
