"""How the server says no: a status, a code, and a key with values, whatever went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from fastapi.responses import JSONResponse
from typing_extensions import TypedDict

from wayfare.core.problems import FieldProblem, demands_by_key
from wayfare.server.refusal_keys import CODES

KEYS = {
    key: (code, status, english)
    for (code, status), keys in CODES.items()
    for key, english in keys.items()
}
HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "10"},
    503: {"Retry-After": "10"},
}
MAX_DETAIL_CHARS = 2_000


class ProblemValues(TypedDict, total=False):
    """`message` is in English: it comes from the engine, a game or a library."""

    name: str
    game: str
    substitute: str
    message: str
    most: int
    keys: int
    revision: int
    expected: int
    found: int
    choices: list[str]
    problems: list[FieldProblem]


class Problem(TypedDict):
    """Every refusal. `key` is finer than `code`, and `detail` is it and its `values` in English."""

    code: str
    key: str
    values: ProblemValues
    detail: str


class Refusal(Exception):
    def __init__(self, key: str, **values: Unpack[ProblemValues]) -> None:
        self.key, self.values = key, values
        self.code, self.status, english = KEYS[key]
        lists = {
            "choices": ", ".join(values.get("choices", [])),
            "problems": _describe(values.get("problems", [])),
        }
        super().__init__(english.format_map({**values, **lists})[:MAX_DETAIL_CHARS])

    def problem(self) -> Problem:
        return Problem(code=self.code, key=self.key, values=self.values, detail=str(self))

    def response(self) -> JSONResponse:
        return JSONResponse(self.problem(), self.status, HEADERS_BY_STATUS.get(self.status))


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in codes:
            raise


def _describe(problems: list[FieldProblem]) -> str:
    unknown = {problem["key"] for problem in problems if problem["kind"] == "extra_forbidden"}
    return "\n".join(
        f"There is no key {key!r}. Check its spelling."
        if key in unknown
        else f"The {'' if key.isalpha() else 'value of '}{key} {demand}."
        for key, demand in demands_by_key(problems).items()
    )
