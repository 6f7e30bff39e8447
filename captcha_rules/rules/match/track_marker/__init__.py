import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import GridRule
from captcha_rules.draw.color import BLACK, WHITE, hsl, mix
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.wording import counted
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, all_that, one_that, require
from captcha_rules.rules.match.track_marker import tracks
from captcha_rules.rules.match.track_marker.tracks import PITCH, Stretch, paint_track, spot, stops
from captcha_rules.screen import Solution, Stage

MAP = 92
"""The side of the reference map."""
_CROSS = 0xFFE02424
_NO_TURN = Name("none (mirrored)", "无（镜像）")

SAY = Phrases("""
ask:  Each panel is this map, turned. Click the one whose token is on the spot marked X.
      The track below is shown turned in every panel. Select the one with the token at the X.
      Which turned copy of this track has its token where the X is? Click it.
      每张图都是这条轨道旋转后的样子，请点击棋子正好在红叉处的那张 | 各图中的轨道被旋转过，选出棋子位于红叉位置的一张
      哪张图转回原样后，棋子落在红叉上？请点击
mark: On the map's grid of stops, the X is in {spot}. | Counting stops on the map, the X is in {spot}.
      按站点的行列来数，地图上的红叉在{spot}。 | 红叉在地图{spot}的站点上。
turn: Row by row, I estimate each clockwise turn: {turns}.
      Matching the bends, I estimate the clockwise turns: {turns}.
      逐行估计各图顺时针转过的角度：{turns}。 | 对照弯道，估计各图顺时针旋转的角度：{turns}。
near: Turned back, the panel in {cell} has its token {stops} along the track from the X.
      The token of the panel in {cell} comes closest, but is {stops} away along the track.
      {cell}的图转回后，棋子沿轨道离红叉还有{stops}。 | {cell}的图最接近，但棋子沿轨道差了{stops}。
pick: Undoing the {turn}° of the panel in {cell} puts its token on the X, so I click it.
      In the panel in {cell}, turned back by {turn}°, the token is right on the X.
      把{cell}的图转回{turn}°，棋子正好在红叉上，点击它。 | {cell}的图逆时针转{turn}°后，棋子与红叉重合。
all:  Select every panel that shows this track, turned but not mirrored or altered, with its token on the X.
      Which turned copies of this track have their token at the X? Click them all, but no mirrored or altered track.
      请选出由这条轨道旋转得到、且棋子正好在红叉处的所有图，镜像或轨道有改动的不算
      哪些图转到与示例同向后，轨道完全相同且棋子在红叉处？请全部选中，镜像不算
laid: Turned back, {cell} has a stretch from {a} to {b}, which the map lacks.
      The track in {cell} is altered: it joins the map's stops at {a} and {b}.
      {cell}的图转回后，{a}与{b}之间多了一段轨道。 | {cell}的轨道有改动：地图上{a}和{b}并不直接相连。
flip: No turn gives {cells}: those are mirror images. | Their bends go the other way in {cells}, so those are mirrored.
      {cells}是镜像，怎么转都对不上。 | {cells}的弯道方向相反，是镜像。
""")


class TrackMarkerLevel(NamedTuple):
    """How many copies there are, how finely they are turned, and how alike their tokens lie."""

    cells: Cells
    step: int
    """Turns are multiples of this."""
    alike: bool
    """The tokens are as equally far from the middle as the track allows, so that only its shape tells them apart."""


class Copy(Struct, frozen=True):
    """One panel: how far the track is turned, and the stop that its token is on."""

    turn: int
    token: int
    mirrored: bool = False
    moved: tuple[Stretch, Stretch] | None = None
    """A stretch that this copy lacks, and the one that it has instead."""

    def of(self, track: tuple[Stretch, ...]) -> tuple[Stretch, ...]:
        """The track as this copy has it, before its turn."""
        if self.moved:
            track = tuple(sorted({*track} ^ {*self.moved}))
        return tracks.mirror_image(track) if self.mirrored else track


class Turned(Struct, frozen=True):
    """The puzzle: a track with a marked stop, and turned copies of it."""

    cells: Cells
    track: tuple[Stretch, ...]
    mark: int
    copies: tuple[Copy, ...]

    @property
    def several(self) -> bool:
        """Whether there are more copies than stops, so that several fit."""
        return len(self.copies) > tracks.SIDE**2


def _stop(track: tuple[Stretch, ...], stop: int) -> Name:
    """Rows and columns are counted over the track alone, since the rest of the lattice is not drawn."""
    left, top = map(min, zip(*map(spot, stops(track)), strict=True))
    row, column = round((spot(stop)[1] - top) / PITCH) + 1, round((spot(stop)[0] - left) / PITCH) + 1
    return Name(f"row {row}, column {column}", f"第{row}行第{column}列")


def _with_near_copies(rng: Rng, aim: Rng, cells: Cells, track: tuple[Stretch, ...], turns: range) -> Turned:
    """Most wrong copies have one stretch moved. A few are mirrored, or have their token on a like stop."""
    rim = [stop for stop in rng.shuffled(stops(track)) if sorted(map(abs, spot(stop))) == [PITCH / 2, 1.5 * PITCH]]
    mark, other = sorted(rim, key=lambda stop: sum(stop in stretch for stretch in track) != 2)[:2]
    moves = [pair for pair in tracks.near_copies(track) if mark not in (*pair[0], *pair[1])]
    require(len(moves) >= 6, "no_decoys")
    copies = [Copy(0, mark)] * aim.randint(8, 12) + [Copy(0, mark, True)] * 3 + [Copy(0, other)]
    copies += [Copy(0, mark, moved=pair) for pair in (3 * rng.shuffled(moves))[: cells.total - len(copies)]]
    return Turned(cells, track, mark, tuple(replace(copy, turn=rng.choice(turns)) for copy in aim.shuffled(copies)))


class TrackMarker(GridRule[Turned, TrackMarkerLevel]):
    """Click the turned copy of a track whose token is on the marked spot.

    Harder levels have more panels, closer decoys and finer turns.
    At `expert`, the track fills a square, several panels fit, and the others are mirrored or have a stretch moved.
    """

    like = ("Open CaptchaWorld",)
    variants = tracks.FORMS
    levels = Levels(
        TrackMarkerLevel(Cells(2, 2, 0.66), 90, False),
        TrackMarkerLevel(Cells(3, 2), 90, True),
        TrackMarkerLevel(Cells(3, 2), 15, True),
    )
    expert = TrackMarkerLevel(Cells(5, 5), 5, True)

    def sample(self, rng: Rng, brief: Brief[TrackMarkerLevel]) -> Turned:
        level = brief.level
        turns = range(max(45, level.step), 330, level.step)
        if level.cells.total > tracks.SIDE**2:
            track = tracks.sample_full_track(rng, forks=2 if brief.variant == "branches" else 1)
            return _with_near_copies(rng, brief.aim, level.cells, track, turns)
        track = tracks.sample_track(rng, brief.variant)
        places = rng.shuffled(stops(track))
        if level.alike:
            places.sort(key=lambda stop: abs(math.hypot(*spot(stop)) - 1.6 * PITCH))
        copies = tuple(Copy(rng.choice(turns), stop) for stop in rng.shuffled(places[: level.cells.total]))
        return Turned(level.cells, track, brief.aim.choice(copies).token, copies)

    def solve(self, puzzle: Turned) -> list[Solution]:
        require(tracks.asymmetry(puzzle.track) >= tracks.MIN_ASYMMETRY, "symmetric_track")
        if any(copy.mirrored for copy in puzzle.copies):
            require(tracks.asymmetry(puzzle.track, mirrored=True) >= tracks.MIN_ASYMMETRY, "its_own_mirror")
        fit = [copy.token == puzzle.mark and not copy.mirrored and not copy.moved for copy in puzzle.copies]
        return all_that(fit) if puzzle.several else one_that(fit)

    def ask(self, puzzle: Turned) -> Text:
        return SAY("all" if puzzle.several else "ask")

    def cue(self, puzzle: Turned) -> Point | None:
        return MAP, MAP

    def draw(self, puzzle: Turned, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        # Ruled grounds would not turn with the track.
        grounds = Grounds(canvas, rng, tint=0.6, patterns=("blend", "specks"))
        bed, token = hsl(rng.uniform(0, 360), rng.uniform(0.05, 0.4), 0.42), hsl(rng.choice((32, 48, 190)), 1, 0.55)
        for index, copy, box in puzzle.cells.holding(puzzle.copies, stage.box):
            grounds.paint(box)
            en, zh = _stop(puzzle.track, copy.token)
            label = Name(f"turned {copy.turn}°, token on the map's {en}", f"旋转{copy.turn}°，棋子在地图{zh}")
            square = Box.around(box.centre, 98)
            with stage.option(index, square, "panel", label, box, fill=0.1), canvas.at(box.centre, turn=copy.turn):
                track, (x, y) = copy.of(puzzle.track), spot(copy.token)
                at = (-x if copy.mirrored else x), y
                paint_track(canvas, track, bed, mix(bed, WHITE if grounds.dark else BLACK, 0.45))
                with stage.clue(Box.around(at, 8), fill=0.6):
                    for radius, color in ((8, 0xFF16181D), (6.8, WHITE), (5.2, token)):
                        canvas.circle(at, radius, color)

    def draw_cue(self, puzzle: Turned, stage: Stage) -> None:
        canvas, (x, y) = stage.canvas, spot(puzzle.mark)
        canvas.fill(hsl(stage.rng.uniform(30, 60), 0.4, 0.91))
        with canvas.at(stage.box.centre, 1.1):
            with stage.clue(Box.around((0, 0), 3.5 * PITCH), fill=0.2):
                paint_track(canvas, puzzle.track, 0xFF555B66, 0xFF30343C)
            with stage.clue(Box.around((x, y), 12), fill=0.5):
                canvas.circle((x, y), 8, WHITE)
                for lean in (-4, 4):
                    canvas.line([(x - 4, y - lean), (x + 4, y + lean)], _CROSS, 2.8)

    def explain(self, puzzle: Turned, solution: Solution) -> Iterator[Text]:
        cells, copies, away = puzzle.cells, puzzle.copies, tracks.distances(puzzle.track, puzzle.mark)
        near = cells.nearest_miss([0 if copy.mirrored else away[copy.token] for copy in copies], 0)
        count = away[copies[near].token]
        yield SAY("mark", spot=_stop(puzzle.track, puzzle.mark))
        yield SAY("turn", turns=cells.by_rows([_NO_TURN if copy.mirrored else f"{copy.turn}°" for copy in copies]))
        if puzzle.several:
            yield SAY("flip", cells=cells.names(index for index, copy in enumerate(copies) if copy.mirrored))
        for index, copy in enumerate(copies):
            if copy.moved:
                a, b = (_stop(puzzle.track, stop) for stop in copy.moved[1])
                yield SAY("laid", cell=cells.name(index), a=a, b=b)
        yield SAY("near", cell=cells.name(near), stops=counted(count, Name("stop", "站")))
        for answer in solution.indices:
            yield SAY("pick", cell=cells.name(answer), turn=copies[answer].turn)

    def identity(self, puzzle: Turned) -> object:
        return puzzle.track, puzzle.mark, puzzle.copies
