import os
import subprocess
import sys
from functools import partial
from subprocess import PIPE

import pytest

from wayfare.server.thinking import process


@pytest.fixture
def worker():
    command = [sys.executable, "-m", process.__name__]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as started:
        yield started


def test_an_answer_that_nobody_awaits_is_dropped_in_silence(worker):
    worker.stdout.close()
    worker.stdin.write(process.framed(int) + process.framed(partial(os._exit, 7)))
    assert worker.stderr.read() == b""
    assert worker.wait() == 7


def test_a_bot_that_exits_ends_its_worker_with_its_own_code(worker):
    worker.stdin.write(process.framed(partial(sys.exit, 3)))
    assert worker.stderr.read() == b""
    assert worker.wait() == 3
