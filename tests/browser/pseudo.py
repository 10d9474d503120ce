"""A pseudo-language: English in Cyrillic letters. Any Latin word left has missed the catalogue."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters
from urllib.parse import urlsplit

from fluent.syntax import parse, serialize, visitor

from wayfare.server.client import CLIENT_FOLDER
from wayfare.server.tables.names import BOT_NAMES

LETTERS = "абцдефгхийклмнопщрстувшжыз"
CYRILLIC = str.maketrans(ascii_letters, LETTERS + LETTERS.upper())
# Only what is formatted for this locale turns Greek, so a locale fixed in the code stays Latin.
LOCALE = "en-NZ"
WATCHER = Path(__file__).with_name("latin_words.js")
NAMES = ["Άννα", "Βίων", "Γαία", "Δίας", "Έρις"]
PROPER_NAMES = ["Wayfare", "Tokaido", "Toko Island", "Darwin['’]s Journey", *BOT_NAMES]
UNTRANSLATED = re.compile("|".join([r"https?://\S+", r"127\.0\.0\.1\S+", *PROPER_NAMES]))


def pseudo(english):
    return english.translate(CYRILLIC)


class _Transliterator(visitor.Visitor):
    def visit_TextElement(self, element):
        element.value = pseudo(element.value)


@cache
def _catalogue(address):
    resource = parse((CLIENT_FOLDER / urlsplit(address).path[1:]).read_text(encoding="utf-8"))
    _Transliterator().visit(resource)
    return serialize(resource)


class PseudoReader:
    """Has a new visitor's pages speak the pseudo-language, and keeps all that they ever show."""

    def __init__(self, visit, **device):
        self.visitor = visit(locale=LOCALE, **device)
        self._seen = set()
        context = self.visitor.context
        context.route("**/*.ftl", lambda route: route.fulfill(body=_catalogue(route.request.url)))
        context.expose_function("sawLatin", self._seen.update)
        context.add_init_script(path=WATCHER)

    def bypassed(self, *allowed):
        """The texts with a Latin word that is no proper name, and matches no `allowed` pattern."""
        self.visitor.page.evaluate("reportLatin()")
        known = re.compile("|".join([*allowed, UNTRANSLATED.pattern]))
        return sorted(text for text in self._seen if re.search("[A-Za-z]{2}", known.sub("", text)))
