from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import ScatterRule
from captcha_rules.kit.figures import angle_between
from captcha_rules.kit.objects.plates import Plates
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.strewn import across, group_chance, poses, spotted, stratified
from captcha_rules.kit.wording import rotation_way
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, one_that, require
from captcha_rules.screen import Solution, Stage

LETTERS = "ABFKPRT"
"""Capitals with a plain top. None looks like itself or another capital at any turn, as H, L, N, V and Y do."""
MIN_GAP = 30

_ARROW = ((0, -12), (7, -2), (2.4, -2), (2.4, 12), (-2.4, 12), (-2.4, -2), (-7, -2))

SAY = Phrases("""
ask:     Click the capital letter that is turned {angle} from upright. Rim marks are {step}° apart.
         The marks are {step}° apart. Which capital letter has been rotated {angle} from upright? Click it.
         Select the capital letter rotated {angle} from its normal position (one mark is {step}°).
         请点击从正立位置{angle}后的大写字母（每格刻度{step}°）
         每格刻度为{step}°，哪个大写字母是从正立位置{angle}得到的？请点击它
         刻度每格{step}°，请选出相对正立方向{angle}的大写字母
pointer: Click the capital letter whose top points the same way as this arrow:
         Select the capital letter whose top faces in the direction of the arrow:
         Which capital letter has its top pointing like the arrow? Click it.
         请点击顶部朝向与箭头一致的大写字母： | 哪个大写字母的顶部指向箭头所示方向？请点击它
         请选出顶端与箭头同向的大写字母：
stated:  Turned {angle}, a letter's top points to {clock} on a clock face.
         A turn of {angle} brings the top of a letter to {clock} on a clock face.
         {angle}后，字母顶部指向钟面{clock}方向。 | 字母{angle}，顶部应朝向钟面的{clock}方向。
shown:   The arrow points to {clock} on a clock face. | Read as an hour hand, the arrow shows {clock}.
         箭头指向钟面{clock}方向。 | 把箭头看作时针，它指向{clock}。
near:    The nearest miss is {distractor}, whose top points to {clock}.
      The top of {distractor} points to {clock}, {gap}° off.
         容易误选的是{distractor}，但它的顶部指向{clock}方向。 | {distractor}顶部指向{clock}方向，相差{gap}°。
pick:    The one that matches is {found}. | So I click {found}.
         符合的是{found}。 | 所以点击{found}。
all:     Click every capital letter that is turned {angle} from upright. Rim marks are {step}° apart.
         The marks are {step}° apart. Select all the letters that have been rotated {angle} from upright.
         请点击所有相对正立方向{angle}的大写字母（每格刻度{step}°）
         刻度每格{step}°，哪些字母是{angle}得到的？请全部点选
all_like: Click every capital letter whose top points the same way as this arrow:
         Select all the capital letters whose tops face in the direction of the arrow:
         请点击顶部朝向与箭头一致的所有大写字母： | 哪些大写字母的顶部指向箭头所示方向？请全部点选
each:    Those that match are {found}. | So I click {found}.
         符合的有{found}。 | 所以点击{found}。
""")


class RotatedLetterLevel(NamedTuple):
    """How many letters there are, and how close their angles."""

    letters: int
    step: int
    size: float
    kinds: int


class Dials(Struct, frozen=True):
    """The puzzle: turned letters, and the angle to find."""

    letters: tuple[Figure, ...]
    step: int
    wanted: int
    """Degrees clockwise; negative is counterclockwise."""
    pointer: bool
    """An arrow shows the turn, instead of words."""

    @property
    def several(self) -> bool:
        """Whether there are more letters than angles, so that several fit."""
        return len(self.letters) > 360 // self.step


def _gap(first: float, second: float) -> int:
    return round(angle_between(first, second))


def _angle(turn: int) -> Name:
    en, zh = rotation_way(turn >= 0)
    return Name(f"{abs(turn)}° {en}", f"{zh}旋转{abs(turn)}°")


def _clock(turn: float) -> Name:
    hours, rest = divmod(round(turn) % 360, 30)
    return Name(f"{hours}:30", f"{hours}点半") if rest else Name(f"{hours or 12} o'clock", f"{hours or 12}点钟")


class RotatedLetter(ScatterRule[Dials, RotatedLetterLevel]):
    """Click the letter that is turned by a stated angle.

    Harder levels have more letters, at closer angles.
    At `expert`, several of 66 fit.
    """

    like = ("MCA-Bench",)
    variants = ("shorter_way", "clockwise", "pointer")
    levels = Levels(
        easy=RotatedLetterLevel(4, step=45, size=78, kinds=2),
        medium=RotatedLetterLevel(6, step=45, size=70, kinds=7),
        hard=RotatedLetterLevel(8, step=30, size=64, kinds=7),
    )
    expert = RotatedLetterLevel(66, step=30, size=53, kinds=7)

    def sample(self, rng: Rng, brief: Brief[RotatedLetterLevel]) -> Dials:
        level, pool = brief.level, rng.sample(LETTERS, brief.level.kinds)
        angles = range(level.step, 360, level.step)
        if level.letters > len(angles):  # A run of neighbouring angles, each of which comes several times.
            start = brief.aim.randint(0, len(angles) - 7)
            turns = stratified(brief.aim, angles[start : start + 7], level.letters, 7)
        else:
            turns = brief.aim.sample(angles, level.letters)
        wanted, places = (
            brief.aim.choice(turns),
            poses(rng, level.letters, self.board_for(level.letters), level.size, 0),
        )
        letters = (Figure(rng.choice(pool), replace(p, turn=float(t))) for p, t in zip(places, turns, strict=True))
        back = brief.variant == "shorter_way" and wanted > 180
        return Dials(tuple(letters), level.step, wanted - 360 if back else wanted, brief.variant == "pointer")

    def board_of(self, puzzle: Dials) -> Box:
        return self.board_for(len(puzzle.letters))

    def solve(self, puzzle: Dials) -> list[Solution]:
        require(all(letter.what in LETTERS for letter in puzzle.letters), "symmetric_letter")
        gaps = [_gap(letter.pose.turn, puzzle.wanted) for letter in puzzle.letters]
        require(all(gap == 0 or gap >= MIN_GAP for gap in gaps), "near_angle")
        fit = [gap == 0 for gap in gaps]
        return all_that(fit) if puzzle.several else one_that(fit)

    def ask(self, puzzle: Dials) -> Text:
        if puzzle.pointer:
            return SAY("all_like" if puzzle.several else "pointer")
        return SAY("all" if puzzle.several else "ask", angle=_angle(puzzle.wanted), step=puzzle.step)

    def cue(self, puzzle: Dials) -> Point | None:
        return (40, 40) if puzzle.pointer else None

    def draw(self, puzzle: Dials, stage: Stage) -> None:
        plates = Plates(stage, ("dial", "coin", "cap"))
        for index, letter in enumerate(puzzle.letters):
            en, zh = _angle(round(letter.pose.turn))
            label = Name(f"{letter.what} turned {en}", f"{zh}的{letter.what}")
            plates.lay(index, letter.what, letter.pose, label, ticks=360 // puzzle.step)

    def draw_cue(self, puzzle: Dials, stage: Stage) -> None:
        canvas, centre = stage.canvas, stage.box.centre
        canvas.circle(centre, 19.5, 0xFF2D3340)
        for turn in range(0, 360, puzzle.step):
            with canvas.at(centre, turn=turn):
                canvas.line([(0, -15), (0, -17.5)], 0xFFC3C9D6, 1.2)
        with stage.clue(Box.around(centre, 26), fill=0.12), canvas.at(centre, turn=puzzle.wanted):
            canvas.polygon(_ARROW, 0xFFFFD75E)

    def explain(self, puzzle: Dials, solution: Solution) -> Iterator[Text]:
        found = [puzzle.letters[index] for index in solution.indices]
        distractor = sorted(puzzle.letters, key=lambda letter: _gap(letter.pose.turn, puzzle.wanted))[len(found)]
        there, near = (spotted(letters, self.board_of(puzzle)) for letters in (found, [distractor]))
        yield SAY("shown" if puzzle.pointer else "stated", angle=_angle(puzzle.wanted), clock=_clock(puzzle.wanted))
        yield SAY(
            "near", distractor=near, clock=_clock(distractor.pose.turn), gap=_gap(distractor.pose.turn, puzzle.wanted)
        )
        yield SAY("each" if puzzle.several else "pick", found=there)

    def identity(self, puzzle: Dials) -> object:
        return puzzle.wanted, puzzle.pointer, [(letter.what, letter.pose.turn) for letter in across(puzzle.letters)]

    def chance(self, puzzle: Dials) -> float:
        return group_chance(str(letter.pose.turn) for letter in puzzle.letters)
