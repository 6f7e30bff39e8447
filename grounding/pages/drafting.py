"""The pictures that only technical software shows: waveforms, metrics, tone curves, floor plans and machine parts."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from grounding.pages.art import Art
from grounding.pages.metrics import sample_readings
from grounding.pages.svg import UNSCALED, disc, hsl, joined, picture, rect
from synth.labels.regions import Box, Point

_THIN = 'stroke-width=".7"'
_PEN = f'fill="none" {_THIN}'
_PLAN_UNIT = 50
_DOOR = 14


class Note(NamedTuple):
    """Words centred on a point. The template writes them over the picture, where queries can see them."""

    x: float
    y: float
    text: str


class TechnicalDrawing(NamedTuple):
    """A plan or a part. Its colours are CSS variables: `--paper`, and one for each layer that it draws on."""

    picture: Markup
    width: int
    height: int
    unit: float
    """Millimetres to one unit of `width`."""
    notes: list[Note]


class Drafting(Art):
    """The `art` of a desktop archetype."""

    def waveform(self, color: str = "#fff9") -> Markup:
        """The loudness of a sound clip."""
        rng = self._rng
        swell = rng.uniform(3, 9)
        peaks = (rng.uniform(0.3, 1) * (3 + 15 * abs(math.sin(x / swell))) for x in range(80))
        bars = "".join(f"M{2 * x + 1} {20 - peak:.0f}v{2 * peak:.0f}" for x, peak in enumerate(peaks))
        return picture(f'<path d="{bars}" stroke="{color}" stroke-width="1.3"/>', "160 40", "none")

    def readings(self, series: int, shape: str) -> Markup:
        """A server's metric, in one of the shapes of `metrics.py`."""
        rng = self._rng
        parts = [f'<path d="M0 {y}H160" stroke="var(--line)" {UNSCALED}/>' for y in (0.5, 25, 50, 75, 99.5)]
        wash = rng.choice((0, 0.12))
        for color in self.series[:series]:
            values = sample_readings(shape, rng)
            points = [(160 * at / (len(values) - 1), 100 - value) for at, value in enumerate(values)]
            parts.append(f'<polygon points="0,100 {joined(points)} 160,100" fill="{color}" opacity="{wash}"/>')
            parts.append(f'<polyline points="{joined(points)}" stroke="{color}" stroke-width="1.2" {UNSCALED}/>')
        return picture("".join(parts), fit="none")

    def tone_curve(self) -> Markup:
        """A curve from black to white, over a histogram."""
        rng = self._rng
        peak, lift = rng.uniform(40, 120), rng.uniform(5, 25)
        heights = (rng.uniform(0.85, 1) * 70 * math.exp(-(((x - peak) / 40) ** 2)) for x in range(0, 160, 4))
        bars = "".join(rect(4 * step, 100 - height, 4, height, "#8885") for step, height in enumerate(heights))
        grid = f'<path d="M0 100L160 0M40 0V100M80 0V100M120 0V100M0 50H160" stroke="var(--line)" {UNSCALED}/>'
        curve = f'<path d="M0 100C53 {67 + lift:.0f} 107 {33 - lift:.0f} 160 0" stroke="currentColor" {UNSCALED}/>'
        return picture(bars + grid + curve, fit="none")

    def plan(self, names: Sequence[str]) -> TechnicalDrawing:
        """A floor plan with doors, furniture and dimension lines. It has at most 16 rooms to name."""
        parts, notes = [rect(48, 28, 424, 264, "none", 'stroke="var(--outlines)" stroke-width="2"')], []
        rooms, doors = list(self._rooms(Box(50, 30, 470, 290), 4)), []
        for room, name in zip(rooms, names, strict=False):
            x, y, width, height = room.x1, room.y1, room.width, room.height
            parts.append(rect(x + 1, y + 1, width - 2, height - 2, "none", 'stroke="var(--outlines)"'))
            parts.append(self._furniture((x + width / 2, y + height / 2 + 5), width))
            notes.append(Note(x + width / 2, y + height / 2 - 15, name))
            if y == 30:
                parts.append(_line(f"M{x} 14v10m0-5h{width}m0-5v10", "dimensions"))
                notes.append(Note(x + width / 2, 13, f"{width * _PLAN_UNIT:.0f}"))
            if x == 50:
                parts.append(_line(f"M34 {y}h10m-5 0v{height}m-5 0h10", "dimensions"))
                notes.append(Note(25, y + height / 2, f"{height * _PLAN_UNIT:.0f}"))
            # Each opens into the room above it or before it, so all can be reached.
            if y > 30:
                start = _clear_of(x, [other.x1 for other in rooms if other.y2 == y])
                doors.append(_door(f"translate({start} {y})"))
            elif x > 50:
                start = _clear_of(y, [other.y1 for other in rooms if other.x2 == x])
                doors.append(_door(f"matrix(0 1 1 0 {x} {start})"))
        parts += [*doors, _door("matrix(-1 0 0 -1 464 290.5)", wall=6)]  # The last is the entrance.
        return TechnicalDrawing(picture("".join(parts), "490 310"), 490, 310, _PLAN_UNIT, notes)

    def _furniture(self, middle: Point, room: float) -> str:
        pen, (x, y) = 'stroke="var(--furniture)" stroke-width=".7"', middle
        if self._rng.chance(0.4):
            table, seats = disc(x, y, 7, "none", pen), _ring(middle, 10.5, self._rng.randint(4, 6))
        else:
            table = rect(x - room / 5, y - 6, room / 2.5, 12, "none", pen)
            seats = [(x + side * room / 10, y + 9.5) for side in (-1, 1)]
        return table + "".join(disc(*seat, 2.4, "none", pen) for seat in seats)

    def _rooms(self, box: Box, depth: int) -> Iterator[Box]:
        if not depth or max(box.width, box.height) < 130:
            yield box
            return
        share = self._rng.uniform(0.4, 0.6)
        x, y = round(box.x1 + box.width * share), round(box.y1 + box.height * share)
        across = (box._replace(x2=x), box._replace(x1=x))
        for half in across if box.width > box.height else (box._replace(y2=y), box._replace(y1=y)):
            yield from self._rooms(half, depth - 1)

    def part(self, solid: bool) -> TechnicalDrawing:
        """A machine part: `solid` as a shaded model, or else as a dimensioned drawing with a second view."""
        rng = self._rng
        kind = rng.choice(("wheel", "plate") if solid else ("wheel", "plate", "shaft"))
        if kind == "shaft":
            return self._shaft()
        if kind == "plate":
            return self._plate(solid)
        teeth, holes, bore = rng.randint(12, 26), rng.randint(4, 8), rng.randrange(16, 29, 2)
        tooth = rng.choice(((100, 100, 88, 88), (100, 96, 92, 88), (100,) * 4))  # A gear, a ratchet or a flange.
        rim = _ring((0, 0), 1, 4 * teeth)
        outline = joined((x * tooth[step % 4], y * tooth[step % 4]) for step, (x, y) in enumerate(rim))
        path = _pierced(f"M{outline}z", [((0, 0), bore), *((centre, 8) for centre in _ring((0, 0), 58, holes))])
        return self._shaded(path) if solid else self._dimensioned_wheel(path, holes, bore, min(tooth))

    def _plate(self, solid: bool) -> TechnicalDrawing:
        rng = self._rng
        x, y, cut = rng.randrange(80, 106, 5), rng.randrange(45, 66, 5), rng.choice((0, 6, 10))
        bore, thick, across = rng.randint(12, 24), rng.randrange(8, 21, 2), rng.randint(2, 4)
        corner = [(x, y - cut), (x - cut, y)]
        half = [*corner, *((-a, b) for a, b in reversed(corner))]
        holes = [((x - 16) * (2 * at / (across - 1) - 1), row) for at in range(across) for row in (y - 13, 13 - y)]
        outline = joined([*half, *((-a, -b) for a, b in half)])
        path = _pierced(f"M{outline}z", [((0, 0), bore), *((centre, 5) for centre in holes)])
        if solid:
            return self._shaded(path)
        parts = [
            f'<g transform="translate(160 135)">{path} stroke="var(--outlines)" {_PEN}/></g>',
            rect(350, 135 - y, thick, 2 * y, "none", f'stroke="var(--outlines)" {_THIN}'),
            _line(f"M350 {135 - bore}h{thick}m0 {2 * bore}H350", "hidden", "3 2"),
            _line(f"M{152 - x} 135h{2 * x + 16}M160 {127 - y}v{2 * y + 16}", "centers", "8 2 2 2"),
            _line(f"M{176 - x} {148 - y}h{2 * x - 32}v{2 * y - 26}H{176 - x}z", "construction", "3 2"),
            _line(f"M{160 - x} 56V44m0 4h{2 * x}m0-4v12M350 56V44m0 4h{thick}m0-4v12", "dimensions"),
            _line(f"M46 {135 - y}H34m4 0v{2 * y}m-4 0h12M{147.5 + x} {125.5 + y}L{170 + x} 224h50", "dimensions"),
        ]
        notes = [
            Note(160, 40, f"{2 * x}"),
            Note(24, 135, f"{2 * y}"),
            Note(350 + thick / 2, 37, f"{thick}"),
            Note(196 + x, 216, f"{2 * across} × Ø10"),
        ]
        return TechnicalDrawing(picture("".join(parts), "440 250"), 440, 250, 1, notes)

    def _shaft(self) -> TechnicalDrawing:
        rng = self._rng
        radii = sorted(rng.sample(range(12, 42, 3), 5))
        radii = [radii[0], radii[2], radii[4], radii[3], radii[1]]
        pen, x = f'stroke="var(--outlines)" {_THIN}', 20
        parts, notes = [_line("M10 120H432M385 70V170", "centers", "8 2 2 2")], []
        for radius, length in zip(radii, rng.sample(range(44, 70, 4), 5), strict=True):
            parts.append(rect(x, 120 - radius, length, 2 * radius, "none", pen))
            parts.append(_line(f"M{x} 180v16m0-4h{length}m0 4v-16M{x + length / 2} 66V{120 - radius}", "dimensions"))
            notes += [Note(x + length / 2, 184, f"{length}"), Note(x + length / 2, 58, f"Ø{2 * radius}")]
            x += length
        parts += [disc(385, 120, radius, "none", pen) for radius in radii[2:]]
        parts += [_line("M26 112v5h28v-9", "hidden", "3 2"), _line("M20 70V170", "construction", "3 2")]
        return TechnicalDrawing(picture("".join(parts), "440 250"), 440, 250, 1, notes)

    def _shaded(self, path: str) -> TechnicalDrawing:
        rng = self._rng
        hue, turn = rng.choice((30, 205, 215)), rng.uniform(0, 90)
        slices = (
            f'<g transform="translate(200 {y}) scale(1.4 .8) rotate({turn:.0f})">'
            f'{path} fill="{hsl(hue, 22, 72 if y == 108 else 42)}"/></g>'
            for y in range(136, 107, -2)
        )
        return TechnicalDrawing(picture("".join(slices), "400 250"), 400, 250, 1, [])

    def _dimensioned_wheel(self, path: str, holes: int, bore: int, root: int) -> TechnicalDrawing:
        rng = self._rng
        thick, unit = rng.randrange(24, 41, 2), rng.choice((0.5, 1, 1.5, 2))
        side = 300 + thick
        parts = [
            f'<g transform="translate(125 130)">{path} stroke="var(--outlines)" {_PEN}/></g>',
            *(rect(300, 130 - r, thick, 2 * r, "none", f'stroke="var(--outlines)" {_THIN}') for r in (100, root)),
            _line(f"M300 {130 - bore}h{thick}m0 {2 * bore}H300", "hidden", "3 2"),
            _line(f"M13 130H237M290 130H{side + 6}M125 18V242", "centers", "8 2 2 2"),
            disc(125, 130, 58, "none", f'stroke="var(--construction)" {_THIN} stroke-dasharray="3 2"'),
            _line(f"M300 27V15m0 4h{thick}m0-4v12M{side + 3} 30h58m-4 0v200m4 0h-58", "dimensions"),
            _line(f"M{side + 3} {130 - bore}h13m-4 0v{2 * bore}m4 0h-13M188.7 124.3L228 70h50", "dimensions"),
        ]
        notes = [
            Note(300 + thick / 2, 11, f"{thick * unit:g}"),
            Note(side + 78, 130, f"Ø{200 * unit:g}"),
            Note(side + 31, 130, f"Ø{2 * bore * unit:g}"),
            Note(254, 62, f"{holes} × Ø{16 * unit:g}"),
        ]
        return TechnicalDrawing(picture("".join(parts), "440 250"), 440, 250, unit, notes)


def _pierced(outline: str, bores: list[tuple[Point, int]]) -> str:
    """The start of a path element for a shape with round holes."""
    circles = "".join(f"M{x - r:.1f} {y:.1f}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0" for (x, y), r in bores)
    return f'<path d="{outline}{circles}" fill-rule="evenodd"'


def _clear_of(corner: float, walls: list[float]) -> float:
    """Where a door starts: near the corner, or else past the wall that would meet it from the other side."""
    return max([corner, *(wall for wall in walls if corner < wall < corner + _DOOR + 8)]) + 5


def _door(transform: str, wall: float = 3.4) -> str:
    gap = rect(0, -wall / 2, _DOOR, wall, "var(--paper)")
    swing = _line(f"M0 0v{_DOOR}a{_DOOR} {_DOOR} 0 0 0 {_DOOR}-{_DOOR}", "openings")
    return f'<g transform="{transform}">{gap}{swing}</g>'


def _line(path: str, pen: str, dashes: str = "none") -> str:
    return f'<path d="{path}" stroke="var(--{pen})" stroke-dasharray="{dashes}" {_PEN}/>'


def _ring(centre: Point, radius: float, count: int) -> list[Point]:
    angles = (math.tau * step / count for step in range(count))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]
