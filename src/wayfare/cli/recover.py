"""`wayfare recover`"""

import json
from typing import Annotated
from urllib.parse import urlsplit

import typer

from wayfare.cli.serve import DataFolder
from wayfare.core.errors import OptionError


def recover(
    player: Annotated[str | None, typer.Argument(help="A player's name or id.")] = None,
    table: Annotated[
        str | None, typer.Option(metavar="LINK", help="A table's link or id, in place of a player.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(min=1, help="That table's seat, from 1. Default: its host's role.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="The address that players use. Default: the link's, or this computer's.",
        ),
    ] = None,
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Make a link that lets a locked-out player back in. Safe while the server runs."""
    from wayfare.server.network import origin_of
    from wayfare.server.settings import default_data_folder
    from wayfare.server.store import recovery

    folder = data or default_data_folder()
    origin = origin_of(public_url)[0] if public_url else None
    if player is not None and table is None and seat is None:
        made = recovery.recover_player(folder, player)
    elif player is None and table is not None:
        link = urlsplit(table.strip())
        table_id = link.path.rstrip("/").rpartition("/")[2]
        made = recovery.recover_seat(folder, table_id, None if seat is None else seat - 1)
        origin = origin or (f"{link.scheme}://{link.netloc}" if link.netloc else None)
    else:
        raise OptionError("Name a player, or else give --table and perhaps --seat.")
    url = (origin or "http://127.0.0.1:8000") + made.path
    if as_json:
        typer.echo(json.dumps({"name": made.name, "url": url}))
        return
    typer.echo(f"Send this to {made.name} alone. It works once, within {recovery.VALID_DAYS} days:")
    typer.echo(url)
