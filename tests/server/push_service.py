"""A push service on loopback. It decrypts as a browser would, by RFC 8291, and checks RFC 8292."""

import base64
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def raw(text):
    return base64.urlsafe_b64decode(text + "==")


def point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Inbox:
    """One browser's subscription. `statuses` are the service's next answers."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": text(self._public), "auth": text(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}
        self.statuses = []
        self.requests = []
        self.messages = []

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])

    @property
    def heard(self):
        return [(message["kind"], message["table"]) for message in self.messages]


def sender_of(authorization, audience):
    """The public key that signed a request, and its claims."""
    token, key = re.fullmatch(r"vapid t=([^,]+), ?k=(.+)", authorization).groups()
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (raw(signature)[:32], raw(signature)[32:]))
    point(raw(key)).verify(
        encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    claims = json.loads(raw(signed.partition(".")[2]))
    assert claims["aud"] == audience and 0 < claims["exp"] - time.time() <= 86_400
    return key, claims


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pattern = re.escape(self.url)
        self.inboxes = {}
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    def inbox(self):
        path = f"/{len(self.inboxes)}"
        return self.inboxes.setdefault(path, Inbox(self.url + path))

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = inbox.statuses.pop(0) if inbox.statuses else 201
        if status == 201:
            inbox.messages.append(inbox.decrypt(body))
        inbox.requests.append((self.headers, body))
        self.send_response(status)
        self.send_header("Location", f"{self.server.url}/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
