import numpy as np
import pytest

from captcha_rules.live import revive
from captcha_rules.registry import all_rules
from captcha_rules.screen.machine import State
from captcha_rules.screen.redrawing import with_marks
from captcha_rules.suite import sample_of


@pytest.mark.parametrize("name", ["hole_count", "icon_order"])
def test_marks_put_on_the_first_screen_give_what_drawing_it_all_again_does(name):
    widget = revive(sample_of(all_rules()[name], difficulty="easy").record)
    before, state = widget.first_frame.canvas.pixels.copy(), State(picked=("2", "0"))
    quick, whole = with_marks(widget.first_frame, state), widget._draw(state)
    assert np.array_equal(quick.canvas.pixels, whole.canvas.pixels)
    assert quick.controls == whole.controls
    assert np.array_equal(widget.first_frame.canvas.pixels, before)
    assert with_marks(widget.first_frame, State(picked=("2",), focus="_1")) is None


def test_a_board_that_shows_the_picks_itself_is_drawn_again():
    widget = revive(sample_of(all_rules()["tile_swap"], difficulty="easy").record)
    assert with_marks(widget.first_frame, State(picked=("2", "0"))) is None
