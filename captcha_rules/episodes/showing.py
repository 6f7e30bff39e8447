"""The proof of a screen that an episode's steps lead to."""

from collections.abc import Iterator

from captcha_rules.draw.jpeg import encode_screen
from captcha_rules.episodes.play import Play
from captcha_rules.proof.checks import check_still_shown


def proved_picture(play: Play, image_format: str) -> bytes:
    """The screen as it is saved. Raises Reject if a mark or a moved piece hides something that may still be needed."""
    picture = encode_screen(play.frame.canvas.pixels, image_format)
    # What solves a puzzle may well hide its clue, as a piece does the gap that it fills.
    if not (play.solved and play.state.moved):
        check_still_shown(play.frame, picture, image_format, set(_done_with(play)))
    return picture


def _done_with(play: Play) -> Iterator[str]:
    """Pieces that are where they belong, and places whose own look is what a piece is put on."""
    controls, placed = play.machine.controls, play.state.placed
    for probe in play.frame.probes:
        if probe.name in placed.values() and probe.spans(controls[probe.name].point):
            yield probe.name
    for goal in play.progress.goals:
        yield from (piece for piece, zone in placed.items() if goal.homes.get(piece) == zone)
