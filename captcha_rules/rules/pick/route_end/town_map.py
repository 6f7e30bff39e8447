"""The map of a town, with lines, vehicles and stops on it."""

import itertools
from collections.abc import Sequence

from captcha_rules.draw.canvas import Canvas, Shape
from captcha_rules.draw.color import BLACK, WHITE, Color, brightness, fade, hsl, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.shades import lch
from captcha_rules.rules.pick.route_end.streets import PITCH, Junction, Route, ahead, legs, spot
from synth.labels.regions import Box
from synth.seeds import Rng

VEHICLES, LETTERS = "🚌🚑🚒🚓🚕🚜🚲🚚🛵", "ABCDEFGHJK"

# The street, the pavement, a park, water, and the saturation and lightness of roofs: a printed map, a toy town, night.
_LOOKS = (
    (0xFFFFFBEE, 0xFFD9D2C3, 0xFFB4D99E, 0xFF9CCBEB, 0.16, 0.7),
    (0xFFB9BEC8, 0xFFF4ECD6, 0xFFA5D38B, 0xFF8CC8EA, 0.5, 0.7),
    (0xFF6C7896, 0xFF111522, 0xFF12352A, 0xFF102F55, 0.3, 0.18),
)


def _paint_blocks(canvas: Canvas, rng: Rng, box: Box) -> Color:
    """Blocks of houses, parks and ponds between the streets. Returns the streets' colour."""
    street, pavement, park, water, saturation, lightness = rng.choice(_LOOKS)
    canvas.rect(box, street)
    hue, half = rng.uniform(-10, 40), 5.5
    # At night all roofs are bluish: dark reds and browns blur into the streets.
    hues = (215, 228, 245) if lightness < 0.5 else (hue, hue + 25, hue + 190)
    roofs = [hsl(roof, saturation, lightness) for roof in hues]
    layers: dict[Color, list[Box]] = {color: [] for color in (pavement, park, water, fade(BLACK, 0.2), *roofs)}
    trees = []
    for column, row in itertools.product(range(-1, round(box.width / PITCH)), range(-1, round(box.height / PITCH))):
        x, y = spot((column, row))
        block, use = Box(x + half, y + half, x + PITCH - half, y + PITCH - half), rng.random()
        layers[pavement if use > 0.26 else park if use > 0.05 else water].append(block)
        if use > 0.26:
            for lot in block.inset(2.5).grid(*rng.choice(((1, 1), (2, 1), (1, 2), (1, 2), (2, 2))), 2.5):
                layers[fade(BLACK, 0.2)].append(lot.moved(1, 1))
                layers[rng.choice(roofs)].append(lot)
        elif use > 0.05:
            trees += [(block.centre[0] + rng.spread(7), block.centre[1] + rng.spread(7)) for _ in range(3)]
    for color, boxes in layers.items():
        canvas.bars(boxes, color)
    for tree in trees:
        canvas.circle(tree, 3.6, mix(park, 0xFF2E7D3A, 0.5))
    canvas.rect(box, mix(pavement, BLACK, 0.15), stroke=1)
    return street


class TownMap:
    """Construct it to paint the town."""

    def __init__(self, canvas: Canvas, rng: Rng, box: Box) -> None:
        self.canvas, self._street, self._hue = canvas, _paint_blocks(canvas, rng, box), rng.uniform(0, 360)
        self._night, self._sign = brightness(self._street) < 0.5, rng.choice(("circle", "circle", "octagon"))
        self.ink: Color = 0xFF16181D if self._night else WHITE
        """For the letter on a stop."""

    def _vivid(self, turn: float) -> Color:
        return lch(78 if self._night else 46, 72, self._hue + turn)

    def lines(self, routes: Sequence[Route], colored: bool) -> None:
        """Each is edged in the street's colour, so that at a crossing one plainly passes over the other."""
        for index, route in enumerate(routes):
            corners = [
                spot(at) for at in itertools.accumulate(legs(route), lambda at, leg: ahead(at, *leg), initial=route[0])
            ]
            self.canvas.line(corners, self._street, 9)
            self.canvas.line(corners, self._vivid(360 * index / len(routes) if colored else 0), 4.5)

    def vehicle(self, svg: bytes, junction: Junction, heading: int | None) -> None:
        """Paint a vehicle at a junction, with an arrow if it has a heading."""
        canvas, at = self.canvas, spot(junction)
        if heading is not None:
            with canvas.at(at, turn=90 * heading):
                arrow = [(0, -33), (8, -22), (2.6, -22), (2.6, -10), (-2.6, -10), (-2.6, -22), (-8, -22)]
                canvas.polygon(arrow, self.ink, stroke=2.5)
                canvas.polygon(arrow, self._vivid(0))
        canvas.circle(at, 16.5, 0xFF30343F)
        canvas.circle(at, 15, WHITE)
        canvas.svg(svg, Box.around((at[0], at[1] - 2), 24))

    def stop(self, letter: str, junction: Junction) -> tuple[Shape, Shape]:
        """Paint a stop's sign. Returns the area that responds, and the letter that is still to be painted."""
        at = spot(junction)
        for size, color in ((27, self.ink), (23.5, 0xFFF4F1E8 if self._night else mix(self._vivid(150), BLACK, 0.3))):
            with self.canvas.at(at, size):
                self.canvas.shape(cutout(self._sign), color)
        return Pose(at, 32).apply(cutout("octagon")), Pose(at, 18).apply(glyph(letter, "inter"))
