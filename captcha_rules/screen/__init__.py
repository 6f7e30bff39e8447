"""Widgets, with their state and response to actions, and the pages and devices that they sit in.

These are the parts that a rule uses.
"""

from captcha_rules.screen.inputs import (
    TRACK_STYLES,
    TRAVEL,
    Arrows,
    Button,
    Field,
    FieldPair,
    Row,
    Toggle,
    Track,
    Turners,
)
from captcha_rules.screen.moves import Click, Drop, Enter, Hold, Slide, Solution, clicks, only
from captcha_rules.screen.stage import WIDE, WIDTH, Stage
from captcha_rules.screen.widget import Widget

__all__ = [
    "TRACK_STYLES",
    "TRAVEL",
    "WIDE",
    "WIDTH",
    "Arrows",
    "Button",
    "Click",
    "Drop",
    "Enter",
    "Field",
    "FieldPair",
    "Hold",
    "Row",
    "Slide",
    "Solution",
    "Stage",
    "Toggle",
    "Track",
    "Turners",
    "Widget",
    "clicks",
    "only",
]
