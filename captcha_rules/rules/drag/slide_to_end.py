from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import HANDLE
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.wording import ORDINALS, compound, level_way, listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Rule, Text
from captcha_rules.screen import TRACK_STYLES, TRAVEL, Slide, Solution, Track, Widget

_CAPTIONS = (
    Name("Slide to verify", "滑动完成验证"),
    Name("Slide to the end", "请拖动到尽头"),
    Name("Slide to continue", "滑动后继续"),
)

SAY = Phrases("""
ask:    Drag the slider all the way to the {end}. | Hold the handle and slide it to the end.
        Slide {end} to the end of the track.
        请按住滑块，拖动到最{end}边 | 请将滑块拖到轨道尽头 | 向{end}滑到底，完成验证
only:   Drag only the {color} handle to the other end of its track.
        Slide the {color} handle all the way across. Don't move any other.
        请只把{color}滑块拖到轨道的另一端 | 请将{color}滑块滑到尽头，其他滑块不要动
which:  The {color} handle is on the {place} track from the top; {rest} must stay put.
        Ignoring {rest}, the {place} track has the {color} handle.
        {color}滑块在从上数{place}条轨道上，{rest}的不能动。 | 不管{rest}滑块，{place}条轨道上的才是{color}。
start:  The handle rests at the {start} end of its track. | The handle starts on the {start}, with no gap to line up.
        滑块停在轨道的{start}端。 | 滑块起点在{start}侧，没有需要对齐的缺口。
drag:   I drag it level to the far {end} end. | One straight drag to the {end} end completes it.
        把它水平拖到最{end}端即可。 | 按住后一直向{end}拖到尽头。
""")


class SlideToEndLevel(NamedTuple):
    """How many tracks there are, their least length, and how often one runs leftward."""

    tracks: tuple[int, ...]
    shortest: int
    leftward: float


class Lane(Struct, frozen=True):
    """One track, with the colour of its handle."""

    travel: int
    leftward: bool
    color: str
    """Empty for the theme's own."""


class Lanes(Struct, frozen=True):
    """The puzzle: one or more tracks, and which handle to slide."""

    lanes: tuple[Lane, ...]
    wanted: str
    """The colour of the handle to move."""
    style: str
    caption: Name


class SlideToEnd(Rule[Lanes, SlideToEndLevel]):
    """Drag the handle to the end of its track.

    Harder levels have either direction, then several tracks.
    It is one plain gesture, and has no `expert`.
    """

    like = ("VenusBench-CAPTCHA",)
    variants = TRACK_STYLES
    space = 9
    exempt = ("end_of_track",)
    levels = Levels(
        easy=SlideToEndLevel(tracks=(1,), shortest=int(TRAVEL), leftward=0.0),
        medium=SlideToEndLevel(tracks=(1,), shortest=180, leftward=0.5),
        hard=SlideToEndLevel(tracks=(2, 3), shortest=180, leftward=0.5),
    )

    def sample(self, rng: Rng, brief: Brief[SlideToEndLevel]) -> Lanes:
        level = brief.level
        count = brief.aim.choice(level.tracks)
        colors = rng.sample(HUES, count) if count > 1 else [""]
        travel = rng.randint(level.shortest, int(TRAVEL))
        lanes = tuple(Lane(travel, rng.chance(level.leftward), color) for color in colors)
        return Lanes(lanes, colors[brief.aim.randrange(count)], brief.variant, rng.choice(_CAPTIONS))

    def solve(self, puzzle: Lanes) -> list[Solution]:
        lanes = enumerate(puzzle.lanes)
        return [Solution((Slide(str(index), lane.travel),)) for index, lane in lanes if lane.color == puzzle.wanted]

    def ask(self, puzzle: Lanes) -> Text:
        if puzzle.wanted:
            return SAY("only", color=COLORS[puzzle.wanted].name)
        return SAY("ask", end=level_way(puzzle.lanes[0].leftward))

    def widget(self, puzzle: Lanes) -> Widget:
        def track(index: int, lane: Lane) -> Track:
            name, color = COLORS.get(lane.color, (None, None))
            label = compound(name, HANDLE) if name else HANDLE
            return Track(str(index), label, puzzle.style, puzzle.caption, lane.travel, lane.leftward, color=color)

        return Widget(inputs=tuple(track(*pair) for pair in enumerate(puzzle.lanes)))

    def explain(self, puzzle: Lanes, solution: Solution) -> Iterator[Text]:
        (index,) = solution.indices
        lane = puzzle.lanes[index]
        if puzzle.wanted:
            rest = listed(COLORS[other.color].name for other in puzzle.lanes if other is not lane)
            yield SAY("which", color=COLORS[lane.color].name, place=ORDINALS[index], rest=rest)
        yield SAY("start", start=level_way(not lane.leftward))
        yield SAY("drag", end=level_way(lane.leftward))

    def identity(self, puzzle: Lanes) -> object:
        return puzzle.lanes, puzzle.wanted

    def chance(self, puzzle: Lanes) -> float:
        return 1 / len(puzzle.lanes)
