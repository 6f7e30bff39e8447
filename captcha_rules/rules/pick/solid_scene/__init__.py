import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import ScatterRule
from captcha_rules.draw.color import fade, hsl
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.render3d import Camera, View, sunlight
from captcha_rules.kit.wording import listed, where
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Text, in_order, require
from captcha_rules.rules.pick.solid_scene.queries import Description, SceneQuery, query_for
from captcha_rules.rules.pick.solid_scene.things import LETTERS, SIZES, SOLIDS, FloorThing, floor_spots
from captcha_rules.screen import WIDTH, Solution, Stage

BOARD = Box(0, 0, WIDTH, 224)
CAMERA = Camera(elevation=33, distance=22, scale=35, centre=(160, 134))
MIN_VISIBLE = 0.85

_YAWS = {"": (20, 45), "front": (0, 3), "side": (42, 48)}

SAY = Phrases("""
ask:        Click {thing}. | Select {thing}. | Find and click {thing}.
            请点击{thing} | 请选出{thing} | 找到并点击{thing}
twice:      First click {thing}. Then click {then}. | Click two things in order. First: {thing}. Second: {then}.
            请先点击{thing}。再点击{then} | 请依次点击两个物体。先点{thing}。再点{then}
wanted:     I am looking for {thing}. | Of the {count} objects, I need {thing}.
            要找的是{thing}。 | 在{count}个物体中找{thing}。
near:       The nearest miss is {distractor}, which has the wrong {wrong}. | I rule out {distractor} by its {wrong}.
            最接近的是{distractor}，但{wrong}不对。 | {distractor}的{wrong}不符，排除。
candidates: The candidates are {things}. | Before the relations are applied, {things} would fit.
            可能的目标有{things}。 | 先不看与其他物体的关系，{things}都符合。
clause:     It must be {relation}, meaning {anchor}; that rules out {out}.
            Measured against {anchor}, “{relation}” is not true of {out}.
            参照物是{anchor}，{out}不满足“{relation}”。 | 要求{relation}，对照{anchor}，可排除{out}。
pick:       That leaves {thing}, so I click it. | The answer is {thing}.
            因此点击{thing}。 | 答案是{thing}。
""")


class SolidSceneLevel(NamedTuple):
    """How many things stand on the floor, and how many relations a question has."""

    things: int
    relations: int
    twice: bool = False
    """A second thing is asked for after the first."""


class Still(Struct, frozen=True):
    """The puzzle: things on a floor, and the description of one."""

    things: tuple[FloorThing, ...]
    query: SceneQuery
    then: SceneQuery | None = None

    @property
    def queries(self) -> list[SceneQuery]:
        """What is to be clicked, in order."""
        return [self.query, self.then] if self.then else [self.query]


def _located(thing: FloorThing) -> Name:
    name, place = Description.of(thing).name, where(CAMERA.spot(*thing.at, 0.5 * thing.scale), BOARD)
    return Name(f"{name.en} {place.en}", f"{place.zh}的{name.zh}")


def _cast(rng: Rng, spots: list[tuple[Point, str]], variant: str, rank: int, likeness: int) -> tuple[FloorThing, ...]:
    """Things of few kinds and colours, so that every description has distractors.

    The one at `rank` is the `likeness`-th most like the rest. Left to chance, the answer is the most typical.
    """
    solids, letters = {"solids": (4, 0), "letters": (0, 4), "mixed": (3, 2)}[variant]
    kinds, colors = rng.sample(list(SOLIDS), solids) + rng.sample(LETTERS, letters), rng.sample(list(COLORS), 4)
    looks = [(rng.choice(kinds), rng.choice(colors)) for _ in spots]
    shared = Counter(trait for kind, color in looks for trait in (kind, color, kind in SOLIDS))
    target = sorted(looks, key=lambda look: shared[look[0]] + shared[look[1]] + shared[look[0] in SOLIDS])[likeness]
    looks.remove(target)
    looks.insert(rank, target)
    things = []
    for (at, size), (kind, color) in zip(spots, looks, strict=True):
        facing = "" if kind in SOLIDS else rng.choice(("front", "side"))
        yaw = rng.choice((-1, 1)) * rng.randint(*_YAWS[facing])
        things.append(FloorThing(kind, color, size, facing, at, yaw))
    return tuple(things)


class SolidScene(ScatterRule[Still, SolidSceneLevel]):
    """Click the 3D solid or letter named by its colour, size, facing and relations.

    Harder levels have more things, and up to two relations.
    The floor holds few more things unhidden, so `expert` only asks twice.
    """

    like = ("VenusBench-CAPTCHA", "Open CaptchaWorld")
    variants = ("solids", "letters", "mixed")
    board = BOARD
    levels = Levels(
        easy=SolidSceneLevel(things=5, relations=0),
        medium=SolidSceneLevel(things=7, relations=1),
        hard=SolidSceneLevel(things=8, relations=2),
    )
    expert = SolidSceneLevel(things=10, relations=2, twice=True)

    def sample(self, rng: Rng, brief: Brief[SolidSceneLevel]) -> Still:
        rank, size = brief.aim.randrange(brief.level.things), brief.aim.choice(list(SIZES))
        likeness = brief.aim.randrange(brief.level.things)
        for _ in range(40):
            spots = floor_spots(rng, brief.level.things)
            # Laying out is the slow part, so each layout is tried with several casts.
            for _ in range(10 if spots and spots[rank][1] == size else 0):
                things = _cast(rng, spots, brief.variant, rank, likeness)
                if query := query_for(rng, things, things[rank], brief.level.relations, CAMERA):
                    others = rng.shuffled(things[:rank] + things[rank + 1 :]) if brief.level.twice else []
                    seconds = (query_for(rng, things, other, brief.level.relations, CAMERA) for other in others)
                    if (then := next(filter(None, seconds), None)) or not others:
                        return Still(things, query, then)
        raise Reject("no_description")

    def solve(self, puzzle: Still) -> list[Solution]:
        fitting = [query.answers(puzzle.things, CAMERA) for query in puzzle.queries]
        require(None not in fitting, "borderline")
        return in_order(map(puzzle.things.index, things or ()) for things in fitting)

    def ask(self, puzzle: Still) -> Text:
        if puzzle.then:
            return SAY("twice", thing=puzzle.query.head_first, then=puzzle.then.head_first)
        return SAY("ask", thing=puzzle.query.name)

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

    def explain(self, puzzle: Still, solution: Solution) -> Iterator[Text]:
        for query, index in zip(puzzle.queries, solution.indices, strict=True):
            yield from self._narrowed(puzzle.things, query, puzzle.things[index])

    @staticmethod
    def _narrowed(things: tuple[FloorThing, ...], query: SceneQuery, target: FloorThing) -> Iterator[Text]:
        if query.clauses:
            candidates = query.subject.fitting(things)
            yield SAY("candidates", things=listed(map(_located, candidates)))
            for clause in query.clauses:
                left = SceneQuery(query.subject, (clause,)).answers(things, CAMERA) or []
                out, anchor = (t for t in candidates if t not in left), clause.anchor.fitting(things)[0]
                yield SAY("clause", relation=clause.name, anchor=_located(anchor), out=listed(map(_located, out)))
                candidates = [thing for thing in candidates if thing in left]
        else:
            distractor = min((t for t in things if t is not target), key=lambda thing: len(query.subject.misses(thing)))
            yield SAY("wanted", thing=query.name, count=len(things))
            yield SAY("near", distractor=_located(distractor), wrong=listed(query.subject.misses(distractor)))
        yield SAY("pick", thing=_located(target))

    def identity(self, puzzle: Still) -> object:
        return [(t.kind, t.color, t.size, t.facing) for t in puzzle.things], puzzle.queries

    def chance(self, puzzle: Still) -> float:
        return 1 / math.perm(len(puzzle.things), len(puzzle.queries))
