"""A control is called only what the picture shows it to be."""

import re

import pytest
from pages import icon, search_of

from grounding.refer.language.wording import Wording
from grounding.refer.queries.query import Look, Query
from grounding.refer.scene.purposes import commands
from grounding.refer.scene.scene import Scene
from grounding.screen import Opened
from synth.seeds import Rng

BOX = "display:inline-block;border:1px solid;width:16px;height:16px"
TRACK = "display:inline-block;background:teal;width:40px;height:20px;border-radius:10px"
CONTROLS = f"""
<style>#styled::before {{content:'';{BOX};border-radius:50%}}</style>
<div id=row role=checkbox aria-checked=false>Add cursor below</div>
<button id=tab role=switch aria-checked=true>Explorer</button>
<label id=face style="display:inline-block;background:#ddd;padding:6px;line-height:0">
  <input type=radio hidden>{icon("minus")}</label>
<div><span id=value contenteditable>Denver</span></div>
<table border=1><tr><td id=cell role=textbox contenteditable>Coat rack</table>
<div id=editor contenteditable style="border:1px solid;height:220px">Dear all</div>
<input id=native type=checkbox> <input id=text value=Oslo>
<div id=boxed role=checkbox aria-checked=false><span style="{BOX}"></span> Offers</div>
<div id=styled role=radio aria-checked=false>Monthly</div>
<span id=track role=switch aria-checked=true style="{TRACK}"></span>
<div id=framed contenteditable style="border:1px solid;width:200px">Note</div>
<div id=declared role=switch data-synth-kind=switch>Dark</div>
<label for=two style="display:block">Digest</label>
<label><input id=two type=checkbox hidden><span style="{TRACK}"></span></label>
"""


def by_id(scene):
    return {thing.candidate.dom_id: thing for thing in scene.things if thing.is_control}


def test_a_role_that_does_not_show_is_no_kind():
    search = search_of(CONTROLS)
    things = by_id(search.scene)
    hidden = sorted(thing.hidden_kind for thing in things.values() if thing.hidden_kind)
    assert hidden == ["checkbox", "field", "field", "field", "radio", "switch"]
    assert {things[name].kind for name in ("row", "tab", "value", "cell", "editor")} == {"item"}
    drawn = ("native", "text", "boxed", "styled", "track", "framed", "declared", "two")
    kinds = ["checkbox", "field", "checkbox", "radio", "switch", "field", "switch", "switch"]
    assert [things[name].kind for name in drawn] == kinds
    assert things["two"].box.width < 50
    assert not things["editor"].label
    for query in (
        Query(Look("switch", "Explorer")),
        Query(Look("field", "Denver")),
        Query(Look("field"), ordinal=("down", -1)),
        Query(Look("checkbox"), ordinal=("down", 1)),
    ):
        assert (search.target(query), search.proves_absent(query)) == (None, False)
    assert search.target(Query(Look(text="Explorer"))) is things["tab"]


def test_names_read_as_a_person_would_say_them():
    scene = search_of(f"""
        <button id=play aria-label="play icon">{icon("play", False)}</button>
        <button id=radio title="Radio button">{icon("circle-dot", False)}</button>
        <button id=palette title="Choose a chart">{icon("palette", False)}</button>
        <button id=unnamed title="Hide editor tools">{icon("chevron-down", False)}</button>
        <button id=named title="Hide history panel">{icon("clock", False)}</button> <h2>History</h2>
        <p>object <span id=crumb style="cursor:pointer">►</span> orders <button id=start>►</button>""").scene
    by_id(scene)["palette"].candidate.opens = Opened("panel")
    scene = Scene(scene.screen)
    things = by_id(scene)
    assert [things[name].purpose for name in ("play", "unnamed", "named")] == ["play", "", "hide history panel"]
    assert (things["palette"].purpose, things["palette"].opens) == ("choose a chart", "")
    assert (things["crumb"].icon, things["start"].icon) == ("", "play")
    query = Query(Look(purpose="radio button"))
    for seed in range(20):
        assert "button button" not in Wording(scene, things["radio"], "en", Rng(seed)).word(query, False).instruction


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_intent_speaks_of_an_it_that_nothing_names(language):
    intents = [intent for command in commands().values() for intent in getattr(command, language)]
    assert not [intent for intent in intents if re.search(r"\bits?\b|\bthis$|它|将其", intent)]
