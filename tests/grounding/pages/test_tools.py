"""Tools in a browser, the traces of use on a page, and the labels that those must leave right."""

import json
import re

import pytest
from jinja2 import ChoiceLoader, DictLoader
from msgspec.structs import replace

from grounding.pages import attention, scenario
from grounding.pages.attention import Attention
from grounding.pages.content import PageContent
from grounding.pages.environment import environment
from grounding.pages.tables import own_content, tables
from grounding.pages.work import Work
from grounding.providers.synthetic import capture
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.scene.scene import Scene
from grounding.screen import Viewport
from synth.seeds import SPLITS, Rng

USED = """{% extends "tool.html" %}{% block page %}
{% for _ in range(12) %}
  {% set account = web.account() %}
  {% if "<img" in account %}<div class="pin" style="right:0;top:{{ 32 * loop.index0 }}px">{{ account }}</div>{% endif %}
{% endfor %}
<div class="toolbar">{% for _ in range(30) %}{{ desk.tool("italic") }}{% endfor %}</div>
{{ desk.menu(["save", "print"], "left:300px;top:200px") }}
{% endblock %}"""


def work(seed, split="train"):
    return Work(PageContent(tables("web", "database"), "en", "line", Rng(seed, split=split)))


@pytest.mark.slow
def test_a_shortcut_a_tooltip_and_a_face_mislead_no_query(monkeypatch):
    loader = ChoiceLoader([DictLoader({"web/database/page.html": USED}), environment().loader])
    overlay = environment().overlay(loader=loader)
    monkeypatch.setattr(scenario, "environment", lambda: overlay)
    monkeypatch.setattr(attention, "_POINTED_SHARE", 1)
    drawn = scenario.sample_scenario(Rng(0), "web", "database", "rest", "en")
    scene = Scene(capture(replace(drawn, viewport=Viewport(1280, 400))))
    search = Search(scene)
    save = search.target(Query(Look(effect="save")))
    assert (save.label, save.candidate.text) == ("Save", "Save Ctrl+S")
    (tip,) = (thing for thing in scene.things if thing.label == "Italic")
    buttons = [thing.box for thing in scene.things if effect_of(thing) == "italic"]
    assert not tip.aimable
    assert any(abs(tip.box.x1 - box.x1) < 16 and 0 < tip.box.y1 - box.y2 < 24 for box in buttons)
    assert any(effect_of(thing) == "account_menu" for thing in scene.things)
    assert not search.proves_absent(Query(Look("icon", icon="user")))
    assert search.proves_absent(Query(Look("icon", icon="bell")))


def test_at_most_one_button_is_pointed_at_and_none_under_a_dialog():
    def pointed(seed, platform, state):
        traces = Attention(Rng(seed), platform, state, is_tool=True)
        return sum(bool(traces.pointed("Save")) for _ in range(40))

    assert {pointed(seed, "web", "rest") for seed in range(30)} == {0, 1}
    assert not any(pointed(seed, "web", "dialog") + pointed(seed, "mobile", "rest") for seed in range(30))


@pytest.mark.slow
@pytest.mark.parametrize("name", scenario.archetypes()["mobile"])
def test_a_keyboard_comes_with_a_focused_field(name):
    for layout in own_content("mobile", name).layouts if "keyboard" in scenario.states("mobile", name) else ():
        drawn = replace(scenario.sample_scenario(Rng(layout), "mobile", name, "keyboard", "en"), layout=layout)
        assert len(re.findall(r"<\w+ [^<>]*data-focused", scenario.compose(drawn, to_show=False))) == 1, layout


@pytest.mark.parametrize("split", SPLITS)
def test_a_note_has_its_slots_filled_and_repeats_no_paragraph(split):
    for seed in range(5):
        blocks = work(seed, split).note("Plans", 5)
        paragraphs = [block.words for block in blocks if block.tag == "p"]
        assert len(set(paragraphs)) == len(paragraphs) > 1
        assert Work.markdown(blocks).startswith("# Plans\n")
        assert "{" not in Work.markdown(blocks)


def test_records_hold_what_their_columns_say():
    made, kinds = work(0), {"integer": int, "numeric": float}
    for schema in made._content.listed("schemas"):
        for row in json.loads(made.records(schema, 2).as_json())[schema.name]:
            assert row["status"] in schema.statuses
            assert all(type(cell) is kinds.get(Work.column_type(column), str) for column, cell in row.items())
