"""What a pool keeps back for one split reaches no other split's screens, and whatever is used is listed."""

import itertools
import json
import re
import sys
from collections import defaultdict
from html import unescape

import msgspec
import pytest
from planted import Planted, one_click, write

from captcha_rules.draw.canvas import Canvas
from captcha_rules.pipeline import solved_puzzle
from captcha_rules.registry import all_rules
from captcha_rules.reject import Reject
from captcha_rules.rules.text.commonsense_question import quiz
from captcha_rules.rules.text.commonsense_question.facts import Fact
from captcha_rules.source import PuzzleSource
from grounding.pages.scenario import archetypes, compose, sample_scenario, sample_state
from grounding.pages.tables import first_text, tables
from synth.assets.words import Name
from synth.audit.run import audit_dataset
from synth.dataset.folder import DatasetFolder
from synth.seeds import BORROWED, SPLITS, Pool, Rng, recording_pools, tag


def puzzle_pools():
    """Every pool that a module of the puzzle generator holds, so that a new one is checked too."""
    all_rules()
    modules = [module for name, module in sys.modules.items() if name.startswith("captcha_rules")]
    values = [value for module in modules for value in vars(module).values()]
    values += [inner for value in values if isinstance(value, dict) for inner in value.values()]
    return {value for value in values if isinstance(value, Pool)}


def tag_of(pool, item):
    return tag(pool.name, pool._key(item))


def phrases(item):
    """The ways of writing an item that are too long to turn up by chance."""
    if isinstance(item, Fact):
        return []
    if isinstance(item, Name):
        texts = list(item)
    elif isinstance(item, msgspec.Struct):
        texts = [text for field in msgspec.structs.astuple(item) if isinstance(field, Name) for text in field]
    else:
        texts = [item] if isinstance(item, str) else [" ".join(item), "".join(item)]
    return [text for text in texts if text.count(" ") >= 2 or len(re.findall("[一-鿿]", text)) >= 6]


def test_an_item_of_several_pools_is_in_one_split():
    splits = defaultdict(set)
    for pool, split in itertools.product(puzzle_pools(), SPLITS):
        for item in pool.share(split):
            splits[str(item).lower()].add(split)
    assert len(splits) > 1500
    assert [item for item, found in splits.items() if len(found) > 1] == []


def test_a_pool_lends_only_what_is_trains():
    pool = Pool(range(50), name="n")
    train, validation, test = (pool.share(split)[0] for split in SPLITS)
    with recording_pools() as used:
        pool.use_or_borrow(train, "test")
        pool.use_or_borrow(test, "test")
    assert used == {BORROWED + tag("n", str(train)), tag("n", str(test))}
    for item, split in ((validation, "test"), (test, "train")):
        with pytest.raises(ValueError, match="kept for another split"):
            pool.use_or_borrow(item, split)


def facts_behind(puzzle):
    """Each fact that a question or its reasoning needs, with its pool; first the one that is asked for."""
    if puzzle.signs:
        return [(quiz._COUNTS, item) for item in puzzle.items]
    subjects = sorted(puzzle.items, key=lambda item: not puzzle.fits(item)) if puzzle.backwards else [puzzle.topic]
    return [(quiz._POOLS[name], fact) for subject in subjects for name, fact in quiz.trail(puzzle.table, subject)]


@pytest.mark.parametrize("split", SPLITS)
def test_questions_use_no_fact_of_another_split_and_list_all_that_they_use(split):
    source, tables_asked = PuzzleSource.of("commonsense_question", split=split), set()
    for order in map(source.order, range(400)):
        try:
            with recording_pools() as used:
                puzzle, _ = solved_puzzle(order, order.rng)
        except Reject:
            continue
        facts = facts_behind(puzzle)
        assert any(fact in pool.share(split) for pool, fact in (facts if puzzle.signs else facts[:1]))
        for pool, fact in facts:
            own = fact in pool.share(split)
            assert own or fact in pool.share("train")
            assert ("" if own else BORROWED) + tag_of(pool, fact) in used
        tables_asked.add(puzzle.table)
    assert tables_asked >= {*quiz.CHAINS, *quiz.TABLES}


@pytest.mark.slow
@pytest.mark.parametrize("split", SPLITS)
def test_whatever_a_screen_shows_of_a_pool_is_its_splits_and_is_listed(split, monkeypatch):
    items = [(pool, owner, item) for pool in puzzle_pools() for owner in SPLITS for item in pool.share(owner)]
    watched = [(text, owner, tag_of(pool, item)) for pool, owner, item in items for text in phrases(item)]
    owners = {tag_of(pool, item): owner for pool, owner, item in items}
    drawn, draw, pools_seen = [], Canvas.text, set()
    monkeypatch.setattr(Canvas, "text", lambda self, text, *a, **k: drawn.append(text) or draw(self, text, *a, **k))
    source = PuzzleSource.of("all,text:3,phrase_order:4", split=split, platform="web", difficulty="easy")
    for index in range(sum(source.mix.weights.values())):
        drawn.clear()
        unit = source.unit(index)
        record = unit.samples[0].record
        listed = json.loads(record["latent"])["pools"]
        for name in listed:
            if name.startswith("sum:"):  # Sums are too many to list, and have a test of their own.
                continue
            assert owners[name.removeprefix(BORROWED)] == ("train" if name.startswith(BORROWED) else split)
        labels = [element["label"] for element in record["elements"]]
        # What a rejected attempt drew is in no record.
        shown = " ".join([record["instruction"], record["reasoning"], *labels, *([] if unit.rejections else drawn)])
        there = [(text, name) for text, _, name in watched if text in shown]
        found = [(text, name) for text, name in there if re.search(rf"{re.escape(text)}(?![a-z])", shown)]
        for text, name in found:
            within_longer = any(text in other and text != other for other, _ in found)
            assert name in listed or BORROWED + name in listed or within_longer, (record["type"], text)
            pools_seen.add(name.partition(":")[0])
    assert pools_seen >= {"headline", "saying", "sentence"}


@pytest.mark.parametrize(("test", "found"), [(BORROWED, False), ("", True)])
def test_the_audit_counts_a_borrowed_item_as_trains(tmp_path, test, found):
    for split, prefix in (("validation", BORROWED), ("test", test)):

        def make(toy, prefix=prefix):
            one_click(toy)
            toy.latent["pools"] = [f"{prefix}count:1"]

        write(tmp_path, 4, Planted(make, split))
    assert [finding.subject for finding in audit_dataset(DatasetFolder(tmp_path)).findings] == ["count"] * found


def texts(rows):
    return [rows] if isinstance(rows, str) else [text for part in rows for text in texts(part)]


def held_back_rows():
    """The names and sentences that the pages' tables keep back. A word or two of the interface's own is no content."""
    found = {}
    for platform, names in archetypes().items():
        for kept in (tables(platform, name) for name in names):
            for pool, split in itertools.product(kept.pools.values(), SPLITS):
                for row in pool.share(split):
                    assert found.setdefault(first_text(row), split) == split
    return {text: split for text, split in found.items() if " " in text and text not in ("Car rental", "Release notes")}


def test_no_table_that_all_splits_share_repeats_a_row_that_is_kept_back():
    kept_back = {text for text, split in held_back_rows().items() if split != "train"}
    every = [tables(platform, name) for platform, names in archetypes().items() for name in names]
    shared = [rows for one in every for name, rows in one.rows.items() if name not in one.pools]
    assert set(texts(shared)) & kept_back == set()


@pytest.mark.slow
def test_no_training_page_shows_a_row_that_is_kept_back():
    owners, seen = held_back_rows(), set()
    for kept in (tables(platform, name) for platform, names in archetypes().items() for name in names):
        for table, split in itertools.product(kept.patterns.keys() - {"brands", "other_tabs"}, SPLITS):
            for made in (made for made in kept.share(table, split) if made.parts):
                assert owners.setdefault(first_text(made.row), split) == split, first_text(made.row)
    for platform, names in archetypes().items():
        for name, number in itertools.product(names, range(2)):
            rng = Rng("pools", name, number)
            scenario = sample_scenario(rng, platform, name, sample_state(rng, platform, name), "en")
            page = compose(scenario, to_show=False)
            seen |= {unescape(text).strip() for text in re.findall(">([^<]+)<", page)} & owners.keys()
    assert len(seen) > 100
    assert [text for text in seen if owners[text] != "train"] == []
