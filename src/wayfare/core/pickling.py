"""Pickling for hot classes. mypyc's own `serializable=True` makes every read of a field slower."""

from typing import Any

Recipe = tuple[Any, ...]


def by_fields(instance: Any, *arguments: object) -> Recipe:
    """A `__reduce__` that calls the class with these arguments and then sets every field."""
    return type(instance), arguments, instance.__getstate__()
