"""Composed rows and photographs are many, fit their page, and belong to one split."""

import itertools
import re
from collections import namedtuple

import pytest

from grounding.pages.composing import filled, varied
from grounding.pages.content import PageContent
from grounding.pages.inventory import inventory
from grounding.pages.photographs import PageArt
from grounding.pages.scenario import archetypes, compose, sample_scenario
from grounding.pages.tables import first_text, own_content, tables
from synth.assets.stock import StockPhoto, stock_photos, subjects
from synth.assets.words import Name
from synth.core.errors import UsageError
from synth.seeds import SPLITS, Rng

Trip = namedtuple("Trip", "place")
PLACES = [Trip(Name(f"the {name}", f"{name}地")) for name in "abcdef"]
PATTERNS = [Name(f"{{Place}} {number}", f"去{{place}}{number}") for number in range(6)]


def content(platform, name, split, seed=0):
    return PageContent(tables(platform, name), "en", "line", Rng(seed, split=split))


def test_a_pattern_is_filled_in_each_language():
    assert next(filled(PATTERNS, PLACES)).row == Name("The a 0", "去a地0")
    with pytest.raises(UsageError, match="did you mean 'place'"):
        list(filled([Name("{plaec}", "")], PLACES))


def test_a_list_repeats_no_pattern_and_no_word_while_there_are_others():
    for seed in range(20):
        _, places, numbers = zip(
            *(row.en.split() for row in varied([*filled(PATTERNS, PLACES)], 5, Rng(seed))), strict=True
        )
        assert len(set(places)) == len(set(numbers)) == 5
    assert len(set(varied([*filled(PATTERNS, PLACES)], 30, Rng(0)))) == 30


@pytest.mark.slow
def test_composed_tables_are_whole_and_no_row_is_in_two_splits():
    for platform, names in archetypes().items():
        for name in names:
            found = tables(platform, name)
            for table in found.patterns if name == names[0] else own_content(platform, name).composed:
                rows = [made.row for split in SPLITS for made in found.share(table, split)]
                assert len({*map(first_text, rows)}) == len(rows) > 2 * len(found.rows[table]), (name, table)
                assert "{" not in str(rows), (name, table)
                pictures = {row.picture.en for row in rows if hasattr(row, "picture")}
                assert pictures <= {*subjects(), "hills", ""}, (name, table)


def test_every_subject_has_its_own_photographs_in_every_split():
    shares = [{photo.name for photo in stock_photos(split, *subjects())} for split in SPLITS]
    assert sum(map(len, shares)) == len(set().union(*shares)) >= 350
    assert all(stock_photos(split, subject) for split, subject in itertools.product(SPLITS, subjects()))


def test_goods_follow_their_photographs_into_a_split():
    sold = {split: {item.photo for item in content("web", "shop", split).goods(999)} for split in SPLITS}
    goods = [subject for subject in subjects() if subject.startswith("goods_")]
    assert sold == {split: set(stock_photos(split, *goods)) for split in SPLITS}


def test_a_page_that_has_shown_all_of_a_subject_turns_to_others(monkeypatch):
    monkeypatch.setattr(StockPhoto, "jpeg", lambda photo, side: photo.name.encode())
    art, count = PageArt(Rng(1), 1), len(stock_photos("train", "concert"))
    assert len({re.search("base64,(.*)", art.photo("concert"))[1] for _ in range(count + 3)}) == count + 3


@pytest.mark.slow
def test_a_page_that_is_only_read_has_the_same_words():
    scenario = sample_scenario(Rng(3), "web", "social", "rest", "en")
    shown, read = (compose(scenario, to_show).partition("<body>")[2] for to_show in (True, False))
    assert "base64,/9j/" in shown and "base64,/9j/" not in read
    assert inventory(shown) == inventory(read)


def test_ages_rise_by_uneven_steps():
    lists = {tuple(content("mobile", "feed", "train", seed).ages(12)) for seed in range(20)}
    assert len(lists) == 20
    for ages in lists:
        minutes = [int(age[:-1]) * {"m": 1, "h": 60, "d": 1440}[age[-1]] for age in ages]
        assert minutes == sorted(minutes)
