"""Validation errors in words: the key, what was expected and what was found."""

import reprlib

from pydantic import ValidationError

MAX_PROBLEMS = 8


def describe_problems(error: ValidationError) -> str:
    lines = []
    for problem in error.errors(include_url=False, include_context=False)[:MAX_PROBLEMS]:
        key = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in problem["loc"])
        match problem["type"]:
            case "missing":
                message = "this key is missing"
            case "extra_forbidden":
                message = "there is no such key; check its spelling"
            case "value_error":
                message = problem["msg"].removeprefix("Value error, ")
            case _:
                message = f"{problem['msg']}; found {reprlib.repr(problem['input'])}"
        lines.append(f"{key.lstrip('.')}: {message}" if key else message)
    if error.error_count() > MAX_PROBLEMS:
        lines.append(f"... and {error.error_count() - MAX_PROBLEMS} more")
    return "\n".join(lines)
