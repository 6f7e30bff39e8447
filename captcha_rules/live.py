"""A puzzle that can be drawn and played, whether it was just sampled or comes from a stored record."""

from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from PIL import Image

from captcha_rules.own_pictures import OwnPictures
from captcha_rules.registry import AnyRule, all_rules
from captcha_rules.screen.compose import Frame, ScreenSpec, render
from captcha_rules.screen.machine import Machine, State
from captcha_rules.screen.moves import Solution
from captcha_rules.screen.redrawing import pictures_of, with_marks
from captcha_rules.screen.widget import PanelContent
from synth.core.errors import UsageError, unknown
from synth.dataset.declared import Option
from synth.labels.actions import Action
from synth.labels.record import Record
from synth.labels.regions import Box


class PuzzleLatent(Struct):
    """A puzzle record's `latent`."""

    puzzle: Any
    variant: str
    screen: ScreenSpec
    panel: Box
    """Where the widget is, in pixels."""
    photos: str
    """The fingerprint of the user's photos, if there were any."""
    identity: str
    chance: float
    space: int | None
    exempt: tuple[str, ...]
    options: tuple[Option, ...] = ()
    """The puzzle's own controls, among the record's elements."""
    pools: tuple[str, ...] = ()
    """A tag for each item of a pool that went into the sample."""
    thumbnails: tuple[str, ...] = ()
    """Of the user's pictures among those."""
    frame_ms: tuple[int, ...] = ()
    """How long each frame of an animated puzzle shows."""


class LivePuzzle:
    """A widget with state. Actions are in pixels of the screenshot."""

    def __init__(
        self,
        rule: AnyRule,
        puzzle: Any,
        solutions: list[Solution],
        instruction: str,
        screen: ScreenSpec,
        own: OwnPictures,
    ) -> None:
        widget = rule.widget(puzzle)._replace(large=screen.large)
        task = PanelContent(widget, instruction, partial(rule.draw, puzzle), partial(rule.draw_cue, puzzle))
        self._draw = partial(render, screen, task, pictures=own.pictures, backdrop=own.backdrop(screen.backdrop))
        self.rule, self.puzzle, self.state = rule, puzzle, State()
        self.first_frame: Frame = self._draw(self.state)
        self.machine = Machine(self.first_frame.controls, solutions, self.first_frame.unit, task.widget.period)

    def render(self, state: State) -> Frame:
        """The screen in any state."""
        return with_marks(self.first_frame, state) or self._draw(state)

    def apply(self, action: Action) -> None:
        """Carry out an action whose points are in pixels."""
        self.state = self.machine.apply(self.state, action)

    @property
    def solved(self) -> bool:
        """Whether the actions so far meet a solution."""
        return self.machine.solved(self.state)

    def image(self) -> Image.Image:
        """The screen as it is now."""
        return self.render(self.state).canvas.image().convert("RGB")

    def frames(self) -> list[Image.Image]:
        """Each frame of the screen as it is now. A still puzzle has one."""
        return pictures_of(self.render(self.state))


def revive(record: Record, own: OwnPictures | None = None) -> LivePuzzle:
    """The widget of a stored puzzle. One made with `--photos` or `--backdrops` needs `own` with the same pictures."""
    rules, own = all_rules(), own or OwnPictures()
    if record["type"] not in rules:
        raise unknown("puzzle type", record["type"], rules, "install the package that defines it")
    rule = rules[record["type"]].at(record["difficulty"])
    latent = msgspec.json.decode(record["latent"], type=PuzzleLatent)
    if latent.photos != own.photos_fingerprint:
        raise UsageError(f"{record['id']} was made with other photos; pass the same ones in `own`")
    puzzle = msgspec.convert(latent.puzzle, rule.puzzle_type)
    return LivePuzzle(rule, puzzle, rule.solve(puzzle), record["instruction"], latent.screen, own)
