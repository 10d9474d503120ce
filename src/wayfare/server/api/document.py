"""The OpenAPI document, with the types that no route names: socket messages, views and values."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from wayfare.core.problems import DEMANDS, value_names
from wayfare.server.api.answers import PushMessage, ServerMessage
from wayfare.server.api.bodies import Hello, Ping
from wayfare.server.api.club_answers import ClubMessage
from wayfare.server.offered import offered_games
from wayfare.server.refusals import KEYS

REFERENCE = "#/components/schemas/{model}"
IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Random, and the same each time that this request is sent.",
    "schema": {"type": "string"},
}


def openapi_document(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(
        title=app.title,
        version=app.version,
        routes=app.routes,
        separate_input_output_schemas=False,
    )
    games = [kind for game in offered_games().values() for kind in game.schemas()]
    mode: JsonSchemaMode = "validation"
    kinds: list[Any] = [ServerMessage, Hello, Ping, PushMessage, ClubMessage, *games]
    roots, shared = TypeAdapter.json_schemas(
        [(index, mode, TypeAdapter(kind)) for index, kind in enumerate(kinds)],
        ref_template=REFERENCE,
    )
    schemas = document["components"]["schemas"]
    schemas.update(shared["$defs"], ServerMessage=roots[0, mode])
    typed = schemas["ProblemValues"]["properties"]
    schemas["ValuesByKey"] = _object_of(
        {
            key: _object_of({name: typed[name] for name in value_names(english)})
            for key, (_, _, english) in KEYS.items()
        }
    )
    either = schemas["FieldProblem"]["properties"]["values"]["additionalProperties"]
    schemas["ValuesByKind"] = _object_of(
        {
            kind: _object_of(dict.fromkeys(value_names(english), either))
            for kind, english in DEMANDS.items()
        }
    )
    for methods in document["paths"].values():
        if "post" in methods:
            methods["post"].setdefault("parameters", []).append(IDEMPOTENCY_KEY)
    return document


def _object_of(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}
