"""Validation errors in words: the key, what was expected and what was found."""

import re
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

MAX_PROBLEMS = 8
_TYPE_NAME = re.compile(r"(bool|int|float|str)$|(dict|list|tuple)\[")

# By pydantic's type of error. The braces take the error's context.
_DEMANDS = {
    "missing": "must be given",
    "bool_type": "must be true or false",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "float_type": "must be a number",
    "string_type": "must be text",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "dict_type": "must hold keys and values",
    "model_type": "must hold keys and values",
    "model_attributes_type": "must hold keys and values",
    "literal_error": "must be {expected}",
    "greater_than": "must be over {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be under {lt}",
    "less_than_equal": "must be at most {le}",
    "string_too_short": "may not be blank",
    "string_too_long": "may have at most {max_length:,} characters",
    "string_pattern_mismatch": "must match {pattern}",
    "too_short": "must have a length of at least {min_length}",
    "too_long": "may have a length of at most {max_length:,}",
    "value_error": "{error}",
}


class Problem(NamedTuple):
    """`demand` says what the value lacks, in words that can follow its name."""

    key: str
    kind: str
    demand: str
    found: object


def problems_in(errors: Iterable[Mapping[str, Any]], skipped: int = 0) -> list[Problem]:
    """One for each key. The first `skipped` parts of each location are no part of the key."""
    problems: dict[str, Problem] = {}
    for error in errors:
        kind, location = error["type"], error["loc"][skipped:]
        # A value that could be of several types fails once for each, under that type's name.
        if kind.endswith("_type") and location and _TYPE_NAME.match(str(location[-1])):
            location = location[:-1]
        parts = (f"[{at}]" if isinstance(at, int) else f".{at[:80]}" for at in location)
        key = "".join(parts).removeprefix(".")
        usual = _DEMANDS.get(kind)
        demand = usual.format_map(error.get("ctx", {})) if usual else f"is wrong ({error['msg']})"
        if key in problems:
            demand = f"{problems[key].demand}, or {demand.removeprefix('must ')}"
        problems[key] = Problem(key, kind, demand, error["input"])
    return list(problems.values())


def describe_problems(error: ValidationError) -> str:
    lines = []
    for key, kind, demand, found in problems_in(error.errors(include_url=False)[:MAX_PROBLEMS]):
        match kind:
            case "missing":
                message = "this key is missing"
            case "extra_forbidden":
                message = "there is no such key; check its spelling"
            case "value_error":
                message = demand
            case _:
                message = f"{demand}; found {reprlib.repr(found)}"
        lines.append(f"{key}: {message}" if key else message)
    if error.error_count() > MAX_PROBLEMS:
        lines.append(f"... and {error.error_count() - MAX_PROBLEMS} more")
    return "\n".join(lines)
