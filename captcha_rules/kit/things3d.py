"""Solids and letters standing on a floor, and descriptions that pick them out by attribute and relation."""

import math
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from captcha_rules.draw.outlines import glyph
from captcha_rules.kit import meshes
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.meshes import Mesh
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera, Solid
from synth.assets.words import Name
from synth.labels.regions import Point

SOLIDS = {
    "cube": Name("cube", "正方体"),
    "sphere": Name("sphere", "球体"),
    "cylinder": Name("cylinder", "圆柱体"),
    "cone": Name("cone", "圆锥体"),
}
LETTERS = "ABCEFGHKLNPRSTUY"
SIZES = {"large": (Name("large", "大号"), 1.0), "small": (Name("small", "小号"), 0.58)}
FACINGS = {"front": Name("front-facing", "正对着你的"), "side": Name("side-turned", "侧向的")}
FOOTPRINT = 0.78
"""No large thing reaches further than this from its spot."""

RELATIONS = {
    "left": Name("to the left of {}", "在{}左边"),
    "right": Name("to the right of {}", "在{}右边"),
    "nearer": Name("nearer to you than {}", "比{}离你更近"),
    "farther": Name("farther back than {}", "比{}更靠后"),
    "color": Name("the same colour as {}", "与{}颜色相同"),
    "kind": Name("the same shape as {}", "与{}形状相同"),
}
MIN_ACROSS = 30.0
"""Board units by which left must be left."""
MIN_DEPTH = 1.1
"""Floor units by which nearer must be nearer."""


class Thing(Struct, frozen=True):
    kind: str
    color: str
    size: str
    facing: str
    """Empty for a solid, which has no front."""
    at: Point
    yaw: float
    """Degrees from facing the camera."""

    @property
    def scale(self) -> float:
        return SIZES[self.size][1]

    def solid(self, camera: Camera, gloss: float) -> Solid:
        toward_eye = math.degrees(math.atan2(-self.at[0], self.at[1] - camera.eye[1]))
        return Solid(
            _mesh(self.kind).placed(self.at, self.scale, toward_eye + self.yaw), COLORS[self.color].value, gloss
        )


class Description(Struct, frozen=True, omit_defaults=True):
    """The attributes that are named. Empty ones are left open."""

    kind: str = ""
    color: str = ""
    size: str = ""
    facing: str = ""

    @classmethod
    def of(cls, thing: Thing, attributes: Sequence[str] = ("kind", "color", "size")) -> "Description":
        return cls(**{attribute: getattr(thing, attribute) for attribute in attributes})

    def fitting(self, things: Sequence[Thing]) -> list[Thing]:
        return [
            thing
            for thing in things
            if self.kind in ("", thing.kind)
            and self.color in ("", thing.color)
            and self.size in ("", thing.size)
            and self.facing in ("", thing.facing)
        ]

    @property
    def name(self) -> Name:
        noun = Name("letter", "字母") if self.facing else Name("object", "物体")
        if self.kind:
            noun = SOLIDS.get(self.kind) or Name(f"letter {self.kind}", f"字母{self.kind}")
        words = [FACINGS[self.facing]] if self.facing else []
        words += [SIZES[self.size][0]] if self.size else []
        words += [COLORS[self.color].name] if self.color else []
        en, zh = zip(*words, noun, strict=True)
        return Name("the " + " ".join(en), "".join(zh))


def related(relation: str, thing: Thing, anchor: Thing, camera: Camera) -> bool | None:
    """Whether the relation holds, or None when it is too close to call."""
    if thing is anchor:
        return False
    if relation in ("color", "kind"):
        return bool(getattr(thing, relation) == getattr(anchor, relation))
    if relation in ("left", "right"):
        lead = (camera.spot(*thing.at)[0] - camera.spot(*anchor.at)[0]) / MIN_ACROSS
    else:
        lead = (thing.at[1] - anchor.at[1]) / MIN_DEPTH
    return None if abs(lead) < 1 else (lead > 0) == (relation in ("right", "farther"))


@cache
def _mesh(kind: str) -> Mesh:
    """Large ones of every kind look about as big as each other."""
    match kind:
        case "cube":
            return meshes.cube(1.08)
        case "sphere":
            return meshes.sphere(0.7)
        case "cylinder":
            return meshes.cylinder(0.56, 1.25)
        case "cone":
            return meshes.cone(0.7, 1.6)
    return meshes.extrusion(Pose((0, 0), 2.15).apply(glyph(kind, "roboto", 700).simplify(0.006)), 0.3)
