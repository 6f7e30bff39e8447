import math
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import WHITE, fade
from captcha_rules.kit.cells import Cells, paint_grid
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.objects.assortment import assortment, called, require_distinct
from captcha_rules.kit.props import STYLES, prop
from captcha_rules.kit.tiles import Snapshot
from captcha_rules.kit.wording import listed, where
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.recognize.patch_select.patches import lay, pieces
from captcha_rules.rules.recognize.patch_select.ropes import Ropes
from captcha_rules.screen import WIDTH, Solution, Stage, Widget, clicks
from captcha_rules.screen.album import CARD, HAIR, paint_cards

_SQUARE = Name("square of the picture", "图片的一格")
"""Every cell's label: one that named the object in a cell would give the answer away."""

SAY = Phrases("""
named:    Select every square that has part of the {what} in it. Shadows don't count.
          Click all the squares that the {what} covers, even partly. Ignore shadows.
          Which squares show any of the {what}? Select them all, leaving out shadows.
          请选出所有包含{what}的方格，影子不算 | 请点击{what}所在的每一格（只有局部也算，影子不算）
          哪些方格里有{what}的一部分？请全部选中，不含影子
pictured: Select every square with part of this kind of thing, not its shadow:
          Click all squares that this kind of thing covers, even partly. Ignore shadows:
          Find this thing in the scene and select each square it is in. Its shadow doesn't count:
          请选出所有包含该物体的方格，影子不算： | 请点击该物体所在的每一格（只有局部也算，影子不算）：
          在图中找到同一种物体，选中它所在的全部方格，不含影子：
example:  The example is the {what}. | The small picture shows the {what}.
          示例是{what}。 | 小图画的是{what}。
found:    The {what} is {place} and reaches into {count} squares. | I find the {what} {place}, across {count} squares.
          {what}在画面{place}，占了{count}格。 | 在{place}找到{what}，它跨了{count}个方格。
others:   The squares of the {others} do not count. | I leave out the {others}.
          {others}所在的方格不算。 | 不选{others}。
pick:     So I click {cells}. | The squares to select are {cells}.
          所以点击{cells}。 | 应选择{cells}。
""")


class PatchSelectLevel(NamedTuple):
    """How fine the grid is, and how many objects the picture has, from how many groups."""

    columns: int
    rows: int
    objects: int
    groups: int
    turn: float


class Placed(Struct, frozen=True):
    """An object in the picture."""

    thing: str
    style: str
    pose: Pose

    @property
    def outline(self) -> Shape:
        """Its silhouette on the board."""
        return self.pose.apply(prop(self.thing, self.style).outline)


class Patches(Struct, frozen=True):
    """The puzzle: a picture under a grid, and the object whose cells to pick."""

    objects: tuple[Placed, ...]
    columns: int
    rows: int
    wanted: str
    pictured: bool

    @property
    def board(self) -> Box:
        """The picture's box, which has square cells."""
        return Box(0, 0, WIDTH, WIDTH / self.columns * self.rows)

    @property
    def cells(self) -> list[Box]:
        """Each cell's box, row by row."""
        return self.board.grid(self.columns, self.rows)

    @property
    def target(self) -> Placed:
        """The object that is asked for."""
        return next(placed for placed in self.objects if placed.thing == self.wanted)


def _rooms(aim: Rng, level: PatchSelectLevel, count: int) -> list[Box]:
    """Blocks of whole cells, at least two each way, one for each object."""
    rooms = [Box(0, 0, level.columns, level.rows)]
    while len(rooms) < count:
        room = rooms.pop(max(aim.shuffled(range(len(rooms))), key=lambda i: rooms[i].width * rooms[i].height))
        if room.height < 4 or (room.width >= 4 and aim.chance(0.6)):
            cut = aim.randint(int(room.x1) + 2, int(room.x2) - 2)
            rooms += [room._replace(x2=cut), room._replace(x1=cut)]
        else:
            cut = aim.randint(int(room.y1) + 2, int(room.y2) - 2)
            rooms += [room._replace(y2=cut), room._replace(y1=cut)]
    return [Box(*(edge * WIDTH / level.columns for edge in room)) for room in aim.shuffled(rooms)]


class PatchSelect(Rule[Patches, PatchSelectLevel]):
    """Select the cells of one picture that an object covers.

    Harder levels have a finer grid, and related objects to tell apart.
    At `expert`, the object is one rope of many, and a square counts only where it passes under.
    """

    like = ("MCA-Bench", "Open CaptchaWorld")
    variants = ("alone", "named", "pictured")
    levels = Levels(
        easy=PatchSelectLevel(4, 3, 2, 2, turn=6),
        medium=PatchSelectLevel(4, 4, 2, 1, turn=16),
        hard=PatchSelectLevel(5, 4, 3, 1, turn=28),
    )
    expert = Ropes()

    def sample(self, rng: Rng, brief: Brief[PatchSelectLevel]) -> Patches:
        level, alone, objects = brief.level, brief.variant == "alone", []
        rooms = _rooms(brief.aim, level, 1 if alone else level.objects)
        stock = iter(assortment(rng, max(6, 2 * level.objects), level.groups))
        sizes = (1.6, level.rows - 0.6) if alone else (1.5, 2.6)
        pitch = WIDTH / level.columns
        for room in rooms:
            for thing in stock:
                style = rng.choice(("color", *STYLES))
                if pose := lay(rng, prop(thing, style).outline, level.turn, room, pitch, sizes):
                    objects.append(Placed(thing, style, pose))
                    break
            else:
                raise Reject("sliver")
        wanted = brief.aim.choice(objects).thing
        return Patches(tuple(objects), level.columns, level.rows, wanted, brief.variant == "pictured")

    def solve(self, puzzle: Patches) -> list[Solution]:
        require_distinct("".join(placed.thing for placed in puzzle.objects))
        covered = [(placed.thing, index) for placed in puzzle.objects for index in pieces(placed.outline, puzzle.cells)]
        require(len({index for _, index in covered}) == len(covered), "shared_cell")
        return [clicks(*sorted(index for thing, index in covered if thing == puzzle.wanted))]

    def ask(self, puzzle: Patches) -> Text:
        return SAY("pictured" if puzzle.pictured else "named", what=called(puzzle.wanted))

    def widget(self, puzzle: Patches) -> Widget:
        return Widget(puzzle.board.height, cue=(CARD, CARD) if puzzle.pictured else None, marks="ticks")

    def draw(self, puzzle: Patches, stage: Stage) -> None:
        board, cells = puzzle.board, puzzle.cells
        shown = [(prop(placed.thing, placed.style), placed.pose, placed.outline) for placed in puzzle.objects]
        horizon = min(outline.bounds[3] for _, _, outline in shown) / board.height - stage.rng.uniform(0.14, 0.24)
        unlike = stage.rng.choice(shown)[0].color
        shot = Snapshot(stage.canvas, stage.rng, stage.box, min(0.6, max(0.1, horizon)), unlike)
        parts: dict[int, Shape] = {}
        for art, pose, outline in shown:
            shot.ground(art, pose, cast=False)
            parts |= pieces(outline, cells)
        with ExitStack() as proofs:  # Each cell proves its own piece of an object.
            for index, box in reversed(list(enumerate(cells))):
                part, fill = (parts[index], 0.5) if index in parts else (box.inset(2), 0.0)
                area = box._replace(y2=min(box.y2, stage.box.y2)).inset(HAIR)
                proofs.enter_context(stage.option(index, part, "tile", _SQUARE, area, fill))
            for art, pose, outline in shown:
                shot.paint(art, pose, outline)
        shot.develop()
        paint_grid(stage.canvas, board, puzzle.columns, puzzle.rows, fade(WHITE, 0.9), 1.6)

    def draw_cue(self, puzzle: Patches, stage: Stage) -> None:
        paint_cards(stage, [prop(puzzle.wanted, style) for style in STYLES if style != puzzle.target.style])

    def explain(self, puzzle: Patches, solution: Solution) -> Iterator[Text]:
        others = [called(placed.thing) for placed in puzzle.objects if placed.thing != puzzle.wanted]
        if puzzle.pictured:
            yield SAY("example", what=called(puzzle.wanted))
        outline = puzzle.target.outline
        place, count = where(Box(*outline.bounds).centre, puzzle.board), len(pieces(outline, puzzle.cells))
        yield SAY("found", what=called(puzzle.wanted), place=place, count=count)
        if others:
            yield SAY("others", others=listed(others))
        yield SAY("pick", cells=Cells(puzzle.columns, puzzle.rows).names(solution.indices))

    def identity(self, puzzle: Patches) -> object:
        cells = puzzle.cells
        objects = [(p.thing, p.style, round(p.pose.turn / 5), list(pieces(p.outline, cells))) for p in puzzle.objects]
        return puzzle.wanted, puzzle.columns, objects

    def chance(self, puzzle: Patches) -> float:
        """A guess knows that the cells make a block, less some of its corners, but not where."""
        covered = pieces(puzzle.target.outline, puzzle.cells)
        tall, wide = (len({divmod(index, puzzle.columns)[axis] for index in covered}) for axis in (0, 1))
        places = (puzzle.rows - tall + 1) * (puzzle.columns - wide + 1)
        return 1 / (places * max(1, math.comb(4, tall * wide - len(covered))))
