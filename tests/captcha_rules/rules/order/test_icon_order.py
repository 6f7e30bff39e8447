"""`icon_order`: known answers, and the faults that it must rule out."""

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.rules.order import icon_order
from captcha_rules.rules.order.icon_order.long_strip import LongStrip, MirroredIcons
from synth.assets.icons import PUZZLE_ICONS
from tests.captcha_rules.rules.cases import wide_row
from tests.captcha_rules.solving import only_answer, picked_names, rejected


def test_icon_order():
    board = wide_row(["key", "bell", "fish"])
    assert picked_names("icon_order", icon_order.Icons(("fish", "key"), board, "solid")) == [["2", "0"]]
    assert (
        rejected("icon_order", icon_order.Icons(("bell",), wide_row(["bell", "bell-simple"]), "solid")) == "lookalike"
    )
    assert (
        rejected("icon_order", icon_order.Icons(("caret-up",), wide_row(["caret-up", "caret-left"]), "solid"))
        == "lookalike"
    )
    assert not PUZZLE_ICONS.keys() & {"house", "tree", "sun", "sailboat", "cloud", "mountains", "moon", "coffee", "cat"}


def test_an_icon_that_comes_only_mirrored_is_skipped():
    strip = ("stethoscope", "boot", "tractor")
    hands = zip(strip * 2, (-1, -1, 1, 1, -1, -1), strict=True)
    figures = tuple(Figure(icon, Pose((0, 0), 44, 0, hand)) for icon, hand in hands)
    assert only_answer(LongStrip(), MirroredIcons(strip, figures, "solid")) == [3, 2]
    assert rejected(LongStrip(), MirroredIcons((*strip, "heart"), figures, "solid")) == "its_own_mirror"
