import os
import pickle
import subprocess
import sys
from subprocess import PIPE

from wayfare.lab import worker
from wayfare.lab.notepad import Notepad


class Exit:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (7,)


def test_an_answer_that_nobody_awaits_is_dropped_in_silence(tmp_path):
    path = tmp_path / "notepad"
    Notepad.create(path)
    command = [sys.executable, "-m", worker.__name__, str(path)]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) as process:
        process.stdout.close()
        for call in ((id, ()), Exit()):
            pickle.dump(pickle.dumps(call), process.stdin)
        assert process.stderr.read() == b""
        assert process.wait() == 7
