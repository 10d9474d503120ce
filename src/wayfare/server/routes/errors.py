"""Makes a refusal of whatever a route raises."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from wayfare.core.errors import ComponentError, IllegalAction, RecordError, WayfareError
from wayfare.core.problems import field_problem
from wayfare.server.refusals import MAX_DETAIL_CHARS, Problem, Refusal

LISTED_PROBLEMS = 5
# The engine's errors, and an added game's, have a class and a sentence and no more.
KEYS_BY_ERROR = {
    IllegalAction: "illegal_action",
    RecordError: "bad_record",
    ComponentError: "bad_components",
    WayfareError: "bad_setup",
}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused"},
    "5XX": {"model": Problem, "description": "Cannot be done now"},
}


async def _answer(request: Request, error: Exception) -> JSONResponse:
    match error:
        case Refusal():
            refusal = error
        case WayfareError():
            key = next(key for kind, key in KEYS_BY_ERROR.items() if isinstance(error, kind))
            refusal = Refusal(key, message=str(error)[:MAX_DETAIL_CHARS])
        case RequestValidationError():
            found = [field_problem(one, skipped=1) for one in error.errors()[:LISTED_PROBLEMS]]
            named = [problem for problem in found if problem["key"]]
            refusal = Refusal("bad_fields", problems=named) if named else Refusal("needs_object")
        case HTTPException(status_code=404):
            refusal = Refusal("no_such_route")
        case HTTPException():
            problem = Refusal("bad_request", message=error.detail).problem()
            return JSONResponse(problem, error.status_code, error.headers)
        case _:
            refusal = Refusal("internal")
    return refusal.response()


def answer_errors(app: FastAPI) -> None:
    for kind in (Refusal, WayfareError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
