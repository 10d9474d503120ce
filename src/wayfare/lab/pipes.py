"""A worker process's ends of the pipes to its owner, which is the lab or the server."""

import os
import sys
from contextlib import suppress
from typing import BinaryIO


def take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the calls and the answers off standard input and output, out of a bot's reach.

    Python would also abort if it exited while a thread was reading `sys.stdin`.
    """
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Unlike standard output, it escapes what the locale cannot encode, so a bot's print is safe.
    sys.stdout = sys.stderr
    return calls, answers


def send(answers: BinaryIO, data: bytes) -> None:
    # If the owner is gone, the thread that reads the calls is about to end the process.
    with suppress(BrokenPipeError):
        answers.write(data)
        answers.flush()
