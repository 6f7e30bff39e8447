import pytest
from built_puzzles import live
from toy_rules import Bins, Dial, Discs, Toy, TwoFields

import synth
from captcha_rules import live as live_module
from captcha_rules.episodes.choices import Chooser
from captcha_rules.episodes.episode import MAX_MISTAKES, make_episode
from captcha_rules.episodes.play import Play, resume
from captcha_rules.episodes.showing import proved_picture
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.pipeline import RuleError
from captcha_rules.registry import all_rules, choose_rules
from captcha_rules.reject import Reject
from captcha_rules.screen import Button, Hold, Slide, Track, Widget, clicks, only
from captcha_rules.suite import sample_of
from synth.dataset.sample import encode_image
from synth.dataset.verify import sample_fault
from synth.labels.actions import Action
from synth.labels.dialects import venus
from synth.labels.judge import CORRECT, gestures_of, judge
from synth.labels.record import pixel_actions
from synth.labels.regions import Box
from synth.labels.scoring import read_key
from synth.seeds import Rng


class InOrder(Discs):
    def solve(self, puzzle):
        return [clicks(0, 1, ordered=True)]


class Sliders(Discs):
    def solve(self, puzzle):
        return only(Slide("a", 120))

    def widget(self, puzzle):
        return Widget(inputs=(Track("a", "A"), Track("b", "B", leftward=True)))


class Holds(Discs):
    def solve(self, puzzle):
        return only(Hold("a"))

    def widget(self, puzzle):
        return Widget(inputs=(Button("a", "A", does="hold"), Button("b", "B", does="hold")))


class Unmarked(InOrder):
    def widget(self, puzzle):
        return Widget(120)


def on(play, name, kind="Click"):
    return Action(kind, (next(control.point for control in play.frame.controls if control.name == name),))


def right_names(play):
    return sorted(choice.control.name for choice in Chooser(play).right())


def played(rule, *names):
    play = Play(live(rule, Toy()))
    return play, [play.step([on(play, name)]) for name in names]


def test_order_and_its_recovery():
    assert right_names(played(InOrder())[0]) == ["0"]
    play, outcomes = played(InOrder(), "1")
    assert (outcomes, right_names(play), play.result) == (["incorrect"], ["0", "1"], "failed")
    play, outcomes = played(InOrder(), "0", "2")
    assert (outcomes, right_names(play)) == (["correct", "incorrect"], ["1", "2"])
    play, outcomes = played(InOrder(), "1", "0", "1", "1")
    assert (outcomes, play.result, play.over) == (["incorrect", *["correct"] * 3], "completed", True)
    assert played(InOrder(), "0")[0].result == "partial"


def test_arrows_may_go_either_way_round_but_not_back_and_forth():
    assert right_names(played(Dial())[0]) == ["back", "next"]
    assert played(Dial(), "next", "next", "next")[1] == ["correct"] * 3
    assert played(Dial(), "back", "next")[1] == ["correct", "incorrect"]
    assert right_names(played(Dial(), "next")[0]) == ["next"]


def test_text_can_be_finished_but_not_taken_back():
    play = Play(live(TwoFields(), Toy()))
    assert play.step([on(play, "red")]) == "ineffective"
    assert play.step([on(play, "red"), Action("Type", text="o")]) == "incorrect"
    assert {choice.control.name: choice.step.texts for choice in Chooser(play).right()} == {
        "red": ("ne",),
        "blue": ("2",),
    }
    assert play.step([on(play, "red"), Action("Type", text="ne")]) == "correct"
    assert (play.over, play.result) == (False, "partial")
    assert play.step([on(play, "blue"), Action("Type", text="3")]) == "incorrect"
    assert (play.over, play.result) == (True, "failed")


def drag(play, name, dx):
    ((x, y),) = on(play, name).points
    return play.step([Action("Drag", ((x, y), (x + dx, y)))])


def test_handles_are_corrected_from_where_they_are():
    play = Play(live(Sliders(), Toy()))
    travel = 120 * play.machine.unit
    assert [drag(play, "a", travel + 40), drag(play, "b", -50), drag(play, "b", 0)] == ["incorrect"] * 2 + [
        "ineffective"
    ]
    steps = {choice.control.name: choice.step for choice in Chooser(play).right()}
    assert (steps["a"].low + steps["a"].high) / 2 == pytest.approx(-40, abs=0.01)
    assert (steps["b"].low, steps["b"].high) == (50, None)
    assert [drag(play, "b", 90), drag(play, "a", -40), play.solved] == ["correct", "correct", True]


def test_a_piece_under_another_answers_only_where_it_shows():
    play = Play(live(Bins(), Toy()))
    x, y = on(play, "left").points[0]
    for name, dx in (("0", -10), ("1", 10)):
        play.step([Action("Drag", (on(play, name).points[0], (x + dx * play.machine.unit, y)))])
    (choice,) = Chooser(play).right()
    assert (choice.control.name, choice.step.region.contains((x, y))) == ("0", False)
    assert (play.step(choice.actions), play.solved) == ("correct", True)


def test_a_wrong_hold_and_the_close_button_end_it():
    play = Play(live(Holds(), Toy()))
    assert (play.step([on(play, "a")]), play.over) == ("ineffective", False)
    assert (play.step([on(play, "b", "LongPress")]), play.over, play.result) == ("incorrect", True, "failed")
    play, _ = played(InOrder(), "0")
    close = next(control.name for control in play.frame.controls if control.behaviour == "dismiss")
    assert (play.step([on(play, close)]), play.over, play.result) == ("incorrect", True, "partial")


def probes(play, choices, rng):
    """Right steps, the same from anywhere in their controls, and steps on other controls."""
    controls = [control for control in play.frame.controls if not control.name.startswith("_")]
    for choice in choices:
        first, *rest = choice.actions
        box = choice.control.region.box.inset(-3)
        spots = [(rng.uniform(box.x1, box.x2), rng.uniform(box.y1, box.y2)) for _ in range(4)]
        for x, y in [first.points[0], *spots, *(control.point for control in rng.shuffled(controls)[:25])]:
            ends = [(end[0] + x - first.points[0][0] + rng.spread(9), end[1]) for end in first.points[1:]]
            yield [Action(first.type, ((x, y), *ends)), *rest]
        for control in controls if first.type == "Drag" else ():
            yield [Action("Drag", (first.points[0], control.point))]


def check_episode(steps, own):
    """Replays it on a fresh widget, and at each step compares the key with the widget on many actions."""
    play = resume(steps[0].record, own)
    for index, step in enumerate(steps):
        record, chooser = step.record, Chooser(play)
        assert sample_fault(step, "jpg") is None
        assert (record["step"], record["steps"], len(gestures_of(pixel_actions(record)))) == (index, len(steps), 1)
        assert step.image_bytes == encode_image(play.frame.canvas.image(), "jpg")
        key = read_key(record["answer_key"])
        for actions in probes(play, chooser.right()[:3], Rng("probe", index)):
            assert (judge(actions, key) == CORRECT) == (play.outcome(play.after(actions)) == "correct"), actions
        before, taken = play.state, [a.rescaled((999, 999), key.size) for a in venus.parse(record["taken"])]
        assert (play.step(taken), float(play.solved), play.over) == (
            record["outcome"],
            record["reward"],
            record["done"],
        )
        assert step.final_bytes == (encode_image(play.frame.canvas.image(), "jpg") if record["done"] else b"")
        assert (play.progress.distance(play.state) == 0) == play.solved or play.state.ended
        if record["outcome"] == "correct" and not record["done"] and before.steps == play.state.steps:
            assert step.image_bytes != steps[index + 1].image_bytes


@pytest.mark.slow
@pytest.mark.parametrize("name", choose_rules("all"))
def test_every_rule_plays_step_by_step(name):
    puzzle, own = sample_of(all_rules()[name], platform="web"), OwnPictures()
    clean, _ = make_episode(puzzle, own, 0.0, Rng("clean"))
    assert clean[0].image_bytes == puzzle.image_bytes
    assert [step.record["reward"] for step in clean] == [0.0] * (len(clean) - 1) + [1.0]
    assert all(puzzle.record["reasoning"] in step.record["reasoning"] for step in clean)
    whole = ",".join(step.record["taken"].removeprefix("<action>").removesuffix("</action>") for step in clean)
    assert synth.score(f"<action>{whole}</action>", puzzle.record["answer_key"]).correct
    steps, rejections = make_episode(puzzle, own, 0.4, Rng("mistakes", name))
    assert not rejections.keys() & {"key_and_widget_disagree", "reference_fails_scorer", "no_way_on", "state_not_shown"}
    check_episode(steps, own)


@pytest.fixture
def toys(monkeypatch):
    rules = {rule.name: rule for rule in (Bins(), Dial(), TwoFields(), InOrder(), Sliders(), Holds(), Unmarked())}
    monkeypatch.setattr(live_module, "all_rules", lambda: rules)
    return rules


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bins", "dial", "two_fields", "in_order", "sliders", "holds"])
def test_every_kind_of_widget_with_nothing_but_mistakes(name, toys):
    steps, _ = make_episode(sample_of(toys[name], platform="web"), OwnPictures(), 1.0, Rng(name))
    check_episode(steps, OwnPictures())
    wrong = [step.record["outcome"] != "correct" for step in steps]
    assert wrong == [index < MAX_MISTAKES for index in range(len(steps))]
    assert encode_image(resume(steps[-1].record).frame.canvas.image(), "jpg") == steps[-1].image_bytes


def test_a_rule_that_hides_its_state_is_refused(toys):
    with pytest.raises(RuleError, match=r"unmarked cannot be played step by step \(state_not_shown\)"):
        make_episode(sample_of(toys["unmarked"]), OwnPictures(), 0.0, Rng())


class Hiding(InOrder):
    """The first pick paints over a clue."""

    def draw(self, puzzle, stage):
        super().draw(puzzle, stage)
        with stage.clue(clue := Box(2, 2, 18, 18)):
            stage.canvas.rect(clue, 0xFFFF00FF)
        if stage.picked:
            stage.canvas.rect(clue, 0xFF00A000)


def test_a_later_screen_that_hides_a_clue_is_refused(toys):
    toys["hiding"] = Hiding()
    with pytest.raises(RuleError, match=r"hiding cannot be played step by step \(covered\)"):
        make_episode(sample_of(toys["hiding"]), OwnPictures(), 0.0, Rng())


@pytest.mark.slow
def test_a_piece_left_half_over_its_gap_is_no_screen_to_go_on_from():
    play = resume(sample_of(all_rules()["slider_jigsaw"], difficulty="easy").record)
    travel = play.machine.slide_range(play.machine.solutions[0].moves[0])[0]
    assert drag(play, "handle", travel - 60 * play.machine.unit) == "incorrect"
    assert proved_picture(play, "jpg")
    assert drag(play, "handle", 45 * play.machine.unit) == "incorrect"
    with pytest.raises(Reject, match="covered"):
        proved_picture(play, "jpg")
