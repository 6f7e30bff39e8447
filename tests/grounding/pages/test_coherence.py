"""The parts of a page agree with each other."""

import re

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from grounding.pages.art import Art
from grounding.pages.content import PageContent
from grounding.pages.logos import wordmark_halves
from grounding.pages.photographs import PageArt
from grounding.pages.scenario import compose, sample_scenario
from grounding.pages.shell import everyday_runs, retimed
from grounding.pages.tables import tables
from grounding.pages.work import Work
from synth.assets.stock import stock_photos
from synth.seeds import SPLITS, Rng


def pages(platform, name, layout, count=4):
    for seed in range(count):
        drawn = sample_scenario(Rng(seed), platform, name, "rest", "en")
        yield BeautifulSoup(compose(replace(drawn, layout=layout, sparse=False), to_show=False), "html.parser")


def number(text):
    return float(re.sub(r"[^\d.]", "", text))


def test_a_plot_is_to_scale():
    for seed, values in enumerate(([1, 3, 2], [0.2, 0.1], [78, 12.5], [120000, 5, 40001])):
        svg, step = Art(Rng(seed)).plot("line", values)
        tops = re.findall(r",([\d.]+)", re.search('<polyline points="(.*?)"', svg)[1])
        assert [(100 - float(top)) * step / 25 for top in tops] == pytest.approx(values, abs=step / 100)


def test_a_terminals_figures_differ_and_add_up():
    sessions = [dict(everyday_runs(Rng(seed), "09:30", 12)) for seed in range(20)]
    assert len({runs["uptime"] for runs in sessions}) == 20
    for runs in sessions:
        total, used, free, shared, cache, available = map(int, runs["free -m"].splitlines()[1].split()[1:])
        assert total == used + free + cache and min(used, free, shared) > 0
        assert shared < cache and free < available < free + cache
    assert re.fullmatch(r"v2\.3\.0 in (?!3\.41)\d\.\d\ds", retimed("v2.3.0 in 3.41s", Rng(0)))


def test_goods_at_the_foot_of_a_photograph_are_not_cut_off():
    goods = {photo.name: photo for split in SPLITS for photo in stock_photos(split, "goods_home")}
    assert "50% 100%" in PageArt(Rng(0), 0).show(goods["pexels-7247504.jpg"])


@pytest.mark.slow
def test_a_column_defaults_to_null_only_if_it_may_be_null():
    rows = [row.select("td") for page in pages("web", "database", "structure") for row in page.select("tbody tr")]
    assert {cells[2].text for cells in rows if cells[3].text == "NULL"} == {"YES"}


@pytest.mark.slow
def test_no_fare_is_over_the_budget():
    for layout in ("flights", "hotels"):
        for page in pages("web", "travel", layout):
            slider = page.select_one("[data-synth-effect=budget]")
            budget = int(slider["value"]) / 100 * number(slider.parent.select("span")[-1].text)
            assert max(number(price.text) for price in page.select("[data-synth-field=price]")) <= budget


@pytest.mark.slow
def test_uptime_falls_with_each_incident():
    for page in pages("web", "monitoring", "status"):
        for days in page.select(".days"):
            lost = 100 - number(days.parent.select_one("[data-synth-field=percentage]").text)
            bad = len(days.select("[style]"))
            assert 0.03 * bad <= lost <= 0.26 * bad


@pytest.mark.slow
def test_overlapping_windows_have_no_tooltip():
    assert not any(page.select(".tooltip") for page in pages("desktop", "windows", "cascade", 8))


def test_breakpoints_are_set_in_programs_only():
    texts = [page.get_text(" ") for page in pages("desktop", "code_editor", "testing", 12)]
    lists = [text.partition("Breakpoints")[2] for text in texts]
    endings = set(re.findall(r"\w\.(\w+):\d+", " ".join(lists)))
    assert endings and not endings & {"css", "ini", "sql", "toml", "yml"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_folders_files_differ_and_are_of_known_kinds(language):
    words = PageContent(tables("desktop", "file_manager"), language, "line", Rng(0))
    endings = set(words.lookup("kinds", "ending", "name"))
    for folder in words.listed("folders"):
        names = [entry.name for entry in Work(words).folder(folder.name, 72)]
        assert len(set(names)) == 72
        assert {name.rpartition(".")[2] for name in names} <= endings


def test_initials_are_those_of_the_name_that_follows():
    words = PageContent(tables("web", "forum"), "en", "line", Rng(0))
    promised = words.next_name()
    assert words.me.name != promised
    assert words.person() == promised != words.person()


def test_a_wordmark_is_split_at_its_joint():
    names = ("QueryLoft", "Norix ERP", "Tabulon", "夜蛾监控", "围炉")
    assert [*map(wordmark_halves, names)] == [
        *(("Query", "Loft"), ("Norix", " ERP"), ("Tabulon", ""), ("夜蛾", "监控"), ("围炉", ""))
    ]


def test_a_toast_fits_its_layout_and_offers_undo_only_for_what_was_changed():
    def toasts(name, layout):
        drawn = (replace(sample_scenario(Rng(seed), "web", name, "toast", "en"), layout=layout) for seed in range(6))
        found = (
            re.search('role="status".*?"line">(.*?)<(.*?)dismiss_toast', compose(one, False), re.S) for one in drawn
        )
        return {(text, 'effect="undo"' in buttons) for text, buttons in map(re.Match.groups, found)}

    assert toasts("monitoring", "logs") <= {("Log stream reconnected", False), ("Line copied", False)}
    assert {text for text, undoable in toasts("cms", "posts") if undoable} == {"1 item moved to the trash"}
