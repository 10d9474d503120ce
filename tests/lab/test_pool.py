import signal
import sys
import threading
import traceback
from concurrent import futures
from contextlib import closing

import pytest

from tests.lab.support import wait_for
from wayfare.lab.pool import LocalPool


def is_waiting_for_results(frame):
    callers = [caller.f_code for caller, _ in traceback.walk_stack(frame)]
    return callers[0] is threading.Condition.wait.__code__ and futures.wait.__code__ in callers


@pytest.mark.skipif(sys.platform == "win32", reason="A signal cannot be sent to one thread there.")
def test_ctrl_c_that_does_not_wake_the_main_thread_is_heard_before_a_task_ends():
    released, ended = threading.Event(), threading.Event()

    def task(sandboxes, item):
        main = threading.main_thread().ident
        wait_for(lambda: is_waiting_for_results(sys._current_frames()[main]))
        signal.pthread_kill(threading.get_ident(), signal.SIGINT)
        released.wait(10)
        ended.set()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with closing(LocalPool(1)) as pool:
        try:
            with pytest.raises(KeyboardInterrupt):
                list(pool.run(task, [None]))
            assert not ended.is_set()
        finally:
            released.set()
            signal.signal(signal.SIGINT, before)
