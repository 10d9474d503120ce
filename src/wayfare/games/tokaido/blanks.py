"""Gives faces to blank cards, true to how they were shuffled and to those that were seen.

Cards that were shuffled together are a batch. A blank is known only by its batch, so a face seen
in a batch of mixed origins may have come by several ways. Every way is followed, with its
probability, and one is chosen at the end. That is exact for as long as `MAX_WORK` lasts. Past it
a weighted sample of the ways is followed, which is why the work is bounded for any deck.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.kit.deck import cards_from
from wayfare.kit.sets import add, holds
from wayfare.kit.types import NONE

# Work is in counts copied, about 20 ns each when compiled. A way costs this on top of its copy.
MAX_WORK: Final = 500_000
WAY_WORK: Final = 60


class Batch:
    """Its parts are either known `faces` or `groups` of blanks, one for each older batch.

    In a list of counts, `at` holds how many of its cards are unaccounted for, and the places
    after it how many of those are in each part.
    """

    def __init__(self, at: i64, faces: list[i64], groups: "list[list[Blank]]") -> None:
        self.at = at
        self.faces = faces
        self.groups = groups

    def part_with(self, face: i64, counts: list[i64]) -> i64:
        """The part that still has a card known to have this face, or NONE."""
        part: i64 = 0
        while part < len(self.faces):
            if self.faces[part] == face and counts[self.at + 1 + part] > 0:
                return part
            part += 1
        return NONE

    def random_part(self, counts: list[i64], rng: Rng) -> i64:
        card = rng.below(counts[self.at])
        part: i64 = NONE
        while card >= 0:
            part += 1
            card -= counts[self.at + 1 + part]
        return part

    def share(self, part: i64, counts: list[i64]) -> float:
        return float(counts[self.at + 1 + part]) / float(counts[self.at])

    def remove(self, part: i64, counts: list[i64]) -> None:
        add(counts, self.at, -1)
        add(counts, self.at + 1 + part, -1)

    def insert(self, face: i64, counts: list[i64]) -> None:
        if not holds(self.faces, face):
            moved = [*counts[self.at : self.at + 1 + len(self.faces)], 0]
            self.at = len(counts)
            counts.extend(moved)
            self.faces.append(face)
        add(counts, self.at, 1)
        add(counts, self.at + 1 + self.faces.index(face), 1)


class Blank:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.face: i64 = NONE


class Step:
    """A card with this face came through this part of a batch."""

    def __init__(self, batch: Batch, part: i64, face: i64, before: "Step | None") -> None:
        self.batch = batch
        self.part = part
        self.face = face
        self.before = before


class Way:
    """One account of the faces seen so far. `counts` lacks the steps after `counted`."""

    def __init__(
        self, weight: float, counts: list[i64], last: Step | None, counted: Step | None
    ) -> None:
        self.weight = weight
        self.counts = counts
        self.last = last
        self.counted = counted

    def catch_up(self) -> None:
        step = self.last
        while step is not None and step is not self.counted:
            step.batch.remove(step.part, self.counts)
            step = step.before
        self.counted = self.last


class Blanks:
    """The cards of one deck, of which face n has `copies[n]`."""

    def __init__(self, copies: list[i64], size: i64, rng: Rng) -> None:
        self.rng = rng
        self.counts: list[i64] = [size, *copies]
        self.deck = Batch(0, [face for face in range(len(copies))], [])
        self.batches = [self.deck]
        self.blanks: list[Blank] = []
        # Those whose face was seen and has yet to be traced to a known card.
        self.untraced: list[Blank] = []
        self.work: i64 = 0

    def take_from(self, batch: Batch) -> Blank:
        blank = Blank(batch)
        self.blanks.append(blank)
        return blank

    def shuffle(self, pile: list[Blank]) -> None:
        """Makes the cards, which are all seen or all unseen, into blanks of one batch."""
        if pile[0].face == NONE and all(blank.batch is pile[0].batch for blank in pile):
            return
        batch = Batch(len(self.counts), [], [])
        self.batches.append(batch)
        self.counts.append(0)
        for position in range(len(pile)):
            if pile[position].face == NONE:
                self._join_group(batch, pile[position])
            else:
                self._join_faces(batch, pile[position].face)
            add(self.counts, batch.at, 1)
            pile[position] = self.take_from(batch)

    def _join_group(self, batch: Batch, blank: Blank) -> None:
        for part in range(len(batch.groups)):
            if batch.groups[part][0].batch is blank.batch:
                batch.groups[part].append(blank)
                add(self.counts, batch.at + 1 + part, 1)
                return
        batch.groups.append([blank])
        self.counts.append(1)

    def _join_faces(self, batch: Batch, face: i64) -> None:
        part = batch.part_with(face, self.counts)
        if part == NONE:
            batch.faces.append(face)
            self.counts.append(1)
        else:
            add(self.counts, batch.at + 1 + part, 1)

    def see(self, blank: Blank, face: i64) -> None:
        blank.face = face
        part = blank.batch.part_with(face, self.counts)
        if part == NONE:
            self.untraced.append(blank)
        else:
            blank.batch.remove(part, self.counts)

    def fill(self) -> None:
        """Gives a face to every blank that has none."""
        if self.untraced:
            self._trace_all()
        # A group's blanks are older than their batch's own, so they have faces by then.
        for blank in self.blanks:
            if blank.face == NONE:
                batch = blank.batch
                part = batch.random_part(self.counts, self.rng)
                batch.remove(part, self.counts)
                if batch.groups:
                    blank.face = pop_any(batch.groups[part], self.rng).face
                else:
                    blank.face = batch.faces[part]

    def undrawn(self) -> list[int]:
        """After `fill`, the cards that never left the deck."""
        return cards_from(self.counts[1 : 1 + len(self.deck.faces)])

    def _trace_all(self) -> None:
        ways = [Way(1.0, self.counts, None, None)]
        to_come: i64 = len(self.untraced)
        for blank in self.untraced:
            cost = len(ways[0].counts) + WAY_WORK
            ways = self._trace(ways, blank, max(1, (MAX_WORK - self.work) // (to_come * cost)))
            # A lone way keeps its counts, and so needs no copy.
            self.work += len(ways) * cost if len(ways) > 1 else WAY_WORK
            ways = self._merged(ways)
            to_come -= 1
        way = self._any_of(ways)
        self.counts = way.counts
        step = way.last
        while step is not None:
            if step.batch.groups:
                pop_any(step.batch.groups[step.part], self.rng).face = step.face
            step = step.before

    def _trace(self, ways: list[Way], blank: Blank, most: i64) -> list[Way]:
        """Up to `most` ways that go on from these and account for this blank's face too."""
        found: list[Way] = []
        for way in ways:
            _find(way, blank.batch, blank.face, way.weight, way.last, found)
        if not found:
            way = self._any_of(ways)
            self._bring_within_reach(way.counts, blank)
            _find(way, blank.batch, blank.face, 1.0, way.last, found)
        return sample(found, most, self.rng) if len(found) > most else found

    def _bring_within_reach(self, counts: list[i64], blank: Blank) -> None:
        """The sample has lost the true way, so two cards change places to let one go on.

        The face comes from the oldest batch that has it, where the mistake is likeliest to lie.
        """
        source = blank.batch
        while source.groups:
            source = source.groups[source.random_part(counts, self.rng)][0].batch
        given = source.random_part(counts, self.rng)
        holder = next(
            batch for batch in self.batches if batch.part_with(blank.face, counts) != NONE
        )
        holder.remove(holder.part_with(blank.face, counts), counts)
        holder.insert(source.faces[given], counts)
        source.remove(given, counts)
        source.insert(blank.face, counts)

    def _merged(self, ways: list[Way]) -> list[Way]:
        """Ways that leave the same cards have the same future, so one stands for them all."""
        if len(ways) == 1:
            ways[0].catch_up()
            ways[0].weight = 1.0
            return ways
        total = _total_weight(ways)
        by_counts: dict[tuple[int, ...], Way] = {}
        for way in ways:
            way.counts = way.counts.copy()
            way.catch_up()
            way.weight /= total
            first = by_counts.setdefault(tuple(way.counts), way)
            if first is not way:
                first.weight += way.weight
                if self.rng.random() * first.weight < way.weight:
                    first.last = first.counted = way.last
        return list(by_counts.values())

    def _any_of(self, ways: list[Way]) -> Way:
        left = self.rng.random() * _total_weight(ways)
        for way in ways:
            left -= way.weight
            if left < 0:
                return way
        return ways[-1]


def _find(
    way: Way, batch: Batch, face: i64, weight: float, last: Step | None, found: list[Way]
) -> None:
    """Adds to `found` each way by which a card of this batch can have this face."""
    counts = way.counts
    part = batch.part_with(face, counts)
    if part != NONE:
        step = Step(batch, part, face, last)
        found.append(Way(weight * batch.share(part, counts), counts, step, way.last))
    for part in range(len(batch.groups)):
        if counts[batch.at + 1 + part] > 0:
            step = Step(batch, part, face, last)
            older = batch.groups[part][0].batch
            _find(way, older, face, weight * batch.share(part, counts), step, found)


def sample(ways: list[Way], size: i64, rng: Rng) -> list[Way]:
    """Priority sampling, which leaves each way its weight on average."""
    priorities = [way.weight / (1.0 - rng.random()) for way in ways]
    ranked = sorted(range(len(ways)), key=priorities.__getitem__, reverse=True)
    least = priorities[ranked[size]]
    kept = [ways[position] for position in ranked[:size]]
    for way in kept:
        way.weight = max(way.weight, least)
    return kept


def _total_weight(ways: list[Way]) -> float:
    # `sum` rounds differently from one Python to the next.
    total = 0.0
    for way in ways:
        total += way.weight
    return total


def pop_any(blanks: list[Blank], rng: Rng) -> Blank:
    position = rng.below(len(blanks))
    blank = blanks[position]
    blanks[position] = blanks[-1]
    blanks.pop()
    return blank
