import cmath
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import Color, brightness, hsl
from captcha_rules.kit.cells import Cells, paint_panels
from captcha_rules.kit.objects.charms import charm_name, paint_charm, sample_charms, surfaces_for
from captcha_rules.kit.wording import joined
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Reject, Rng, Text, all_that, one_that, require
from captcha_rules.rules.match.linked_icons.links import ICON, Link, Web, lay_out
from captcha_rules.rules.match.linked_icons.skeins import LINES, Skein, wind
from captcha_rules.screen import WIDE, WIDTH, Solution, Stage

_STROKES = (Name("a solid line", "实线"), Name("a dashed line", "虚线"))

SAY = Phrases("""
line:   Click the panel where a line joins these two: | Select the picture in which this pair is connected:
        Which panel links these two icons? Click it.
        请点击用线连起这两个图标的那张图： | 选出连接了这一对图标的图片： | 哪张图里这两个图标相连？请点击该图
arrow:  Click the panel where an arrow leads from the first of these icons to the second:
        Select the picture with an arrow that starts at this left icon and ends at the right one:
        Which panel has an arrow from the first of these icons to the second? Click that panel.
        哪张图的箭头起点、终点与示例相同？请点击该图： | 选出箭头由示例左边的图标指向右边图标的图片：
        哪张图里箭头的起点和终点图标都与示例相同？请点击该图
dashed: Click the panel that joins this pair with the same kind of line:
        Select the picture with this link, solid or dashed as shown:
        Which panel links these two icons in the same line style? Click it.
        请点击用同样线型连接这两个图标的图：
        选出有这条连线的图片，虚实要一致： | 哪张图里这两个图标以相同线型相连？请点击该图
want:   The example shows {link}. | I am looking for {link}.
        示例是{link}。 | 要找的是{link}。
trace:  Panel by panel, the {icon} is joined to: {partners}.
        Following the line at the {icon} in each panel gives: {partners}.
        逐图看，与{icon}相连的是：{partners}。 | 在每张图里沿着{icon}的连线找，依次是：{partners}。
near:   The panel in {cell} is close, but it has {link}. | In {cell} there is {link} instead.
        {cell}很像，但图中是{link}。 | {cell}里是{link}，不符合。
pick:   Only {cell} matches, so I click it. | That leaves the panel in {cell}.
        只有{cell}符合，点击它。 | 所以选{cell}。
wound:  Lines go straight on at crossings. Select every panel in which a line joins these two:
        A line never turns at a crossing. Click all the panels in which this pair is connected:
        线在交叉处直行，请选出这两个图标相连的所有图片： | 线在交叉处不拐弯。请选出所有把这两个图标连在一起的图：
each:   The pair is joined in {cell}. | So I select {cell}.
        这两个图标相连的图是{cell}。 | 所以选择{cell}。
""")


class LinkedIconsLevel(NamedTuple):
    """How many panels there are, and how many icons and lines each has. With `LINES`, they wind across each other."""

    cells: Cells
    icons: int
    links: int


class Linked(Struct, frozen=True):
    """The puzzle: panels of joined icons, and the link to find."""

    form: str
    cells: Cells
    icons: tuple[str, ...]
    panels: tuple[Web, ...]
    wanted: Link
    skeins: tuple[Skein, ...] = ()
    """In place of `panels`, where the lines wind. Several of them may fit."""

    @property
    def webs(self) -> tuple[Web | Skein, ...]:
        """The panels, of either kind."""
        return self.panels or self.skeins

    def told(self, link: Link) -> Name:
        """A link in words, such as "an arrow from the key to the bell"."""
        a, b = charm_name(self.icons[link.start]), charm_name(self.icons[link.end])
        if self.form == "arrow":
            return Name(f"an arrow from the {a.en} to the {b.en}", f"从{a.zh}指向{b.zh}的箭头")
        stroke = _STROKES[link.dashed] if self.form == "dashed" else Name("a line", "连线")
        return Name(f"{stroke.en} between the {a.en} and the {b.en}", f"{a.zh}与{b.zh}之间的{stroke.zh}")


def _links(rng: Rng, form: str, level: LinkedIconsLevel) -> list[tuple[Link, ...]]:
    """For each panel, first a link that no other has. With arrows or dashes, its other form is in another panel."""
    pairs = list(itertools.combinations(range(level.icons), 2))
    others = {(a, b): {"arrow": [Link(b, a)], "dashed": [Link(a, b, True)]}.get(form, []) for a, b in pairs}
    forms = {pair: [Link(*pair), *others[pair]] for pair in pairs}
    for _ in range(60):
        own = rng.sample(pairs, level.cells.total // len(forms[0, 1]))
        panels = [[link] for pair in own for link in forms[pair]]
        for links in panels:
            for pair in rng.shuffled(pair for pair in pairs if pair not in own):
                if len(links) < level.links and all(link.pair.isdisjoint(pair) for link in links):
                    links.append(rng.choice(forms[pair]))
        if all(len(links) == level.links for links in panels):
            return rng.shuffled(map(tuple, panels))
    raise Reject("no_decoys")


def _paint_link(stage: Stage, start: complex, end: complex, link: Link, form: str, color: Color, width: float) -> None:
    canvas, gap, (length, angle) = stage.canvas, ICON / 2 + 3, cmath.polar(end - start)
    reach = length - 2 * gap
    start += cmath.rect(gap, angle)
    count = max(3, round(reach / 9)) if link.dashed else 1
    pitch = (reach + 5.5) / count
    with canvas.at((start.real, start.imag), turn=math.degrees(angle)), stage.clue(shapely.box(0, -4, reach, 4), 0.06):
        for dash in range(count):
            room_for_head = 3 if form == "arrow" else 0
            canvas.line([(dash * pitch, 0), ((dash + 1) * pitch - 5.5 - room_for_head, 0)], color, width)
        if form == "arrow":
            canvas.polygon([(reach + 1, 0), (reach - 9, -5), (reach - 9, 5)], color)


class LinkedIcons(GridRule[Linked, LinkedIconsLevel]):
    """Click the panel whose line joins the reference pair.

    Harder levels have more panels, icons and lines.
    At `expert`, the lines are tangled, and several panels fit.
    """

    like = ("Open CaptchaWorld",)
    variants = ("line", "arrow", "dashed")
    min_height = 720
    levels = Levels(
        LinkedIconsLevel(Cells(2, 2, 0.7), 4, 1),
        LinkedIconsLevel(Cells(2, 2, 0.8), 5, 2),
        LinkedIconsLevel(Cells(2, 3, 0.745), 6, 3),
    )
    expert = LinkedIconsLevel(Cells(2, 3, 0.76), 2 * LINES, LINES)

    def sample(self, rng: Rng, brief: Brief[LinkedIconsLevel]) -> Linked:
        if brief.level.links == LINES:
            cells, wanted = brief.level.cells, Link(0, LINES)
            fitting = cells.choose(brief.aim, (2, 3, 4))
            skeins = tuple(wind(rng, wanted, index in fitting) for index in range(cells.total))
            icons = sample_charms(rng, rng.choice(("objects", "icons")), 2 * LINES)
            return Linked("wound", cells, icons, (), wanted, skeins)
        level, links = brief.level, _links(rng, brief.variant, brief.level)
        panels = tuple(lay_out(rng, level.icons, tuple(sorted(own)), level.cells.size(WIDTH)) for own in links)
        icons = sample_charms(rng, rng.choice(("objects", "icons")), level.icons)
        return Linked(brief.variant, level.cells, icons, panels, brief.aim.choice(links)[0])

    def solve(self, puzzle: Linked) -> list[Solution]:
        for fault in (panel.fault() for panel in puzzle.webs):
            require(not fault, fault)
        fit = [puzzle.wanted in panel.links for panel in puzzle.webs]
        return all_that(fit) if puzzle.skeins else one_that(fit)

    def ask(self, puzzle: Linked) -> Text:
        return SAY(puzzle.form)

    def width(self, puzzle: Linked) -> float:
        return WIDE if puzzle.skeins else WIDTH

    def cue(self, puzzle: Linked) -> Point | None:
        return 112, 36

    def draw(self, puzzle: Linked, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        ink = paint_panels(canvas, rng, stage.box, puzzle.cells, surfaces_for(puzzle.icons[0]))
        hue, width = rng.uniform(0, 360), rng.uniform(2.0, 2.6)
        for index, panel, box in puzzle.cells.holding(puzzle.webs, stage.box):
            color = hsl(hue + rng.spread(40), 0.75, 0.78 if brightness(ink) > 0.5 else 0.27)
            label = Name("tangled lines", "缠绕的线") if puzzle.skeins else joined(map(puzzle.told, panel.links))
            with stage.option(index, box.inset(3), "panel", label, box, fill=0.02):
                if isinstance(panel, Skein):
                    panel.paint(stage, box, color, width + 0.8)
                    for number, spot in panel.spots(box).items():
                        paint_charm(canvas, puzzle.icons[number], spot, ICON, ink)
                    continue
                with canvas.at(box.centre):
                    for link in panel.links:
                        _paint_link(stage, *panel.ends(link), link, puzzle.form, color, width)
                    for icon, spot in zip(puzzle.icons, panel.spots, strict=True):
                        paint_charm(canvas, icon, spot, ICON, ink)

    def draw_cue(self, puzzle: Linked, stage: Stage) -> None:
        link, ink = puzzle.wanted, 0xFF272B33
        stage.canvas.fill(hsl(stage.rng.uniform(0, 360), 0.25, 0.92))
        for icon, x in ((link.start, 20), (link.end, 92)):
            with stage.clue(Box.around((x, 18), 28), fill=0.15):
                paint_charm(stage.canvas, puzzle.icons[icon], (x, 18), 28, ink)
        _paint_link(stage, 20 + 18j, 92 + 18j, link, puzzle.form, ink, 2.2)

    def explain(self, puzzle: Linked, solution: Solution) -> Iterator[Text]:
        wanted, answers = puzzle.wanted, solution.indices
        at_icon = [next((link for link in panel.links if wanted.start in link.pair), None) for panel in puzzle.webs]
        partners = [
            charm_name(puzzle.icons[link.start + link.end - wanted.start]) if link else Name("nothing", "无")
            for link in at_icon
        ]
        others = [
            (index, link) for index, panel in enumerate(puzzle.webs) for link in panel.links if index not in answers
        ]
        near, link = max(others, key=lambda other: (len(other[1].pair & wanted.pair), wanted.start in other[1].pair))
        yield SAY("want", link=puzzle.told(wanted))
        yield SAY("trace", icon=charm_name(puzzle.icons[wanted.start]), partners=puzzle.cells.by_rows(partners))
        yield SAY("near", cell=puzzle.cells.name(near), link=puzzle.told(link))
        yield SAY("each" if puzzle.skeins else "pick", cell=puzzle.cells.names(answers))

    def identity(self, puzzle: Linked) -> object:
        return puzzle.form, puzzle.icons, puzzle.wanted, [panel.links for panel in puzzle.webs]
