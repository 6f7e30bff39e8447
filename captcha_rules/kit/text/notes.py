"""A few sentences written on paper or a blackboard, as a picture that has to be read."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color, fade, hsl
from captcha_rules.draw.fonts import Font
from captcha_rules.kit.noise import texture
from captcha_rules.kit.scenery import ramp
from captcha_rules.kit.shading import shaded
from captcha_rules.reject import require
from synth.labels.regions import Box
from synth.seeds import Rng

_SIZE, _PITCH, _MARGIN = 17, 25, 16
_FAMILIES = ("kalam", "lora", "nunito", "roboto_slab", "rubik", "domine", "outfit")
_MEASURE = Font("roboto_slab", _SIZE * 1.04)
"""Lines are broken for a font wider than all those above, so that a note's height is known before it is styled."""
_INKED = 0.04


def note_lines(paragraphs: Sequence[str], width: float) -> list[str]:
    """The paragraphs, wrapped to a note of this width."""
    return [line for paragraph in paragraphs for line in _MEASURE.wrap(paragraph, width - 2 * _MARGIN)]


def note_height(paragraphs: Sequence[str], width: float) -> float:
    """How tall a note must be to hold the paragraphs."""
    return max(3, len(note_lines(paragraphs, width))) * _PITCH + 22


def paint_note(
    canvas: Canvas,
    rng: Rng,
    box: Box,
    paragraphs: Sequence[str],
    scrawls: int,
    clue: Callable[[Box, float], AbstractContextManager[None]],
) -> None:
    """Each line is painted inside `clue`. `scrawls` thin curves cross the text, and its words wobble to match."""
    lines = note_lines(paragraphs, box.width)
    top = box.centre[1] - _PITCH * (len(lines) - 1) / 2
    ink = _sheet(canvas, rng, box, top)
    font = Font(rng.choice(_FAMILIES), _SIZE)
    for row, line in enumerate(lines):
        x, y, wide = box.x1 + _MARGIN, top + row * _PITCH, font.width(line)
        require(x + wide <= box.x2 - 4, "text_overflow")
        phase = rng.uniform(0, math.tau)
        words = [f"{word} " for word in line.split(" ")] if line.isascii() else list(line)
        with clue(Box(x, y - 9, x + wide, y + 9), _INKED):
            for word in words:
                x = canvas.text(word, (x, y + 0.6 * scrawls * math.sin(phase + x / 22)), font, ink).x2
    for _ in range(scrawls):
        start, end, phase = rng.uniform(box.y1, box.y2), rng.uniform(box.y1, box.y2), rng.uniform(0, math.tau)
        steps = (step / 14 for step in range(15))
        curve = [(box.x1 + t * box.width, start + (end - start) * t + 9 * math.sin(8 * t + phase)) for t in steps]
        canvas.line(curve, fade(ink, 0.3), 0.9)


def _sheet(canvas: Canvas, rng: Rng, box: Box, first_line: float) -> Color:
    """Paint what is written on, and return the ink that suits it."""
    look = rng.choice(("ruled", "squared", "parchment", "card", "blackboard"))
    hue = {"parchment": rng.uniform(32, 46), "blackboard": rng.uniform(140, 220)}.get(look, rng.uniform(0, 360))
    saturation, lightness = {"parchment": (0.5, 0.82), "card": (0.65, 0.86), "blackboard": (0.25, 0.2)}.get(
        look, (0.25, 0.94)
    )
    width, height = canvas.size_of(box)
    grain = texture(rng, "grass" if look == "card" else "cloud", width, height, canvas.zoom * 2)
    shades = ramp(*(hsl(hue, saturation, lightness + step) for step in (-0.06, 0, 0.045)))
    canvas.paste(shaded(grain, shades)[..., None].view("uint8"), box)
    rule = fade(hsl(210, 0.6, 0.55), 0.3)
    if look in ("ruled", "squared"):
        pitch = _PITCH if look == "ruled" else _PITCH / 2
        for row in range(int(box.height / pitch) + 1):
            canvas.rect(Box.sized(box.x1, (first_line + 11) % pitch + row * pitch, box.width, 0.6), rule)
    if look == "squared":
        for column in range(int(box.width / _PITCH * 2) + 1):
            canvas.rect(Box.sized(box.x1 + 4 + column * _PITCH / 2, box.y1, 0.6, box.height), rule)
    elif look == "ruled":
        canvas.rect(Box.sized(box.x1 + 10, box.y1, 1, box.height), fade(hsl(0, 0.7, 0.6), 0.6))
    elif look == "blackboard":
        canvas.rect(box, hsl(rng.uniform(22, 36), 0.45, 0.42), stroke=5)
        return hsl(rng.uniform(30, 200), 0.5, 0.93)
    return hsl(rng.choice((20, 220, 235, 280)), rng.uniform(0.2, 0.7), 0.18)
