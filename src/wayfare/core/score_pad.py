"""A score pad. A game asks it for each entry, and the form to fill in follows from the asking."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

Entry = int | str | list[str] | None
PadKind = Literal["count", "one", "seat", "some"]
# `together` is about one seat's fields, and `supply` and `taken` about all the seats'.
PadProblemKind = Literal[
    "range", "missing", "unknown", "too_few", "too_many", "together", "supply", "taken"
]


class PadProblem(TypedDict):
    kind: PadProblemKind
    least: int
    most: int


class PadField(TypedDict):
    """Its entry's key is `section.subject`. With a `problem`, the sums use the `value` here.

    A `count` runs from `least` to `most`. A `seat` is `one` of the seats' numbers.
    `some` takes up to `most` of its `choices`, which lie in rows of `columns` if that is not 0.
    """

    section: str
    subject: str
    kind: PadKind
    least: int
    most: int
    choices: list[str]
    columns: int
    value: Entry
    problem: PadProblem | None


class Sheet:
    """One seat's part of the pad, or the part that is the whole table's."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries
        self.fields: dict[str, PadField] = {}

    def count(self, key: str, most: int, least: int = 0, usual: int | None = None) -> int:
        """One that is left blank is `usual`, or else `least`."""
        entry = self._entries.get(key)
        if entry is None:
            entry = least if usual is None else usual
        value = min(max(entry, least), most) if isinstance(entry, int) else least
        self._ask(key, "count", value, least=least, most=most)
        if value != entry:
            self.refuse(key, "range", most, least)
        return value

    def one(
        self, key: str, choices: Sequence[str], usual: str | None = None, kind: PadKind = "one"
    ) -> str | None:
        entry = self._entries.get(key) or usual
        value = entry if isinstance(entry, str) and entry in choices else None
        self._ask(key, kind, value, choices)
        if value is None:
            self.refuse(key, "missing" if entry is None else "unknown")
        return value

    def seat(self, key: str, seats: Sequence[int]) -> int | None:
        value = self.one(key, [str(seat) for seat in seats], kind="seat")
        return None if value is None else int(value)

    def some(
        self, key: str, choices: Sequence[str], most: int | None = None, columns: int = 0
    ) -> list[int]:
        """The chosen ones' places among the choices."""
        entry = self._entries.get(key) or []
        chosen = [one for one in choices if isinstance(entry, list) and one in entry]
        most = len(choices) if most is None else most
        self._ask(key, "some", chosen, choices, most=most, columns=columns)
        if not isinstance(entry, list) or len(chosen) < len(set(entry)):
            self.refuse(key, "unknown")
        elif len(chosen) > most:
            self.refuse(key, "too_many", most)
        return [choices.index(one) for one in chosen]

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been counted on it. A 0 that was written in is something."""
        counted = (key for key, field in self.fields.items() if field["kind"] in ("count", "some"))
        return all(self._entries.get(key) is None for key in counted)

    def check_together(self, keys: Sequence[str], most: int) -> None:
        _check_sum([(self, key) for key in keys], "together", most)

    def refuse(self, key: str, kind: PadProblemKind, most: int = 0, least: int = 0) -> None:
        """A field keeps its first problem."""
        field = self.fields[key]
        field["problem"] = field["problem"] or PadProblem(kind=kind, least=least, most=most)

    def _ask(
        self,
        key: str,
        kind: PadKind,
        value: Entry,
        choices: Sequence[str] = (),
        *,
        least: int = 0,
        most: int = 1,
        columns: int = 0,
    ) -> None:
        section, _, subject = key.partition(".")
        self.fields[key] = PadField(
            section=section,
            subject=subject,
            kind=kind,
            least=least,
            most=most,
            choices=list(choices),
            columns=columns,
            value=value,
            problem=None,
        )


class ScorePad:
    """An entry that the game does not ask for is passed over, as one may cease to be needed."""

    def __init__(self, shared: Mapping[str, Entry], seats: Sequence[Mapping[str, Entry]]) -> None:
        self.shared = Sheet(shared)
        self._entries = seats
        self.sheets: list[Sheet] = []

    def next_sheet(self) -> Sheet:
        """The seats' in order, and then any opponent's."""
        seat = len(self.sheets)
        self.sheets.append(Sheet(self._entries[seat] if seat < len(self._entries) else {}))
        return self.sheets[seat]

    def check_supply(self, keys: Sequence[str], most: int) -> None:
        """All the seats together may have this many."""
        _check_sum([(sheet, key) for sheet in self.sheets for key in keys], "supply", most)

    def check_unique(self, key: str) -> None:
        """There is only one of each of this field's choices."""
        values = {sheet: sheet.fields[key]["value"] for sheet in self.sheets if key in sheet.fields}
        held = {
            sheet: value if isinstance(value, list) else [str(value)]
            for sheet, value in values.items()
            if value
        }
        times = Counter(one for chosen in held.values() for one in chosen)
        for sheet, chosen in held.items():
            if any(times[one] > 1 for one in chosen):
                sheet.refuse(key, "taken")

    def refused_keys(self) -> list[str]:
        """Where the problems are, as in `seats[1].temple.gift`. A blank sheet is one too."""
        seats = {f"seats[{seat}]": sheet for seat, sheet in enumerate(self.sheets)}
        blank = [
            part for part, sheet in (seats or {"shared": self.shared}).items() if sheet.is_blank
        ]
        return blank + [
            f"{part}.{key}"
            for part, sheet in {"shared": self.shared, **seats}.items()
            for key, field in sheet.fields.items()
            if field["problem"]
        ]


def _check_sum(places: Sequence[tuple[Sheet, str]], kind: PadProblemKind, most: int) -> None:
    counts = [
        (sheet, key, value)
        for sheet, key in places
        if key in sheet.fields and isinstance(value := sheet.fields[key]["value"], int) and value
    ]
    if sum(value for _, _, value in counts) > most:
        for sheet, key, _ in counts:
            sheet.refuse(key, kind, most)
