"""Unguessable ids and tokens. Only a token's digest is ever kept."""

import base64
import hashlib
import secrets


def new_id() -> str:
    return secrets.token_urlsafe(16)


def id_of(content: str) -> str:
    """An id that only someone who has the content can work out."""
    return base64.urlsafe_b64encode(hashlib.sha256(content.encode()).digest()[:18]).decode()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    # A token has 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
