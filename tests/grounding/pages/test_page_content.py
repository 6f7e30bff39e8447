"""An archetype's folder: the manual's example works, and a wrong file gets a message that names the place."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from grounding.capture.viewports import VIEWPORTS
from grounding.pages import environment, scenario, tables
from grounding.pages.content_file import read_content_file
from grounding.pages.scenario import archetypes, compose, sample_scenario, states
from grounding.providers.synthetic import capture
from grounding.tools.showcase import showcase
from synth.core.errors import UsageError
from synth.core.provenance import versions
from synth.seeds import SPLITS, Rng

MANUAL = (Path(__file__).parents[3] / "docs/pages.md").read_text("utf-8")
CONTENT, PAGE = (re.search(f"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1] for kind in ("yaml", "jinja"))


def forget():
    for cached in (archetypes, tables.tables, tables.own_content, environment.environment):
        cached.cache_clear()


@pytest.fixture
def library(tmp_path, monkeypatch):
    """The manual's archetype, added to a copy of the templates."""
    templates = shutil.copytree(tables.TEMPLATES, tmp_path / "templates")
    for module in (tables, scenario, environment):
        monkeypatch.setattr(module, "TEMPLATES", templates)
    monkeypatch.setattr(environment, "cache_folder", lambda: tmp_path / "cache")
    folder = templates / "web/library"
    folder.mkdir(exist_ok=True)
    (folder / "content.yaml").write_text(CONTENT, "utf-8")
    (folder / "page.html").write_text(PAGE, "utf-8")
    forget()
    yield folder
    forget()


def composed(language="en"):
    return compose(sample_scenario(Rng(1), "web", "library", "rest", language))


@pytest.mark.slow
def test_the_manuals_archetype_gives_samples(library):
    assert "library" in archetypes()["web"]
    assert "Tea, Slowly" in composed() and "慢慢喝茶" in composed("zh")
    for layout in tables.own_content("web", "library").layouts:
        drawn = sample_scenario(Rng(layout), "web", "library", "rest", "en")
        report = capture(replace(drawn, layout=layout, viewport=min(VIEWPORTS["web"]))).report
        assert report.flaw == ""
        assert sum(found.accepted and found.sort == "control" for found in report.candidates) >= 8
    (sample,) = showcase("library", 1, 0, "easy", "en")
    assert json.loads(sample.record["latent"])["scenario"]["archetype"] == "library"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("layouts:", "layout:", "unknown field `layout`"),
        ("[list, cards, sidebar]", "[]", "at least one layout"),
        ("[list, cards, sidebar]", "list", "layouts: Expected `array`"),
        ("  suggest:", "  borrow:", "line 10: 'borrow' is given twice"),
        ("icon: plus", "icon: pluss", "unknown icon 'pluss'; did you mean 'plus'"),
        ("effect: profile", "effect: profil", "unknown effect 'profil'"),
        ("{en: Borrow, zh: 借阅}", "{en: Borrow}", r"effects.borrow.label: .*`zh`"),
        ("Propose a new purchase", "Propose | buy", r"effects.suggest.intents.en\[2\]"),
        ('"Get {item} on loan"', "Get {item} on loan", "not valid YAML.* line 8"),
        ('"Tea, Slowly"', "Tea, Slowly", r"tables.books\[3\].*unknown field `Slowly`"),
        ("pages: 96", "page: 96", r"tables.books\[3\] has the fields"),
        ("pages:", "from:", "cannot be named `from`"),
        ("  books:", "  menu:", "`menu` is a section"),
        ("nav:", "dialogs: [{heading: A, controls: [{kind: radios, label: B}]}]\nnav:", "needs `options`"),
        ("nav:", "composed: {books: [{over: towns, rows: [A]}]}\nnav:", "unknown table in `composed`, 'towns'"),
        ("nav:", "composed: {books: [{over: brands, rows: [A]}]}\nnav:", "must have the fields of tables.books"),
        ("nav:", "whole_texts: [book]\nnav:", "unknown table in `whole_texts`, 'book'"),
        ("tables:", "whole_texts: [tales]\ntables:\n  tales: [A, B]", "tales needs at least 3 rows"),
        ("nav:", "shared_between_splits: [book]\nnav:", "unknown table 'book'"),
    ],
)
def test_a_wrong_file_is_named_with_the_place(library, right, wrong, message):
    (library / "content.yaml").write_text(CONTENT.replace(right, wrong), "utf-8")
    with pytest.raises(UsageError, match=rf"library.content\.yaml.*{message}"):
        tables.tables("web", "library")


@pytest.mark.parametrize(("right", "wrong"), [('"books"', '"book"'), ('"borrow"', '"borow"')], ids=["table", "effect"])
@pytest.mark.slow
def test_a_name_that_the_content_lacks_gets_a_suggestion(library, right, wrong):
    (library / "page.html").write_text(PAGE.replace(right, wrong), "utf-8")
    with pytest.raises(UsageError, match=f"did you mean '{right[1:-1]}'"):
        composed()


def test_a_folder_needs_both_files(library):
    (library / "content.yaml").unlink()
    with pytest.raises(UsageError, match=r"has no content\.yaml"):
        archetypes()
    (library / "page.html").rename(library.with_suffix(".html"))
    with pytest.raises(UsageError, match=r"move it to .*library.page\.html"):
        archetypes()


def test_states_can_be_skipped(library):
    (library / "content.yaml").write_text(CONTENT + "skip_states: [drawer]", "utf-8")
    assert set(states("web", "shop")) - set(states("web", "library")) == {"drawer"}
    (library / "content.yaml").write_text(CONTENT + "skip_states: [drawers]", "utf-8")
    forget()
    with pytest.raises(UsageError, match="did you mean 'drawer'"):
        states("web", "library")


def test_values_stay_as_they_were_written(tmp_path):
    words = ["No", "on", "null", "~", "1:20", "1.10", "007", "0x1F", "2026-05-12"]
    (tmp_path / "a.yaml").write_text("tables:\n  words:\n" + "".join(f"    - {word}\n" for word in words))
    assert read_content_file(tmp_path / "a.yaml").tables == {"words": words}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same(tmp_path, encoding):
    (tmp_path / "clean.yaml").write_text(CONTENT, "utf-8")
    (tmp_path / "saved.yaml").write_text(CONTENT, encoding, newline="\r\n")
    assert read_content_file(tmp_path / "saved.yaml") == read_content_file(tmp_path / "clean.yaml")


def test_a_rows_split_follows_from_its_first_text():
    shares = [tables.tables("web", "travel").pools["hotels"].share(split) for split in SPLITS]
    assert [(len(share), share[0].name.en) for share in shares] == [
        (24, "Fern Hollow Farm"),
        (8, "The Printworks"),
        (8, "Echo Valley Springs"),
    ]


def test_content_counts_in_the_code_hash(library):
    before = versions([], [library])["code"]
    (library / "content.yaml").write_text(CONTENT.replace("Borrow", "Loan"), "utf-8")
    assert versions([], [library])["code"] != before


def test_only_line_breaks_between_tags_are_dropped():
    template = "<p>\n  {{ 1 }}\n  {% if true %}\n    <b>a</b> <i>b\n c</i>\n  {% endif %}\n</p>"
    assert environment.environment().from_string(template).render() == "<p>1<b>a</b> <i>b\n c</i></p>"


def test_template_lines_fit_on_a_screen():
    files = [file for file in tables.TEMPLATES.rglob("*") if file.suffix in (".html", ".css", ".yaml")]
    assert files
    assert [(file, line) for file in files for line in file.read_text("utf-8").splitlines() if len(line) > 140] == []
