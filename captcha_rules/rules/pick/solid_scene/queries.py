"""Picking out one thing on the floor by its attributes and its relations to others."""

import itertools
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera
from captcha_rules.rules.pick.solid_scene.things import FACINGS, SIZES, SOLIDS, FloorThing
from synth.assets.words import Name
from synth.seeds import Rng

_ATTRIBUTES = {
    "kind": Name("shape", "形状"),
    "color": Name("color", "颜色"),
    "size": Name("size", "大小"),
    "facing": Name("facing", "朝向"),
}
RELATIONS = {
    "left": Name("to the left of {}", "在{}左边"),
    "right": Name("to the right of {}", "在{}右边"),
    "nearer": Name("nearer to you than {}", "比{}离你更近"),
    "farther": Name("farther back than {}", "比{}更靠后"),
    "color": Name("the same color as {}", "与{}颜色相同"),
    "kind": Name("the same shape as {}", "与{}形状相同"),
}
MIN_ACROSS = 30.0
"""Board units by which left must be left."""
MIN_DEPTH = 1.1
"""Floor units by which nearer must be nearer."""


class Description(Struct, frozen=True, omit_defaults=True):
    """The attributes that are named. Empty ones are left open."""

    kind: str = ""
    color: str = ""
    size: str = ""
    facing: str = ""

    @classmethod
    def of(cls, thing: FloorThing, attributes: Sequence[str] = ("kind", "color", "size")) -> "Description":
        """A description that gives these attributes of a thing."""
        return cls(**{attribute: getattr(thing, attribute) for attribute in attributes})

    def fitting(self, things: Sequence[FloorThing]) -> list[FloorThing]:
        """The things that have every attribute that is given."""
        return [
            thing
            for thing in things
            if self.kind in ("", thing.kind)
            and self.color in ("", thing.color)
            and self.size in ("", thing.size)
            and self.facing in ("", thing.facing)
        ]

    @property
    def named(self) -> list[str]:
        """Which attributes are given."""
        return [attribute for attribute in _ATTRIBUTES if getattr(self, attribute)]

    def misses(self, thing: FloorThing) -> list[Name]:
        """The attributes in which a thing does not fit."""
        return [_ATTRIBUTES[field] for field in self.named if getattr(self, field) != getattr(thing, field)]

    @property
    def name(self) -> Name:
        """The description in words."""
        # A bare "small letter" would mean lower case.
        noun = Name("3D letter", "立体字母") if self.facing else Name("object", "物体")
        if self.kind:
            noun = SOLIDS.get(self.kind) or Name(f"3D letter {self.kind}", f"立体字母{self.kind}")
        words = [FACINGS[self.facing]] if self.facing else []
        words += [SIZES[self.size][0]] if self.size else []
        words += [COLORS[self.color].name] if self.color else []
        en, zh = zip(*words, noun, strict=True)
        return Name("the " + " ".join(en), "".join(zh))


def related(relation: str, thing: FloorThing, anchor: FloorThing, camera: Camera) -> bool | None:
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


class Clause(Struct, frozen=True):
    """A relation to another thing, such as being behind the red cube."""

    relation: str
    anchor: Description

    @property
    def name(self) -> Name:
        """The relation in words."""
        pattern, anchor = RELATIONS[self.relation], self.anchor.name
        return Name(pattern.en.format(anchor.en), pattern.zh.format(anchor.zh))


class SceneQuery(Struct, frozen=True):
    """A description, narrowed by relations to other things."""

    subject: Description
    clauses: tuple[Clause, ...] = ()

    @property
    def name(self) -> Name:
        """The whole query in words."""
        en, zh = self.subject.name
        if self.clauses:
            both = "both " if len(self.clauses) == 2 else ""
            en += f" that is {both}" + " and ".join(c.name.en for c in self.clauses)
            zh = f"{'既' if both else ''}{'、又'.join(clause.name.zh for clause in self.clauses)}的{zh}"
        return Name(en, zh)

    @property
    def head_first(self) -> Name:
        """`name`, with the thing before its relations in Chinese too, which is easier to follow in a long question."""
        if not self.clauses:
            return self.name
        relations = "，而且".join(clause.name.zh for clause in self.clauses)
        return Name(self.name.en, f"一个{self.subject.name.zh}，它{relations}")

    def answers(self, things: Sequence[FloorThing], camera: Camera) -> list[FloorThing] | None:
        """The things that fit, or None when an anchor is not unique or a relation is too close to call."""
        candidates = fitting = self.subject.fitting(things)
        for clause in self.clauses:
            anchors = clause.anchor.fitting(things)
            if len(anchors) != 1 or anchors[0] in candidates:
                return None
            verdicts = {thing: related(clause.relation, thing, anchors[0], camera) for thing in candidates}
            if None in verdicts.values():
                return None
            fitting = [thing for thing in fitting if verdicts[thing]]
        return fitting


def query_for(
    rng: Rng, things: Sequence[FloorThing], target: FloorThing, count: int, camera: Camera
) -> SceneQuery | None:
    """A query with `count` clauses that fits the target alone, and would not with any of them left out."""

    def describe(thing: FloorThing, least: int) -> Description:
        attributes = [attribute for attribute in _ATTRIBUTES if getattr(thing, attribute)]
        return Description.of(thing, rng.sample(attributes, rng.randint(least, least + 1)))

    described = [(thing, describe(thing, 2 if rng.chance(0.7) else 1)) for thing in things]
    true = [
        Clause(relation, words)
        for thing, words in described
        if len(words.fitting(things)) == 1
        for relation in RELATIONS
        # "The same colour as the red cube" would be no relation at all.
        if related(relation, target, thing, camera) and not getattr(words, relation, "")
    ]
    for _ in range(3):
        subject = describe(target, 1 if count else 2)
        distractors = set(subject.fitting(things)) - {target}
        if not count and any(len(replace(subject, **{a: ""}).fitting(things)) == 1 for a in subject.named):
            continue  # An attribute would be idle.
        # Each clause with the distractors that it fails to rule out.
        kept = {
            c: distractors & set(found)
            for c in true
            if distractors and (found := SceneQuery(subject, (c,)).answers(things, camera))
        }
        for clauses in itertools.combinations(rng.shuffled(kept), count):
            left = [distractors.intersection(*(kept[c] for c in clauses if c is not skip)) for skip in (None, *clauses)]
            if not left[0] and all(left[1:]):
                return SceneQuery(subject, clauses)
    return None
