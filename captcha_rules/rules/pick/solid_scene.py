import itertools
import math
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.color import fade, hsl
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera, View, sunlight
from captcha_rules.kit.things3d import FOOTPRINT, LETTERS, RELATIONS, SIZES, SOLIDS, Description, Thing, related
from captcha_rules.kit.wording import listed, where
from captcha_rules.rule import (
    WIDTH,
    Box,
    Brief,
    Levels,
    Name,
    Point,
    Reject,
    Rng,
    Rule,
    Solution,
    Stage,
    Text,
    Widget,
    clicks,
    require,
)

BOARD = Box(0, 0, WIDTH, 224)
CAMERA = Camera(elevation=33, distance=22, scale=35, centre=(160, 134))
MIN_VISIBLE = 0.85

_YAWS = {"": (20, 45), "front": (0, 3), "side": (42, 48)}


class Level(NamedTuple):
    things: int
    relations: int


class Clause(Struct, frozen=True):
    relation: str
    anchor: Description

    @property
    def name(self) -> Name:
        return Name(
            *(
                pattern.format(anchor)
                for pattern, anchor in zip(RELATIONS[self.relation], self.anchor.name, strict=True)
            )
        )


class Still(Struct, frozen=True):
    things: tuple[Thing, ...]
    subject: Description
    clauses: tuple[Clause, ...]


def _answers(things: tuple[Thing, ...], subject: Description, clauses: tuple[Clause, ...]) -> list[Thing] | None:
    """The things that fit, or None when an anchor is not unique or a relation is too close to call."""
    candidates = fitting = subject.fitting(things)
    for clause in clauses:
        anchors = clause.anchor.fitting(things)
        if len(anchors) != 1 or anchors[0] in candidates:
            return None
        verdicts = {thing: related(clause.relation, thing, anchors[0], CAMERA) for thing in candidates}
        if None in verdicts.values():
            return None
        fitting = [thing for thing in fitting if verdicts[thing]]
    return fitting


def _located(thing: Thing) -> Name:
    name, place = Description.of(thing).name, where(CAMERA.spot(*thing.at, 0.5 * thing.scale), BOARD)
    return Name(f"{name.en} {place.en}", f"{place.zh}的{name.zh}")


class SolidScene(Rule[Still, Level]):
    """Click the 3D solid or letter named by its colour, size, facing and relations."""

    family = "pick"
    like = ("VenusBench-CAPTCHA", "Open CaptchaWorld")
    variants = ("solids", "letters", "mixed")
    levels = Levels(
        easy=Level(things=5, relations=0), medium=Level(things=7, relations=1), hard=Level(things=8, relations=2)
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Still:
        rank, size = brief.aim.randrange(brief.level.things), brief.aim.choice(list(SIZES))
        for _ in range(40):
            spots = self._spots(rng, brief.level.things)
            # Laying out is the slow part, so each layout is tried with several casts.
            for _ in range(10 if spots and spots[rank][1] == size else 0):
                things = self._cast(rng, spots, brief.variant)
                if query := self._query(rng, things, things[rank], brief.level.relations):
                    return Still(things, *query)
        raise Reject("no_description")

    def _spots(self, rng: Rng, count: int) -> list[tuple[Point, str]]:
        """Places from left to right, each with a size. About half are of each size."""
        placed: list[tuple[float, float, float, str]] = []
        for size in sorted((rng.shuffled(SIZES) * count)[:count]):
            reach = FOOTPRINT * SIZES[size][1] + 0.04
            for _ in range(30):
                y = rng.uniform(-3.1, 3.9)
                x = rng.spread(3.55 + 0.13 * y)
                # Depth is foreshortened, so things need more room behind each other than beside.
                if all(math.hypot(x - a, (y - b) * 0.55) > reach + other for a, b, other, _ in placed):
                    placed.append((x, y, reach, size))
                    break
            else:
                return []
        return sorted(((round(x, 2), round(y, 2)), size) for x, y, _, size in placed)

    def _cast(self, rng: Rng, spots: list[tuple[Point, str]], variant: str) -> tuple[Thing, ...]:
        """Things of few kinds and colours, so that every description has rivals."""
        solids, letters = {"solids": (4, 0), "letters": (0, 4), "mixed": (3, 2)}[variant]
        kinds, colors = rng.sample(list(SOLIDS), solids) + rng.sample(LETTERS, letters), rng.sample(list(COLORS), 4)
        things = []
        for at, size in spots:
            kind = rng.choice(kinds)
            facing = "" if kind in SOLIDS else rng.choice(("front", "side"))
            yaw = rng.choice((-1, 1)) * rng.randint(*_YAWS[facing])
            things.append(Thing(kind, rng.choice(colors), size, facing, at, yaw))
        return tuple(things)

    def _query(
        self, rng: Rng, things: tuple[Thing, ...], target: Thing, count: int
    ) -> tuple[Description, tuple[Clause, ...]] | None:
        """A description that fits the target alone, and would not with any clause left out."""

        def describe(thing: Thing, least: int) -> Description:
            attributes = ["kind", "color", "size"] + ["facing"] * bool(thing.facing)
            return Description.of(thing, rng.sample(attributes, rng.randint(least, least + 1)))

        anchors = [
            (thing, words)
            for thing in things
            if len((words := describe(thing, 1 + (rng.random() < 0.7))).fitting(things)) == 1
        ]
        true = [
            Clause(r, words)
            for thing, words in anchors
            for r in RELATIONS
            if related(r, target, thing, CAMERA) and not getattr(words, r, "")
        ]
        for _ in range(3):
            subject = describe(target, 1 if count else 2)
            # Each clause with the rivals that it fails to rule out.
            rivals = set(subject.fitting(things)) - {target}
            kept = {c: set(found) & rivals for c in true if rivals and (found := _answers(things, subject, (c,)))}
            for clauses in itertools.combinations(rng.shuffled(kept), count):
                left = [
                    rivals.intersection(*(kept[c] for c in clauses if c is not skipped)) for skipped in (None, *clauses)
                ]
                if not left[0] and all(left[1:]):
                    return subject, clauses
        return None

    def solve(self, puzzle: Still) -> list[Solution]:
        fitting = _answers(puzzle.things, puzzle.subject, puzzle.clauses)
        require(fitting is not None, "borderline")
        return [clicks(puzzle.things.index(thing)) for thing in fitting or ()]

    def ask(self, puzzle: Still) -> Text:
        en, zh = puzzle.subject.name
        if puzzle.clauses:
            en += " that is " + " and ".join(clause.name.en for clause in puzzle.clauses)
            zh = "、且".join(clause.name.zh for clause in puzzle.clauses) + "的" + zh
        return Text(
            [f"Click {en}.", f"Select {en}.", f"Find and click {en}."],
            [f"请点击{zh}", f"请选出{zh}", f"找到并点击{zh}"],
        )

    def widget(self, puzzle: Still) -> Widget:
        return Widget(BOARD.height, marks="pins")

    def draw(self, puzzle: Still, stage: Stage) -> None:
        rng, canvas = stage.rng, stage.canvas
        gloss, hue, cast = rng.choice((0.12, 0.3, 0.55)), rng.uniform(0, 360), rng.uniform(0.03, 0.2)
        light = sunlight(rng.choice((-1, 1)) * rng.uniform(25, 50), rng.uniform(42, 56))
        view = View([thing.solid(CAMERA, gloss) for thing in puzzle.things], CAMERA, light)
        require(all(view.visible_fraction(index) >= MIN_VISIBLE for index in view.order), "hidden")
        canvas.gradient(stage.box, hsl(hue, cast, rng.uniform(0.72, 0.82)), hsl(hue, cast, 0.94))
        for step in range(-8, 9, 2) if rng.chance(0.6) else ():
            for ends in (((step, -6), (step, 10)), ((-9, step), (9, step))):
                canvas.line([CAMERA.spot(*end) for end in ends], fade(hsl(hue, cast, 0.4), 0.18))
        view.paint_shadows(canvas)
        hulls = [outline.convex_hull for outline in view.outlines]  # A click in the hole of a letter counts.
        padded = [hull.buffer(0.6, quad_segs=1) for hull in hulls]
        for index in view.order:
            area = view.uncovered(index, [*padded[:index], hulls[index], *padded[index + 1 :]])
            thing = puzzle.things[index]
            name = Description.of(thing).name
            with stage.option(index, view.outlines[index], "solid", Name(name.en.removeprefix("the "), name.zh), area):
                view.paint_solid(canvas, index)

    def explain(self, puzzle: Still, solution: Solution) -> list[Text]:
        target, subject = puzzle.things[solution.indices[0]], puzzle.subject.name
        found, candidates = _located(target), puzzle.subject.fitting(puzzle.things)
        if not puzzle.clauses:
            named = [field for field in Description.__struct_fields__ if getattr(puzzle.subject, field)]
            others = (thing for thing in puzzle.things if thing is not target)
            rival = max(
                others, key=lambda thing: sum(getattr(thing, field) == getattr(target, field) for field in named)
            )
            wrong = listed(_ATTRIBUTES[field] for field in named if getattr(rival, field) != getattr(target, field))
            near = _located(rival)
            steps = [
                Text(
                    [f"I am looking for {subject.en}.", f"Of the {len(puzzle.things)} objects, I need {subject.en}."],
                    [f"要找的是{subject.zh}。", f"在{len(puzzle.things)}个物体中找{subject.zh}。"],
                ),
                Text(
                    [
                        f"The nearest miss is {near.en}, which has the wrong {wrong.en}.",
                        f"I rule out {near.en} by its {wrong.en}.",
                    ],
                    [f"最接近的是{near.zh}，但{wrong.zh}不对。", f"{near.zh}的{wrong.zh}不符，排除。"],
                ),
            ]
        else:
            pool = listed(map(_located, candidates))
            steps = [
                Text(
                    [f"The candidates are {pool.en}.", f"By description alone it could be any of {pool.en}."],
                    [f"候选的有{pool.zh}。", f"只看描述，{pool.zh}都符合。"],
                )
            ]
            for count, clause in enumerate(puzzle.clauses, 1):
                left = _answers(puzzle.things, puzzle.subject, puzzle.clauses[:count]) or []
                anchor, out = (
                    _located(clause.anchor.fitting(puzzle.things)[0]),
                    listed(_located(t) for t in candidates if t not in left),
                )
                relation, candidates = clause.name, left
                steps.append(
                    Text(
                        [
                            f"It must be {relation.en}, meaning {anchor.en}; that rules out {out.en}.",
                            f"Measured against {anchor.en}, “{relation.en}” is not true of {out.en}.",
                        ],
                        [
                            f"参照物是{anchor.zh}，{out.zh}不满足“{relation.zh}”。",
                            f"要求{relation.zh}，对照{anchor.zh}，可排除{out.zh}。",
                        ],
                    )
                )
        return [
            *steps,
            Text(
                [f"That leaves {found.en}, so I click it.", f"The answer is {found.en}."],
                [f"因此点击{found.zh}。", f"答案是{found.zh}。"],
            ),
        ]

    def identity(self, puzzle: Still) -> object:
        return [(t.kind, t.color, t.size, t.facing) for t in puzzle.things], puzzle.subject, puzzle.clauses

    def chance(self, puzzle: Still) -> float:
        return 1 / len(puzzle.things)


_ATTRIBUTES = {
    "kind": Name("shape", "形状"),
    "color": Name("colour", "颜色"),
    "size": Name("size", "大小"),
    "facing": Name("facing", "朝向"),
}
