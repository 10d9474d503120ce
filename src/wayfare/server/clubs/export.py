"""A club's results as a file for a spreadsheet, with a row for each seat."""

import asyncio
import codecs
import csv
import io
import re
import time
from collections.abc import AsyncIterator, Iterable, Iterator

from sqlalchemy import Connection

from wayfare.server.api.club_answers import ClubResult
from wayfare.server.store import results
from wayfare.server.store.database import PAUSE_SECONDS, Database

EXPORTED_AT_ONCE = 100
HEADINGS = (
    *("result", "time_utc", "game", "options", "house_rules", "played", "unrated", "season"),
    *("round", "seat", "name", "kind", "place", "score", "won", "resigned", "played_as"),
    "rating_change",
)
# Where a formula could start. A spreadsheet may split at the separator that was not meant, too.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[-+=@－＋＝＠])")
# It would also make a number or a date of these.
_FIGURES = re.compile(r"^(?=\d[-+\d\s.,:/%eE]*$)")


def as_text(text: str | None) -> str:
    return _FIGURES.sub("'", _FORMULA.sub(r"\1'", text or ""))


async def lines(database: Database, club_id: str, separator: str) -> AsyncIterator[bytes]:
    # Without the mark, Excel takes the file for the machine's own encoding.
    yield codecs.BOM_UTF8 + _written([HEADINGS], separator)
    count, last = 0, 0
    while page := await database.report(_page, club_id, last, count, separator):
        text, count, last = page
        yield text
        await asyncio.sleep(PAUSE_SECONDS)


def _page(
    club_id: str, after: int, count: int, separator: str, connection: Connection
) -> tuple[bytes, int, int] | None:
    """The text, how many results have been written with it, and the last one's number."""
    found = results.following(club_id, after, EXPORTED_AT_ONCE, connection)
    if not found:
        return None
    rows = (row for at, result in enumerate(found, count + 1) for row in _rows(at, result))
    return _written(rows, separator), count + len(found), found[-1]["number"]


def _rows(count: int, result: ClubResult) -> Iterator[list[object]]:
    chosen = {name: value for name, value in result["options"].items() if value}
    options = [name if value is True else f"{name}:{value}" for name, value in chosen.items()]
    facts = [
        count,
        time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(result["at"])),
        *map(as_text, (result["game"], " ".join(options), result["house_rules"])),
        "box" if result["box"] else "online",
        result["unrated"],
        as_text(result["season"]["name"] if result["season"] else None),
        result["round"],
    ]
    for number, seat in enumerate(result["seats"], 1):
        who = [number, as_text(seat["name"]), seat["kind"]]
        how = [seat["place"], seat["score"], int(seat["won"]), int(seat["resigned"])]
        yield [*facts, *who, *how, as_text(" ".join(seat["characters"])), seat["change"]]


def _written(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode()
