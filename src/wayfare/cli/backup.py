"""`wayfare backup`"""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from wayfare.cli.serve import DataFolder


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
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Copy every table and trophy book into one file. Safe while the server runs."""
    from wayfare.server.settings import default_data_folder
    from wayfare.server.store import backups

    folder, target = data or default_data_folder(), Path(file)
    if file.endswith(("/", os.sep)) or not target.suffix or os.path.isdir(target):
        target = backups.dated_file(folder, target)
    tables = backups.back_up(folder, target)
    if as_json:
        typer.echo(json.dumps({"file": str(target), "tables": tables}))
    else:
        typer.echo(f"Backed up to {target}. Tables: {tables:,}.")
