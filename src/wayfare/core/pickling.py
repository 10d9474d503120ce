"""Pickling for hot classes. mypyc's own `serializable=True` makes every read of a field slower."""

from typing import Any

Recipe = tuple[Any, ...]


def by_fields(instance: Any, *arguments: object) -> Recipe:
    """A `__reduce__` that calls the class with these arguments and then sets every field."""
    return type(instance), arguments, instance.__getstate__()


def with_subclass_fields(instance: Any) -> Recipe:
    """A `__reduce__` for a compiled class that plain ones may extend, with any constructor."""
    return blank, (type(instance),), fields_of(instance)


def fields_of(instance: Any) -> dict[str, Any]:
    # Compiled, __getstate__ has only the native fields, and none of a plain subclass's.
    return {**instance.__getstate__(), **getattr(instance, "__dict__", {})}


def blank(kind: Any) -> Any:
    return kind.__new__(kind)
