"""Validation errors as a key, a kind and values, and in English."""

import re
import reprlib
from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

from pydantic import ValidationError
from typing_extensions import TypedDict

MAX_PROBLEMS = 8
_TYPE_NAME = re.compile(r"(bool|int|float|str)$|(dict|list|tuple)\[")

# What a value lacks, by pydantic's type of error, in words that can follow its name.
DEMANDS = {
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
    "control_characters": "may not hold control characters",
    "extra_forbidden": "there is no such key; check its spelling",
    "value_error": "{error}",
    "other": "is wrong ({error})",
}


class FieldProblem(TypedDict):
    """A value that could be of several types has one of these for each, under the same key."""

    key: str
    kind: str
    values: dict[str, str | int | float]


def value_names(english: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(english) if name]


def field_problem(error: Mapping[str, Any], skipped: int = 0) -> FieldProblem:
    """The first `skipped` parts of the error's location are no part of the key."""
    kind, location = error["type"], error["loc"][skipped:]
    # Each of those several failures is located under its type's name.
    if kind.endswith("_type") and location and _TYPE_NAME.match(str(location[-1])):
        location = location[:-1]
    parts = (f"[{at}]" if isinstance(at, int) else f".{at[:80]}" for at in location)
    key = "".join(parts).removeprefix(".")
    if kind not in DEMANDS:
        return FieldProblem(key=key, kind="other", values={"error": error["msg"]})
    values = {
        name: value if isinstance(value, int | float) else str(value)
        for name, value in error.get("ctx", {}).items()
        if name in value_names(DEMANDS[kind])
    }
    return FieldProblem(key=key, kind=kind, values=values)


def demands_by_key(problems: Iterable[FieldProblem]) -> dict[str, str]:
    demands: dict[str, str] = {}
    for problem in problems:
        key, demand = problem["key"], DEMANDS[problem["kind"]].format_map(problem["values"])
        if key in demands:
            demand = f"{demands[key]}, or {demand.removeprefix('must ')}"
        demands[key] = demand
    return demands


def describe_problems(error: ValidationError) -> str:
    errors = error.errors(include_url=False)[:MAX_PROBLEMS]
    problems = [field_problem(one) for one in errors]
    last = {problem["key"]: one for problem, one in zip(problems, errors, strict=True)}
    lines = []
    for key, message in demands_by_key(problems).items():
        if last[key]["type"] == "missing":
            message = "this key is missing"
        elif last[key]["type"] not in ("extra_forbidden", "value_error"):
            message += f"; found {reprlib.repr(last[key]['input'])}"
        lines.append(f"{key}: {message}" if key else message)
    if error.error_count() > MAX_PROBLEMS:
        lines.append(f"... and {error.error_count() - MAX_PROBLEMS} more")
    return "\n".join(lines)
