"""The English that programs are sent beside a notice's code, and the names that nobody chose."""

import re

from wayfare.server.api.answers import ChatLine, DefaultName, Notice

FORMER_PLAYER = "Former player"
NOTICES: dict[Notice, str] = {
    "left": "{} left their seat.",
    "freed": "The host freed {}'s seat.",
    "rejoined": "{} rejoined, and can see that seat's cards.",
    "resigned": "{} resigned.",
    "late": "{} ran out of time, so a bot played the turn.",
    "replaced": "A bot was called in for {}.",
    "nudged": "{} was nudged.",
    "bot_removed": "The host removed a bot, so the game will be dealt again.",
    "declined": "{} declined the challenge.",
}
# Records and older databases hold these as plain names, so they are known by their form.
_DEFAULT_NAME = re.compile(rf"({FORMER_PLAYER}|Player(?= )|Bot(?= ))(?: ([1-9][0-9]?))?")


def default_name(name: str | None) -> DefaultName | None:
    found = _DEFAULT_NAME.fullmatch(name or "")
    if found is None:
        return None
    number = int(found[2]) if found[2] else None
    if found[1] == FORMER_PLAYER:
        return DefaultName(kind="former_player", number=number)
    return DefaultName(kind="bot" if found[1] == "Bot" else "player", number=number)


def as_sent(stored: ChatLine) -> ChatLine:
    line = stored.copy()
    if "notice" in line:
        line["text"] = NOTICES[line["notice"]].format(line.get("name"))
    if default := default_name(line.get("name")):
        line["default_name"] = default
    return line
