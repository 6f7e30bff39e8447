from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import number_field
from captcha_rules.draw.color import brightness
from captcha_rules.kit.polyominoes import Cell
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.symmetry import BACK, BOTTOM, DIE_POSES, FRONT, LEFT, RIGHT, TOP, die_showing
from captcha_rules.kit.wording import joined, listed, quoted
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Rule, Text, require
from captcha_rules.rules.count.dice_roll_path.rolling import (
    HEADINGS,
    HIDDEN_SQUARE,
    SHADED_SQUARES,
    Floor,
    headings,
    rolled,
)
from captcha_rules.screen import Enter, Solution, Stage, Widget, only

_TABLES = ("pine", "walnut", "felt", "velvet", "linen", "slate", "cork")
_LABEL = Name("Answer", "答案")
_WAYS = dict(
    zip(
        (FRONT, RIGHT, BACK, LEFT),
        (Name("down-left", "左下"), Name("down-right", "右下"), Name("up-right", "右上"), Name("up-left", "左上")),
        strict=True,
    )
)
_CROSSING_NOTE = Name(" Go straight on at crossings. Opposite faces total 7.", "（交叉处直行，相对两面之和为7）")
_SUMS = {2: range(4, 11), 3: range(7, 15), 24: range(74, 95)}

SAY = Phrases("""
top:    The die tips over once per tile, up to the arrowhead. What number ends on top?{note}
        Tip the die over an edge onto each next tile of the line. Enter its top number at the end.{note}
        Type the number on top after the die rolls tile by tile along the path.{note}
        骰子沿路线逐格翻滚，到箭头处时朝上的是几点？{note} | 请沿路线逐格翻滚骰子，填写最后朝上的点数{note}
        骰子逐格翻滚到终点，请输入顶面的点数{note}
bottom: The die tips over once per tile, up to the arrowhead. What number ends underneath?{note}
        Tip the die over an edge onto each next tile of the line. Enter its bottom number at the end.{note}
        Type the number facing down after the die rolls tile by tile along the path.{note}
        骰子沿路线逐格翻滚，到箭头处时朝下的是几点？{note} | 请沿路线逐格翻滚骰子，填写最后朝下的点数{note}
        骰子逐格翻滚到终点，请输入底面的点数{note}
coins:  The die tips over once per tile. Add its top number each time it lands on a coin.{note}
        Tip the die over an edge onto each next tile of the line. Sum the top number at each coin.{note}
        As the die rolls tile by tile, note its top number on each coin. Type the total.{note}
        骰子沿路线逐格翻滚，请把它每次落在金币格时朝上的点数相加{note}
        请逐格翻滚骰子，把每次落在金币格时的顶面点数相加{note}
        骰子逐格翻滚，落在各金币格时朝上的点数之和是多少？{note}
start:  The die shows {top} on top, {left} on the left and {right} on the right, so {hidden} are opposite them.
        It starts with {top} up, {left} at the left and {right} at the right; across from those are {hidden}.
        骰子顶面是{top}，左面是{left}，右面是{right}，它们的对面依次是{hidden}。
        起始时{top}朝上，左为{left}，右为{right}，对面分别为{hidden}。
rolls:  Each roll, with the number that it brings to the top: {rolls}.
        Following the line, the top changes like this: {rolls}.
        每次翻滚的方向和之后的顶面：{rolls}。 | 沿路线滚动，顶面依次变为：{rolls}。
under:  With {top} on top, {answer} is underneath. | The bottom is 7 − {top} = {answer}.
        顶面是{top}，底面就是{answer}。 | 底面为 7 − {top} = {answer}。
sum:    The coins come after rolls {steps}, which gives {terms} = {answer}.
        On the coins, at rolls {steps}, the tops make {terms} = {answer}.
        金币在{steps}，{terms} = {answer}。 | {steps}落在金币上，相加得 {terms} = {answer}。
type:   I type {answer} in the {field} field. | So {answer} goes into {field}.
        在{field}一栏输入{answer}。 | 所以在{field}中填{answer}。
""")


class DiceRollPathLevel(NamedTuple):
    """How many rolls the path may have, and how many coins lie on it."""

    rolls: tuple[int, ...]
    coins: int
    crossing: bool = False
    """The path fills a large floor and crosses itself. Every variant then asks about coins."""


class Roll(Struct, frozen=True):
    """The puzzle: a die, the path that it rolls along, and the side to read."""

    seen: tuple[int, ...]
    """The pips on the top, the front (at the left of the picture) and the right."""
    path: tuple[Cell, ...]
    """From the die's own square."""
    coins: tuple[int, ...] = ()
    """The rolls that end on a coin."""
    side: int = TOP

    def tops(self) -> list[int]:
        """On each square of the path."""
        dice = die_showing(dict(enumerate(self.seen)))
        require(len(dice) == 1, "impossible_die")
        return [dice[0][sides[TOP]] for sides in rolled(self.path)]


def _walk(rng: Rng, rolls: int) -> tuple[Cell, ...] | None:
    """A path that never crosses itself, and stays small enough to draw large."""
    path: list[Cell] = [(0, 0)]
    wide, deep = 6, 5
    for _ in range(rolls):
        (x, y), across = path[-1], [a + b for a, b in path]
        steps = [(x + dx, y + dy) for dx, dy in HEADINGS if max(across) - wide <= x + dx + y + dy <= min(across) + wide]
        barred = (*path, HIDDEN_SQUARE, *(SHADED_SQUARES if len(path) > 1 else ()))
        free = [(a, b) for a, b in steps if (a, b) not in barred and -3 <= a - b <= deep]
        if not free:
            return None
        path.append(rng.choice(free))
    depths = [a - b for a, b in path]
    return tuple(path) if max(depths) - min(depths) <= deep else None


def _winding(rng: Rng, rolls: int) -> tuple[Cell, ...] | None:
    """A path that fills the board, and goes straight over its own straight stretches. It backs out of dead ends."""
    path: list[Cell] = [(0, 0)]
    for _ in range(30 * rolls):
        (x, y), taken, ways = path[-1], set(path), []
        straight = {b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a[0] == c[0] or a[1] == c[1]}
        for dx, dy in HEADINGS:
            way = [(x + dx, y + dy)]
            while way[-1] in straight and way[-1] != path[-2]:
                way.append((way[-1][0] + dx, way[-1][1] + dy))
            a, b = way[-1]
            hidden = {HIDDEN_SQUARE, *SHADED_SQUARES}.intersection(way)
            if (a, b) not in taken and not hidden and abs(a + b) <= 9 and -2 <= a - b <= 22:
                ahead = path[-2:][0] == (x - dx, y - dy)
                ways += [way] * (6 if way[1:] else 2 if ahead else 1)
        if ways:
            path += rng.choice(ways)
        else:
            del path[max(1, len(path) - rng.randint(2, 12)) :]
            while path.count(path[-1]) > 1:
                path.pop()
        if len(path) > rolls:
            return tuple(path)
    return None


def _bare(path: tuple[Cell, ...], step: int) -> bool:
    """Whether a coin there would show whole, and be landed on only once."""
    return path[step] not in SHADED_SQUARES and path.count(path[step]) == 1


def _crosses_squarely(path: tuple[Cell, ...]) -> bool:
    """Whether the line meets itself only where both passes go straight on, one across the other."""
    passes = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a != c and (a[0] == c[0] or a[1] == c[1])]
    return all(passes.count(square) == 2 for square in path if path.count(square) > 1)


class DiceRollPath(Rule[Roll, DiceRollPathLevel]):
    """Roll a die along a path of tiles, and type the number that ends on top.

    Harder levels have more rolls.
    At `expert`, its top is added up at 24 coins over about 130 rolls, on a path that crosses itself.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("top", "bottom", "coins")
    levels = Levels(
        easy=DiceRollPathLevel((3, 4, 5), coins=2),
        medium=DiceRollPathLevel((6, 7), coins=2),
        hard=DiceRollPathLevel((8, 9, 10), coins=3),
    )
    expert = DiceRollPathLevel((126, 130, 134), coins=24, crossing=True)

    def sample(self, rng: Rng, brief: Brief[DiceRollPathLevel]) -> Roll:
        level, aim, side = brief.level, brief.aim, BOTTOM if brief.variant == "bottom" else TOP
        if level.crossing:
            side = TOP
        count = level.coins if brief.variant == "coins" or level.crossing else 0
        # The face that decides is as often hidden at the start as not, and any number is as likely.
        answer, first_side = aim.choice(_SUMS[count] if count else range(1, 7)), aim.randrange(6)
        for _ in range(600):
            if path := (_winding if level.crossing else _walk)(rng, rng.choice(level.rolls)):
                open_steps = [step for step in range(1, len(path) - 1) if _bare(path, step)]
                coins, turns = tuple(sorted(rng.shuffled(open_steps)[:count])), rolled(path)
                counted = [turns[step][side] for step in coins or (-1,)]
                dice = [die for die in DIE_POSES if sum(die[face] for face in counted) == answer]
                if dice and len(coins) == count and (coins or counted == [first_side]):
                    return Roll(rng.choice(dice)[:3], path, coins, side)
        raise Reject("no_such_path")

    def solve(self, puzzle: Roll) -> list[Solution]:
        # A line that passed behind the die later on could be taken for its start.
        require({HIDDEN_SQUARE, *SHADED_SQUARES}.isdisjoint(puzzle.path[2:]), "path_hidden")
        require(all(_bare(puzzle.path, step) for step in puzzle.coins), "coin_hidden")
        require(_crosses_squarely(puzzle.path), "path_in_doubt")
        tops = puzzle.tops()
        total = sum(tops[step] for step in puzzle.coins or (-1,))
        return only(Enter("answer", str(total if puzzle.side == TOP else 7 - total)))

    def ask(self, puzzle: Roll) -> Text:
        key = "coins" if puzzle.coins else "top" if puzzle.side == TOP else "bottom"
        if len(set(puzzle.path)) < len(puzzle.path):
            return SAY(key, note=_CROSSING_NOTE)
        return SAY(key, note=Name(" Opposite faces add up to 7.", "（相对两面之和为7）"))

    def widget(self, puzzle: Roll) -> Widget:
        return Widget(
            210 if len(puzzle.path) < 20 else 300, (number_field("answer", _LABEL, "dice-5"),), min_height=760
        )

    def draw(self, puzzle: Roll, stage: Stage) -> None:
        table = paint_surface(stage.canvas, stage.rng, stage.box, stage.rng.choice(_TABLES))
        dark = brightness(table) > 0.6 and stage.rng.chance(0.5)
        floor = Floor(stage.canvas, stage.rng, stage.box, puzzle.path, dark)
        floor.paint_tiles()
        with stage.clue(floor.trail().difference(floor.die.outline)):
            floor.paint_trail()
        for square in (puzzle.path[step] for step in puzzle.coins):
            with stage.clue(floor.coin(square)):
                floor.paint_coin(square)
        floor.die.paint_shadow(stage.canvas)
        with stage.clue(floor.die.outline, fill=0.3):
            floor.paint_die(puzzle.seen)

    def explain(self, puzzle: Roll, solution: Solution) -> Iterator[Text]:
        (top, left, right), tops, answer = puzzle.seen, puzzle.tops(), solution.text
        ways = zip(map(_WAYS.__getitem__, headings(puzzle.path)), tops[1:], strict=True)
        yield SAY("start", top=top, left=left, right=right, hidden=listed(7 - n for n in puzzle.seen))
        yield SAY("rolls", rolls=joined(Name(f"{way.en}, {n}", f"向{way.zh}滚后是{n}") for way, n in ways))
        if puzzle.coins:
            terms = " + ".join(str(tops[step]) for step in puzzle.coins)
            yield SAY("sum", steps=listed(Name(str(n), f"第{n}步") for n in puzzle.coins), terms=terms, answer=answer)
        elif puzzle.side == BOTTOM:
            yield SAY("under", top=tops[-1], answer=answer)
        yield SAY("type", answer=answer, field=quoted(_LABEL))

    def chance(self, puzzle: Roll) -> float:
        return 1 / len(_SUMS[len(puzzle.coins)]) if puzzle.coins else 1 / 6
