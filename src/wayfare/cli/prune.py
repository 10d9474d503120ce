"""`wayfare prune`"""

import json
import time
from dataclasses import asdict
from typing import Annotated

import typer

from wayfare.cli.serve import DataFolder

SECONDS_A_DAY = 24 * 60 * 60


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
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Remove old tables and uploads while the server is stopped. Trophy books stay."""
    from wayfare.server.settings import default_data_folder
    from wayfare.server.store import pruning

    before = time.time() - days * SECONDS_A_DAY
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
