"""Gives faces to blank cards, true to how they were shuffled and to those that were seen.

Cards that were shuffled together are a pool. A blank is known only by its pool, so a face seen in a
mixed pool may have come from several older ones. A particle filter follows each possibility, with
its probability, and one is chosen at the end. It is exact for as long as `MAX_WORK` lasts. Past
that it follows a weighted sample, which is why the work is bounded for any deck.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.kit.deck import cards_from
from wayfare.kit.sequences import add, holds, index_of
from wayfare.kit.types import NONE, Card

# Work is in counts copied, about 20 ns each when compiled.
MAX_WORK: Final = 500_000
# What a particle costs on top of its copy.
PARTICLE_WORK: Final = 60


class Pool:
    """Its parts are either known `faces` or `groups` of blanks, one for each older pool.

    In a list of counts, `at` holds how many of its cards are unaccounted for, and the places
    after it how many of those are in each part.
    """

    def __init__(self, at: i64, faces: list[Card], groups: "list[list[Blank]]") -> None:
        self.at = at
        self.faces = faces
        self.groups = groups

    def part_with(self, face: Card, counts: list[i64]) -> i64:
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

    def insert(self, face: Card, counts: list[i64]) -> None:
        if not holds(self.faces, face):
            moved = [*counts[self.at : self.at + 1 + len(self.faces)], 0]
            self.at = len(counts)
            counts.extend(moved)
            self.faces.append(face)
        add(counts, self.at, 1)
        add(counts, self.at + 1 + index_of(self.faces, face), 1)


class Blank:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.face: Card = NONE


class Origin:
    """A card with this face came through this part of a pool."""

    def __init__(self, pool: Pool, part: i64, face: Card, before: "Origin | None") -> None:
        self.pool = pool
        self.part = part
        self.face = face
        self.before = before


class Particle:
    """One account of the faces seen so far. `counts` lacks the origins after `counted`."""

    def __init__(
        self, weight: float, counts: list[i64], last: Origin | None, counted: Origin | None
    ) -> None:
        self.weight = weight
        self.counts = counts
        self.last = last
        self.counted = counted

    def catch_up(self) -> None:
        origin = self.last
        while origin is not None and origin is not self.counted:
            origin.pool.remove(origin.part, self.counts)
            origin = origin.before
        self.counted = self.last


class Inference:
    """The cards of one deck, of which face n has `copies[n]`."""

    def __init__(self, copies: list[i64], size: i64, rng: Rng) -> None:
        self.rng = rng
        self.counts: list[i64] = [size, *copies]
        self.deck = Pool(0, [face for face in range(len(copies))], [])
        self.pools = [self.deck]
        self.blanks: list[Blank] = []
        # Those whose face was seen and has yet to be traced to a known card.
        self.untraced: list[Blank] = []
        self.work: i64 = 0

    def take_from(self, pool: Pool) -> Blank:
        blank = Blank(pool)
        self.blanks.append(blank)
        return blank

    def shuffle(self, pile: list[Blank]) -> None:
        """Makes the cards, which are all seen or all unseen, into blanks of one pool."""
        if pile[0].face == NONE and all(blank.pool is pile[0].pool for blank in pile):
            return
        pool = Pool(len(self.counts), [], [])
        self.pools.append(pool)
        self.counts.append(0)
        for index in range(len(pile)):
            if pile[index].face == NONE:
                self._join_group(pool, pile[index])
            else:
                self._join_faces(pool, pile[index].face)
            add(self.counts, pool.at, 1)
            pile[index] = self.take_from(pool)

    def _join_group(self, pool: Pool, blank: Blank) -> None:
        for part in range(len(pool.groups)):
            if pool.groups[part][0].pool is blank.pool:
                pool.groups[part].append(blank)
                add(self.counts, pool.at + 1 + part, 1)
                return
        pool.groups.append([blank])
        self.counts.append(1)

    def _join_faces(self, pool: Pool, face: Card) -> None:
        part = pool.part_with(face, self.counts)
        if part == NONE:
            pool.faces.append(face)
            self.counts.append(1)
        else:
            add(self.counts, pool.at + 1 + part, 1)

    def see(self, blank: Blank, face: Card) -> None:
        blank.face = face
        part = blank.pool.part_with(face, self.counts)
        if part == NONE:
            self.untraced.append(blank)
        else:
            blank.pool.remove(part, self.counts)

    def fill(self) -> None:
        """Gives a face to every blank that has none."""
        if self.untraced:
            self._trace_all()
        # A group's blanks are older than their pool's own, so they have faces by then.
        for blank in self.blanks:
            if blank.face == NONE:
                pool = blank.pool
                part = pool.random_part(self.counts, self.rng)
                pool.remove(part, self.counts)
                if pool.groups:
                    blank.face = pop_any(pool.groups[part], self.rng).face
                else:
                    blank.face = pool.faces[part]

    def undrawn(self) -> list[Card]:
        """After `fill`, the cards that never left the deck."""
        return cards_from(self.counts[1 : 1 + len(self.deck.faces)])

    def _trace_all(self) -> None:
        particles = [Particle(1.0, self.counts, None, None)]
        to_come: i64 = len(self.untraced)
        for blank in self.untraced:
            cost = len(particles[0].counts) + PARTICLE_WORK
            most = max(1, (MAX_WORK - self.work) // (to_come * cost))
            particles = self._trace(particles, blank, most)
            # A lone particle keeps its counts, and so needs no copy.
            self.work += len(particles) * cost if len(particles) > 1 else PARTICLE_WORK
            particles = self._merged(particles)
            to_come -= 1
        particle = self._any_of(particles)
        self.counts = particle.counts
        origin = particle.last
        while origin is not None:
            if origin.pool.groups:
                pop_any(origin.pool.groups[origin.part], self.rng).face = origin.face
            origin = origin.before

    def _trace(self, particles: list[Particle], blank: Blank, most: i64) -> list[Particle]:
        """Up to `most` particles that go on from these and account for this blank's face too."""
        found: list[Particle] = []
        for particle in particles:
            _find(particle, blank.pool, blank.face, particle.weight, particle.last, found)
        if not found:
            particle = self._any_of(particles)
            self._bring_within_reach(particle.counts, blank)
            _find(particle, blank.pool, blank.face, 1.0, particle.last, found)
        return priority_sample(found, most, self.rng) if len(found) > most else found

    def _bring_within_reach(self, counts: list[i64], blank: Blank) -> None:
        """The sample has lost the true account, so two cards change places to let one go on.

        The face comes from the oldest pool that has it, where the mistake is likeliest to lie.
        """
        source = blank.pool
        while source.groups:
            source = source.groups[source.random_part(counts, self.rng)][0].pool
        given = source.random_part(counts, self.rng)
        holder = next(pool for pool in self.pools if pool.part_with(blank.face, counts) != NONE)
        holder.remove(holder.part_with(blank.face, counts), counts)
        holder.insert(source.faces[given], counts)
        source.remove(given, counts)
        source.insert(blank.face, counts)

    def _merged(self, particles: list[Particle]) -> list[Particle]:
        """Particles that leave the same cards have the same future, so one stands for them all."""
        if len(particles) == 1:
            particles[0].catch_up()
            particles[0].weight = 1.0
            return particles
        total = _total_weight(particles)
        by_counts: dict[tuple[int, ...], Particle] = {}
        for particle in particles:
            particle.counts = particle.counts.copy()
            particle.catch_up()
            particle.weight /= total
            first = by_counts.setdefault(tuple(particle.counts), particle)
            if first is not particle:
                first.weight += particle.weight
                if self.rng.random() * first.weight < particle.weight:
                    first.last = first.counted = particle.last
        return list(by_counts.values())

    def _any_of(self, particles: list[Particle]) -> Particle:
        left = self.rng.random() * _total_weight(particles)
        for particle in particles:
            left -= particle.weight
            if left < 0:
                return particle
        return particles[-1]


def _find(
    particle: Particle,
    pool: Pool,
    face: Card,
    weight: float,
    last: Origin | None,
    found: list[Particle],
) -> None:
    """Adds to `found` a particle for each way that a card of this pool can have this face."""
    counts = particle.counts
    part = pool.part_with(face, counts)
    if part != NONE:
        origin = Origin(pool, part, face, last)
        found.append(Particle(weight * pool.share(part, counts), counts, origin, particle.last))
    for part in range(len(pool.groups)):
        if counts[pool.at + 1 + part] > 0:
            origin = Origin(pool, part, face, last)
            older = pool.groups[part][0].pool
            _find(particle, older, face, weight * pool.share(part, counts), origin, found)


def priority_sample(particles: list[Particle], size: i64, rng: Rng) -> list[Particle]:
    """Keeps `size` of the particles, and leaves each its weight on average."""
    priorities = [particle.weight / (1.0 - rng.random()) for particle in particles]
    ranked = sorted(range(len(particles)), key=priorities.__getitem__, reverse=True)
    least = priorities[ranked[size]]
    kept = [particles[index] for index in ranked[:size]]
    for particle in kept:
        particle.weight = max(particle.weight, least)
    return kept


def _total_weight(particles: list[Particle]) -> float:
    # `sum` rounds differently from one Python to the next.
    total = 0.0
    for particle in particles:
        total += particle.weight
    return total


def pop_any(blanks: list[Blank], rng: Rng) -> Blank:
    index = rng.below(len(blanks))
    blank = blanks[index]
    blanks[index] = blanks[-1]
    blanks.pop()
    return blank
