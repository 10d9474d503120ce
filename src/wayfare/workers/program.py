"""What a worker runs: it answers its owner's calls, one at a time, until its input closes.

A message is a pickle of a pickle, so that one that cannot be opened leaves the pipe in order.
A call takes no arguments. Its answer is a pair: the result, and the error if there was one.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from wayfare.core.errors import WayfareError


def send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe, answers = _take_pipes()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_calls, args=(pipe, calls), daemon=True).start()
    while True:
        answer = _answer(calls.get())
        # If the owner is gone, the thread that reads the calls is about to end the process.
        with suppress(BrokenPipeError):
            send(answers, answer)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the calls and the answers off standard input and output, out of a bot's reach.

    Python would also abort if it exited while a thread was reading `sys.stdin`.
    """
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Unlike standard output, it escapes what the locale cannot encode, so a bot's print is safe.
    sys.stdout = sys.stderr
    return calls, answers


def _read_calls(pipe: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """Runs in its own thread, so that even a worker stuck in a bot ends when its owner does."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(call)(), None))
    except WayfareError as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, WayfareError(f"A worker failed.\n{traceback.format_exc()}")))


if __name__ == "__main__":
    main()
