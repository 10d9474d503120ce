"""The owner's side of one worker: starts it, times it, ends it and replaces it."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from wayfare.core.errors import WayfareError
from wayfare.workers import pickling, program
from wayfare.workers.contention import Contention, CoreTime

T = TypeVar("T")
# A number that changes whenever the time starts again, and the seconds allowed; 0 is no limit.
# Time that the process spends paused, or waiting for a core, does not count.
Clock = Callable[[], tuple[int, float]]

POLL_SECONDS = 0.1
# There is a worker for each core, so numerical libraries should not add threads to that.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerLost(WayfareError):
    """The process died with `exit_code`, or was ended for taking too long if that is None."""

    def __init__(self, message: str, exit_code: int | None = None) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class Worker:
    """Has a process from its first call on, and a new one after a loss. Serves one thread."""

    def __init__(self, contention: Contention | None = None) -> None:
        # Any thread may set this, to end the call that is running and refuse further ones.
        self.cancelled = threading.Event()
        self._contention = contention or Contention()
        self._paused = False
        self._process: _Process | None = None

    def call(self, call: Callable[[], T], clock: Clock = lambda: (0, 0)) -> T:
        """Its result in the process. Every failure is a `WayfareError`, as raised if it was one."""
        question = pickling.dumps(call)
        self._check_wanted()
        if self._process is None or self._process.poll() is not None:
            self.end()
            self._process = _Process()
        before = CoreTime.of(self._process.pid)
        self._process.questions.put(question)
        try:
            answer = self._await_answer(self._process, clock)
        except BaseException:
            self.end()
            raise
        self._contention.add(CoreTime.of(self._process.pid).since(before))
        result: T
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def pause(self, paused: bool) -> None:
        """Any thread may call this. It does nothing on Windows."""
        self._paused = paused
        if sys.platform != "win32" and (process := self._process):
            process.send_signal(signal.SIGSTOP if paused else signal.SIGCONT)

    def end(self) -> None:
        if self._process is not None:
            self._process.end()
            self._process = None

    def _check_wanted(self) -> None:
        if self.cancelled.is_set():
            raise WayfareError("The work has been stopped.")

    def _await_answer(self, process: "_Process", clock: Clock) -> bytes:
        # Counting polls, not reading the time, spares the bots when the computer sleeps.
        last_tick, polls, start = None, 0, CoreTime()
        while True:
            with suppress(Empty):
                if answer := process.answers.get(timeout=POLL_SECONDS):
                    return answer
                # Its pipe closed. Let it finish dying, for the sake of its own exit code.
                with suppress(subprocess.TimeoutExpired):
                    process.wait(POLL_SECONDS)
            if (code := process.poll()) is not None:
                raise WorkerLost(f"The worker died with exit code {code}.", code)
            self._check_wanted()
            tick, limit = clock()
            now = CoreTime.of(process.pid)
            polls, start = (polls + (not self._paused), start) if tick == last_tick else (0, now)
            last_tick = tick
            if limit and polls * POLL_SECONDS - now.since(start).waited >= limit:
                raise WorkerLost(f"No answer within {limit:g} s.")


class _Process(subprocess.Popen[bytes]):
    """A plain subprocess: Dask's workers may not fork, and `spawn` would rerun the main script."""

    def __init__(self) -> None:
        settled = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        try:
            super().__init__(
                # -P keeps the current folder off the path, where a file could shadow a module.
                [sys.executable, "-P", "-m", program.__name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=ONE_THREAD | os.environ | settled,
                # Ctrl-C then reaches the owner alone, which decides what to keep.
                process_group=0,
            )
        except OSError as error:
            raise WayfareError(f"Cannot start a worker: {error}") from None
        # In both, an empty message is the last.
        self.questions: SimpleQueue[bytes] = SimpleQueue()
        self.answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._relay, daemon=True).start()

    def end(self) -> None:
        if sys.platform != "win32" and self.poll() is None:
            # The whole group, as a bot may have started programs of its own.
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.kill()
        self.wait()
        self.questions.put(b"")

    def _relay(self) -> None:
        """Reads and writes in its own thread, as either can block for ever."""
        assert self.stdin and self.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), self.stdin, self.stdout:
            while question := self.questions.get():
                program.send(self.stdin, question)
                self.answers.put(pickle.load(self.stdout))
        self.answers.put(b"")
