from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule, board_width
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import angle_between
from captcha_rules.kit.solids import shadows
from captcha_rules.kit.solids.shadows import Scene, arranged, cast, scene_size, way
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import bearing
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.rules.spatial.shadow_direction.sundials import SunOnDials
from captcha_rules.screen import Solution, Stage

SAME, DIFFERENT = 8, 36
"""A shadow is within the first of these angles of the wanted way, or beyond the second."""

_SMALL = Cells(3, 2, 0.92)
_EXAMPLE, _EXAMPLE_SCALE = (84, 70), 18

SAY = Phrases("""
arrow:   The arrow shows which way the light travels. Select every scene lit that way.
         Light shines the way the arrow points. Click all the scenes that match.
         Select each scene where the light travels in the arrow's direction.
         箭头是光线照射的方向，请选出所有符合的场景 | 光沿箭头方向照来，请点击与之相符的每个场景
         哪些场景的光线方向与箭头一致？请全部选中
words:   Which scenes are lit from the {side} of the picture? Select them all.
         Select every scene where light crosses the ground from the {side} of the picture.
         Light comes in from the {side} of the picture. Click all the scenes whose shadows fit.
         把画面看作地图，请选出光从图的{side}照来的所有场景 | 请点击光线从画面{side}沿地面照来的所有场景
         光从画面{side}照来，哪些场景的影子与之相符？请全部选中
example: Select every scene lit from the same side as this one.
         Click all the scenes whose light comes from the same direction as here.
         Which scenes share this example's light direction? Select them all.
         请选出所有光照方向与示例相同的场景 | 请点击光线方向与示例一致的每个场景
         哪些场景的光源方向和示例一样？请全部选中
wanted:  Light from the {side} makes shadows point {way}.
         The light comes from the {side}, so I need shadows that point {way}.
         光从{side}照来，影子应朝{way}。 | 光源在{side}，所以要找朝{way}的影子。
seen:    Row by row, the shadows point: {rows}. | From the top row down, the shadows go: {rows}.
         逐行看，影子依次朝：{rows}。 | 从上到下，各行影子的方向是：{rows}。
near:    The nearest miss is {cell}, about {angle} degrees off. | In {cell} they are off by about {angle} degrees.
         容易误选的是{cell}，它的影子偏了约{angle}度。 | {cell}的影子偏了约{angle}度，不选。
pick:    So I click {cells}. | The scenes to select are {cells}.
         所以点击{cells}。 | 应选择{cells}。
""")


class ShadowDirectionLevel(NamedTuple):
    """How many scenes and props there are, and how many directions of light, how far apart."""

    cells: Cells
    props: int
    scale: float
    step: int
    """Degrees between the directions that are on the board."""
    ways: int
    least: int
    """How many scenes each direction has, or more."""


class Sunlit(Struct, frozen=True):
    """The puzzle: sunlit scenes, and the direction of light to find."""

    scenes: tuple[Scene, ...]
    scale: float
    told: str
    heading: int
    """Where the wanted light sends shadows."""
    example: Scene = ()
    cells: Cells = _SMALL

    @property
    def side(self) -> Name:
        """Where the wanted light comes from."""
        return bearing(270 - self.heading)

    def error(self, scene: Scene) -> float:
        """The most degrees by which a shadow in the scene departs from the wanted direction."""
        return max(angle_between(caster.heading, self.heading) for caster in scene)


class ShadowDirection(GridRule[Sunlit, ShadowDirectionLevel]):
    """Select the scenes whose shadows show that the light comes from a given side.

    Harder levels have more objects and closer directions.
    At `expert`, each of 54 scenes has its own north, told by coloured dots, and the light is named by the compass.
    """

    like = ("NextGen-CAPTCHAs", "Spatial-CAPTCHA-Bench")
    variants = ("arrow", "words", "example")
    min_height = 700
    levels = Levels(
        easy=ShadowDirectionLevel(_SMALL, props=1, scale=23, step=90, ways=3, least=1),
        medium=ShadowDirectionLevel(Cells(3, 3, 0.92), props=1, scale=23, step=45, ways=3, least=2),
        hard=ShadowDirectionLevel(Cells(2, 3, 0.7), props=2, scale=26, step=45, ways=4, least=1),
    )
    expert = SunOnDials()

    def sample(self, rng: Rng, brief: Brief[ShadowDirectionLevel]) -> Sunlit:
        level, aim = brief.level, brief.aim
        # A shadow that points straight up would lie behind its prop.
        headings = [heading % 360 for heading in range(135, 406, level.step)]
        start = aim.randint(0, len(headings) - level.ways)
        headings = headings[start : start + level.ways] if level.props > 1 else aim.sample(headings, level.ways)
        wanted, assigned = level.cells.stratify(aim, headings, level.least)
        size = scene_size(level.cells.size(board_width(level.cells)), level.scale)
        scenes = tuple(
            arranged(rng, cast(rng, level.props, heading + rng.randint(-4, 4), round(rng.uniform(0.9, 1.15), 2)), size)
            for heading in assigned
        )
        room = scene_size(_EXAMPLE, _EXAMPLE_SCALE)
        example = arranged(rng, cast(rng, 1, wanted, 0.95), room) if brief.variant == "example" else ()
        return Sunlit(scenes, level.scale, brief.variant, wanted, example, level.cells)

    def solve(self, puzzle: Sunlit) -> list[Solution]:
        size = scene_size(puzzle.cells.size(self.width(puzzle)), puzzle.scale)
        require(all(shadows.shadows_show(scene, size) for scene in puzzle.scenes), "hidden_shadow")
        errors = [puzzle.error(scene) for scene in puzzle.scenes]
        require(not any(SAME < error < DIFFERENT for error in errors), "borderline")
        return all_that(error <= SAME for error in errors)

    def ask(self, puzzle: Sunlit) -> Text:
        return SAY(puzzle.told, side=puzzle.side)

    def cue(self, puzzle: Sunlit) -> Point | None:
        return {"arrow": (48, 48), "example": _EXAMPLE}.get(puzzle.told)

    def draw(self, puzzle: Sunlit, stage: Stage) -> None:
        shadows.paint_scenes(stage, puzzle.scenes, puzzle.cells.boxes(stage.box), puzzle.scale)

    def draw_cue(self, puzzle: Sunlit, stage: Stage) -> None:
        canvas = stage.canvas
        if puzzle.example:
            paint_surface(canvas, stage.rng, stage.box, "sand")
            shadows.paint_scene(stage, puzzle.example, stage.box, _EXAMPLE_SCALE)
            return
        canvas.rect(stage.box, hsl(stage.rng.uniform(195, 250), 0.4, 0.24), 8)
        sunny = hsl(stage.rng.uniform(38, 54), 1, 0.62)
        with stage.clue(Box.around(stage.box.centre, 30), fill=0.12), canvas.at(stage.box.centre, turn=-puzzle.heading):
            canvas.polygon([(-19, -2.5), (5, -2.5), (5, -9), (21, 0), (5, 9), (5, 2.5), (-19, 2.5)], sunny)

    def explain(self, puzzle: Sunlit, solution: Solution) -> Iterator[Text]:
        cells, errors = puzzle.cells, [puzzle.error(scene) for scene in puzzle.scenes]
        error, near = min((error, index) for index, error in enumerate(errors) if error > SAME)
        yield SAY("wanted", side=puzzle.side, way=way(puzzle.heading))
        yield SAY("seen", rows=cells.by_rows([way(scene[0].heading) for scene in puzzle.scenes]))
        yield SAY("near", cell=cells.name(near), angle=45 * round(error / 45))
        yield SAY("pick", cells=cells.names(solution.indices))

    def identity(self, puzzle: Sunlit) -> object:
        return puzzle.heading, [[(caster.kind, way(caster.heading)) for caster in scene] for scene in puzzle.scenes]
