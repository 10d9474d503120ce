"""Finished and uploaded games: their frames, records, analysis and reviews."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Response
from pydantic_core import to_json

from wayfare.core.record import Record
from wayfare.core.state import State
from wayfare.server.api import answers, bodies, coach_answers
from wayfare.server.routes.common import (
    CREATES,
    REPLAYS,
    FirstStep,
    Sender,
    Server,
    json_text,
    new_router,
)
from wayfare.server.services import Services
from wayfare.server.tables import lines, replays
from wayfare.server.tables.frames import log_page

T = TypeVar("T")
router = new_router(prefix="/api/replays", tags=["replays"], dependencies=[REPLAYS])


async def _past_game(id: str, caller: Sender, server: Server) -> replays.PastGame:
    return await server.lobby.past_game(caller, id)


Past = Annotated[replays.PastGame, Depends(_past_game)]


async def _replayed(server: Services, past: replays.PastGame, work: Callable[[], T]) -> T:
    return await server.threads.replaying(past.history.game.custom_components).run(work)


@router.post("", status_code=201, dependencies=[CREATES])
async def upload(file: bodies.Upload, caller: Sender, server: Server) -> answers.Created:
    """The same record always gets the same id."""
    return {"id": await server.receipts.once(caller.receipt, server.uploads.add, file.record)}


@router.delete("/{id}", status_code=204)
async def delete_upload(id: str, server: Server) -> None:
    """Needs no token: an upload is a copy of a file, and can be made again."""
    await server.uploads.delete(id)
    await server.reviews.forget(id)


@router.get("/{id}", response_model=answers.Replay)
async def read_replay(past: Past, server: Server) -> Response:
    server.analysis.warm_up(past.history.game)
    return json_text(await _replayed(server, past, lambda: to_json(replays.replay_of(past))))


@router.get("/{id}/frames/{step}", response_model=answers.ReplayFrame)
async def read_frame(past: Past, step: int, server: Server, seat: int | None = None) -> Response:
    """The position after `step` steps, through a seat's eyes or a spectator's."""
    replays.check_seat(past.history, seat)
    frame = partial(replays.frame_of, past.history, step, seat)
    return json_text(await _replayed(server, past, lambda: to_json(frame())))


@router.get("/{id}/lines/{step}", response_model=answers.ReplayFrame)
async def read_line(
    past: Past, step: int, server: Server, line: Annotated[bodies.Line, Query(default_factory=list)]
) -> Response:
    """The position after `step` steps and then these actions, for the seat that may act next."""
    frame = partial(lines.frame_after, past.history, step, line)
    return json_text(await _replayed(server, past, lambda: to_json(frame())))


@router.post("/{id}/analysis")
async def analyse(past: Past, asked: bodies.Position, server: Server) -> coach_answers.Analysis:
    """Every legal move, best first. Each request thinks a little longer, until `done`."""
    state, _ = await _replayed(
        server, past, partial(lines.follow, past.history, asked.step, asked.line)
    )
    return await server.analysis.sharpen((past.id, past.revision, asked.step, *asked.line), state)


@router.post("/{id}/verdict")
async def compare_moves(past: Past, asked: bodies.Trial, server: Server) -> coach_answers.Verdict:
    """How a move compares with another."""

    def checked() -> tuple[State, list[int], int]:
        state, _ = lines.follow(past.history, asked.step, [])
        (against,) = lines.checked_move(state, [asked.against])
        return state, lines.checked_move(state, [asked.action, *asked.then]), against

    return await server.analysis.verdict(*await _replayed(server, past, checked))


@router.get("/{id}/log", response_model=answers.Log)
async def read_replay_log(
    past: Past, server: Server, seat: int | None = None, first: FirstStep = 0
) -> Response:
    replays.check_seat(past.history, seat)
    most = server.limits.log_page_bytes
    page = partial(log_page, past.history, past.revision, seat, first, most)
    return json_text(await _replayed(server, past, page))


@router.get("/{id}/record", response_model=Record)
async def download_record(past: Past, server: Server) -> Response:
    text = await _replayed(server, past, lambda: replays.record_of(past).to_json().encode())
    return json_text(text, save_as=f"{past.history.game.info.name}-record.json")


@router.post("/{id}/review")
async def start_review(
    past: Past, server: Server, renew: bool = False
) -> coach_answers.ReviewReport:
    """`renew` replaces a review from before 0.8.0, which has no `marks`."""
    return await server.reviews.start(past, renew)


@router.get("/{id}/review")
async def read_review(past: Past, server: Server) -> coach_answers.ReviewReport:
    return await server.reviews.report(past)
