"""The parts of a page agree with each other."""

import re
from datetime import datetime
from itertools import combinations
from statistics import correlation, fmean

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from grounding.pages.art import Art
from grounding.pages.content import PageContent
from grounding.pages.logos import wordmark_halves
from grounding.pages.metrics import SHAPES, sample_readings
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
    sessions = [dict(everyday_runs(Rng(seed), datetime(2026, 5, 12, 9, 30), 12)) for seed in range(20)]
    assert len({runs["uptime"] for runs in sessions}) == 20
    for runs in sessions:
        total, used, free, shared, cache, available = map(int, runs["free -m"].splitlines()[1].split()[1:])
        assert total == used + free + cache and min(used, free, shared) > 0
        assert shared < cache and free < available < free + cache
    assert re.fullmatch(r"v2\.3\.0 in (?!3\.41)\d\.\d\ds", retimed("v2.3.0 in 3.41s", Rng(0)))


def test_ping_sums_up_its_replies_and_a_file_has_one_size():
    for seed in range(20):
        runs = {line.split()[0]: text for line, text in everyday_runs(Rng(seed), datetime(2026, 5, 12, 9, 30), 12)}
        times = [*map(float, re.findall(r"time=([\d.]+)", runs["ping"]))]
        summary = re.search(r"statistics ---\n.*\nrtt min/avg/max/mdev = (\S+) ms$", runs["ping"])[1].split("/")
        assert [*map(float, summary[:3])] == pytest.approx([min(times), fmean(times), max(times)], abs=0.001)
        served = set(re.findall(r'GET (\S+) HTTP/1.1" 200 (\d+)', runs["tail"]))
        assert len(served) == len(dict(served)) and dict(served).get("/healthz", "15") == "15"


def test_metrics_do_not_move_together():
    series = [sample_readings(shape, Rng(shape, seed)) for shape in SHAPES for seed in range(2)]
    assert all(0 < value < 100 for values in series for value in values)
    assert fmean(abs(correlation(*pair)) for pair in combinations(series, 2)) < 0.35


@pytest.mark.parametrize("name", ["mail", "settings", "news"])
def test_an_account_menu_ends_with_signing_out(name):
    words = PageContent(tables("web", name), "en", "line", Rng(0))
    for menu in (words.menu(4) for _ in range(20)):
        assert menu[-1] == "sign_out" and len(set(menu)) == 4


@pytest.mark.parametrize("split", SPLITS)
def test_a_basket_can_be_filled_from_one_department(split):
    words = PageContent(tables("web", "checkout"), "en", "line", Rng(0, split=split))
    goods = words.goods(5, words.department(2))
    assert len(goods) >= 2 and len({product.department for product in goods}) == 1


def field(page, label):
    return page.find(id=page.find("label", string=label)["for"])


@pytest.mark.slow
def test_an_inspector_shows_the_selected_shape():
    inspected = [page for page in pages("web", "diagram", "process") if page.find("label", string="X")]
    assert inspected
    for page in inspected:
        place = "left:{}px;top:{}px;width:{}px;height:{}px"
        values = (field(page, label)["value"] for label in ("X", "Y", "Width", "Height"))
        assert place.format(*values) in page.select_one(".node.chosen")["style"].replace(".0px", "px")


@pytest.mark.slow
def test_a_dashboards_axis_covers_its_period_and_its_table_is_ranked():
    for page in pages("web", "dashboard", "single"):
        assert len(page.select(".along > span")) == number(page.select_one("[data-synth-effect=period]").text)
        counts = [number(row.select("td")[1].text) for row in page.select("tbody tr")]
        assert counts == sorted(counts, reverse=True)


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
