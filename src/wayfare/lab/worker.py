"""The program of a worker process: it answers pickled calls until its input closes."""

import os
import pickle
import queue
import shutil
import signal
import sys
import threading
import traceback
from pathlib import Path
from typing import IO

from wayfare.core.errors import WayfareError
from wayfare.lab.notepad import Notepad
from wayfare.lab.pipes import send, take_pipes


def serve(notepad: Notepad) -> None:
    calls, answers = take_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls, waiting, notepad.folder), daemon=True).start()
    while True:
        try:
            function, arguments = pickle.loads(waiting.get())
            answer = pickle.dumps((True, function(notepad, *arguments)))
        except WayfareError as error:
            answer = pickle.dumps((False, error))
        except Exception:
            failure = RuntimeError(f"A worker process failed.\n{traceback.format_exc()}")
            answer = pickle.dumps((False, failure))
        send(answers, pickle.dumps(answer))


def _listen(calls: IO[bytes], waiting: queue.SimpleQueue[bytes], folder: Path) -> None:
    """Runs in its own thread, so that even a worker stuck in a bot ends when its owner does."""
    try:
        while True:
            waiting.put(pickle.load(calls))
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)


if __name__ == "__main__":
    serve(Notepad(Path(sys.argv[1])))
