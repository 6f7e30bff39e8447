"""`colored_text`: known answers, and the faults that it must rule out."""

import itertools

import numpy as np
import pytest
from built_puzzles import live
from skimage.measure import label, regionprops

from captcha_rules.draw.color import channels
from captcha_rules.kit.lettering import Distortion
from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.registry import all_rules
from captcha_rules.rule import Name
from captcha_rules.rules.text.colored_text import ColoredLine
from captcha_rules.rules.text.colored_text.confetti import Confetti, DottedCard, DottedText
from captcha_rules.screen.probes import INSIDE, X, Y
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import rejected

RULES = all_rules()
PLAIN = Distortion(0, 0, 0.12, 0)
LABEL = Name("Answer", "答案")


def test_colored_text():
    def line(asked, asked_as, colors="red blue red green"):
        return ColoredLine("AC3K", tuple(colors.split()), asked, asked_as, PLAIN, LABEL)

    solve = RULES["colored_text"].solve
    assert solve(line(("red",), "named"))[0].text == "A3"
    assert solve(line(("red",), "except"))[0].text == "CK"
    assert solve(line(("green", "red"), "two"))[0].text == "KA3"
    assert rejected("colored_text", line(("red",), "named", "red orange red green")) == "unclear_color"


@pytest.mark.slow
def test_the_colours_on_the_picture_are_those_that_the_key_uses():
    rule = RULES["colored_text"]
    for seed, (_, puzzle, _) in enumerate(puzzles(rule, 8, "easy")):
        frame = live(rule, puzzle, seed).first_frame
        clues = [probe.points for probe in frame.probes if not probe.name and probe.fill == 0.6]
        xs, ys = np.hstack([points[[X, Y]] for points in clues if not points[INSIDE].all()])
        picture = frame.canvas.pixels[ys.min() : ys.max(), xs.min() : xs.max(), :3].astype(int)
        found = []
        for ink in HUES:
            mask = abs(picture - channels(COLORS[ink].value)).sum(axis=2) < 40
            # Columns, since a strike may cut a character in two.
            found += [(run.centroid[1], ink) for run in regionprops(label(mask.any(axis=0)[None])) if run.area > 6]
        runs = [ink for ink, _ in itertools.groupby(ink for _, ink in sorted(found))]
        assert runs == [ink for ink, _ in itertools.groupby(puzzle.colors)]


def test_a_character_counts_if_the_first_colour_has_more_dots():
    def dotted(**counts):
        cards = (DottedCard(char, (((0, 0),) * red, ((0, 0),) * blue)) for char, (red, blue) in counts.items())
        return DottedText(tuple(cards), ("red", "blue"))

    assert Confetti().solve(dotted(A=(3, 2), K=(4, 5), T=(2, 1)))[0].text == "AT"
    assert rejected(Confetti(), dotted(A=(3, 2), K=(4, 4))) == "tie"
