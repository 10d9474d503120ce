import os
import pickle
import subprocess
import sys
from functools import partial
from subprocess import PIPE

import pytest

from wayfare.workers import program


@pytest.fixture
def worker():
    command = [sys.executable, "-m", program.__name__]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as started:
        yield started


def test_an_answer_that_nobody_awaits_is_dropped_in_silence(worker):
    worker.stdout.close()
    for call in (int, partial(os._exit, 7)):
        program.send(worker.stdin, pickle.dumps(call))
    assert worker.stderr.read() == b""
    assert worker.wait() == 7


def test_a_bot_that_exits_ends_its_worker_with_its_own_code(worker):
    program.send(worker.stdin, pickle.dumps(partial(sys.exit, 3)))
    assert worker.stderr.read() == b""
    assert worker.wait() == 3
