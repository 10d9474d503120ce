"""`wayfare backup`, `restore`, `prune` and `recover`: looking after a server's data folder."""

import json
import os
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from wayfare.cli import flags
from wayfare.core.errors import OptionError
from wayfare.server.settings import DAY, default_data_folder


def backup(
    file: Annotated[
        str,
        typer.Argument(
            metavar="PATH",
            show_default=False,
            help="A folder to put a dated file in, made if need be, or a new file such as copy.db. "
            "Default: here.",
        ),
    ] = ".",
    data: flags.DataFolder = None,
    as_json: flags.AsJson = False,
) -> None:
    """Copy every table and trophy book into one file. Safe while the server runs."""
    from wayfare.server.store import backups

    folder, target = data or default_data_folder(), Path(file)
    if file.endswith(("/", os.sep)) or not target.suffix or os.path.isdir(target):
        target = backups.dated_file(folder, target)
    tables = backups.back_up(folder, target)
    if as_json:
        typer.echo(json.dumps({"file": str(target), "tables": tables}))
    else:
        typer.echo(f"Backed up to {target}. Tables: {tables:,}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `wayfare backup`.")],
    data: flags.DataFolder = None,
    as_json: flags.AsJson = False,
) -> None:
    """Put a backup in place while the server is stopped. What was there is set aside."""
    from wayfare.server.store import backups

    tables, replaced = backups.restore(file, data or default_data_folder())
    if as_json:
        typer.echo(json.dumps({"tables": tables, "replaced": replaced and str(replaced)}))
        return
    typer.echo(f"Restored {file}. Tables: {tables:,}.")
    if replaced is not None:
        typer.echo(f"The database that was there is now in {replaced}.")


def prune(
    days: Annotated[
        int,
        typer.Option(
            "--older-than", metavar="DAYS", min=1, max=36_500, help="Days since the last change."
        ),
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only count. Safe while the server runs.")
    ] = False,
    data: flags.DataFolder = None,
    as_json: flags.AsJson = False,
) -> None:
    """Remove old tables and uploads while the server is stopped. Trophy books stay."""
    from wayfare.server.store import pruning

    before = time.time() - days * DAY
    pruned = pruning.prune(data or default_data_folder(), before, dry_run)
    if as_json:
        typer.echo(json.dumps(asdict(pruned) | {"dry_run": dry_run}))
        return
    date = time.strftime("%Y-%m-%d %H:%M", time.gmtime(max(0, before)))
    typer.echo(f"{'Would remove' if dry_run else 'Removed'} what is unchanged since {date} UTC.")
    typer.echo(
        f"Finished tables: {pruned.finished_tables:,}. "
        f"Unfinished tables: {pruned.unfinished_tables:,}. Uploads: {pruned.uploads:,}."
    )
    if not dry_run:
        typer.echo(f"Freed {pruned.freed_bytes / 1e6:,.1f} MB.")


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
    data: flags.DataFolder = None,
    as_json: flags.AsJson = False,
) -> None:
    """Make a link that lets a locked-out player back in. Safe while the server runs."""
    from wayfare.server.network import origin_of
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
