"""Web Push: one encrypted message to one browser, through its maker's service."""

import asyncio
import base64
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from wayfare.server.api.bodies import Subscription
from wayfare.server.refusals import Refusal
from wayfare.server.settings import DAY, Settings
from wayfare.server.store import players
from wayfare.server.store.database import Database

THREADS = 4
KEPT_SECONDS = 7 * DAY
AUTH_BYTES = 16
# Printable ASCII without a backslash, which URL parsers disagree about.
PATH = r"/[!-\[\]-~]*"
# A service wants to know who is sending, and Apple's refuses `localhost`.
NO_PUBLIC_NAME = "mailto:wayfare@example.org"

logger = logging.getLogger(__name__)


class Delivery(Enum):
    # Taken, or refused for good.
    DONE = auto()
    TRY_LATER = auto()
    UNSUBSCRIBED = auto()


def _text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


async def private_key(database: Database) -> str:
    """Made at the first start. It is in the database so that a backup has it."""
    key = await database.read(players.load_push_key)
    if key is None:
        key = _text(
            ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32)
        )
        await database.write(players.add_push_key(key))
    return key


class Push:
    def __init__(self, settings: Settings, key: str) -> None:
        self._key = key
        public = ec.derive_private_key(int.from_bytes(_raw(key)), ec.SECP256R1()).public_key()
        self.public_key = _text(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
        self._endpoints = re.compile(f"(?:{settings.push_services}){PATH}", re.ASCII)
        self._seconds = settings.limits.push_seconds
        name = urlsplit(settings.share_url or "").hostname or ""
        self._sender = (
            f"https://{name}" if settings.behind_proxy and "." in name else NO_PUBLIC_NAME
        )
        self._threads = ThreadPoolExecutor(THREADS, "push")

    def check(self, subscription: Subscription) -> None:
        if not self._endpoints.fullmatch(subscription.endpoint):
            raise Refusal("bad_push_service")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(
                ec.SECP256R1(), _raw(subscription.keys.p256dh)
            )
            if len(_raw(subscription.keys.auth)) != AUTH_BYTES:
                raise ValueError
        except ValueError:
            raise Refusal("bad_push_keys") from None

    async def send(self, subscription: str, message: str, topic: str) -> Delivery:
        """At the service, a message replaces any of its topic that has not been collected."""
        post = partial(self._post, subscription, message, topic)
        return await asyncio.get_running_loop().run_in_executor(self._threads, post)

    def _post(self, subscription: str, message: str, topic: str) -> Delivery:
        # Importing these would be a third of every start-up.
        import requests
        from pywebpush import WebPushException, webpush

        target = json.loads(subscription)
        if not self._endpoints.fullmatch(target["endpoint"]):
            return Delivery.UNSUBSCRIBED
        # The rest of the address is a secret, and errors quote it.
        host = urlsplit(target["endpoint"]).hostname
        with requests.Session() as session:
            # A redirect could lead anywhere.
            session.max_redirects = 0
            try:
                webpush(
                    target,
                    message,
                    vapid_private_key=self._key,
                    vapid_claims={"sub": self._sender},
                    timeout=self._seconds,
                    ttl=KEPT_SECONDS,
                    headers={"Topic": topic, "Urgency": "high"},
                    requests_session=session,
                )
            except WebPushException as error:
                status = error.status_code or 0
                if status in (404, 410):
                    return Delivery.UNSUBSCRIBED
                logger.warning("The push service %s answered %d.", host, status)
                return Delivery.TRY_LATER if status == 429 or status >= 500 else Delivery.DONE
            except requests.RequestException as error:
                logger.warning("The push service %s failed: %s.", host, type(error).__name__)
                return Delivery.TRY_LATER
        return Delivery.DONE

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
