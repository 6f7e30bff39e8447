import itertools
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import LineupRule
from captcha_rules.draw.canvas import Shape
from captcha_rules.kit.cells import Grounds
from captcha_rules.kit.lineup import Lineup, telling_views
from captcha_rules.kit.scatter import stratify
from captcha_rules.kit.solids.emblems import DECKS, emblem
from captcha_rules.kit.symmetry import SIDES, FaceMark, MarkedCube, around, folded_cube, neighbours, opposite
from captcha_rules.kit.wording import joined, series
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, one_that
from captcha_rules.rules.spatial.cube_net.nets import Cardboard, Corner, Net, corners, unfolded
from captcha_rules.screen import Solution, Stage

SAY = Phrases("""
which_cube: Fold the net with its symbols outside. Click the cube it makes.{note}
            Which cube does the framed net fold into, printed side out?{note}
            Select the cube that this net makes when its symbols face out.{note}
            把框内的展开图折起来（图案朝外），请点击折成的正方体。{note}
            框内的展开图能折成哪个正方体（图案朝外）？{note}
            请选出由展开图折成的正方体（图案朝外）。{note}
all_cubes:  Fold the net with its symbols outside. Select every cube it can make.{note}
            Select all cubes that the framed net folds into, printed side out.{note}
            Click each cube that could be this net, folded with its symbols out.{note}
            把展开图折起来（图案朝外），请选出所有可能折成的正方体。{note}
            展开图能折成哪些正方体（图案朝外）？请全部选中。{note}
            请点击每一个可由展开图折成的正方体（图案朝外）。{note}
which_net:  Click the net that folds into the framed cube, printed side out.{note}
            Which net makes this cube when folded with its symbols outside?{note}
            Select the net of the framed cube. Symbols face out.{note}
            请点击能折成框内正方体的展开图（图案朝外）。{note} | 哪张展开图能折成框内的正方体（图案朝外）？{note}
            请选出框内正方体的展开图（图案朝外）。{note}
pairs:      Folded, the net {where} has these opposite faces: {pairs}.
            On the net {where}, the faces that end up opposite are {pairs}.
            {where}的展开图折起后，相对的面是：{pairs}。 | 在{where}的展开图上，折起后相对的有：{pairs}。
fits:       The cube {where} shows the {a}, the {b} and the {c} counterclockwise round a corner, as that net does{also}.
            That net brings the {a}, the {b} and the {c} together counterclockwise, like the cube {where}{also}.
            {where}的正方体上，{a}、{b}、{c}绕顶点逆时针排列，与这张展开图一致{also}。
            这张展开图折起后{a}、{b}、{c}按逆时针排列，与{where}的正方体一致{also}。
opposite:   The one in {cell} fails: the cube shows the {a} beside the {b}, but on the net they are opposite.
            Not {cell}: the {a} and the {b} are opposite on the net, so they cannot both show.
            {cell}不对：{a}和{b}在展开图上相对，不可能同时看到。 | 排除{cell}：正方体上{a}与{b}相邻，展开图上却相对。
mirror:     In {cell} the order is wrong: the {a}, the {b} and the {c} would fold up clockwise.
            Not {cell}: folded, the {a}, the {b} and the {c} go round their corner the other way from the cube's.
            {cell}不对：{a}、{b}、{c}在正方体上是逆时针，折起来却是顺时针。
            排除{cell}：{a}、{b}、{c}折起后的环绕方向与正方体相反。
turn:       The one in {cell} fails: the top of the {a} points {drawn} on the cube, but {folded} on the net.
            Not {cell}: folded, the top of the {a} points {folded}, while the cube has it pointing {drawn}.
            {cell}不对：正方体上{a}的顶端{drawn}，展开图折起后却{folded}。
            排除{cell}：折起后{a}的顶端{folded}，正方体上则{drawn}。
pick:       So I click {cells}. | The answer is {cells}.
            所以点击{cells}。 | 答案是{cells}。
""")

_TURNS = Name(" Mind which way symbols point.", "注意图案的朝向。")
_FRAMED = Name("in the frame", "框内")


class CubeNetLevel(NamedTuple):
    """How many options there are, and in what ways the wrong ones differ."""

    options: int
    turns: bool
    """The symbols show which way they are turned."""
    mirrors: bool
    """Some decoys have their faces in the wrong order, which is easier to see than a turned symbol."""


class Folding(Struct, frozen=True):
    """One net above several cubes, or one cube above several nets."""

    nets: tuple[Net, ...]
    cubes: tuple[Corner, ...]
    emblems: tuple[str, ...]
    several: bool
    colorful: bool
    rolls: tuple[int, ...] = ()
    """Degrees by which each cube's picture is turned, if they do not stand upright."""

    @property
    def lineup(self) -> Lineup:
        """The layout: one net over cubes, or one cube over nets."""
        if len(self.nets) > 1:
            return Lineup(len(self.nets), 100, 102)
        count = len(self.cubes)
        return Lineup(count, 116, 94) if count <= 8 else Lineup(count, 136, 92)

    def folded(self) -> list[tuple[MarkedCube, Corner]]:
        """For each option, what its net makes and what its cube shows."""
        folds = [emblem(key).folds for key in self.emblems]
        made = [folded_cube({(x, y): (n, turns, folds[n]) for x, y, n, turns in net}) for net in self.nets]
        if None in made:
            raise Reject("not_a_net")
        return list(itertools.product(filter(None, made), self.cubes))

    def name(self, mark: FaceMark) -> Name:
        """What the emblem on a face is called."""
        return emblem(self.emblems[mark.symbol]).name


def _candidates(rng: Rng, level: CubeNetLevel, count: int) -> list[MarkedCube]:
    """Cubes that differ in pairs of opposite faces. Every corner has a face of each pair, so it shows the change."""

    def fresh() -> MarkedCube:
        symbols = rng.shuffled(SIDES)
        return tuple(FaceMark(symbols[side], rng.choice(neighbours(side)), 1 if level.turns else 4) for side in SIDES)

    def spun(cube: MarkedCube, axis: int, turns: int) -> MarkedCube:
        return tuple(m._replace(up=around(s, m.up)[turns]) if s % 3 == axis else m for s, m in enumerate(cube))

    base, turn = fresh(), rng.randint(1, 3)
    cubes = [spun(base, 0, turns) if level.turns else fresh() for turns in rng.sample(range(4), count // 2)]
    swapped = [tuple(cube[opposite(side) if side % 3 == 1 else side] for side in SIDES) for cube in cubes]
    return cubes + (swapped if level.mirrors else [spun(cube, 1, turn) for cube in cubes])


def _tumbled(rng: Rng, aim: Rng, level: CubeNetLevel, emblems: tuple[str, ...]) -> Folding:
    """Cubes at any angle. On each wrong one a single symbol is turned, so all three must be checked."""
    cube, fitting = _candidates(rng, level, 2)[0], aim.sample(range(level.options), aim.randint(9, 14))
    views = []
    for index in range(level.options):
        view, side = list(rng.choice(corners(cube))), rng.randrange(3)
        if index not in fitting:
            view[side] = view[side]._replace(up=around(side, view[side].up)[rng.randint(1, 3)])
        views.append(tuple(view))
    rolls = tuple(rng.randrange(0, 360, 5) for _ in views)
    return Folding((unfolded(rng, cube),), tuple(views), emblems, True, False, rolls)


def _fault(puzzle: Folding, cube: MarkedCube, corner: Corner, place: Name) -> tuple[int, Text]:
    """How far a corner is from being one of this cube, and why it is not."""
    sides, (a, b, c) = {mark.symbol: side for side, mark in enumerate(cube)}, map(puzzle.name, corner)
    for one, other in itertools.combinations(corner, 2):
        if sides[one.symbol] == opposite(sides[other.symbol]):
            return 5, SAY("opposite", cell=place, a=puzzle.name(one), b=puzzle.name(other))
    true = next((view for view in corners(cube) if [m.symbol for m in view] == [m.symbol for m in corner]), None)
    if true is None:
        return 4, SAY("mirror", cell=place, a=a, b=b, c=c)

    def heading(mark: FaceMark) -> Name:
        en, zh = (a, b, c)[mark.up % 3]
        return Name(f"to the {en}", f"指向{zh}") if mark.up < 3 else Name(f"away from the {en}", f"背向{zh}")

    wrong = [(drawn, folded) for drawn, folded in zip(corner, true, strict=True) if drawn != folded]
    drawn, folded = wrong[0]
    return len(wrong), SAY("turn", cell=place, a=puzzle.name(drawn), drawn=heading(drawn), folded=heading(folded))


class CubeNet(LineupRule[Folding, CubeNetLevel]):
    """Pick the cubes that a net folds into, or the net of a cube.

    Harder levels have more options, and cubes that differ only in a symbol's turn.
    At `expert`, several of 25 cubes fit. They lie at any angle, and each of the others has one symbol turned.
    """

    like = ("NextGen-CAPTCHAs", "Spatial-CAPTCHA-Bench")
    variants = ("which_cube", "all_cubes", "which_net")
    levels = Levels(
        easy=CubeNetLevel(4, False, True), medium=CubeNetLevel(6, True, True), hard=CubeNetLevel(6, True, False)
    )
    expert = CubeNetLevel(25, True, False)

    def sample(self, rng: Rng, brief: Brief[CubeNetLevel]) -> Folding:
        level, several, of_nets = brief.level, brief.variant == "all_cubes", brief.variant == "which_net"
        deck = DECKS[rng.choice(("icons", "letters")) if level.turns else "signs"]
        if level.options > 8:  # Slanted and at any angle, a Y does not show which arm is its stem.
            return _tumbled(rng, brief.aim, level, tuple(rng.sample([key for key in deck if key != "Y"], 6)))
        emblems = tuple(rng.sample(deck, 6))
        count = max(4, level.options - 2) if of_nets else level.options
        candidates = rng.sample(_candidates(rng, level, min(count, 8)), 3 if several else count)
        asked, assigned = stratify(brief.aim, range(len(candidates)), count)
        cubes = telling_views(rng, [corners(cube) for cube in candidates], [asked] if of_nets else assigned)
        nets = [unfolded(rng, candidates[candidate]) for candidate in (assigned if of_nets else [asked])]
        return Folding(tuple(nets), tuple(cubes), emblems, several, level.mirrors)

    def solve(self, puzzle: Folding) -> list[Solution]:
        fit = [corner in corners(cube) for cube, corner in puzzle.folded()]
        return all_that(fit) if puzzle.several else one_that(fit)

    def ask(self, puzzle: Folding) -> Text:
        key = "all_cubes" if puzzle.several else "which_cube" if len(puzzle.nets) == 1 else "which_net"
        return SAY(key, note=_TURNS if puzzle.cubes[0][0].folds == 1 else "")

    def draw(self, puzzle: Folding, stage: Stage) -> None:
        grounds, of_nets = Grounds(stage.canvas, stage.rng, tint=0.3), len(puzzle.nets) > 1
        panel, boxes = puzzle.lineup.paint(grounds, stage.box)
        card = Cardboard(stage.canvas, stage.rng, grounds.dark, list(map(emblem, puzzle.emblems)), puzzle.colorful)

        def proved(
            option: bool, index: int, outline: Shape, role: str, symbols: Iterable[int]
        ) -> AbstractContextManager[None]:
            """The emblems are what must stand out, and they ink only part of the faces."""
            label = series(emblem(puzzle.emblems[symbol]).name for symbol in symbols)
            return stage.option(index, outline, role, label, boxes[index], 0.1) if option else stage.clue(outline, 0.1)

        for index, (net, box) in enumerate(zip(puzzle.nets, boxes if of_nets else [panel], strict=True)):
            with proved(of_nets, index, card.paint_net(net, box.inset(6)), "net", (cell[2] for cell in net)):
                card.print_net(net, box.inset(6))
        for index, (corner, box) in enumerate(zip(puzzle.cubes, [panel] if of_nets else boxes, strict=True)):
            view = (
                card.paint_cube(corner, box.inset(2), puzzle.rolls[index])
                if puzzle.rolls
                else card.paint_cube(corner, box.inset(6))
            )
            with proved(not of_nets, index, view.outline, "cube", (mark.symbol for mark in corner)):
                card.print_cube(corner, view)

    def explain(self, puzzle: Folding, solution: Solution) -> Iterator[Text]:
        options, cells, of_nets = puzzle.folded(), puzzle.lineup.cells, len(puzzle.nets) > 1
        places = [Name(f"in {en}", zh) for en, zh in map(cells.name, solution.indices)]
        marks = list(map(puzzle.name, options[solution.indices[0]][0]))
        pairs = joined(Name(f"{a.en} and {b.en}", f"{a.zh}与{b.zh}") for a, b in zip(marks[:3], marks[3:], strict=True))
        yield SAY("pairs", where=places[0] if of_nets else _FRAMED, pairs=pairs)
        for index, place in zip(solution.indices, places, strict=True):
            corner = options[index][1]
            also = Name(", each pointing the same way", "，朝向也相同") if corner[0].folds == 1 else ""
            a, b, c = map(puzzle.name, corner)
            yield SAY("fits", where=_FRAMED if of_nets else place, a=a, b=b, c=c, also=also)
        faults = [_fault(puzzle, *options[i], cells.name(i)) for i in range(cells.total) if i not in solution.indices]
        for _, text in sorted(faults, key=lambda fault: fault[0])[: None if puzzle.rolls else 2]:
            yield text
        yield SAY("pick", cells=puzzle.lineup.places(solution.indices))

    def identity(self, puzzle: Folding) -> object:
        return puzzle.nets, puzzle.cubes
