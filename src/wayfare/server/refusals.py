"""How the server says no: a status, a code and a sentence, whatever went wrong."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wayfare.core import problems
from wayfare.core.errors import IllegalAction, WayfareError
from wayfare.server.api.answers import Problem

STATUS_BY_CODE = {
    "bad_host": 400,
    "bad_request": 400,
    "bad_token": 401,
    "bad_origin": 403,
    "game_is_live": 403,
    "no_hints": 403,
    "not_a_player": 403,
    "not_the_host": 403,
    "not_your_turn": 403,
    "not_found": 404,
    "bot_seat": 409,
    "game_is_over": 409,
    "nobody_to_nudge": 409,
    "not_over": 409,
    "not_started": 409,
    "nothing_to_undo": 409,
    "player_present": 409,
    "stale": 409,
    "table_full": 409,
    "too_long": 409,
    "too_large": 413,
    "illegal_action": 422,
    "invalid": 422,
    "too_fast": 429,
    "damaged": 500,
    "internal": 500,
    "busy": 503,
    "storage": 503,
}
HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "10"},
    503: {"Retry-After": "10"},
}
MAX_DETAIL_CHARS = 2_000
LISTED_PROBLEMS = 5

DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused"},
    "5XX": {"model": Problem, "description": "Cannot be done now"},
}


class Refusal(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.status = STATUS_BY_CODE[code]
        self.detail = detail[:MAX_DETAIL_CHARS]

    def response(self) -> JSONResponse:
        problem = Problem(code=self.code, detail=self.detail)
        return JSONResponse(problem, self.status, HEADERS_BY_STATUS.get(self.status))


def _describe(problem: problems.Problem) -> str:
    key = problem.key
    if problem.kind == "extra_forbidden":
        return f"There is no key {key!r}. Check its spelling."
    if key:
        subject = f"The {key}" if key.isalpha() else f"The value of {key}"
        return f"{subject} {problem.demand}."
    if problem.kind == "value_error":
        return problem.demand
    return "This request needs a JSON object as its body."


async def _answer(request: Request, error: Exception) -> JSONResponse:
    match error:
        case Refusal():
            return error.response()
        case IllegalAction():
            return Refusal("illegal_action", str(error)).response()
        case WayfareError():
            return Refusal("invalid", str(error)).response()
        case RequestValidationError():
            found = problems.problems_in(error.errors()[:LISTED_PROBLEMS], skipped=1)
            return Refusal("invalid", "\n".join(map(_describe, found))).response()
        case HTTPException():
            code = "not_found" if error.status_code == 404 else "bad_request"
            problem = Problem(code=code, detail=f"{error.detail}.")
            return JSONResponse(problem, error.status_code, error.headers)
        case _:
            detail = "The server failed at this. Its log has the details."
            return Refusal("internal", detail).response()


def answer_errors(app: FastAPI) -> None:
    for kind in (Refusal, WayfareError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
