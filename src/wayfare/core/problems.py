"""Validation errors in words: the key, what was expected and what was found."""

import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

MAX_PROBLEMS = 8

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
    "too_short": "must hold at least {min_length}",
    "too_long": "may hold at most {max_length:,}",
    "value_error": "{error}",
}


def demand_of(problem: Mapping[str, Any]) -> str:
    """What the value lacks, in words that can follow its name."""
    usual = _DEMANDS.get(problem["type"])
    return usual.format_map(problem.get("ctx", {})) if usual else f"is wrong ({problem['msg']})"


def key_of(location: Iterable[int | str]) -> str:
    parts = (f"[{at}]" if isinstance(at, int) else f".{at[:80]}" for at in location)
    return "".join(parts).removeprefix(".")


def describe_problems(error: ValidationError) -> str:
    lines = []
    for problem in error.errors(include_url=False)[:MAX_PROBLEMS]:
        match problem["type"]:
            case "missing":
                message = "this key is missing"
            case "extra_forbidden":
                message = "there is no such key; check its spelling"
            case "value_error":
                message = demand_of(problem)
            case _:
                message = f"{demand_of(problem)}; found {reprlib.repr(problem['input'])}"
        key = key_of(problem["loc"])
        lines.append(f"{key}: {message}" if key else message)
    if error.error_count() > MAX_PROBLEMS:
        lines.append(f"... and {error.error_count() - MAX_PROBLEMS} more")
    return "\n".join(lines)
