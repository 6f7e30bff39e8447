"""Proof that an animation's saved frames show the answer together, and that none does alone."""

from functools import partial

import numpy as np

from captcha_rules.animated import AnimatedRule, Footage
from captcha_rules.draw.jpeg import encode_screen
from captcha_rules.live import LivePuzzle
from captcha_rules.proof.checks import check_pixels, check_still_shown
from captcha_rules.reject import require
from captcha_rules.screen.compose import Frame
from captcha_rules.screen.redrawing import Reel
from synth.dataset.sample import decode_image


def proved_frames(live: LivePuzzle, first: Frame, image_format: str) -> list[bytes]:
    """Every frame of a screen as it is saved, or none if it stands still. Raises Reject."""
    rule = live.rule
    if not isinstance(rule, AnimatedRule):
        return []
    reel, saved, untouched = Reel(first), [], first is live.first_frame
    places = {control.name: control.region for control in first.controls}
    for number, frame in enumerate(reel):
        saved.append(encode_screen(frame.canvas.pixels, image_format))
        require(all(places.get(control.name) == control.region for control in frame.controls), "option_moves")
        (check_pixels if untouched else check_still_shown)(frame, saved[-1], image_format)
        if number == 0:
            require(np.array_equal(frame.canvas.pixels, first.canvas.pixels), "covered")
        if untouched:  # Marks come from the player, and tell nothing new.
            _check_rival(rule, live, reel, number)
    footage = Footage([decode_image(frame, image_format) for frame in saved], reel.box, first.unit)
    require(rule.watch(rule.rival(live.puzzle, 0), footage) == live.machine.solutions, "motion_unreadable")
    return saved


def _check_rival(rule: AnimatedRule[object, object], live: LivePuzzle, reel: Reel, number: int) -> None:
    """The reel has just drawn this frame. A puzzle that shares no answer with it must draw the same pixels."""
    puzzle, shown = live.puzzle, reel.pixels.copy()
    rival = rule.rival(puzzle, number)
    answers = rule.solve(rival)
    same_question = (rule.ask(rival), rule.widget(rival)) == (rule.ask(puzzle), rule.widget(puzzle))
    require(same_question and answers and set(answers).isdisjoint(live.machine.solutions), "one_frame_tells")
    reel.frame(number, partial(rule.draw, rival))
    require(np.array_equal(reel.pixels, shown), "one_frame_tells")
