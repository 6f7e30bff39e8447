"""The questions that only `expert` asks: known answers, and the faults that each must rule out."""

from captcha_rules.kit.cells import Cells
from captcha_rules.kit.lines import Grid
from captcha_rules.kit.paths.round_mazes import Rings, steps_from, winding_zones
from captcha_rules.kit.paths.strands import steps, weave
from captcha_rules.kit.solids.polycubes import every_cube_shows
from captcha_rules.kit.solids.shadows import Caster
from captcha_rules.registry import all_rules
from captcha_rules.rules.count.dice_roll_path import Roll
from captcha_rules.rules.count.dice_sum.showing import ShownDice, ShownDie
from captcha_rules.rules.count.occluded_pattern_count import Pattern
from captcha_rules.rules.logic.five_in_row.threats import CrowdedPosition
from captcha_rules.rules.logic.swap_to_line.tray import RoundTray
from captcha_rules.rules.logic.tangled_lines.detours import lengthened
from captcha_rules.rules.match.dart_sum.maze import MazeBoard
from captcha_rules.rules.match.object_counts import Heaps, PlacedCharm
from captcha_rules.rules.match.seat_coordinates.arena import Arena
from captcha_rules.rules.match.turn_to_match.lock import LockPart, MazeLock
from captcha_rules.rules.spatial.observer_view.tables import Setting, Settings
from captcha_rules.rules.spatial.observer_view.tabletops import TableProp
from captcha_rules.rules.spatial.orthographic_views.frameworks import Framework, FrameworkViews
from captcha_rules.rules.spatial.polyomino_rotation.chains import Chain, ChainPairs
from captcha_rules.rules.spatial.pyramid_views.lettered import Letter, LetteredView, LetteredViews
from captcha_rules.rules.spatial.shadow_direction.sundials import Sundial, Sundials
from captcha_rules.rules.spatial.solid_of_revolution.pairs import Spun, SpunPair
from captcha_rules.rules.spatial.wireframe_views.painted import PaintedFrames
from captcha_rules.rules.spatial.wireframe_views.wireframes import WireframeView, clear_angles
from synth.seeds import Rng
from tests.captcha_rules.solving import only_answer, picked_names, rejected, solutions_of, typed


def expert(name):
    return all_rules()[name].at("expert")


def entered(rule, puzzle):
    (solution,) = solutions_of(rule, puzzle)
    return typed(solution)


def test_only_dice_whose_faces_rise_in_the_asked_direction_are_added():
    # Top, left and right run counterclockwise, whatever the roll.
    first, second = ShownDie((2, 3, 1), (50, 50), 45, 200), ShownDie((6, 5, 4), (150, 50), 45, 70)
    assert entered(expert("dice_sum"), ShownDice((first, second), clockwise=False)) == ["6"]
    assert entered(expert("dice_sum"), ShownDice((first, second), clockwise=True)) == ["15"]
    assert rejected(expert("dice_sum"), ShownDice((first, ShownDie((6, 5, 4), (90, 50), 45)), True)) == "covered_face"
    assert rejected(expert("dice_sum"), ShownDice((ShownDie((1, 6, 3), (50, 50), 45),), True)) == "impossible_die"


def test_a_die_goes_straight_over_its_own_path():
    loop = ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 1), (2, 0), (2, -1))
    # Tipped to the right, a die with 1 on top and 3 on the right shows 4, then 6, then 3.
    assert entered("dice_roll_path", Roll((1, 2, 3), loop, (1, 3))) == ["7"]
    assert rejected("dice_roll_path", Roll((1, 2, 3), loop, (2,))) == "coin_hidden"
    assert rejected("dice_roll_path", Roll((1, 2, 3), (*loop[:-1], (1, 0)), (3,))) == "path_in_doubt"


def test_places_off_the_board_say_nothing_of_a_pattern():
    rows = ("  2012012 ", "012012012 ", "012??2012 ", " 12??20120", " 120120120", "   012012 ")
    kinds = (("star", "red"), ("heart", "green"), ("circle", "blue"))
    assert entered("occluded_pattern_count", Pattern(rows, kinds, False, 25)) == ["2", "2"]


def laid(side, pieces):
    return tuple(pieces.get(divmod(index, side), "") for index in range(side * side))


def test_every_spot_that_completes_five_is_marked():
    slanting = {(5 + step, 5 + step): "red" for step in (0, 1, 3, 4)}
    open_four = {(12, column): "blue" for column in range(6, 10)}
    blocked = {(3, 7): "blue", (3, 8): "blue", (3, 9): "red", (3, 10): "blue", (3, 11): "blue"}
    at_the_rim = {(0, column): "red" for column in range(7, 11)} | {(0, 11): "blue"}
    stones = slanting | open_four | blocked | at_the_rim

    def position(stones, *clockwise):
        return CrowdedPosition(laid(19, stones), 20, tuple(divmod(spot, 19) in clockwise for spot in range(19 * 19)))

    def gaps(*clockwise):
        return [divmod(spot, 19) for spot in only_answer(expert("five_in_row"), position(stones, *clockwise))]

    assert gaps() == gaps(*slanting) == gaps((7, 7)) == [(7, 7), (12, 5), (12, 10)]
    assert gaps((12, 8)) == [(7, 7)]
    assert rejected(expert("five_in_row"), position(stones, (12, 8), (5, 5))) == "no_five"
    assert rejected(expert("five_in_row"), position(stones | {(7, 7): "red"})) == "line_already_there"


def test_every_swap_that_makes_three_is_marked():
    across = {(4, 4): "R~", (4, 5): "R~", (4, 6): "R", (5, 6): "R~"}
    only_diagonal = {(9, 4): "F", (9, 5): "F", (9, 6): "J", (10, 7): "F"}
    one_mirrored = {(7, 8): "J", (7, 9): "J", (7, 10): "F", (8, 10): "J~"}
    off_the_tray = {(12, 8): "P", (12, 9): "P", (13, 10): "P"}
    tiles = across | only_diagonal | one_mirrored | off_the_tray
    assert only_answer(expert("swap_to_line"), RoundTray(laid(16, tiles), 30)) == [4 * 16 + 6, 5 * 16 + 6]
    assert rejected(expert("swap_to_line"), RoundTray(laid(16, tiles | {(4, 6): "R~"}), 30)) == "line_already_there"


def test_lengthened_lines_keep_their_ends_and_share_no_step():
    rng, grid = Rng("lengthened"), Grid(9, 9)
    short = weave(rng, grid, [(0, 8), (4, 0), (8, 4)], 1)
    long = lengthened(rng, grid, short, 200)
    taken = [step for strand in long for step in steps(strand)]
    assert [(one[0], one[-1]) for one in long] == [(one[0], one[-1]) for one in short]
    assert len(set(taken)) == len(taken) > sum(map(len, short))
    assert all((x + y) % 2 for x, y in taken)


def test_winding_zones_share_out_every_cell():
    rings = Rings((6, 12, 12), 30, 20)
    opened = winding_zones(Rng("zones"), rings, [0, 9, 25])
    assert sorted(cell for seed in (0, 9, 25) for cell in steps_from(seed, opened)) == list(range(30))
    assert rings.place((0, 5)) == (40, 0)
    assert rings.place((0, 7)) == (50, 45)


def test_a_dart_scores_the_number_that_it_can_reach_and_not_the_nearest():
    opened, numbers = ((0, 1), (1, 2), (2, 3), (4, 5), (5, 6)), ((0, 17), (4, 5))
    assert entered(expert("dart_sum"), MazeBoard(opened, numbers, ((2, 3), (5, 6), (1, 2)))) == ["39"]
    assert rejected(expert("dart_sum"), MazeBoard((*opened, (3, 4)), numbers, ((2, 3),))) == "zone_in_doubt"
    assert rejected(expert("dart_sum"), MazeBoard(opened, numbers, ((3, 4),))) == "dart_on_border"


def test_the_disc_turns_until_the_balls_gates_meet():
    disc = LockPart(((117, 118), (118, 119)), (117, 121), 119)  # Gates at 5 and 45 degrees
    frame = LockPart(((6, 7), (7, 8)), (6, 10), 8)  # At 65 and 105
    assert picked_names(expert("turn_to_match"), MazeLock(disc, frame)) == [["next"] * 3, ["back"] * 15]
    assert rejected(expert("turn_to_match"), MazeLock(disc, LockPart(frame.opened, (6, 8), 7))) == "gate_in_doubt"


def test_seats_are_counted_from_the_one_after_the_letter():
    rows = ((0, 1, 2, 15), (5, 4, 3))
    assert only_answer(expert("seat_coordinates"), Arena(rows, ((0, 3), (1, 1)))) == [15, 4]
    assert rejected(expert("seat_coordinates"), Arena(rows, ((1, 3),))) == "no_such_seat"


def test_a_cube_that_is_hidden_or_seems_to_touch_a_far_one_is_in_doubt():
    assert every_cube_shows([(0, 0, 0), (1, 0, 0), (1, 0, 1)], 27, 35)
    assert not every_cube_shows([(0, 0, 0), (1, 0, 0), (0, -1, 0), (0, 0, 1)], 27, 35)
    assert not every_cube_shows([(0, 0, 0), (1, -2, 1)], 27, 35)


def chain(arms, azimuth=32):
    moves = {"x": (1, 0, 0), "y": (0, 1, 0), "z": (0, 0, 1), "X": (-1, 0, 0), "Y": (0, -1, 0), "Z": (0, 0, -1)}
    blocks = [(0, 0, 0)]
    for arm in (arm for arm in arms for _ in range(2)):
        blocks.append(tuple(a + b for a, b in zip(blocks[-1], moves[arm], strict=True)))
    return Chain(tuple(blocks), 25, azimuth, 0)


def test_a_chain_matches_when_turned_or_read_backward_but_not_when_mirrored():
    options = (chain("yzxyz"), chain("XyzXy", -32), chain("YXZYX"), chain("xyzxz"))
    assert only_answer(expert("polyomino_rotation"), ChainPairs(tuple((chain("xyzxy"), one) for one in options))) == [
        0,
        2,
    ]
    assert rejected(expert("polyomino_rotation"), ChainPairs(((chain("xzxzx"), options[0]),))) == "achiral"
    # Looking away along +y, the arm before lies to the left and the next one above.
    assert chain("xyz").twists == (1,)


def test_a_model_is_seen_along_its_arrow():
    hook = Framework(((0, 0, 0), (0, 0, 1), (1, 0, 0), (1, 1, 0)), 55)
    mirrored = Framework(((1, 0, 0), (1, 0, 1), (0, 0, 0), (0, 1, 0)), -55)
    views = (((0, 0), (0, 1), (1, 1)),) * 2 + (((0, 1), (1, 0), (1, 1)),)
    assert only_answer(expert("orthographic_views"), FrameworkViews((mirrored, hook, mirrored), views)) == [1, 2]
    buried = Framework(((0, 0, 0), (1, 0, 0), (0, -1, 0), (0, 0, 1)), 55)
    assert rejected(expert("orthographic_views"), FrameworkViews((buried,), (hook.view,))) == "hidden_cube"


def test_edges_of_one_color_stand_for_each_other_and_a_mirror_image_is_no_decoy():
    def view(*parts):
        return WireframeView(parts, *clear_angles("octahedron")[0], 0)

    colors, given = ("red", "red", "blue"), view((0, 1), (1, 2), (0, 4))
    options = (view((2, 3), (1, 2), (1, 4)), view((0, 1), (2, 3), (0, 4)))
    assert only_answer(expert("wireframe_views"), PaintedFrames("octahedron", colors, given, options)) == [0]
    mirrored = (view((0, 1), (1, 2), (0, 5)),)
    assert (
        rejected(expert("wireframe_views"), PaintedFrames("octahedron", colors, given, mirrored)) == "decoy_too_close"
    )


def test_a_letter_must_lie_on_its_face_as_it_is_given():
    ring = tuple(Letter(char, 1) for char in "FGJPR4")
    given = tuple(LetteredView((ring * 2)[at : at + 3], 0) for at in (0, 2, 4))
    tops = (ring[2:] + ring[:2], (Letter("F", 3), *ring[1:]), (Letter("F", 1, True), *ring[1:]), ring[::-1])
    options = tuple(LetteredView(top, 0) for top in tops)
    assert only_answer(expert("pyramid_views"), LetteredViews(given, options)) == [0]
    assert rejected(expert("pyramid_views"), LetteredViews(given[:1], options)) == "pyramid_undecided"


def test_a_shadow_is_read_against_its_own_north():
    def dial(heading, turn, dots="rb......"):
        return Sundial(Caster("spire", "blue", 20, heading, 0.9, "spire"), turn, dots)

    # With north to the right, west is up and east down; with north toward the viewer, east is to the left.
    dials = (dial(270, 90), dial(180, 45, "br.rb..."), dial(0, 180))
    assert only_answer(expert("shadow_direction"), Sundials(dials, 6)) == [0, 1]
    assert rejected(expert("shadow_direction"), Sundials((dial(270, 110),), 6)) == "borderline"
    assert rejected(expert("shadow_direction"), Sundials((dial(90, 90),), 6)) == "hidden_shadow"
    assert rejected(expert("shadow_direction"), Sundials((dial(0, 0),), 6)) == "hidden_dot"
    assert rejected(expert("shadow_direction"), Sundials((dial(0, 180, "rb.r.b.."),), 6)) == "hidden_dot"
    assert rejected(expert("shadow_direction"), Sundials((dial(0, 90, "rb.rb..."),), 6)) == "north_in_doubt"


def test_a_figure_sees_its_table_from_its_own_side():
    def table(*places):
        return tuple(sorted(TableProp(*at, "ball", str(number)) for number, at in enumerate(places)))

    view = table((0, 0), (2, 0), (4, 1), (1, 2), (3, 3), (0, 4))
    from_behind = table((4, 4), (2, 4), (0, 3), (3, 2), (1, 1), (4, 0))
    settings = (Setting(view, 2, 30), Setting(from_behind, 2, 30), Setting(view, 0, 30))
    assert only_answer(expert("observer_view"), Settings((view,) * 3, settings)) == [1, 2]
    assert (
        rejected(expert("observer_view"), Settings((view,), (Setting(table((0, 0), (0, 1)), 0, 30),))) == "hidden_prop"
    )


def test_a_solid_fits_its_profile_either_way_up_and_only_at_every_level():
    def spun(*solids):
        return Spun("smooth", tuple(SpunPair((5, 2, 8, 4, 7), solid, 90) for solid in solids))

    assert only_answer(expert("solid_of_revolution"), spun((5, 2, 8, 4, 7), (5, 2, 6, 4, 7), (7, 4, 8, 2, 5))) == [0, 2]
    assert rejected(expert("solid_of_revolution"), spun((5, 2, 7, 4, 7))) == "near_equal"


def test_panels_fit_when_two_kinds_are_equally_many_whatever_else_they_hold():
    def panel(*kinds):
        return tuple(PlacedCharm(kind, (20 + 30 * place, 20)) for place, kind in enumerate(kinds))

    panels = (panel(0, 1, 2, 2), panel(0, 0, 1, 2), panel(0, 1, 1, 0), panel(1, 1, 0, 2, 2))
    assert only_answer("object_counts", Heaps(Cells(2, 2), tuple("🍌🍇🍉"), panels, (), 19)) == [0, 2]
