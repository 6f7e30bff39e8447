"""Dense desktop screens, and what the queries must get right on them."""

import json
import re

import pytest
from msgspec.structs import replace
from pages import icon, search_of

from grounding.capture.browser import PageError
from grounding.pages.scenario import archetypes, sample_scenario
from grounding.pages.tables import own_content, tables
from grounding.providers import synthetic
from grounding.providers.synthetic import SyntheticPages, capture
from grounding.refer.language.wording import Wording
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.refusing import near_miss
from grounding.refer.queries.search import Search
from grounding.refer.scene.scene import Scene
from grounding.source import GroundingSource
from synth.seeds import Rng


def button(name, effect, label="", wish="Do it to {item}"):
    declared = f"data-synth-effect={effect} data-synth-intent='{wish}'"
    return f"<button aria-label='{label or effect}' {declared}>{icon(name)}</button>"


def entry(noun, name, inside, css=""):
    return f"<div data-synth-item={noun} style='{css}'><span data-synth-field=name>{name}</span> {inside}</div>"


@pytest.mark.parametrize("name", archetypes()["desktop"])
def test_every_tool_and_command_is_an_effect(name):
    own = tables("desktop", name)
    commands = [
        cell for table in ("menus", "last_menus", "context_menus") for row in own.rows[table] for cell in row.entries
    ]
    keys = [cell.en for cell in commands if re.fullmatch("[a-z_]+", cell.zh)]
    assert keys
    assert {*keys, *own.own_effects} <= set(own.effects)
    icons_of_tools = [own.effects[key.en].icon for row in own.rows.get("tools", []) for key in row.effects]
    assert {name for name in icons_of_tools if icons_of_tools.count(name) > 1} <= {"type"}  # Fonts are dropdowns.


def test_a_button_of_a_half_covered_row_does_not_pass_to_its_window():
    rows = "".join(entry("task", name, button("flag", "flag")) for name in ("Shop", "Cook"))
    cover = "<div style='position:absolute;left:0;top:32px;width:46px;height:54px;background:#888'></div>"
    search = search_of(entry("window", "Chores", rows) + entry("window", "Clock", button("x", "shut")) + cover)
    flags = [thing for thing in search.scene.things if effect_of(thing) == "flag"]
    assert len(flags) == 2
    assert not search.scene.named("Shop")
    assert all(search.scene.entry_of(flag).item.noun == "task" for flag in flags)
    assert search.target(Query(Look(effect="shut"), entry="Clock"))


def test_a_toggle_is_not_refused_for_the_state_that_it_is_in():
    sky = entry("layer", "Sky", button("lock", "unlock", "Lock") + button("trash", "drop"))
    search = search_of(sky + entry("layer", "Sea", button("lock-open", "lock", "Lock")))
    assert search.target(Query(Look(effect="lock"), entry="Sea"))
    assert not search.proves_absent(Query(Look(effect="lock"), entry="Sky"))
    assert search.proves_absent(Query(Look(effect="drop"), entry="Sea"))


def test_an_absent_entry_is_of_the_kind_that_is_asked_about():
    tabs = "".join(entry("tab", name, button("x", "shut")) for name in ("Harbor", "Garden"))
    hidden = f"<div hidden>{entry('layer', 'Highlights', '')}{entry('tab', 'Orchard', '')}</div>"
    search, query = search_of(tabs + hidden), Query(Look(effect="shut"), entry="Harbor")
    assert {near_miss(search, query, search.target(query), Rng(seed))[0].entry for seed in range(12)} == {"Orchard"}


def test_an_icon_that_holds_a_plus_could_be_called_one():
    search = search_of(button("folder-plus", "new"))
    assert search.target(Query(Look("icon", icon="folder-plus")))
    assert not search.proves_absent(Query(Look("icon", icon="plus")))
    assert search.proves_absent(Query(Look("icon", icon="bell")))


@pytest.mark.parametrize(("region", "frames"), [("menu bar", {"direct"}), ("top bar", {"direct", "wish"})])
def test_a_wish_that_a_menu_might_meet_is_refused_only_as_a_button(region, frames):
    bar = f"<div data-synth-region='{region}'><a href=#>Format</a></div>"
    hidden = f"<div hidden>{button('bold', 'bold', wish='Make it heavier')}</div>"
    scene = search_of(bar + button("italic", "slant", wish="Make it lean") + hidden).scene
    like = next(thing for thing in scene.things if effect_of(thing))

    def frames_of(effect):
        worded = (Wording(scene, like, "en", Rng(seed)).word(Query(Look(effect=effect)), False) for seed in range(60))
        return {words.pattern.split("/")[-1].rstrip("0123456789") for words in worded}

    assert frames_of("bold") == frames
    assert frames_of("slant") == frames | {"wish"}


@pytest.mark.slow
@pytest.mark.parametrize("layout", own_content("desktop", "spreadsheet").layouts)
def test_a_cell_lies_under_its_letter_and_beside_its_number(layout):
    scenario = sample_scenario(Rng(layout), "desktop", "spreadsheet", "rest", "en")
    scene = Scene(capture(replace(scenario, layout=layout, sparse=False, viewport=scenario.viewport._replace(scale=1))))
    heads = {thing.label: thing.box for thing in scene.things if thing.clear and thing.label == effect_of(thing)}
    cells = [(re.fullmatch(r"([A-Z])(\d+)", effect_of(thing)), thing) for thing in scene.things if thing.clear]
    cells = [(at, thing.box.centre) for at, thing in cells if at and at[1] in heads and at[2] in heads]
    assert len(cells) > 100
    for at, (x, y) in cells:
        assert heads[at[1]].x1 < x < heads[at[1]].x2, at
        assert heads[at[2]].y1 < y < heads[at[2]].y2, at
    # Most empty cells are only painted, and are there all the same.
    letters = [head for head in heads if head.isalpha() and scene.named(head)]
    assert not any(Search(scene).proves_absent(Query(Look("cell"), beside=("below", head))) for head in letters)


@pytest.mark.slow
def test_a_desktop_screen_is_sparse_or_dense_or_redrawn(monkeypatch):
    source, counts = GroundingSource.of(platform="desktop"), {True: [], False: []}
    for index, name in enumerate(("terminal", "cad", "spreadsheet", "slides")):
        source.pages = SyntheticPages(0, "train", ("desktop",), ("en",), name)
        record = source.unit(index).samples[0].record
        scenario = json.loads(record["latent"])["scenario"]
        assert scenario["platform"] == "desktop"
        counts[scenario["sparse"]].append(len(record["elements"]))
    assert min(counts[True]) < 150 <= min(counts[False])
    monkeypatch.setattr(synthetic, "DESKTOP_CONTROLS", range(2000, 3000))
    pages = SyntheticPages(0, "train", ("desktop",), ("en",), "cad")
    dense = next(seed for seed in range(20) if not pages.scenario(0, Rng(seed)).sparse)
    with pytest.raises(PageError, match="controls"):
        pages.visit(0, Rng(dense), "jpg")


@pytest.mark.slow
def test_each_panel_is_a_list_of_its_own():
    scenario = sample_scenario(Rng(0), "desktop", "word_processor", "rest", "en")
    scenario = replace(scenario, layout="review", sparse=False)
    nouns = [{entry.item.noun for entry in listing.entries} for listing in Scene(capture(scenario)).listings]
    assert {"comment"} in nouns
    assert {"section"} in nouns
