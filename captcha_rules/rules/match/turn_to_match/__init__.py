from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.draw.color import BLACK, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.sprites import paint_art
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Rule, Text, require
from captcha_rules.rules.match.turn_to_match.lock import LockToOpen
from captcha_rules.rules.match.turn_to_match.toys import FLATTENING, TOYS, on_table, paint_table, paint_toy
from captcha_rules.rules.match.turn_to_match.turning import runs_of_clicks, told_clicks
from captcha_rules.screen import WIDTH, Solution, Stage, Turners, Widget
from synth.assets.objects import name_of

CELLS = Cells(2, 1, 1.14)
PICTURES = "🐕🐈🐎🐄🐐🐪🦒🐘🦘🐓🦆🦉🚌🚑🚒🚚🚜🛵🚂🏠🏰🌵🪑"
"""Art with a plain top, that no turn maps onto itself."""
_ARROW = [(0, 54), (24, 22), (9, 22), (9, -44), (-9, -44), (-9, 22), (-24, 22)]
_CAPTIONS = (Name("Target", "目标"), Name("Turn this", "转动此图"))

SAY = Phrases("""
arrow:   Use the buttons to turn the {thing} (as seen from above) until it faces the way the arrow points.
         Turn the {thing} to face the way the arrow points. The buttons show the turn as seen from above.
         Click the buttons until the {thing} heads in the arrow's direction. Turns are as seen from above.
         请用按钮转动{thing}（转向以俯视为准），使它的朝向与箭头一致
         按钮的转向以俯视为准，请让{thing}面朝箭头所指的方向 | 把右边的{thing}转到箭头的方向（转向以俯视为准）
pose:    Use the buttons to turn the {thing} (as seen from above) until it faces the same way as the {model}.
         Turn the {thing} to face the same way as the {model}. Turns are as seen from above.
         Click the buttons until the {thing} and the {model} face the same way. Turns are as seen from above.
         请用按钮转动{thing}（转向以俯视为准），使它与{model}朝向相同
         按钮的转向以俯视为准，请让{thing}和{model}面朝同一方向
         把右边的{thing}转到与{model}一致的朝向（转向以俯视为准）
picture: Use the buttons to turn the {thing} until it matches the target.
         Turn the picture on the right to the angle of the left one.
         Click the buttons until both pictures are tilted the same way.
         请用按钮旋转{thing}，使它与目标角度一致 | 点击按钮，把右图转成与左图一样 | 旋转右边的{thing}，直到两图方向相同
seen:    Clockwise from the top of the dial, {part} points to about {start}°, and the target to {goal}°.
         Measured clockwise from the dial's top, {part} is at about {start}° and should be at {goal}°.
         从转盘的12点钟方向起顺时针量，{part}约在{start}°，目标在{goal}°。
         以转盘的12点钟方向为起点顺时针算，{part}指向约{start}°，应转到{goal}°。
""")


class Turntable(Struct, frozen=True):
    """The puzzle: an object that turns by notches, and the way that it should face."""

    form: str
    thing: str
    model: str
    """What the target shows; empty for an arrow."""
    period: int
    start: int
    goal: int
    """Bearings, in degrees clockwise from the top of the dial."""

    @property
    def step(self) -> int:
        """The degrees that one click turns the object."""
        return 360 // self.period


def _name(thing: str) -> Name:
    return TOYS.get(thing) or name_of(thing)


class TurnToMatch(Rule[Turntable, int]):
    """Click arrows until an object faces as shown.

    Harder levels have a smaller turn a click, from 60 to 30 degrees.
    At `expert`, the middle of a round maze is turned until two passages meet.
    """

    like = ("Open CaptchaWorld",)
    variants = ("arrow", "pose", "picture")
    unique = False
    space = 5660
    levels = Levels(easy=6, medium=8, hard=12)
    expert = LockToOpen()

    def sample(self, rng: Rng, brief: Brief[int]) -> Turntable:
        period, step = brief.level, 360 // brief.level
        thing, model = rng.sample(list(TOYS), 2)
        if brief.variant == "picture":
            thing = model = rng.choice(PICTURES)
        start = rng.randrange(0, 360, step)
        if brief.variant != "picture":
            # A toy seen squarely from behind hides its head, so its notches are set a little askew.
            start += step // 3
        goal = (start + step * brief.aim.randrange(1, period)) % 360
        return Turntable(brief.variant, thing, "" if brief.variant == "arrow" else model, period, start, goal)

    def solve(self, puzzle: Turntable) -> list[Solution]:
        require(puzzle.thing in (*TOYS, *PICTURES), "no_declared_front")
        return runs_of_clicks(puzzle.goal - puzzle.start, puzzle.step)

    def ask(self, puzzle: Turntable) -> Text:
        return SAY(puzzle.form, thing=_name(puzzle.thing), model=_name(puzzle.model or puzzle.thing))

    def widget(self, puzzle: Turntable) -> Widget:
        return Widget(CELLS.height(WIDTH), (Turners(puzzle.step),), period=puzzle.period)

    def draw(self, puzzle: Turntable, stage: Stage) -> None:
        canvas, rng, flat = stage.canvas, stage.rng, puzzle.form == "picture"
        grounds, hue = Grounds(canvas, rng), rng.uniform(0, 360)
        table = hsl(hue, rng.uniform(0.25, 0.5), 0.86 if flat else 0.7)
        shown = (puzzle.model, puzzle.goal), (puzzle.thing, puzzle.start + puzzle.step * stage.state.steps)
        for (thing, bearing), box, caption in zip(shown, CELLS.boxes(stage.box), _CAPTIONS, strict=True):
            grounds.paint(box)
            canvas.text(stage.say(caption), (box.x1 + 9, box.y1 + 14), stage.font(13, 600), grounds.ink)
            with canvas.at((box.centre[0], box.y1 + (100 if flat else 120))):
                notches = range(puzzle.start, puzzle.start + 360, puzzle.step)
                paint_table(canvas, table, mix(table, BLACK, 0.65), notches, 1 if flat else FLATTENING)
                with stage.clue(Box.around((0, 0 if flat or not thing else -20), 64), fill=0.15):
                    if flat:
                        paint_art(canvas, thing, Pose((0, 0), 82, bearing))
                    elif thing:
                        paint_toy(canvas, thing, bearing)
                    else:
                        canvas.polygon(on_table(_ARROW, bearing), hsl(hue + 180, 0.8, 0.3))

    def explain(self, puzzle: Turntable, solution: Solution) -> Iterator[Text]:
        en, zh = _name(puzzle.thing)
        end = Name("top", "顶部") if puzzle.form == "picture" else Name("head", "头")
        part = Name(f"the {en}'s {end.en}", f"{zh}的{end.zh}")
        yield SAY("seen", part=part, start=puzzle.start, goal=puzzle.goal)
        yield from told_clicks(puzzle.goal - puzzle.start, puzzle.step, solution)

    def chance(self, puzzle: Turntable) -> float:
        return 1 / (puzzle.period - 1)
