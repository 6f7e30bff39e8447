"""In every design system, a component is found as what it is, with its label, state and effect."""

import re

import pytest
import tinycss2
from jinja2 import ChoiceLoader, DictLoader
from msgspec.structs import replace

from grounding.capture.viewports import VIEWPORTS
from grounding.pages import scenario
from grounding.pages.environment import environment
from grounding.pages.glyphs import drawing, icon_sets
from grounding.pages.systems import systems, vendor_sheet
from grounding.pages.theme import sample_page_theme
from grounding.pages.vendor_css import pruned, rules
from grounding.providers.synthetic import capture
from grounding.refer.scene.icons import icons
from grounding.refer.scene.scene import Scene
from synth.assets.fetched import fetched_file
from synth.seeds import Rng

COMPONENTS = """{% extends "page.html" %}{% block page %}<div class="col tight pad surface">
<div class="row tight wrap">
  {% for tone in ("primary", "tonal", "quiet", "danger", "success", "plain") %}
    {{ ui.plain_button(tone, tone) }}
  {% endfor %}
  {{ ui.icon_button("help") }}{{ ui.icon_button("settings", "primary") }}
</div>
{{ ui.field("Street", "Elm Road", effect="address") }}{{ ui.field("Floor") }}
{{ ui.select(["Euro"], "Currency", "language") }}
<div class="row">{{ ui.checkbox("Ticked", true, "privacy") }}{{ ui.checkbox("Clear") }}
  {{ ui.checkbox(effect="billing") }}</div>
{{ ui.radios(["Small", "Large"], "row", "Large") }}
{{ ui.switch("Sound", true, "notifications") }}{{ ui.switch("Vibration") }}
{{ ui.tabs(["Open", "Done"], chosen=1) }}{{ ui.tabs(["Day", "Week"], "pills", 0) }}{{ ui.pager() }}
</div>{% endblock %}"""
EXPECTED = {
    **dict.fromkeys(("primary", "tonal", "danger", "success", "plain"), ("button", "", "")),
    "Street": ("field", "", "address"),
    "Floor": ("field", "", ""),
    "Currency": ("dropdown", "", "language"),
    "Ticked": ("checkbox", "checked", "privacy"),
    "Clear": ("checkbox", "unchecked", ""),
    "Small": ("radio", "unchecked", ""),
    "Large": ("radio", "checked", ""),
    "Sound": ("switch", "checked", "notifications"),
    "Vibration": ("switch", "unchecked", ""),
    "Open": ("tab", "", ""),
    "Done": ("tab", "selected", ""),
    "Day": ("tab", "selected", ""),
    "Week": ("tab", "", ""),
}
LOOKS = [(name, dark) for name, system in systems().items() for dark in (False, True) if system.dark or not dark]


def themes(platform):
    return (sample_page_theme(Rng(seed), platform) for seed in range(3000))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "dark"), LOOKS)
def test_components_keep_their_meaning(name, dark, monkeypatch):
    platform = max(systems()[name].platforms, key=systems()[name].platforms.get)
    archetype = scenario.archetypes()[platform][0]
    loader = ChoiceLoader([DictLoader({f"{platform}/{archetype}/page.html": COMPONENTS}), environment().loader])
    overlay = environment().overlay(loader=loader)
    monkeypatch.setattr(scenario, "environment", lambda: overlay)
    design = next(theme for theme in themes(platform) if (theme.look, theme.dark) == (name, dark))
    drawn = scenario.sample_scenario(Rng(name), platform, archetype, "rest", "en")
    window = VIEWPORTS[platform][0]._replace(width=420, height=720, scale=1)
    screen = capture(replace(drawn, design=design, viewport=window))
    controls = [thing for thing in Scene(screen).things if thing.is_control]
    assert screen.report.flaw == ""
    assert [(thing.label, thing.candidate.reason) for thing in controls if not thing.clear] == []
    found = {thing.label: (thing.kind, thing.state, thing.candidate.declared.effect) for thing in controls}
    switch = "checkbox" if systems()[name].frame else "switch"  # Old desktops had no switches.
    expected = {label: (switch if kind == "switch" else kind, *rest) for label, (kind, *rest) in EXPECTED.items()}
    assert {label: found.get(label) for label in expected} == expected
    by_effect = {thing.candidate.declared.effect: thing for thing in controls}
    assert (by_effect["settings"].icon, by_effect["billing"].kind) == ("settings", "checkbox")
    assert {"previous_page", "next_page"} <= set(by_effect)


def test_every_system_comes_up_on_its_platforms():
    assert len(systems()) >= 8
    for platform in VIEWPORTS:
        drawn = {sample_page_theme(Rng(seed), platform).look for seed in range(300)} & set(systems())
        assert drawn == {name for name, system in systems().items() if platform in system.platforms}


@pytest.mark.slow
def test_a_page_gets_a_small_part_of_each_sheet_and_nothing_to_load():
    for name, dark in LOOKS:
        sheet = vendor_sheet(name, dark)
        assert 1_000 < len(sheet) < 60_000, name
        assert not re.search(r"url\((?![\"']?data:)|@import|@font-face|</style", sheet), name


@pytest.mark.slow
def test_every_icon_of_a_set_is_known_and_takes_the_colour_of_its_text():
    for style, chosen in icon_sets().items():
        assert set(chosen.icons) <= set(icons())
        for name in icons():
            root = drawing(name, style).partition(">")[0]
            assert "viewBox" in root and "currentColor" in drawing(name, style) and " class=" not in root, (style, name)
            assert not re.search('(fill|stroke)="(#|black)', drawing(name, style)), (style, name)


def test_only_rules_that_can_match_are_kept():
    css = """/* a { } */ :root { --a: var(--b); --b: red; --unread: 1 } p { margin: 0 }
    .btn, .card, .btn:hover { color: var(--a); cursor: pointer; content: "};" }
    .btn:not(.big, :hover) { width: 1.5em; background: url(data:a;b) #00f } .btn .card { top: 0 }
    @media print { .btn { color: black } }"""
    assert pruned(css, "_btn", {"^:root$": "html"}, {"#00f": "var(--accent)"}).splitlines() == [
        "html{--a: var(--b);--b: red}",
        '._btn{color: var(--a);content: "};"}',
        "._btn:not(._big, :hover){width: 1.5em;background: url(data:a;b) var(--accent)}",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "aero", "weui"])
def test_a_sheet_is_split_as_a_css_parser_splits_it(name):
    css = fetched_file(systems()[name].package, systems()[name].sheet).decode()
    parsed = [rule for rule in tinycss2.parse_stylesheet(css) if rule.type == "qualified-rule"]
    counts = [len(tinycss2.parse_blocks_contents(rule.content, True, True)) for rule in parsed]
    assert [len(body) for _, body in rules(css)] == counts
