"""Tracks on a 4x4 lattice of stops: a loop, a line with two ends, or a tree. Stops are numbered row by row."""

import itertools
from collections import Counter
from collections.abc import Iterable

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE, Color, mix
from captcha_rules.reject import Reject, require
from synth.labels.regions import Box, Point
from synth.seeds import Rng

SIDE, PITCH = 4, 20.0
FORMS = ("loop", "line", "branches")
MIN_ASYMMETRY = 4
"""How many stretches a track and any turned copy must not share, however they are laid on each other."""
_SHIFTS = range(0, 9, 2)

Stretch = tuple[int, int]
"""Two stops side by side, the lower first."""


def spot(stop: int) -> Point:
    """From the lattice's centre."""
    row, column = divmod(stop, SIDE)
    return (column - 1.5) * PITCH, (row - 1.5) * PITCH


def stops(track: Iterable[Stretch]) -> list[int]:
    """The stops that a track passes, in order of number."""
    return sorted({stop for stretch in track for stop in stretch})


_BESIDE = [
    [other for other in range(SIDE**2) if abs(complex(*spot(stop)) - complex(*spot(other))) == PITCH]
    for stop in range(SIDE**2)
]


def distances(track: tuple[Stretch, ...], start: int) -> dict[int, int]:
    """How many stops along the track each one is, by the shortest way."""
    found, queue = {start: 0}, [start]
    for stop in queue:
        for other in _BESIDE[stop]:
            if other not in found and (min(stop, other), max(stop, other)) in track:
                found[other] = found[stop] + 1
                queue.append(other)
    return found


def asymmetry(track: Iterable[Stretch], mirrored: bool = False) -> int:
    """The fewest stretches in which it differs from a turned copy, or from its mirror image at any turn."""
    # A stretch is known by its middle: on a doubled lattice, level and upright ones never coincide.
    middles = [(a % SIDE + b % SIDE, a // SIDE + b // SIDE) for a, b in track]
    own, shared = sum(1 << 16 * y + x + 68 for x, y in middles), 0
    copy = [(6 - x, y) for x, y in middles] if mirrored else middles
    for _ in range(4 if mirrored else 3):
        copy = [(6 - y, x) for x, y in copy]
        bits = sum(1 << 16 * y + x for x, y in copy)
        shared = max(shared, *((own & bits << 16 * dy + dx).bit_count() for dx in _SHIFTS for dy in _SHIFTS))
    return 2 * (len(middles) - shared)


def mirror_image(track: Iterable[Stretch]) -> tuple[Stretch, ...]:
    """Left for right."""
    pairs = ([stop + SIDE - 1 - 2 * (stop % SIDE) for stop in stretch] for stretch in track)
    return tuple(sorted((min(pair), max(pair)) for pair in pairs))


def _loop(rng: Rng) -> list[Stretch]:
    """The edge of some fields of the lattice, each known by its top left stop."""
    fields = [rng.choice((0, 1, 2, 4, 5, 6, 8, 9, 10))]
    for _ in range(rng.randint(4, 6)):
        fields.append(
            rng.choice([b for a in fields for b in _BESIDE[a] if b % SIDE < 3 and b < 12 and b not in fields])
        )
    sides = Counter((f + a, f + b) for f in fields for a, b in ((0, 1), (0, SIDE), (1, SIDE + 1), (SIDE, SIDE + 1)))
    edge = [side for side, count in sides.items() if count == 1]
    return edge if len(stops(edge)) == len(edge) else []


def _grown(rng: Rng, branching: float) -> list[Stretch]:
    seen, track = [rng.randrange(SIDE**2)], []
    for _ in range(rng.randint(10, 13)):
        stop = rng.choice(seen) if rng.chance(branching) else seen[-1]
        if free := [other for other in _BESIDE[stop] if other not in seen]:
            seen.append(rng.choice(free))
            track.append((min(stop, seen[-1]), max(stop, seen[-1])))
    forked = max(Counter(stop for stretch in track for stop in stretch).values()) > 2
    return track if forked == bool(branching) else []


def sample_full_track(rng: Rng, forks: int) -> tuple[Stretch, ...]:
    """A tree through every stop, so that its outline is a square whichever way it is turned or flipped.

    Of many such, it is the one with most bends, so that no long straight gives its turn away.
    """
    found = []
    for _ in range(150):
        seen, track = [rng.randrange(SIDE**2)], []
        while len(seen) < SIDE**2:
            tips = [stop for stop in seen if any(other not in seen for other in _BESIDE[stop])]
            seen.append(rng.choice([other for other in _BESIDE[tips[-1]] if other not in seen]))
            track.append((min(tips[-1], seen[-1]), max(tips[-1], seen[-1])))
        ends = list(Counter(stop for stretch in track for stop in stretch).values()).count(1)
        if ends == forks + 2 and min(asymmetry(track), asymmetry(track, True)) >= MIN_ASYMMETRY:
            found.append(tuple(sorted(track)))
    require(found, "symmetric_track")
    return max(found, key=lambda track: len(_runs(track)))


def near_copies(track: tuple[Stretch, ...]) -> list[tuple[Stretch, Stretch]]:
    """Each way to take up one stretch of a tree and lay it elsewhere that leaves it whole, with about as many ends."""

    def ends(stretches: Iterable[Stretch]) -> int:
        return list(Counter(stop for stretch in stretches for stop in stretch).values()).count(1)

    free = [(a, b) for a, b in itertools.combinations(stops(track), 2) if b in _BESIDE[a] and (a, b) not in track]
    found = []
    for taken in track:
        rest = tuple(stretch for stretch in track if stretch != taken)
        part = distances(rest, taken[0])
        joins = ((a, b) for a, b in free if (a in part) != (b in part))
        found += [(taken, laid) for laid in joins if abs(ends((*rest, laid)) - ends(track)) <= 1]
    return found


def sample_track(rng: Rng, form: str) -> tuple[Stretch, ...]:
    """A random track that no turn makes look like itself."""
    for _ in range(100):
        track = _loop(rng) if form == "loop" else _grown(rng, 0.35 if form == "branches" else 0)
        if len(track) >= 10 and asymmetry(track) >= MIN_ASYMMETRY:
            return tuple(sorted(track))
    raise Reject("symmetric_track")


def _runs(track: tuple[Stretch, ...]) -> list[Box]:
    """Straight runs of the track, as boxes with no width or no height."""
    runs = []
    for a, b in track:
        if (2 * a - b, a) not in track:
            step = b - a
            while (b, b + step) in track:
                b += step
            runs.append(Box(*spot(a), *spot(b)))
    return runs


def paint_track(canvas: Canvas, track: tuple[Stretch, ...], bed: Color, verge: Color) -> None:
    """About the origin, with a dot at each stop."""
    runs = _runs(track)
    for color, width in ((verge, 10.5), (bed, 7.5)):
        for run in runs:
            canvas.line([run[:2], run[2:]], color, width)
    for stop in stops(track):
        canvas.circle(spot(stop), 1.5, mix(bed, WHITE, 0.75))
