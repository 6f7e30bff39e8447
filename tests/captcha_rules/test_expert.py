"""The `expert` level is made only when it is asked for by name, and only of the types that have it."""

import re

import pytest
from msgspec.structs import replace

import synth
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.ordering import Figure
from captcha_rules.live import revive
from captcha_rules.registry import all_rules, choose_rules
from captcha_rules.rule import Box
from captcha_rules.rules.count.clock_reading import Clock, Hand
from captcha_rules.rules.drag import rotate_upright
from captcha_rules.rules.drag.drag_sort import Sorting
from captcha_rules.rules.match.track_marker import Copy, Turned
from captcha_rules.rules.pick.inverted_letters import PosedLetters
from captcha_rules.screen import WIDE, Widget
from captcha_rules.screen.devices import DEVICES
from captcha_rules.source import PuzzleSource
from captcha_rules.suite import puzzles
from captcha_rules.suite.orders import sample_of
from tests.captcha_rules.solving import only_answer, rejected


def levels(types, difficulty):
    source = PuzzleSource.of(types, difficulty=difficulty)
    return {(order.rule.name, order.difficulty) for order in map(source.order, range(32))}


def test_only_the_types_that_are_one_plain_gesture_lack_it():
    assert {name for name in choose_rules("all") if all_rules()[name].expert is None} == {
        "hold_button",
        "one_click",
        "slide_to_end",
    }


def test_all_leaves_it_out():
    assert {level for _, level in levels("dice_sum", "all")} == {"easy", "medium", "hard"}
    assert {level for _, level in levels("dice_sum", "All, Expert")} == {"easy", "medium", "hard", "expert"}


def test_a_type_without_it_is_left_out_or_keeps_its_other_levels(caplog):
    assert levels("dice_sum,one_click", "expert") == {("dice_sum", "expert")}
    assert "left out one_click" in caplog.text
    assert levels("one_click", "hard,expert") == {("one_click", "hard")}
    with pytest.raises(synth.UsageError, match="no expert level of one_click"):
        synth.captcha("one_click", difficulty="expert")


@pytest.mark.parametrize("task", ["grounding", "navigation"])
def test_other_tasks_refuse_it(task):
    with pytest.raises(synth.UsageError, match="only puzzles have the difficulty 'expert'"):
        synth.generate(task, 1, difficulty="hard,expert")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "least"),
    [("color_select", 2), ("named_object", 2), ("same_kind", 2), ("distorted_text", 8), ("distorted_words", 23)],
)
def test_no_hard_answer_is_one_lookup(name, least):
    """It has several clicks, or many characters."""
    for _, _, (solution,) in puzzles(all_rules()[name], 24, "hard"):
        assert len(getattr(solution.moves[0], "text", solution.moves)) >= least


@pytest.mark.parametrize("platform", DEVICES)
def test_a_large_widget_gets_enough_pixels_on_the_smallest_device_that_it_is_offered(platform, monkeypatch):
    rule = all_rules()["occluded_pattern_count"]
    offered = [device for device in DEVICES[platform] if Widget().roomy().suits(device)]
    monkeypatch.setitem(DEVICES, platform, (min(offered, key=lambda device: device.height),))
    sample = sample_of(rule, difficulty="expert", platform=platform)
    assert revive(sample.record).first_frame.parts.board.width * DEVICES[platform][0].scale >= 0.85 * WIDE


def test_an_expert_rule_takes_its_types_name_and_makes_that_level_alone():
    rule = all_rules()["twin_pair"]
    assert rule.at("hard") is rule
    assert rule.at("expert") is rule.expert
    assert (rule.expert.name, rule.expert.family) == ("twin_pair", "pick")
    assert "ladybugs" not in all_rules()
    assert all_rules()["dice_sum"].at("easy") is all_rules()["dice_sum"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["brightness_extremes", "color_select", "hollow_shapes", "twin_pair", "vowel_letters"])
def test_a_reasoning_gives_each_thing_to_click_a_place_of_its_own(name):
    puzzle, (solution,) = expert(name)
    *_, last = all_rules()[name].at("expert").explain(puzzle, solution)
    assert len(set(re.findall(r"\d+% across and \d+% down", last.phrasings("en")[0]))) == len(solution.moves)


def expert(name):
    _, puzzle, solutions = next(puzzles(all_rules()[name], 1, "expert"))
    return puzzle, solutions


@pytest.mark.slow
def test_no_mirror_image_is_clicked_and_a_figure_that_is_its_own_is_rejected():
    puzzle, (solution,) = expert("hanzi_order")
    chosen = [puzzle.figures[index] for index in solution.indices]
    assert [(one.what, one.pose.squeeze > 0) for one in chosen] == [(what, True) for what in puzzle.wanted]
    figures = tuple(replace(one, what="田") if one.what == chosen[0].what else one for one in puzzle.figures)
    assert rejected("hanzi_order", replace(puzzle, figures=figures)) == "its_own_mirror"


def test_a_mirrored_letter_has_no_stance():
    letters = [Figure("F", Pose((0, 0), 30, turn, hand)) for turn in (0, 180) for hand in (1, -1)]
    assert only_answer("inverted_letters", PosedLetters(tuple(letters), "inverted")) == [2]
    even = replace(letters[1], what="A")
    assert rejected("inverted_letters", PosedLetters((*letters, even), "inverted")) == "its_own_mirror"


def test_a_mirrored_track_does_not_fit_and_must_differ_from_the_map():
    hook = ((0, 1), (0, 4), (1, 2), (2, 3), (3, 7), (4, 8), (8, 12), (12, 13), (9, 13), (9, 10))
    copies = (Copy(90, 1), Copy(90, 1, mirrored=True), Copy(90, 2)) * 6
    assert only_answer("track_marker", Turned(Cells(6, 3), hook, 1, copies)) == list(range(0, 18, 3))
    cup = ((0, 4), (4, 8), (8, 9), (9, 10), (6, 10), (2, 6))
    assert rejected("track_marker", Turned(Cells(6, 3), cup, 0, copies)) == "its_own_mirror"


def test_the_times_of_several_clocks_are_added_round_the_dial():
    def showing(minutes):
        return Clock((Hand(minutes / 2, 0.5), Hand(minutes * 6 % 360, 0.9)), 0, False, (12,), False)

    (solution,) = all_rules()["clock_reading"].solve(replace(showing(620), others=(showing(225), showing(10))))
    assert [move.text for move in solution.moves] == ["2", "15"]  # 10:20 + 3:45 + 0:10


def test_a_sorted_letter_must_have_its_bins_hand():
    puzzle = Sorting(("R+", "F-"), ("R+90", "R-90", "F+50", "F-310"), ((0, 0),) * 4)
    (solution,) = all_rules()["drag_sort"].solve(puzzle)
    assert [(move.name, move.zone) for move in solution.moves] == [("0", "bin0"), ("3", "bin1")]


def test_a_tangled_link_is_read_from_where_its_line_ends():
    puzzle, (solution,) = expert("linked_icons")
    for index, skein in enumerate(puzzle.skeins):
        spots = skein.spots(Box(0, 0, 258, 194))
        lanes = [round((spots[icon][1] - 17) / 160 * 8) for icon in (puzzle.wanted.start, puzzle.wanted.end)]
        assert (lanes in [[line[0][0], line[-1][0]] for line in skein.strands]) == (index in solution.indices)


def test_the_test_split_has_a_figure_for_each_that_ten_thousand_puzzles_show():
    assert len(rotate_upright._FIGURES.share("test")) >= 10_000 // len(choose_rules("all")) // 2
