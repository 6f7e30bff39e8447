"""Fresh SVG pictures for pages: scenes, objects, portraits, covers, charts and maps. None holds text or icons."""

import math
from collections.abc import Container
from itertools import accumulate, pairwise
from typing import NamedTuple

from markupsafe import Markup

from grounding.pages.charts import axis_step, sample_chart_style
from grounding.pages.svg import disc, hsl, joined, picture, rect
from synth.assets.objects import art
from synth.seeds import Rng


class _Hsl(NamedTuple):
    hue: int
    saturation: int
    lightness: int

    @property
    def dusk(self) -> bool:
        return self.lightness < 45

    @property
    def night(self) -> bool:
        return self.lightness < 20


_SKIES = (
    (_Hsl(205, 75, 62), _Hsl(195, 70, 88)),
    (_Hsl(255, 45, 42), _Hsl(22, 95, 72)),
    (_Hsl(225, 55, 16), _Hsl(250, 40, 42)),
    (_Hsl(200, 35, 72), _Hsl(45, 80, 88)),
)
"""The colours at the top and at the horizon."""
_RIDGES = {"hills": 4, "coast": 2, "city": 1}
_SKINS = ("#f6d3b3", "#eabf98", "#d9a273", "#b57a4d", "#80512f")
_HAIRS = ("#241c18", "#3d2a1d", "#6e4423", "#c39143", "#8f8f94", "#8a3a1e")


def _bounced(y: float, step: float) -> float:
    """A step of a random walk that turns back at the chart's edges."""
    return y + step if 8 < y + step < 92 else y + math.copysign(step, 50 - y)


class Scenery(NamedTuple):
    """A scene in layers, so that an image editor can list and hide them."""

    ground: str
    layers: dict[str, str]
    """By name, from back to front. The first is empty, and stands for the ground."""

    def picture(self, hidden: Container[str] = ()) -> Markup:
        """The whole scene, without the hidden layers."""
        return picture("".join(body for name, body in self.layers.items() if name not in hidden), ground=self.ground)

    def alone(self, name: str) -> Markup:
        """One layer, as for its thumbnail."""
        return picture(self.layers[name], ground="none" if self.layers[name] else self.ground)


class Art:
    """The pictures that a template draws on, as `art`. Each fills its container."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._charts = sample_chart_style(rng.fork("charts"))
        self.series = self._charts.colors
        """The colours of a chart and of its legend."""

    def scene(self, kind: str = "") -> Markup:
        """A picture of `hills`, `coast`, `city` or `room`; by default, one of the first three."""
        return self.scenery(kind).picture()

    def scenery(self, kind: str = "") -> Scenery:
        """A scene with its layers kept apart."""
        rng = self._rng
        kind = kind or rng.choice(("hills", "coast", "city"))
        if kind == "room":
            return self._room()
        top, low = rng.choice(_SKIES)
        hue = rng.choice((95, 130, 160, 210, 28))
        layers = self._sky(top) | self._ridges(_RIDGES[kind], top, hue)
        if kind == "coast":
            layers |= self._sea(top)
        elif kind == "city":
            layers |= self._skyline(top)
        else:
            layers |= self._trees(hue)
        return Scenery(f"linear-gradient({hsl(*top)},{hsl(*low)} 70%)", layers)

    def _sky(self, sky: _Hsl) -> dict[str, str]:
        rng, clouds = self._rng, ""
        light = disc(rng.uniform(20, 140), rng.uniform(16, 40), rng.uniform(5, 10), "#fff6d8", 'opacity=".9"')
        for _ in range(rng.randint(1, 4)):
            x, y = rng.uniform(0, 150), rng.uniform(8, 36)
            clouds += rect(x, y, rng.uniform(18, 42), 4.5, "#fff", 'rx="2.2" opacity=".4"')
        return {"sky": "", "moon" if sky.night else "sun": light, "clouds": clouds}

    def _ridges(self, count: int, sky: _Hsl, hue: float) -> dict[str, str]:
        """Each nearer ridge is lower and darker, and has less of the sky's hue and more of the land's."""
        layers = {}
        for layer, name in enumerate(("peaks", "ridge", "slopes", "meadow")[:count]):
            heights = accumulate((self._rng.spread(7 - 1.5 * layer) for _ in range(20)), initial=48 + 12 * layer)
            ridge = joined((8 * step, min(max(y, 26 + 13 * layer), 95)) for step, y in enumerate(heights))
            shade = hsl(sky.hue + (hue - sky.hue) * (layer + 1) / 4, 28, (42 if sky.dusk else 66) - 9 * layer)
            layers[name] = f'<polygon points="0,100 {ridge} 160,100" fill="{shade}"/>'
        return layers

    def _sea(self, sky: _Hsl) -> dict[str, str]:
        rng = self._rng
        ripples = [rect(rng.uniform(0, 150), rng.uniform(70, 92), rng.uniform(6, 20), 0.7, "#fff8") for _ in range(12)]
        shore = f"M0 100V{rng.randint(80, 92)}Q70 {rng.randint(84, 96)} 130 100z"
        return {
            "sea": rect(0, 68, 160, 32, hsl(198, 62, 30 if sky.dusk else 48)),
            "ripples": "".join(ripples),
            "beach": f'<path d="{shore}" fill="#e6d0a0"/>',
        }

    def _skyline(self, sky: _Hsl) -> dict[str, str]:
        rng, buildings, lights = self._rng, "", ""
        for x in range(-4, 160, 13):
            width, y = rng.uniform(10, 16), rng.uniform(30, 72)
            shade = hsl(sky.hue + rng.spread(30), 16, rng.uniform(18, 30 if sky.dusk else 58))
            buildings += rect(x, y, width, 100 - y, shade)
            for column in (3, 7):
                line = f'd="M{x + column} {y + 3:.0f}V100" stroke-dasharray="2 {rng.randint(2, 5)}"'
                lights += f'<path {line} stroke="#ffe9a8" stroke-width="1.8" opacity=".7"/>'
        return {"buildings": buildings, "lights": lights}

    def _trees(self, hue: float) -> dict[str, str]:
        rng, trees = self._rng, ""
        for _ in range(rng.randint(0, 9)):
            x, y, size = rng.uniform(0, 160), rng.uniform(92, 104), rng.uniform(3, 6)
            tree = joined([(x - size, y), (x, y - 3.4 * size), (x + size, y)])
            trees += f'<polygon points="{tree}" fill="{hsl(hue, 35, 16)}"/>'
        return {"trees": trees} if trees else {}

    def _room(self) -> Scenery:
        rng = self._rng
        hue, bed, window = rng.uniform(0, 360), rng.uniform(14, 70), rng.uniform(70, 116)
        parts = {
            "wall": "",
            "floor": rect(0, 76, 160, 24, hsl(30, 35, rng.uniform(38, 62))),
            "window": rect(window, 14, 34, 36, "#bfe2f7", 'stroke="#fff" stroke-width="2"'),
            "curtain": rect(window - 7, 10, 9, 50, hsl(hue, 35, 55)),
            "painting": rect(window - 52, 18, 20, 15, hsl(hue + 150, 45, 62), 'stroke="#54402e" stroke-width="1.5"'),
            "headboard": rect(bed, 46, 70, 22, hsl(26, 35, 34), 'rx="3"'),
            "pillows": "".join(rect(bed + x, 54, 26, 10, "#fff", 'rx="4"') for x in (6, 38)),
            "blanket": rect(bed - 3, 62, 76, 24, hsl(hue, 38, 58), 'rx="4"'),
        }
        return Scenery(hsl(hue + 30, 28, 86), parts)

    def thing(self, emoji: str) -> Markup:
        """An object on a studio ground."""
        rng, svg = self._rng, art(emoji).decode()
        size, hue = rng.uniform(54, 68), rng.uniform(0, 360)
        inner = svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
        place = f"translate({50 - size / 2:.1f} {47 - size / 2:.1f}) scale({size / 36:.2f})"
        place += f" rotate({rng.spread(8):.0f} 18 18)"
        shadow = f'<ellipse cx="50" cy="{50 + size / 2:.0f}" rx="{size * 0.42:.0f}" ry="3" fill="#0002"/>'
        ground = f"linear-gradient({hsl(hue, 30, 94)},{hsl(hue, rng.uniform(10, 45), 82)})"
        return picture(f'{shadow}<g transform="{place}">{inner}</g>', "100 100", "xMidYMid meet", ground)

    def portrait(self) -> Markup:
        """A head and shoulders, for an avatar."""
        rng = self._rng
        skin, hair, hue = rng.choice(_SKINS), rng.choice(_HAIRS), rng.uniform(0, 360)
        parts = [
            rect(10.5, 8, 19, rng.choice((12, 12, 18, 26)), hair, 'rx="9"'),
            disc(20, 44, 15, hsl(hue + 150, 45, rng.uniform(25, 60))),
            rect(17, 24, 6, 8, skin, 'rx="3"'),
            disc(20, 19.5, 7.6, skin),
            f'<path d="M12 18a8 8.5 0 0 1 16 0q-{rng.randint(3, 12)}-2-{rng.randint(7, 9)}-5-3 4-8 5z" fill="{hair}"/>',
            *(disc(x, 20, 0.9, "#2a2020") for x in (17, 23)),
        ]
        return picture("".join(parts), "40 40", ground=hsl(hue, 50, 80))

    def cover(self) -> Markup:
        """An abstract picture, as for an album or a banner."""
        rng, parts = self._rng, []
        hue, style = rng.uniform(0, 360), rng.randrange(3)
        for step in range(rng.randint(4, 7)):
            color = hsl(hue + rng.choice((0, 30, 60, 180)), rng.uniform(50, 85), rng.uniform(35, 75))
            if style == 0:
                parts.append(disc(rng.uniform(0, 100), rng.uniform(0, 100), rng.uniform(12, 42), color, 'opacity=".7"'))
            elif style == 1:
                y = 18 + 13 * step
                parts.append(f'<path d="M0 {y}q25 {rng.spread(24):.0f} 50 0t50 0V100H0z" fill="{color}"/>')
            else:
                parts.append(rect(-30 + 26 * step, -40, rng.uniform(8, 22), 200, color, 'transform="rotate(24 50 50)"'))
        return picture(
            "".join(parts), "100 100", ground=f"linear-gradient(140deg,{hsl(hue, 60, 22)},{hsl(hue + 50, 70, 52)})"
        )

    def chart(self, kind: str, points: int = 0, series: int = 1, end: float = 0, trend: float = 0) -> Markup:
        """A `line`, `area`, `bars` or `ring` chart. It stops at the share `end` of its height, or follows `trend`."""
        rng = self._rng
        if kind == "ring":
            return self._charts.ring([0, *sorted(rng.sample(range(12, 92, 8), 3)), 100])
        lines = []
        count = points - 1 if points else rng.randint(8, 16)
        for _ in range(series):
            steps = (rng.uniform(-17, 13) for _ in range(count))
            ys = list(accumulate(steps, _bounced, initial=100 - 100 * end if end else rng.uniform(45, 75)))
            against_trend = trend * (ys[-1] - ys[0]) > 0  # y grows downwards.
            if end or against_trend:
                ys.reverse()
            end = 0  # Only the first series has a given end.
            lines.append(ys)
        return self._charts.draw(kind, lines)

    def plot(self, kind: str, values: list[float]) -> tuple[Markup, int]:
        """A chart of these values, and what a quarter of its height stands for."""
        step = axis_step(max(values))
        return self._charts.draw(kind, [[100 - 25 * value / step for value in values]]), step

    def map(self, dark: bool = False, route: bool = False) -> Markup:
        """A street map with a river, and perhaps a route."""
        rng = self._rng
        land, block, park, water, road = (
            ("#242a33", "#2c333e", "#24402f", "#17324d", "#48515e")
            if dark
            else ("#eeeae2", "#e2ddd3", "#c5e3b4", "#a9d3ee", "#fff")
        )
        xs, ys = (list(accumulate((rng.uniform(24, 52) for _ in range(16)), initial=-100.0)) for _ in range(2))
        parts = [
            rect(x + 4, y + 4, next_x - x - 8, next_y - y - 8, park if rng.chance(0.2) else block, 'rx="2"')
            for x, next_x in pairwise(xs)
            for y, next_y in pairwise(ys)
            if rng.chance(0.5)
        ]
        bends = [(x, 200 + rng.spread(15) + 90 * math.sin(x / 130 + xs[1])) for x in range(-100, 520, 30)]
        river = f'stroke="{water}" stroke-width="22" stroke-linejoin="round"'
        parts.append(f'<polyline points="{joined(bends)}" fill="none" {river}/>')
        streets = "".join(f"M{x:.0f} -100V500" for x in xs) + "".join(f"M-100 {y:.0f}H500" for y in ys)
        parts.append(f'<path d="{streets}" stroke="{road}" stroke-width="3"/>')
        parts.append(f'<path d="M{xs[7]:.0f} -100V500M-100 {ys[9]:.0f}H500" stroke="#f2c66d" stroke-width="5"/>')
        if route:
            x1, x2 = (min(xs, key=lambda x: abs(x - near)) for near in rng.shuffled((120, 280)))
            y1, turn, y2 = (min(ys, key=lambda y: abs(y - near)) for near in (228, rng.choice((170, 200, 228)), 170))
            way = f"M{x1:.0f} {y1:.0f}V{turn:.0f}H{x2:.0f}V{y2:.0f}"
            parts.append(f'<path d="{way}" fill="none" stroke="#2f7bf0" stroke-width="5" stroke-linejoin="round"/>')
            rim = 'stroke="#fff" stroke-width="2.5"'
            parts += [disc(x1, y1, 7, "#2f7bf0", rim), disc(x2, y2, 7, "#e0433a", rim)]
        tilt = rng.spread(8 if route else 25)  # A route has to stay inside a low picture.
        return picture(f'<g transform="rotate({tilt:.0f} 200 200)">{"".join(parts)}</g>', "400 400", ground=land)
