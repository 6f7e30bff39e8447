import itertools
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import GridRule, board_width
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import angle_between
from captcha_rules.kit.solids.shadows import TIPS, Scene, arranged, cast, paint_scenes, scene_size, shadows_show, way
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

MIN_ANGLE, MIN_RATIO = 45, 1.6
"""Two shadows that disagree do so by this much, in direction or in length."""

_FOUR, _SIX = Cells(2, 2, 0.78), Cells(2, 3, 0.72)
_ENDS = {"pointed": Name("a point", "尖角"), "blunt": Name("a blunt end", "平头"), "knobbed": Name("a ball", "圆球")}
_LAWS = {
    "direction": Name("One sun casts all shadows the same way.", "阳光下的影子应朝同一方向。"),
    "length": Name(
        "Objects in a scene are equally tall, so their shadows should match in length.",
        "每幅图中的物体一样高，影子应一样长。",
    ),
    "shape": Name("A shadow has the shape of its object.", "影子的形状应与物体相符。"),
}
# A pointed shadow looks shorter than a blunt one of the same reach. A pillar's corner looks like a point, and a
# tree's shadow much like a lamp's.
_KINDS = {
    "direction": [list(TIPS)],
    "length": [[kind for kind in TIPS if (TIPS[kind] == "pointed") == pointed] for pointed in (False, True)],
    "shape": [[kind for kind in TIPS if kind not in ("pillar", "tree")]],
}

SAY = Phrases("""
right:     {law} Select every scene where all shadows are correct. | {law} Click all the scenes with no wrong shadow.
           {law} Which scenes could be real? Select them all.
           {law}请选出影子全都合理的场景 | {law}请选出所有影子没画错的场景 | {law}哪些场景可能是真实的？请全部选中
wrong:     {law} Select every scene with a wrong shadow. | {law} Click all the scenes that break this rule.
           {law} Which scenes are impossible? Select them all.
           {law}请选出所有影子有误的场景 | {law}请点击每个违反这条规律的场景 | {law}哪些场景不可能出现？请全部选中
direction: In {cell}, the {one}'s shadow points roughly {way}, about {angle} degrees away from the {other}'s.
           In {cell}, the shadows of the {one} and the {other} part by about {angle} degrees.
           {cell}中，{one}的影子大致朝{way}，与{other}的影子相差约{angle}度。
           {cell}里{one}和{other}的影子方向相差约{angle}度。
length:    In {cell}, the {one}'s shadow is much longer than the {other}'s.
           In {cell}, the {other} is as tall as the {one} but has a much shorter shadow.
           {cell}中，{one}的影子比{other}的长得多。 | {cell}里{other}和{one}一样高，影子却短得多。
shape:     In {cell}, the {one}'s shadow has {drawn} where it should have {due}.
           In {cell}, the {one} should cast a shadow with {due}, not {drawn}.
           {cell}中，{one}的影子末端是{drawn}，本应是{due}。 | {cell}里{one}的影子末端应是{due}，却画成了{drawn}。
rest:      In the other scenes every shadow fits. | The rest have no such fault.
           其余场景的影子都合理。 | 其他场景没有这样的问题。
pick:      So I click {cells}. | The scenes to select are {cells}.
           所以点击{cells}。 | 应选择{cells}。
""")


class ShadowPlausibleLevel(NamedTuple):
    """How many scenes and props there are, and how far a wrong shadow is off in angle or length."""

    cells: Cells
    props: int
    scale: float
    picks: tuple[int, ...]
    angles: tuple[int, int]
    ratio: float


class Shaded(Struct, frozen=True):
    """The puzzle: scenes with shadows, and the law of shadows that some of them break."""

    scenes: tuple[Scene, ...]
    scale: float
    law: str
    wanted: str
    """The scenes to select: "right" or "wrong"."""
    cells: Cells = _SIX


def _fault(scene: Scene, cell: Name) -> Text | None:
    """What no single sun could have cast, if anything. A flaw too small to be sure of rejects the puzzle."""
    for one in scene:
        if one.casts != one.kind:
            require(TIPS[one.casts] != TIPS[one.kind], "small_error")
            return SAY("shape", cell=cell, one=one.name, drawn=_ENDS[TIPS[one.casts]], due=_ENDS[TIPS[one.kind]])
    for one, other in itertools.permutations(scene, 2):
        if angle := angle_between(one.heading, other.heading):
            require(angle >= MIN_ANGLE, "small_error")
            rounded = 10 * round(angle / 10)
            return SAY("direction", cell=cell, one=one.name, other=other.name, way=way(one.heading), angle=rounded)
        if one.reach > other.reach:
            require(one.reach >= MIN_RATIO * other.reach, "small_error")
            return SAY("length", cell=cell, one=one.name, other=other.name)
    return None


def _faults(puzzle: Shaded) -> list[Text | None]:
    return [_fault(scene, puzzle.cells.name(index)) for index, scene in enumerate(puzzle.scenes)]


def _scene(rng: Rng, level: ShadowPlausibleLevel, law: str, flawed: bool) -> Scene:
    """Two suns are drawn for every scene, so that no one shadow tells whether the second was used."""
    gap = rng.randint(*level.angles)
    if law != "direction":
        gap = 0
    # Shadows keep away from straight up, where their props would hide them; shapes read best from the side.
    first = rng.randint(140, 400 - gap) if gap else rng.choice((180, 360)) + rng.randint(-20, 20)
    short = rng.uniform(0.66, 0.72) if law == "length" else rng.uniform(0.9, 1.05)
    long = short * (level.ratio if law == "length" else 1)
    (heading, reach), second = rng.shuffled([(first, round(short, 2)), (first + gap, round(long, 2))])
    kinds = rng.choice(_KINDS[law])
    casters = cast(rng, min(level.props, len(kinds)), heading, reach, kinds)
    if flawed:
        others = [kind for kind in kinds if TIPS[kind] != TIPS[casters[0].kind]]
        casts = rng.choice(others) if law == "shape" else casters[0].kind
        casters[0] = replace(casters[0], heading=second[0], reach=second[1], casts=casts)
    return arranged(rng, rng.shuffled(casters), scene_size(level.cells.size(board_width(level.cells)), level.scale))


class ShadowPlausible(GridRule[Shaded, ShadowPlausibleLevel]):
    """Select the scenes whose shadows one sun could cast, or those whose shadows it could not.

    Harder levels have more scenes and objects, and smaller errors.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = tuple(_LAWS)
    min_height = 680
    levels = Levels(
        easy=ShadowPlausibleLevel(_FOUR, props=2, scale=27, picks=(1, 2, 3), angles=(100, 135), ratio=2.0),
        medium=ShadowPlausibleLevel(_SIX, props=2, scale=25, picks=(2, 3, 4), angles=(65, 95), ratio=1.85),
        hard=ShadowPlausibleLevel(_SIX, props=3, scale=22, picks=(2, 3, 4), angles=(45, 60), ratio=1.7),
    )
    expert = ShadowPlausibleLevel(
        Cells(4, 7, 0.66), props=4, scale=14, picks=(11, 12, 13, 14, 15, 16, 17), angles=(45, 50), ratio=1.7
    )

    def sample(self, rng: Rng, brief: Brief[ShadowPlausibleLevel]) -> Shaded:
        level, count = brief.level, brief.level.cells.total
        flawed, wanted = level.cells.choose(brief.aim, level.picks), brief.aim.choice(("right", "wrong"))
        scenes = tuple(_scene(rng, level, brief.variant, index in flawed) for index in range(count))
        return Shaded(scenes, level.scale, brief.variant, wanted, level.cells)

    def solve(self, puzzle: Shaded) -> list[Solution]:
        size = scene_size(puzzle.cells.size(self.width(puzzle)), puzzle.scale)
        require(all(shadows_show(scene, size) for scene in puzzle.scenes), "hidden_shadow")
        wrong = puzzle.wanted == "wrong"
        return all_that(bool(fault) == wrong for fault in _faults(puzzle))

    def ask(self, puzzle: Shaded) -> Text:
        return SAY(puzzle.wanted, law=_LAWS[puzzle.law])

    def draw(self, puzzle: Shaded, stage: Stage) -> None:
        paint_scenes(stage, puzzle.scenes, puzzle.cells.boxes(stage.box), puzzle.scale)

    def explain(self, puzzle: Shaded, solution: Solution) -> Iterator[Text]:
        picked = puzzle.cells.names(solution.indices)
        yield from filter(None, _faults(puzzle))
        yield SAY("rest")
        yield SAY("pick", cells=picked)

    def identity(self, puzzle: Shaded) -> object:
        return puzzle.wanted, [[(c.kind, c.casts, c.heading, c.reach) for c in scene] for scene in puzzle.scenes]
