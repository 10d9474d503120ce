"""Finds the slips that come of gluing phrases together. The players are Ada, Ben, Cleo and Dev."""

import re

NAMES = ["Ada", "Ben", "Cleo", "Dev"]
VERBS = "explore|sail|navigate|send|buy|take|pitch|deliver|research|unlock|claim|move|pay|land|gain"
THINGS = "coin|point|stamp|seal|step|space|book|tent|specimen|marker|stack|reptile|bird|objective"
SLIPS = {
    "a hole": r"undefined|\bnull\b|NaN|None|\[object|[{}]|“”|\(\)|^[,.:;]|[,:;]$",
    "spacing": r"  | [,.:;)]|[,.:;][,.:;]|\( |\s$",
    "one, in the plural": rf"\b1 ([a-z]+ )?(({THINGS})s|lenses)\b",
    "several, in the singular": rf"(?<!worker )(?<!Worker )\b([02-9]|\d\d) ({THINGS})\b(?! s[lt])",
    "a word twice": r"\b([a-z]+) \1\b",
    "the wrong article": r"\ba [aeio]|\ban [^aeiou]|\b(the|a) (the|a|your)\b",
    "a verb as a thing": rf"\b(gains?|gives?|Gives?|for|from):? ({VERBS})\b",
    "a clause as a thing": r"\b(gains?|gives?) (\w+ ){1,3}costs?\b",
    "two sources": r"\bfrom\b[^.,]*\bfrom\b",
    "a bare figure after a name": rf"\b({'|'.join(NAMES)}) \d+[,.]",
    "paying for what is free": r"[Pp]ay(s|ing)? for a free|(?<!\d)0 coins to",
    "a code": r"[a-z]_[a-z]",
    "a name with no article": r"\b([Rr]esearch(es)?|[Dd]elivers?) (?!Darwin)[A-Z]",
}


def slips(texts):
    """For each kind of slip, the first text that has it."""
    found = {}
    for text in sorted(set(texts)):
        for name, pattern in SLIPS.items():
            if re.search(pattern, text):
                found.setdefault(name, text)
    return found


def not_sentences(texts):
    """A log is read by everyone, so it never says "you" either."""
    whole = re.compile(r"[A-Z](?!.*\b[Yy]our?\b).*\.")
    return sorted({text for text in texts if not whole.fullmatch(text)})
