import pytest
from built_puzzles import live
from toy_rules import Bins, Dial, Discs, Toy, TwoFields

from captcha_rules.proof.answers import reference_actions
from captcha_rules.registry import all_rules
from captcha_rules.rules.drag.slide_to_end import Lane, Lanes
from captcha_rules.screen import Drop, Solution, Turners, Widget
from captcha_rules.screen.machine import State
from captcha_rules.suite import sample_of
from synth import score
from synth.assets.words import Name
from synth.dataset.verify import sample_fault
from synth.labels.actions import Action
from synth.labels.scoring import read_key


def click(widget, *names):
    for name in names:
        widget.apply(Action("Click", (widget.machine.controls[name].point,)))


def drag(widget, start, end):
    widget.apply(Action("Drag", (start, end)))


@pytest.mark.parametrize("rule", [Dial(), Bins(), TwoFields()], ids=lambda rule: rule.name)
def test_general_answers_go_through_the_whole_pipeline(rule):
    for seed in range(6):
        sample = sample_of(rule, seed=seed)
        assert sample_fault(sample, "jpg") is None
        assert not score(sample.record["response"].replace("),", ")</action>", 1), sample.record["answer_key"]).correct


def test_a_second_click_unpicks():
    widget = live(Discs(), Toy(1))
    before = widget.image()
    click(widget, "0", "1")
    assert not widget.solved
    click(widget, "0")
    assert widget.solved
    click(widget, "1")
    assert widget.state == State()
    assert widget.image() == before


def test_refresh_ends_the_puzzle():
    widget = live(Discs(), Toy(1))
    click(
        widget, next(name for name, control in widget.machine.controls.items() if control.behaviour == "dismiss"), "1"
    )
    assert (widget.state.ended, widget.state.picked, widget.solved) == ("dismiss", (), False)


def test_arrows_wrap_around():
    widget = live(Dial(), Toy())
    solved = []
    for _ in range(8):
        click(widget, "next")
        solved.append(widget.solved)
    assert solved == [False, False, True, False, False, False, False, True]
    key = read_key(sample_of(Dial()).record["answer_key"])
    assert [(len(answer.steps), answer.repeats) for answer in key.answers] == [(3, True), (2, True)]


def test_pieces_spring_back_or_stay_and_can_be_moved_again():
    widget = live(Bins(), Toy())
    red, blue, left, right = (widget.machine.controls[name].point for name in ("0", "1", "left", "right"))
    drag(widget, red, blue)
    assert widget.state == State()
    drag(widget, red, left)
    drag(widget, left, right)
    drag(widget, blue, left)
    assert widget.state.placed == {"0": "right", "1": "left"}
    assert widget.solved
    assert widget.image() != live(Bins(), Toy()).image()


def test_pieces_that_share_a_zone_are_set_side_by_side():
    machine = live(Bins(), Toy()).machine
    actions = reference_actions(machine, Solution((Drop("0", "left"), Drop("1", "left"))))
    first, second = (action.points[1] for action in actions)
    assert second[0] - first[0] >= 40 * machine.unit
    assert machine.run(actions).placed == {"0": "left", "1": "left"}


def test_turning_buttons_say_which_way_and_how_far():
    class Turned(Dial):
        def widget(self, puzzle):
            return Widget(120, (Turners(72),), period=5)

    widget = live(Turned(), Toy())
    labels = [widget.machine.controls[name].label for name in ("back", "next")]
    assert labels == ["Turn 72° counterclockwise", "Turn 72° clockwise"]
    click(widget, "back", "back")
    assert widget.solved


def test_text_goes_to_the_focused_field_alone():
    widget = live(TwoFields(), Toy())
    widget.apply(Action("Type", text="lost"))
    for name, text in (("blue", "2"), ("red", "on"), ("red", "e ")):
        assert not widget.solved
        click(widget, name)
        widget.apply(Action("Type", text=text))
    assert widget.state.typed == {"blue": "2", "red": "one "}
    assert widget.solved


def test_any_typed_text_can_be_shown():
    widget = live(TwoFields(), Toy())
    click(widget, "red")
    widget.apply(Action("Type", text="\u0e2d😀\n" + "W" * 5000))
    assert widget.image() != live(TwoFields(), Toy()).image()


def test_a_handle_stops_at_the_end_and_slips_off_its_track():
    lanes = Lanes((Lane(200, True, "red"), Lane(200, False, "blue")), "red", "pill", Name("Slide", "滑动"))
    widget = live(all_rules()["slide_to_end"], lanes)
    handle, (x, y) = widget.machine.controls["0"], widget.machine.controls["0"].point
    drag(widget, (x, y), (x - 900, y + 5))
    assert widget.state == State()
    drag(widget, (x, y), (x - 900, y + 4))
    assert widget.state.moved == {"0": (handle.reach, 0)}
    assert widget.solved
    x, y = widget.machine.controls["1"].point
    drag(widget, (x, y), (x + 30, y))
    assert not widget.solved
