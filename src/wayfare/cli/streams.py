"""Lets the commands print anything, whatever encoding the terminal, pipe or file has."""

import codecs
import io
import sys

STAND_IN = "wayfare-stand-in"
# Our own typography. Anything else, such as a name, is escaped, so that none of it is lost.
PLAIN_SIGNS = {"−": "-", "–": "-", "—": "-", "×": "x", "·": "-", "…": "...", "→": "->", "’": "'"}


def accept_any_text() -> None:
    codecs.register_error(STAND_IN, _stand_in)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, STAND_IN), (sys.stderr, STAND_IN)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return PLAIN_SIGNS.get(sign) or ascii(sign)[1:-1], error.start + 1
