"""Carets, spans, places on sliders, handles and cells: real input does what each key says."""

import json

import pytest
from fine import caret_lands, corners, drag, references, slider_takes, span_is_selected, works
from pages import OnePage, in_tab

import synth
from grounding.bench.rows import grounding_row
from grounding.capture.fine import measuring
from grounding.refer.queries.query import FINE_TYPES
from grounding.screen import Viewport
from grounding.task import GroundingSettings
from synth.core.errors import UsageError
from synth.dataset.verify import sample_fault
from synth.labels.actions import Action
from synth.labels.dialects import BY_NAME
from synth.labels.record import pixel_actions
from synth.labels.scoring import read_key
from synth.train.examples import Style, make_example

STYLE = (
    "<!doctype html><style>body{font:16px/26px Arial;margin:20px} td,th{border:1px solid #999;padding:2px 14px}</style>"
)
TEXT = """
<div contenteditable style="width:230px">Quarterly figures arrived late, because several ledgers differed</div>
<div contenteditable>项目进度报告已经提交</div>
<p><input size=30 value="purple monkey dishwasher">
<p><textarea cols=24 rows=3 style="font:inherit">Remember the tickets before leaving tomorrow</textarea>
<p>Visitors borrow umbrellas downstairs
<p><iframe height=50 srcdoc="<body contenteditable>Framed sentences behave alike"></iframe>"""
SLIDERS = """
<style>#wide{appearance:none;background:#bbb;height:10px;width:300px;padding:0 9px}
#wide::-webkit-slider-thumb{appearance:none;width:34px;height:22px;background:#06c}</style>
<p><label for=plain>Volume</label> <input id=plain type=range value=10>
<p><label for=wide>Contrast</label> <input id=wide type=range min=-1 max=1 step=0.01 value=0.75>
<p><label for=steps>Guests</label> <span style="display:inline-block">2</span><input id=steps type=range min=2 max=8
value=3><span style="display:inline-block">8</span>
<p><input type=range>"""
KNOBS = "".join(
    f"<i style='position:absolute;width:10px;height:10px;margin:-5px;background:#06c;left:{x}%;top:{y}%;"
    f"cursor:{way}-resize' id={way}></i>"
    for way, x, y in (("nw", 0, 0), ("ne", 100, 0), ("sw", 0, 100), ("se", 100, 100))
)
SHAPE = f"<div style='position:relative;width:120px;height:70px;margin:20px;background:#fd8'>{KNOBS}</div>"
HANDLES = f"""{SHAPE}<p><label for=notes>Notes</label> <textarea id=notes></textarea>
<table style="border-collapse:collapse"><tr><th style="position:relative">Weight<i id=column
style="position:absolute;inset:0 -4px 0 auto;width:8px;cursor:col-resize"></i><th>Colour<tr><td>4<td>red</table>
<div style="display:flex;height:140px"><div style="width:150px">Folders</div><div id=pane
style="width:6px;background:#888;cursor:col-resize"></div><div style="flex:1"></div></div>
<script>onmousedown = (event) => (document.title = event.target.id)</script>"""
SHEET = "<table style='border-collapse:collapse'><tr><th><th>A<th>B<th>C" + "".join(
    f"<tr><th>{row}" + "".join(f"<td id={column}{row}>" for column in "ABC") for row in (1, 2, 3)
)


def on_page(html, job, scale=1):
    async def run(tab):
        return await job(tab, references(await tab.capture()))

    with measuring(FINE_TYPES):
        return in_tab(run, OnePage(STYLE + html), viewport=Viewport(800, 600, scale))


def asked(html):
    async def job(tab, found):
        return found

    return on_page(html, job)


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 2])
def test_a_press_anywhere_in_a_key_puts_the_caret_there_or_selects_just_the_span(scale):
    async def job(tab, found):
        carets, spans = ([one for one in found if one.type == name] for name in ("caret", "span"))
        quoted = " ".join(one.ask.label for one in found)
        assert all(word in quoted for word in ("ledgers", "进度", "monkey", "tickets", "umbrellas", "Framed"))
        assert not any("borrow" in one.ask.label for one in carets)
        for one in (*carets[:6], *spans[:4]):
            assert await works(tab, one), one.ask
        ends = [one for one in spans if max(aim.box.width for aim in one.ask.aims) > 40]
        assert ends
        for one in ends:  # The blank after a line's last word counts too.
            assert await works(tab, one), one.ask
        box = carets[0].ask.aims[0].box
        assert not await caret_lands(tab, carets[0].ask, (box.x2 + 30, box.centre[1]))
        inner = next(one.ask for one in spans if one.ask.aims[1].box.width < 20)
        start, end = inner.aims
        assert not await span_is_selected(tab, inner, start.point, (end.box.x1 - 1, end.point[1]))
        assert not await span_is_selected(tab, inner, start.point, (end.box.x2 + 1, end.point[1]))

    on_page(TEXT, job, scale)


@pytest.mark.slow
def test_a_slider_takes_the_value_anywhere_in_the_key_and_not_beside_it():
    async def job(tab, found):
        places = [one for one in found if one.type == "slider"]
        assert {one.ask.label for one in places} == {"Volume", "Contrast", "Guests"}
        assert {one.ask.label for one in places if one.ask.query.form in ("value", "rough")} == {"Guests"}
        for one in places:
            assert await works(tab, one), one.ask
            box = one.ask.aims[0].box
            beside = box.x2 + 2 if one.ask.query.form == "lowest" else box.x1 - 2
            assert not await slider_takes(tab, one.ask, (beside, box.centre[1])), one.ask

    on_page(SLIDERS, job)


@pytest.mark.slow
def test_a_press_in_a_handles_key_takes_hold_of_it():
    async def job(tab, found):
        asks = {one.ask.query.place or one.ask.query.form: one.ask for one in found if one.type == "handle"}
        assert set(asks) == {"nw", "ne", "sw", "se", "named_grip", "column", "right"}
        grip = asks.pop("named_grip").aims[0]
        for name, ask in asks.items():
            for point in corners(ask.aims[0]._replace(box=ask.aims[0].box.inset(1))):
                await tab.page.mouse.click(*point)
                assert await tab.page.title() == {"right": "pane"}.get(name, name)
        for x, y in corners(grip):
            await drag(tab, (x, y), (x + 30, y))
            assert await tab.evaluate("notes.style.width") != ""
            await tab.evaluate("notes.style = ''")

    on_page(HANDLES, job)


@pytest.mark.slow
def test_a_cell_is_where_its_letter_and_number_meet():
    async def job(tab, found):
        assert len(found) > 3
        for one in found:
            for x, y in corners(one.ask.aims[0]._replace(box=one.ask.aims[0].box.inset(2))):
                assert await tab.evaluate(f"document.elementFromPoint({x}, {y}).id") == "".join(one.ask.query.words)

    on_page(SHEET, job)


@pytest.mark.slow
def test_nothing_is_asked_that_has_two_readings_or_cannot_be_seen_or_done():
    cover = "<i style='position:absolute;inset:0;background:#eee;pointer-events:none'></i>"
    assert not asked(f"""
        <p contenteditable>repeated words</p><p>Repeated Words</p>
        <p contenteditable style="color:#fff">invisible writing</p>
        <p contenteditable style="position:relative">covered message{cover}</p>
        <p style="user-select:none">locked sentence</p><p><a href=#>linked phrase</a></p>
        <table contenteditable><tr><td>edited table</table>
        <input type=password value="secret phrase"> <input type=range> <input type=range>
        <textarea></textarea><textarea></textarea>
        <div style="display:flex">{SHAPE}{SHAPE}{SHEET}</table>{SHEET}</table></div>""")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    page = tmp_path_factory.mktemp("fine") / "page.html"
    page.write_text(
        f"{STYLE}<meta charset=utf-8><div style='columns:2'>{TEXT}{SLIDERS}{SHAPE}{SHEET}</table></div>", "utf-8"
    )
    return list(synth.grounding(n=30, types="fine", pages=page, per_page=30, explore=0, platform="web"))


@pytest.mark.slow
def test_they_verify_and_export_in_every_dialect(samples):
    assert {sample.record["type"] for sample in samples} == set(FINE_TYPES)
    for sample in {sample.record["type"]: sample for sample in samples}.values():
        record, is_span = sample.record, sample.record["type"] == "span"
        assert sample_fault(sample, sample.image_format) is None
        assert grounding_row(record, "jpg").public != is_span
        assert json.loads(record["latent"])["fine"]["form"]
        for dialect in BY_NAME:
            example = make_example(Style(dialect, paired=True), sample)
            assert synth.score(example.answer, example.key, dialect).reward == 1
            assert not synth.score(example.rejected, example.key, dialect).correct
            assert ("with one drag" in "".join(example.prompt)) == is_span


@pytest.mark.slow
def test_a_span_may_be_dragged_either_way_but_not_clicked(samples):
    record = next(sample.record for sample in samples if sample.record["type"] == "span")
    key, (start, end) = read_key(record["answer_key"]), pixel_actions(record)[0].points
    for action, right in (
        (Action("Drag", (end, start)), True),
        (Action("Drag", (start, start)), False),
        (Action("Click", (start,)), False),
    ):
        assert synth.score(BY_NAME["venus"].write([action], key.size, "grounding"), key).correct == right


def test_fine_types_are_made_only_by_name():
    assert not set(GroundingSettings.parse().types) & set(FINE_TYPES)
    assert set(GroundingSettings.parse(types="all,fine").types) > set(FINE_TYPES)
    assert GroundingSettings.parse(types="fine").refusals == 0
    with pytest.raises(UsageError, match="mouse"):
        GroundingSettings.parse(types="span", platform="mobile")


@pytest.mark.slow
def test_a_caret_at_the_start_of_a_line_may_be_pressed_in_the_editor_s_padding():
    async def job(tab, found):
        (first, *_) = (await tab.capture()).report.fine.passages[0].words
        assert first.before.x1 <= 40 - 8
        for one in found:
            assert await works(tab, one), one.ask

    on_page("<div contenteditable style='padding:0 20px'><p>Quarterly figures arrived</p></div>", job)
