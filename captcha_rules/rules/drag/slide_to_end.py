from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.wording import ORDINALS, listed
from captcha_rules.rule import (
    TRACK_STYLES,
    TRAVEL,
    Brief,
    Levels,
    Name,
    Rng,
    Rule,
    Slide,
    Solution,
    Text,
    Track,
    Widget,
)
from synth.assets.words import names

_CAPTIONS = names("Slide to verify=滑动完成验证|Slide to the end=请拖动到尽头|Slide to continue=滑动以继续")
_SIDES = names("right=右|left=左")


class Level(NamedTuple):
    tracks: tuple[int, ...]
    shortest: int
    leftward: float


class Lane(Struct, frozen=True):
    travel: int
    leftward: bool
    color: str
    """Empty for the theme's own."""


class Lanes(Struct, frozen=True):
    lanes: tuple[Lane, ...]
    wanted: str
    """The colour of the handle to move."""
    style: str
    caption: Name


class SlideToEnd(Rule[Lanes, Level]):
    """Drag the handle to the end of its track."""

    family = "drag"
    like = ("VenusBench-CAPTCHA",)
    variants = TRACK_STYLES
    space = 9
    exempt = ("end_of_track",)
    levels = Levels(
        easy=Level(tracks=(1,), shortest=int(TRAVEL), leftward=0.0),
        medium=Level(tracks=(1,), shortest=180, leftward=0.5),
        hard=Level(tracks=(2, 3), shortest=180, leftward=0.5),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Lanes:
        level = brief.level
        count = brief.aim.choice(level.tracks)
        colors = rng.sample([color for color in COLORS if color != "grey"], count) if count > 1 else [""]
        lanes = tuple(
            Lane(rng.randint(level.shortest, int(TRAVEL)), rng.chance(level.leftward), color) for color in colors
        )
        return Lanes(lanes, colors[brief.aim.randrange(count)], brief.variant, rng.choice(_CAPTIONS))

    def solve(self, puzzle: Lanes) -> list[Solution]:
        lanes = enumerate(puzzle.lanes)
        return [Solution((Slide(str(index), lane.travel),)) for index, lane in lanes if lane.color == puzzle.wanted]

    def ask(self, puzzle: Lanes) -> Text:
        if puzzle.wanted:
            color = COLORS[puzzle.wanted].name
            return Text(
                [
                    f"Drag only the {color.en} handle to the other end of its track.",
                    f"Slide the {color.en} handle all the way across. Leave the rest.",
                ],
                [f"只把{color.zh}滑块拖到轨道的另一端", f"请将{color.zh}滑块滑到尽头，其他滑块不要动"],
            )
        side = _SIDES[puzzle.lanes[0].leftward]
        return Text(
            [
                f"Drag the slider all the way to the {side.en}.",
                "Hold the handle and slide it to the end.",
                f"Slide {side.en} to the end of the track.",
            ],
            [f"请按住滑块，拖动到最{side.zh}边", "请将滑块拖到轨道尽头", f"向{side.zh}滑到底，完成验证"],
        )

    def widget(self, puzzle: Lanes) -> Widget:
        def track(index: int, lane: Lane) -> Track:
            name, color = COLORS[lane.color] if lane.color else (Name("", ""), None)
            label = Name(f"{name.en} slider handle".strip(), f"{name.zh}滑块")
            return Track(str(index), label, puzzle.style, puzzle.caption, lane.travel, lane.leftward, color=color)

        return Widget(inputs=tuple(track(*pair) for pair in enumerate(puzzle.lanes)))

    def explain(self, puzzle: Lanes, solution: Solution) -> list[Text]:
        (index,) = solution.indices
        start, end = _SIDES[not puzzle.lanes[index].leftward], _SIDES[puzzle.lanes[index].leftward]
        steps = [
            Text(
                [
                    f"The handle rests at the {start.en} end of its track.",
                    f"The handle starts on the {start.en}, and there is no gap to line up.",
                ],
                [f"滑块停在轨道的{start.zh}端。", f"滑块起点在{start.zh}侧，没有需要对齐的缺口。"],
            ),
            Text(
                [f"I drag it level to the far {end.en} end.", f"One straight drag to the {end.en} end completes it."],
                [f"把它水平拖到最{end.zh}端即可。", f"按住后一直向{end.zh}拖到尽头。"],
            ),
        ]
        if not puzzle.wanted:
            return steps
        color, place = COLORS[puzzle.wanted].name, ORDINALS[index]
        rest = listed(COLORS[lane.color].name for lane in puzzle.lanes if lane.color != puzzle.wanted)
        choice = Text(
            [
                f"The {color.en} handle is on the {place.en} track from the top; {rest.en} must stay put.",
                f"Ignoring {rest.en}, the {place.en} track has the {color.en} handle.",
            ],
            [
                f"{color.zh}滑块在从上数{place.zh}条轨道上，{rest.zh}的不能动。",
                f"不管{rest.zh}滑块，{place.zh}条轨道上的才是{color.zh}。",
            ],
        )
        return [choice, *steps]

    def identity(self, puzzle: Lanes) -> object:
        return [(lane.leftward, lane.color == puzzle.wanted) for lane in puzzle.lanes]

    def chance(self, puzzle: Lanes) -> float:
        return 1 / len(puzzle.lanes)
