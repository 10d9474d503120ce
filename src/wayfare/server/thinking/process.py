"""A worker's side: runs pickled calls from the server, one at a time, until its pipe closes."""

import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import BinaryIO

from wayfare.lab.pipes import send, take_pipes

LENGTH = struct.Struct("<Q")
NICENESS = 19


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _read_calls(pipe: BinaryIO, calls: "SimpleQueue[bytes]") -> None:
    while header := pipe.read(LENGTH.size):
        calls.put(pipe.read(*LENGTH.unpack(header)))
    # The server is gone. Exiting from this thread also ends a bot that would never return.
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    pipe, answers = take_pipes()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_calls, args=(pipe, calls), daemon=True).start()
    while True:
        call = calls.get()
        try:
            answer = framed((True, pickle.loads(call)()))
        except Exception:
            answer = framed((False, traceback.format_exc()))
        send(answers, answer)


if __name__ == "__main__":
    main()
