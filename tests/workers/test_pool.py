import functools
import itertools
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from concurrent import futures
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from tests.lab.support import has_ended, wait_for
from wayfare import WayfareError
from wayfare.workers.contention import CoreTime
from wayfare.workers.pool import Pool
from wayfare.workers.process import POLL_SECONDS, WorkerLost


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(1)) as pool:
        yield pool


def call(pool, function, seconds=0):
    return pool.submit(lambda worker: worker.call(function, lambda: (0, seconds))).result()


def test_a_dead_or_hung_worker_is_replaced(pool):
    first = call(pool, os.getpid)
    with pytest.raises(WorkerLost, match="died with exit code 7"):
        call(pool, partial(os._exit, 7))
    second = psutil.Process(call(pool, os.getpid))
    with pytest.raises(WorkerLost, match=r"No answer within 0\.05 s"):
        call(pool, partial(time.sleep, 600), seconds=0.05)
    assert first != second.pid
    assert not second.is_running()


def test_a_frozen_worker_that_reads_nothing_is_ended_with_what_it_started(pool):
    child = psutil.Process(call(pool, lambda: subprocess.Popen(["sleep", "600"]).pid))
    child.parent().suspend()
    with pytest.raises(WorkerLost, match="No answer"):
        call(pool, partial(len, bytes(1_000_000)), seconds=0.05)
    wait_for(lambda: has_ended(child))


def test_waiting_for_a_core_is_not_held_against_a_call(pool, monkeypatch):
    readings = itertools.count()
    monkeypatch.setattr(CoreTime, "of", lambda pid: CoreTime(0, next(readings) * POLL_SECONDS))
    call(pool, partial(time.sleep, 0.35), seconds=0.05)
    assert pool.contention.share < 0.7


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says.")
def test_a_processs_time_on_a_core_is_read_in_seconds():
    assert CoreTime.of(os.getpid()).ran == pytest.approx(time.thread_time(), abs=0.1)


@pytest.mark.skipif(sys.platform == "win32", reason="Nothing is paused there.")
def test_a_pause_is_not_held_against_a_call(pool):
    worker = psutil.Process(call(pool, os.getpid))
    with pool.paused():
        wait_for(lambda: worker.status() == psutil.STATUS_STOPPED)
        clock = Mock(return_value=(0, POLL_SECONDS))
        job = pool.submit(lambda worker: worker.call(os.getpid, clock))
        wait_for(lambda: clock.call_count > 2 or job.done())
        clock.return_value = 0, 0
    assert job.result() == worker.pid


def test_a_call_that_fails_or_cannot_be_sent_keeps_its_worker(pool):
    worker, nested = call(pool, os.getpid), []
    for _ in range(100_000):
        nested = [nested]
    for function, message in (
        (partial(len, nested), "cannot be sent.*recursion"),
        (partial(id, threading.Lock()), "cannot be sent.*lock"),
        (lambda: 1 / 0, "(?s)Traceback.*ZeroDivisionError"),
    ):
        with pytest.raises(WayfareError, match=message):
            call(pool, function)
    assert call(pool, os.getpid) == worker


def test_code_that_no_module_holds_is_sent_with_its_caching_decorators(pool):
    @functools.cache
    def fibonacci(n):
        return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

    class Local:
        @functools.cached_property
        def value(self):
            return fibonacci(50)

    assert call(pool, lambda: Local().value) == 12_586_269_025


def test_a_lower_priority_overtakes_and_equal_ones_keep_their_order(pool):
    released, order = threading.Event(), []
    wait_for(pool.submit(lambda worker: released.wait()).running)
    jobs = [
        pool.submit(lambda worker, name=name: order.append(name), priority)
        for name, priority in (("review", 2), ("later review", 2), ("dropped", 0), ("move", 1))
    ]
    jobs[2].cancel()
    released.set()
    jobs[1].result()
    assert order == ["move", "review", "later review"]


def is_waiting_for_results(frame):
    callers = [caller.f_code for caller, _ in traceback.walk_stack(frame)]
    return callers[0] is threading.Condition.wait.__code__ and futures.wait.__code__ in callers


@pytest.mark.skipif(sys.platform == "win32", reason="A signal cannot be sent to one thread there.")
def test_ctrl_c_that_does_not_wake_the_main_thread_is_heard_before_a_task_ends():
    released, ended = threading.Event(), threading.Event()

    def task(worker):
        main = threading.main_thread().ident
        wait_for(lambda: is_waiting_for_results(sys._current_frames()[main]))
        signal.pthread_kill(threading.get_ident(), signal.SIGINT)
        released.wait(10)
        ended.set()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with closing(Pool(1)) as pool:
        try:
            with pytest.raises(KeyboardInterrupt):
                list(pool.run([task]))
            assert not ended.is_set()
        finally:
            released.set()
            signal.signal(signal.SIGINT, before)
