"""A synthetic page's pictures agree with the words round them, and queries see those words."""

import re

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from grounding.capture.viewports import VIEWPORTS
from grounding.pages.art import Art
from grounding.pages.drafting import Drafting
from grounding.pages.photographs import PageArt
from grounding.pages.scenario import compose, sample_scenario
from grounding.providers.synthetic import capture
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.scene.scene import Scene
from synth.seeds import Rng


def scenario(name, layout, seed=0):
    drawn = sample_scenario(Rng(name, seed), "desktop", name, "rest", "en")
    return replace(drawn, layout=layout, sparse=False, viewport=min(VIEWPORTS["desktop"]))


def parsed(*which):
    return BeautifulSoup(compose(scenario(*which), to_show=False), "html.parser")


def layers(page):
    """Each row by its name, with whether its eye is open."""
    rows = page.select("[data-synth-item=layer]")
    return {row.a.text: (row, bool(row.select("[data-synth-effect=hide_layer]"))) for row in rows}


def walls(plan):
    rooms = BeautifulSoup(plan, "html.parser").select('rect[stroke="var(--outlines)"]')[1:]
    return [[float(room[side]) for side in ("x", "y", "height")] for room in rooms]


def heights(chart):
    return [100 - float(y) for y in re.findall(r",([\d.]+)", re.search('<polyline points="(.*?)"', chart)[1])]


def test_a_chart_ends_where_it_is_told_or_follows_its_trend():
    for seed in range(40):
        art = Art(Rng(seed))
        for end in (0.05, 0.5, 0.99):
            ended = heights(art.chart("line", end=end))
            assert ended[-1] == pytest.approx(100 * end)
            assert all(0 < height < 100 for height in ended)
        rising, falling = (heights(art.chart("area", trend=trend)) for trend in (3, -3))
        assert rising[0] <= rising[-1] and falling[0] >= falling[-1]


def test_a_plans_dimensions_add_up_to_its_walls():
    for seed in range(20):
        plan = Drafting(Rng(seed)).plan(["Room"] * 16)
        figures = [note for note in plan.notes if note.text != "Room"]
        assert sum(int(note.text) for note in figures if note.y < 30) == 420 * plan.unit
        assert sum(int(note.text) for note in figures if note.x < 50) == 260 * plan.unit


def test_a_plan_has_a_door_for_each_room_and_no_wall_runs_into_one():
    for seed in range(40):
        drawn = Drafting(Rng(seed)).plan(["Room"] * 16)
        corners = [(x - 1, y - 1, y + height + 1) for x, y, height in walls(drawn.picture)]
        assert drawn.picture.count("var(--openings)") == len(corners)
        for start, wall in re.findall(r"translate\((\d+) (\d+)\)", drawn.picture):
            assert not any(0 <= x - int(start) <= 14 for x, *ends in corners if int(wall) in ends)


def test_no_two_people_share_an_avatar_and_the_user_keeps_theirs(monkeypatch):
    monkeypatch.setattr(PageArt, "show", lambda _, photo, size: photo.name)
    art = PageArt(Rng(0, split="test"), 0)
    own = art.own_portrait("man")
    others = [art.portrait("man") for _ in range(30)]
    assert len({own, *others}) == 31
    assert art.own_portrait("man") == own


@pytest.mark.slow
def test_the_canvas_shows_just_the_layers_whose_eye_is_open():
    eyes = set()
    for seed in range(8):
        page = parsed("image_editor", "classic", seed)
        shown = []
        for row, visible in layers(page).values():
            if thumbnail := row.select_one(".art"):
                eyes.add(visible)
                shown += [thumbnail.decode_contents()] * visible
        assert page.select_one(".stage .art").decode_contents() == "".join(reversed(shown))
    assert eyes == {True, False}


@pytest.mark.slow
def test_a_slide_lists_its_chart_and_labels_its_axes():
    charted = set()
    for seed in range(10):
        page = parsed("slides", "normal", seed)
        listed, labels = layers(page), [span.text for span in page.select(".stage .chart span")]
        charted.add("Graph" in listed)
        assert ("Q4" in labels and "0" in labels) == ("Graph" in listed) != ("Hero image" in listed)
        assert ("1 / 14" in page.select_one(".stage").text) == listed["Page count"][1]
    assert charted == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["plan", "drafting"])
def test_words_on_a_drawing_are_neither_refused_nor_targets(layout):
    search = Search(Scene(capture(scenario("cad", layout))))
    words = {note.text for note in parsed("cad", layout).select(".note")}
    written = [thing for thing in search.scene.things if thing.candidate.text in words]
    assert len(words) >= 4 and {thing.candidate.text for thing in written} == words
    assert all(thing.clear and thing.candidate.whole for thing in written if thing.item is None)
    assert not any(thing.aimable for thing in written if thing.item is None)
    assert not any(search.proves_absent(Query(Look(text=text))) for text in words)
