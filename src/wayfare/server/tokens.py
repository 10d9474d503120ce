"""Unguessable ids and tokens. Only a token's digest is ever kept."""

import base64
import hashlib
import secrets

# No seat's token has a dot, so these are told apart with no look-up.
DEVICE_PREFIX = "device."
# Without the signs that are read as one another: 0 and O; 1, I and L.
CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
SHORT_CODE = 8
LONG_CODE = 32


def new_id() -> str:
    return secrets.token_urlsafe(16)


def id_of(content: str) -> str:
    """An id that only someone who has the content can work out."""
    return base64.urlsafe_b64encode(hashlib.sha256(content.encode()).digest()[:18]).decode()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code(length: int) -> str:
    """For a person to read and type, so in groups of four."""
    signs = "".join(secrets.choice(CODE_SIGNS) for _ in range(length))
    return "-".join(signs[start : start + 4] for start in range(0, length, 4))


def signs_of(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def code_digest(code: str) -> str:
    return digest(signs_of(code))


def digest(token: str) -> str:
    # A token has 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
