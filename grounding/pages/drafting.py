"""The pictures that only desktop applications show: waveforms, tone curves, floor plans and machine parts."""

import math
from collections.abc import Iterator

from markupsafe import Markup

from grounding.pages.art import UNSCALED, Art, disc, hsl, joined, picture, rect
from synth.labels.regions import Box, Point

_PEN = 'fill="none" stroke-width=".7"'


class Drafting(Art):
    def waveform(self, color: str = "#fff9") -> Markup:
        rng = self._rng
        swell = rng.uniform(3, 9)
        peaks = (rng.uniform(0.3, 1) * (3 + 15 * abs(math.sin(x / swell))) for x in range(80))
        bars = "".join(f"M{2 * x + 1} {20 - peak:.0f}v{2 * peak:.0f}" for x, peak in enumerate(peaks))
        return picture(f'<path d="{bars}" stroke="{color}" stroke-width="1.3"/>', "160 40", "none")

    def tone_curve(self) -> Markup:
        """From black to white, over a histogram."""
        rng = self._rng
        peak, lift = rng.uniform(40, 120), rng.uniform(5, 25)
        heights = (rng.uniform(0.85, 1) * 70 * math.exp(-(((x - peak) / 40) ** 2)) for x in range(0, 160, 4))
        bars = "".join(rect(4 * step, 100 - height, 4, height, "#8885") for step, height in enumerate(heights))
        grid = f'<path d="M0 100L160 0M40 0V100M80 0V100M120 0V100M0 50H160" stroke="var(--line)" {UNSCALED}/>'
        curve = f'<path d="M0 100C53 {67 + lift:.0f} 107 {33 - lift:.0f} 160 0" stroke="currentColor" {UNSCALED}/>'
        return picture(bars + grid + curve, fit="none")

    def plan(self, ink: str) -> Markup:
        """Rooms with doors and furniture, and dimension lines beside them."""
        rng, parts = self._rng, [rect(38, 28, 424, 264, "none", f'stroke="{ink}" stroke-width="2"')]
        for room in self._rooms(Box(40, 30, 460, 290), 4):
            x, y, width, height = room.x1, room.y1, room.width, room.height
            parts.append(rect(x + 1, y + 1, width - 2, height - 2, "none", f'stroke="{ink}"'))
            parts.append(f'<path d="M{x + 6:.0f} {y + 1:.0f}v14a14 14 0 0 0 14-14" stroke="#d9822b" {_PEN}/>')
            pen = f'stroke="{hsl(rng.choice((140, 190, 300)), 60, 48)}" stroke-width=".7"'
            middle = x + width * 0.55, y + height * 0.6
            if rng.chance(0.4):
                parts.append(disc(*middle, 8, "none", pen))
                parts += [disc(*seat, 2.6, "none", pen) for seat in _ring(middle, 12, rng.randint(4, 6))]
            else:
                parts.append(rect(middle[0] - width / 5, middle[1] - 8, width / 2.5, 16, "none", pen))
            parts.append(f'<path d="M{x:.0f} 12v10m0-5h{width:.0f}m0-5v10" stroke="#d9534f" {_PEN}/>' * (y == 30))
            parts.append(f'<path d="M20 {y:.0f}h10m-5 0v{height:.0f}m-5 0h10" stroke="#d9534f" {_PEN}/>' * (x == 40))
        return picture("".join(parts), "490 310", "xMidYMid meet")

    def _rooms(self, box: Box, depth: int) -> Iterator[Box]:
        if not depth or max(box.width, box.height) < 130:
            yield box
            return
        share = self._rng.uniform(0.4, 0.6)
        x, y = box.x1 + box.width * share, box.y1 + box.height * share
        across = (box._replace(x2=x), box._replace(x1=x))
        for half in across if box.width > box.height else (box._replace(y2=y), box._replace(y1=y)):
            yield from self._rooms(half, depth - 1)

    def gear(self, ink: str, solid: bool) -> Markup:
        """With bolt holes: `solid` as a shaded model, or else as a drawing with centre lines and a side view."""
        rng = self._rng
        teeth, holes, bore = rng.randint(12, 26), rng.randint(4, 8), rng.uniform(16, 28)
        corners = zip(_ring((0, 0), 100, 4 * teeth), _ring((0, 0), 88, 4 * teeth), strict=True)
        outline = joined(pair[step % 4 // 2] for step, pair in enumerate(corners))
        bores = [((0.0, 0.0), bore), *((centre, 8.0) for centre in _ring((0, 0), 58, holes))]
        circles = "".join(
            f"M{x - r:.1f} {y:.1f}a{r:.1f} {r:.1f} 0 1 0 {2 * r:.1f} 0a{r:.1f} {r:.1f} 0 1 0 {-2 * r:.1f} 0"
            for (x, y), r in bores
        )
        path = f'<path d="M{outline}z{circles}" fill-rule="evenodd"'
        if solid:
            hue, turn = rng.choice((30, 205, 215)), rng.uniform(0, 90)
            slices = (
                f'<g transform="translate(200 {y}) scale(1.4 .8) rotate({turn:.0f})">'
                f'{path} fill="{hsl(hue, 22, 72 if y == 108 else 42)}"/></g>'
                for y in range(136, 107, -2)
            )
            return picture("".join(slices), "400 250", "xMidYMid meet")
        axes = f'<path d="M-112 0H230M0-112V112" stroke="#d9534f" stroke-dasharray="8 2 2 2" {_PEN}/>'
        side = "".join(rect(170, -r, 34, 2 * r, "none", f'stroke="{ink}" stroke-width=".7"') for r in (100, 88, bore))
        pitch = disc(0, 0, 58, "none", 'stroke="#2f9e6e" stroke-width=".5" stroke-dasharray="3 2"')
        body = f'<g transform="translate(140 125)">{path} stroke="{ink}" {_PEN}/>{axes}{side}{pitch}</g>'
        return picture(body, "400 250", "xMidYMid meet")


def _ring(centre: Point, radius: float, count: int) -> list[Point]:
    angles = (math.tau * step / count for step in range(count))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]
