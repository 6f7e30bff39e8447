from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.kit.figures import angle_between
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import bearing, cell, rotation_way
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.count.clock_reading.dials import Dial, Hand
from captcha_rules.screen import WIDE, Enter, Field, FieldPair, Solution, Stage, Widget

_WALLS = ("pine", "walnut", "cork", "linen", "paper", "slate", "enamel", "tiles", "brick", "concrete")
_WAITS = range(10, 60, 5)
_ACROSS = 6
_APART = 20
"""The least angle between the hands, so that neither hides the other."""

SAY = Phrases("""
turned:   This clock is rotated. Enter its hour (1-12) and minute.
          What time does the turned clock show? Hours run 1-12.
          Read the tilted clock and type the time, in hours 1-12.
          钟面被转动过，请填写时间（12小时制） | 图中的钟被旋转过，它显示几点几分？按12小时制填写
          钟面没有摆正，请读出时间，按12小时制填写
mirrored: This tilted clock is seen in a mirror. Enter the real time, in hours 1-12.
          What time is it really? The clock is mirrored and turned. Hours run 1-12.
          Read the rotated mirror image of a clock, and type the true hour (1-12) and minute.
          这是镜子里的钟，且被旋转过，请填写实际时间（12小时制） | 钟面经过镜像和旋转，实际是几点几分？按12小时制填写
          镜中的钟没有摆正，请按12小时制填写实际时间
later:    What time will this turned clock show in {wait} minutes? Hours run 1-12.
          Enter the time {wait} minutes after that on the rotated clock, in hours 1-12.
          Add {wait} minutes to the tilted clock's time. Type the hour (1-12) and minute.
          图中的钟被旋转过，再过{wait}分钟是几点几分？按12小时制填写
          钟面被转动过，请填写{wait}分钟后的时间（12小时制）
          钟面没有摆正，请读出时间，加上{wait}分钟后按12小时制填写
both:     This tilted clock is seen in a mirror. What is the real time {wait} minutes later? Hours run 1-12.
          Read the true time from this mirrored, turned clock and add {wait} minutes. Hours run 1-12.
          这是镜子里的钟，且被旋转过，再过{wait}分钟实际是几点几分？按12小时制填写
          钟面经过镜像和旋转，请填写{wait}分钟后的实际时间（12小时制）
twelve:   The 12 is nearest the {place} of the picture, and the hours run {way} from it.
          I find the 12 toward the {place} and count {way} from there.
          12点大致在画面{place}，刻度从那里按{way}方向递增。 | 先找到大致位于{place}的12点，再按{way}方向数。
hands:    The short hand is {hour}, and counting from the 12 the long hand is at minute {minute}: {time}.
          With the short hand {hour} and the long hand at minute {minute}, the clock shows {time}.
          短针{hour}，长针从12点起走了{minute}小格，即{time}。
          时针较短，{hour}；分针较长，指在{minute}分处，所以是{time}。
wait:     {wait} minutes later it is {time}. | Adding {wait} minutes gives {time}.
          再过{wait}分钟是{time}。 | 加上{wait}分钟得{time}。
type:     I type {hour} as the hour and {minute} as the minute.
          So the hour field gets {hour}, and the minute field {minute}.
          小时填{hour}，分钟填{minute}。 | 所以在小时一栏输入{hour}，分钟一栏输入{minute}。
add:      Add up the real times on these {count} turned clocks, on a 12-hour dial. Reversed numerals mark mirrored ones.
          Add the times on the {count} turned clocks (13:00 is 1:00). A reversed numeral means a mirrored clock.
          这{count}个钟都没摆正，各只标一个数字，数字反写的是镜像。请把实际时间相加，按12小时制填写（13点记作1点）
          钟面都被转动过，数字反写的是镜像。{count}个钟的实际时间加起来是几点几分？按12小时制填写
clock:    In {cell}, the hours run {way} from the {numeral} toward the {place}, so it is {time}.
          Counting {way} from the {numeral} toward the {place}, the clock in {cell} shows {time}.
          {cell}的钟，{numeral}在{place}，刻度按{way}方向递增，是{time}。
          {cell}：从{place}的{numeral}起按{way}方向数，读作{time}。
total:    In minutes past twelve, {terms} = {total}, which a clock shows as {time}.
          Counting minutes from twelve gives {terms} = {total}, and on a clock that is {time}.
          都换算成12点以后的分钟数，{terms} = {total}，在钟面上是{time}。
          从12点起按分钟算，{terms} = {total}，即{time}。
""")


class ClockReadingLevel(NamedTuple):
    """Which numerals the dial shows, which minutes occur, and how far it may be turned."""

    numerals: tuple[int, ...]
    step: int
    """The minute is a multiple of this."""
    turn: int
    clocks: int = 1
    """The times of several are to be added up. Each of them shows just one of the numerals."""


class Clock(Struct, frozen=True):
    """The puzzle: a clock as it hangs, and the minutes to add to its time."""

    hands: tuple[Hand, Hand]
    twelve: int
    """Where the 12 is, clockwise from the top."""
    mirrored: bool
    numerals: tuple[int, ...]
    roman: bool
    wait: int = 0
    others: tuple["Clock", ...] = ()
    """More clocks, whose times are added too."""

    def total(self) -> int:
        """Minutes past twelve, with all that is to be added."""
        return self.shown() + self.wait + sum(other.shown() for other in self.others)

    def shown(self) -> int:
        """Minutes past twelve."""
        short, long = sorted(self.hands, key=lambda hand: hand.length)
        require(long.length >= 1.5 * short.length, "hands_alike")
        require(angle_between(long.angle, short.angle) >= _APART, "hands_overlap")
        hours, minutes = ((self.twelve - h.angle if self.mirrored else h.angle - self.twelve) for h in (short, long))
        time = round(2 * hours) % 720
        require(angle_between(minutes, 6 * time) < 0.5, "hands_disagree")
        return time


def _times(step: int) -> list[int]:
    return [time for time in range(0, 720, step) if _APART <= 5.5 * time % 360 <= 360 - _APART]


def _hour(time: int) -> int:
    return time // 60 % 12 or 12


def _written(time: int) -> str:
    return f"{_hour(time)}:{time % 60:02}"


def _hung(rng: Rng, level: ClockReadingLevel, time: int, mirrored: bool) -> Clock:
    twelve, sign = rng.choice((-1, 1)) * rng.randint(15, level.turn) % 360, -1 if mirrored else 1
    short = Hand((twelve + sign * time / 2) % 360, rng.randint(48, 55) / 100)
    long = Hand((twelve + sign * time * 6.0) % 360, 0.9)
    # Mirrored, IX and XI would trade looks.
    return Clock((short, long), twelve, mirrored, level.numerals, not mirrored and rng.chance(0.25))


def _clear(numerals: tuple[int, ...], time: int) -> list[int]:
    """The numerals that neither hand comes near."""
    return [n for n in numerals if min(angle_between(30 * n, hand) for hand in (time / 2, time * 6)) >= 55]


def _among_many(rng: Rng, level: ClockReadingLevel, time: int) -> Clock:
    clear = _clear(level.numerals, time)
    return replace(_hung(rng, level, time, rng.chance(0.5)), numerals=(rng.choice(clear),), roman=False)


def _paint(clock: Clock, stage: Stage, dial: Dial, alone: bool) -> None:
    *others, last = clock.numerals
    dial.paint_case()
    dial.paint_ticks(every=1 if alone else 5)
    if not alone:
        dial.paint_wedge(last)
    dial.paint_numerals(dial.numeral(hour, clock.roman) for hour in others)
    with stage.clue(numeral := dial.numeral(last, clock.roman, 0.22 if alone else 0.56), fill=0.5):
        dial.paint_numerals([numeral])
    for hand in map(dial.hand, clock.hands):
        with stage.clue(hand):
            dial.paint_hand(hand)
    dial.paint_hub()


def _reading(clock: Clock) -> Iterator[Text]:
    time = clock.shown()
    hour, following = _hour(time), _hour(time + 60)
    between = Name(f"between hours {hour} and {following}", f"在{hour}点和{following}点之间")
    short = between if time % 60 else Name(f"on hour {hour}", f"正对{hour}点")
    yield SAY("twelve", place=bearing(clock.twelve), way=rotation_way(not clock.mirrored))
    yield SAY("hands", hour=short, minute=time % 60, time=_written(time))


class ClockReading(Rule[Clock, ClockReadingLevel]):
    """Read a turned or mirrored clock, and type the hour and the minute.

    Harder levels have fewer numerals, any minute and any turn.
    At `expert`, the times of 36 clocks are added up. Each has one numeral, which tells whether it is mirrored.
    """

    variants = ("turned", "mirrored", "later")
    levels = Levels(
        easy=ClockReadingLevel(tuple(range(1, 13)), step=5, turn=60),
        medium=ClockReadingLevel((3, 6, 9, 12), step=5, turn=180),
        hard=ClockReadingLevel((12,), step=1, turn=180),
    )
    expert = ClockReadingLevel((2, 4, 7, 12), step=5, turn=180, clocks=36)
    space = 2240

    def sample(self, rng: Rng, brief: Brief[ClockReadingLevel]) -> Clock:
        level, mirrored = brief.level, brief.variant == "mirrored"
        if level.clocks > 1:
            # No short hand is so near an hour that it could be on either side, or lies close to the long one.
            times = [time for time in _times(level.step) if 15 <= time % 60 <= 45 and 40 <= 5.5 * time % 360 <= 320]
            times = [time for time in times if _clear(level.numerals, time)]
            first, *others = (_among_many(rng, level, time) for time in brief.aim.choices(times, k=level.clocks))
            return replace(first, others=tuple(others))
        time, wait = brief.aim.choice(_times(level.step)), brief.aim.choice(_WAITS)
        first = _hung(rng, level, time, mirrored)
        return replace(first, wait=wait if brief.variant == "later" else 0)

    def solve(self, puzzle: Clock) -> list[Solution]:
        time = puzzle.total()
        values = {"hour": _hour(time), "minute": time % 60}
        return [Solution(tuple(Enter(name, str(n), (f"{n:02}",) if n < 10 else ()) for name, n in values.items()))]

    def ask(self, puzzle: Clock) -> Text:
        if puzzle.others:
            return SAY("add", count=1 + len(puzzle.others))
        if puzzle.wait:
            return SAY("both" if puzzle.mirrored else "later", wait=puzzle.wait)
        return SAY("mirrored" if puzzle.mirrored else "turned")

    def widget(self, puzzle: Clock) -> Widget:
        minute = Field("minute", Name("Minute", "分钟"), "0-59", "timer")
        fields = FieldPair("hour", Name("Hour", "小时"), "1-12", "clock", second=minute)
        return Widget(510, (fields,), width=WIDE) if puzzle.others else Widget(216, (fields,), min_height=760)

    def draw(self, puzzle: Clock, stage: Stage) -> None:
        rng, (x, y) = stage.rng, stage.box.centre
        paint_surface(stage.canvas, rng, stage.box, rng.choice(_WALLS))
        if puzzle.others:
            places = [(box.centre, 37.0) for box in stage.box.grid(_ACROSS, _ACROSS)]
        else:
            places = [((x + rng.spread(40), y - 1), rng.uniform(88, 92))]
        for clock, place in zip((puzzle, *puzzle.others), places, strict=True):
            _paint(clock, stage, Dial(stage.canvas, rng, *place, clock.twelve, clock.mirrored), not puzzle.others)

    def explain(self, puzzle: Clock, solution: Solution) -> Iterator[Text]:
        clocks, end = (puzzle, *puzzle.others), puzzle.total()
        if puzzle.others:
            for index, clock in enumerate(clocks):
                numeral, way = clock.numerals[-1], rotation_way(not clock.mirrored)
                place = bearing(clock.twelve + numeral * (-30 if clock.mirrored else 30))
                time = _written(clock.shown())
                yield SAY("clock", cell=cell(index, _ACROSS), numeral=numeral, place=place, way=way, time=time)
        else:
            yield from _reading(puzzle)
        if puzzle.wait:
            yield SAY("wait", wait=puzzle.wait, time=_written(end))
        if puzzle.others:
            terms = " + ".join(str(clock.shown()) for clock in clocks)
            yield SAY("total", terms=terms, total=end, time=_written(end))
        yield SAY("type", hour=_hour(end), minute=end % 60)

    def identity(self, puzzle: Clock) -> object:
        return puzzle.shown(), puzzle.mirrored, puzzle.wait, puzzle.numerals, *map(Clock.shown, puzzle.others)

    def chance(self, puzzle: Clock) -> float:
        if puzzle.others:
            return 5 / 720
        return 1 / len(_times(next(level.step for level in self.levels if level.numerals == puzzle.numerals)))
