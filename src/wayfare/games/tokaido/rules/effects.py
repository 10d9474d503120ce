"""What can wait on the stack of pending effects, until the choices above it are made."""

from typing import Final, Literal

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.kit.pending import Pending


class Effect(Pending):
    def __init__(
        self, level: i64, kind: Literal["clear_menu", "serve_meal", "prepare_menu"]
    ) -> None:
        self.level = level
        self.kind = kind

    def __reduce__(self) -> Recipe:
        return Effect, (self.level, self.kind)


# Nothing else waits when a guest reaches an inn, so these always have the same levels.
CLEAR_MENU: Final = Effect(0, "clear_menu")
SERVE_MEAL: Final = Effect(1, "serve_meal")
PREPARE_MENU: Final = Effect(2, "prepare_menu")
