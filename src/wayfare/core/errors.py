"""The errors that Wayfare raises for bad input."""


class WayfareError(Exception):
    """Bad input of any kind. The message is written for the person who gave it."""


class IllegalAction(WayfareError, ValueError):
    """An action that does not exist or that the rules forbid now."""


class OptionError(WayfareError, ValueError):
    """An unknown game, bot or option, or a value that it does not take."""


class ComponentError(WayfareError, ValueError):
    """A component file that cannot be read or played."""


class RecordError(WayfareError, ValueError):
    """A game record that is damaged, or newer than this version of Wayfare."""


class MissingMethod(WayfareError, NotImplementedError):
    """A game that lacks a method which it must have."""

    @classmethod
    def of(cls, instance: object, method: str) -> "MissingMethod":
        return cls(f"{type(instance).__name__} needs a method {method}().")


class MissingExtra(WayfareError, ImportError):
    """A feature whose optional dependencies are not installed."""

    @classmethod
    def for_feature(cls, feature: str, extra: str) -> "MissingExtra":
        return cls(
            f"{feature} needs the '{extra}' extra. "
            f'In the Wayfare folder, run: pip install ".[{extra}]"'
        )
