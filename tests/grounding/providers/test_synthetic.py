"""The pages that we compose ourselves. These run over the archetypes, so a new one is tested by existing."""

import itertools
import json
import re

import pytest
from helpers import command, shard_bytes, written_records
from msgspec import convert
from msgspec.structs import replace
from pages import search_of

import synth
from grounding.capture.viewports import VIEWPORTS
from grounding.explore.start import StartPage
from grounding.pages.glyphs import drawing
from grounding.pages.inventory import inventory
from grounding.pages.scenario import PageScenario, archetypes, compose, sample_scenario, states
from grounding.pages.tables import own_content, tables
from grounding.pages.theme import LOOKS, sample_css_theme
from grounding.providers.synthetic import PAGE, Composed, capture
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.refusing import near_miss
from grounding.refer.scene.icons import icons
from grounding.refer.scene.others import Inventory
from grounding.refer.scene.text import is_chinese
from grounding.refer.scene.vocabulary import FIELDS, NOUNS, REGIONS
from grounding.source import GroundingSource
from grounding.tools.replay import missed_clicks
from synth.core.errors import UsageError
from synth.core.options import LANGUAGES
from synth.dataset.verify import sample_fault
from synth.seeds import SPLITS, Rng

KINDS = [(platform, name) for platform, names in archetypes().items() for name in names]
every_archetype = pytest.mark.parametrize(("platform", "name"), KINDS)


def test_there_are_enough_archetypes_and_typefaces():
    for platform, least in {"web": 31, "mobile": 9, "desktop": 12}.items():
        assert len(archetypes()[platform]) >= least
    assert len({name for _, name in KINDS}) == len(KINDS)
    designs = [sample_css_theme(Rng(seed), "web") for seed in range(400)]
    assert {(design.look, design.dark) for design in designs} == set(itertools.product(LOOKS, (False, True)))
    assert len({design.font for design in designs}) >= 12
    for style, name in itertools.product({design.icons for design in designs}, icons()):
        assert drawing(name, style).endswith("</svg>")


@every_archetype
def test_every_effect_has_several_intents_a_language(platform, name):
    for effect in tables(platform, name).effects.values():
        assert effect.icon in icons(), effect
        assert min(len(set(effect.en)), len(set(effect.zh))) >= 2, effect
        assert all(map(is_chinese, effect.zh))
        assert len({"{item}" in intent for intent in effect.en + effect.zh}) == 1, effect


@pytest.mark.slow
@every_archetype
def test_every_layout_composes_in_every_state_language_and_split(platform, name):
    layouts = own_content(platform, name).layouts
    assert len(layouts) >= 3
    cases = itertools.product(enumerate(layouts), enumerate(states(platform, name)))
    for seed, ((row, layout), (column, state)) in enumerate(cases):
        # Each layout and each state meets both languages and every split.
        language, split = LANGUAGES[(row + column) % 2], SPLITS[(row + column) % 3]
        scenario = replace(sample_scenario(Rng(seed, split=split), platform, name, state, language), layout=layout)
        html = compose(scenario, to_show=False)
        assert "<text " not in html  # Pictures are declared plain.
        for attribute, known in (("item", NOUNS), ("field", {*FIELDS, "name"}), ("region", REGIONS)):
            assert set(re.findall(f'data-synth-{attribute}="([^"]+)"', html)) <= set(known), "see vocabulary.yaml"
    assert compose(scenario, to_show=False) == html


@pytest.mark.slow
@every_archetype
def test_every_layout_fits_the_narrowest_window(platform, name):
    for seed, layout in enumerate(own_content(platform, name).layouts):
        scenario = sample_scenario(Rng(name, seed), platform, name, "rest", LANGUAGES[seed % 2])
        report = capture(replace(scenario, layout=layout, viewport=min(VIEWPORTS[platform]))).report
        assert report.flaw == "", layout
        assert sum(found.accepted and found.sort == "control" for found in report.candidates) >= 8, layout


@pytest.mark.slow
def test_pages_fill_their_quota_and_their_labels_land_as_real_clicks():
    source = GroundingSource.of()
    for index in range(12):
        samples = source.unit(index).samples
        assert [sample_fault(sample, "jpg") for sample in samples] == [None] * 8
        records = [sample.record for sample in samples]
        scenario = convert(json.loads(records[0]["latent"])["scenario"], PageScenario)
        assert missed_clicks(StartPage(Composed(compose(scenario)), PAGE), records) == []


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_with_one_worker_or_two(tmp_path):
    for workers in (1, 2):
        done = command(
            "grounding", "--n", 83, "--shard-size", 32, "--workers", workers, "--out", tmp_path / str(workers)
        )
        assert done.returncode == 0, done.stderr
    assert shard_bytes(tmp_path / "1") == shard_bytes(tmp_path / "2")
    records = written_records(tmp_path / "2")
    assert len(records) == 83
    assert records[:10] == [sample.record for sample in synth.grounding(n=10)]
    assert command("verify", tmp_path / "2").returncode == 0


@pytest.mark.slow
def test_the_gallery_shows_archetypes(tmp_path):
    assert command("gallery", "--archetypes", "shop", "--n", 2, "--overlay", "--out", tmp_path).returncode == 0
    assert sorted(file.name for file in tmp_path.iterdir() if file.is_file()) == ["index.html", "shop.jpg"]


def test_a_quota_that_no_page_fills_is_said():
    source = GroundingSource.of(per_page=200, platform="mobile")
    source.pages.tries = 2
    with pytest.raises(UsageError, match="lower --per-page"):
        source.unit(0)


def test_an_inventory_lists_what_a_page_shows_once():
    def icon(name):
        return f'<svg class="i" data-synth-icon="{name}"><path/></svg>'

    drop = f"<button>{icon('trash')}Drop</button>"
    rows = "".join(f'<li data-synth-item="file"><a data-synth-field="name">{name}</a>{drop}</li>' for name in "XYZ")
    found = inventory(
        f'<style>a {{}}</style><h2>Tea &amp; cake</h2><button role="tab">{icon("bell")}Alerts</button>{rows}'
        "<table><tr><th><span>Due</span></th></tr></table>"
        f'<label>City</label><input placeholder="Street"><div hidden><button>{icon("sun")}Later</button></div>'
    )
    assert set(found.labels) == {
        *(("file name", name) for name in "XYZ"),
        *(("heading", "Tea & cake"), ("tab", "Alerts"), ("caption", "City"), ("hint", "Street")),
        *(("column", "Due"), ("text", "Due")),
    }
    assert (found.icons, found.row_icons) == (["bell", "bell"], ["trash"])  # Outside a bar, it counts twice.


def test_a_refusal_takes_its_words_from_another_page_unless_they_are_here_too():
    search = search_of("<button>Publish</button> <button>Compare</button>")
    other = Inventory([("button", "Compare"), ("button", "Book a table"), ("link", "Weather")])
    search.scene.others = lambda kinship, number: other
    query = Query(Look("button", "Publish"))
    refused = {near_miss(search, query, search.target(query), Rng(seed))[0].look.text for seed in range(8)}
    assert refused == {"Book a table"}


def test_a_refused_entry_is_one_of_the_same_noun_from_another_page():
    wish = 'data-synth-effect="buy" data-synth-intent="Order {item}"'
    cards = (
        f'<li data-synth-item="product"><b data-synth-field="name">{name}</b> <button {wish}>Add</button>'
        for name in ("Lamp", "Desk")
    )
    search = search_of("".join(cards))
    other = Inventory([("product name", "Lamp"), ("product name", "Kettle"), ("person name", "Li Wei")])
    search.scene.others = lambda kinship, number: other
    query = Query(Look(effect="buy"), entry="Desk")
    assert {near_miss(search, query, search.target(query), Rng(seed))[0].entry for seed in range(8)} == {"Kettle"}
