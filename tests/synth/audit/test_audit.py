"""Repeats, leaks, grounding, and the command."""

import io
import json
import shutil

import numpy as np
import pytest
from helpers import DATA, Dots, command
from msgspec.structs import astuple
from PIL import Image
from planted import Page, Planted, Toy, audited, one_click, write

from captcha_rules.registry import all_rules
from captcha_rules.source import PuzzleSource
from captcha_rules.suite import sample_of
from synth.audit.pictures import DETAIL, Reduced, same_picture
from synth.audit.repeats import allowed_overlap, allowed_pairs, allowed_repeats
from synth.audit.run import audit_dataset
from synth.audit.table import as_text
from synth.core.errors import UsageError
from synth.dataset.damage import DamagedShardError
from synth.dataset.folder import DatasetFolder
from synth.dataset.sample import Sample
from synth.labels.regions import Box
from synth.seeds import Pool, Rng, recording_pools

BOTH = ("train", "test")


def checks(report):
    return {finding.check for finding in report.findings}


def with_latent(**fields):
    def make(toy):
        one_click(toy)
        toy.latent |= {name: field(toy) if callable(field) else field for name, field in fields.items()}

    return make


def among(count):
    return lambda toy: str(toy.rng.randrange(count))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (with_latent(), set()),
        (with_latent(identity=among(60)), {"repeats", "overlap"}),
        (with_latent(identity=among(60), space=60), set()),
        (with_latent(identity=among(6), space=60), {"repeats"}),
        (with_latent(identity=lambda toy: toy.rng.key if toy.index % 2 else "favourite", space=60), {"repeats"}),
        (with_latent(identity=lambda toy: str(toy.index)), {"overlap"}),
        (with_latent(identity=lambda toy: str(toy.index), space=500), {"overlap"}),
        (with_latent(pools=lambda toy: [f"photo:{toy.rng.split}", f"{toy.rng.split}:same"]), set()),
        (with_latent(pools=lambda toy: [f"photo:{toy.rng.split * (toy.index > 0)}"], space=2), {"pool"}),
    ],
)
def test_repeats_and_leaks(make, expected, tmp_path):
    assert checks(audited(tmp_path, make, n=60, splits=BOTH)) == expected


def test_under_one_percent_may_repeat_in_1500_and_more_in_a_larger_set():
    assert allowed_repeats(1500, None) == 14
    assert allowed_repeats(10_000, None) / 10_000 == pytest.approx(0.06, abs=0.005)
    assert allowed_repeats(100_000, None) / 100_000 == pytest.approx(0.45, abs=0.005)
    assert allowed_repeats(1500, 490, narrowing=1 / 9) > allowed_repeats(1500, 490)


@pytest.mark.parametrize("skew", [0, 0.5, 1])
@pytest.mark.parametrize("puzzles", [10, 300, 5000])
def test_an_honest_space_is_not_exceeded(skew, puzzles):
    weights = np.arange(1, 2001) ** -float(skew)
    weights /= weights.sum()
    space, luck = 1 / (weights**2).sum(), np.random.default_rng(0)
    for _ in range(20):
        first, second = luck.choice(len(weights), (2, puzzles), p=weights)
        assert puzzles - len(set(first)) <= allowed_repeats(puzzles, space)
        counts = np.bincount(first)
        assert (counts * (counts - 1)).sum() <= allowed_pairs(puzzles, space)
        assert len(set(first) & set(second)) <= allowed_overlap(puzzles, puzzles, space)


def test_pools_record_what_they_hand_out_without_changing_it():
    pool, other = Pool(range(50), name="n"), Pool(range(60))
    with recording_pools() as used:
        picked = [pool.pick(Rng(1)), *pool.sample(Rng(2), 3)]
        other.use(picked[0])
    pool.pick(Rng(3))
    assert picked == [Rng(1).choice(pool.share("train")), *Rng(2).sample(pool.share("train"), 3)]
    assert sorted(tag.partition(":")[0] for tag in used) == sorted([other.name, *["n"] * len(set(picked))])


@pytest.mark.slow
def test_a_photo_in_two_splits_is_found(tmp_path):
    """A folder of one photo gives it to `train`, and a larger one that holds it too may give it to `test`."""
    many, one = tmp_path / "many", tmp_path / "one"
    many.mkdir()
    one.mkdir()
    for index in range(3):
        Image.new("RGB", (400, 300), (90 + 40 * index, 150, 160)).save(many / f"{index}.png")
    for index, path in enumerate(sorted(many.iterdir())):
        shutil.copy(path, one / "photo.png")
        for split, photos in (("train", one), ("test", many)):
            write(tmp_path / str(index), 2, PuzzleSource.of("slider_jigsaw", split=split, photos=photos))
    findings = [f for index in range(3) for f in audit_dataset(DatasetFolder(tmp_path / str(index))).findings]
    assert [(finding.check, finding.subject) for finding in findings] == [("pool", "photo"), ("pool", "copies")]


class Copy(Toy):
    """The first puzzle of a split has the picture of the first in `train`, a little brighter for each `index`."""

    def picture(self):
        if self.index > 1:
            return super().picture()
        original = Toy(Rng("original"), 0)
        one_click(original)
        self.latent["panel"] = original.panel
        return original.picture().point(lambda level: level + self.index)

    def samples(self, identifier):
        self.picture()
        return super().samples(identifier)


@pytest.mark.slow
def test_copies_and_near_copies_of_a_picture_are_found(tmp_path):
    report = audited(tmp_path, one_click, n=10, splits=BOTH, kind=Copy)
    assert checks(report) == {"pictures"}
    assert (report.pictures.duplicates, report.pictures.between_splits) == (3, 2)


@pytest.mark.slow
def test_different_puzzles_on_one_page_are_no_duplicates(tmp_path):
    def make(toy):
        toy.page[:], toy.panel, toy.rng = 240, Box(20, 20, 120, 120), Rng("same")
        one_click(toy)
        toy.option(10 + 4 * toy.index, 10, 2, color=[1, 1, 1], does="inert")

    assert audited(tmp_path, make, n=8).pictures.duplicates == 0


@pytest.mark.slow
def test_a_real_screen_is_itself_when_compressed_again_but_not_with_one_mark_changed():
    sample = sample_of(all_rules()["distorted_text"], platform="web")
    panel = Box(*json.loads(sample.record["latent"])["panel"])

    def detail(image, quality):
        image.save(data := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
        return Reduced(Sample(sample.record, data.getvalue(), "jpg"), panel, 4 * DETAIL).detail()

    marked, (x, y) = sample.image.copy(), map(int, panel.centre)
    marked.paste(sample.image.crop((x, y, x + 3, y + 8)).point(lambda level: (level + 128) % 256), (x, y))
    assert same_picture(detail(sample.image, 90), detail(sample.image, 80))
    assert not same_picture(detail(sample.image, 90), detail(marked, 90))


def fair(page):
    pass


def top_left(page):
    page.queries[0]["at"] = (20, 20)


def telltale(page):
    for query in page.queries:
        query["words"] += " please" * query["refusal"]


def by_page(page):
    """Each page has words of its own and only one kind of sample, which tells nothing about another page."""
    for query in page.queries:
        query |= {"refusal": page.index % 3 == 0, "words": f"Click {page.name}"}


def shared_page(page):
    page.name = page.name if page.index else "home"


def same_screen(page):
    page.page[:] = page.page if page.index > 1 else 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (fair, set()),
        (by_page, set()),
        (top_left, {"positions"}),
        (telltale, {"refusals"}),
        (shared_page, {"pages"}),
        (same_screen, {"pictures"}),
    ],
)
def test_grounding(make, expected, tmp_path):
    report = audited(tmp_path, make, n=70, splits=BOTH, kind=Page)
    assert checks(report) == expected
    assert (report.pictures.screens, report.grounding.commonest_pattern_share) == (140, 0.75)
    assert sum(map(sum, report.grounding.grid)) == pytest.approx(1)
    assert (report.grounding.distinct_instructions_share == 0.5) == (make is by_page)
    assert f"AUC {report.grounding.refusal_auc:.2f}" in as_text(report)


def test_a_handful_of_refusals_is_not_judged(tmp_path):
    report = audited(tmp_path, telltale, n=12, kind=Page)
    assert (report.findings, report.grounding.refusal_auc) == ([], None)
    assert "not checked" in report.notes[0]


def test_a_dataset_of_the_first_format_is_audited():
    report = audit_dataset(DatasetFolder(DATA / "format-1-more/episodes"))
    assert report.findings == []
    assert {row.type for row in report.baselines} & {row.type for row in report.repeats}


def test_what_cannot_be_checked_is_named(tmp_path):
    write(tmp_path, 5, Dots())
    assert [note.split(",")[0] for note in audit_dataset(DatasetFolder(tmp_path)).notes] == [
        "5 puzzles record no chance",
        "5 puzzles record no identity",
        "5 puzzles record no options",
    ]


def test_unsound_datasets_get_one_line(tmp_path):
    with pytest.raises(UsageError, match="not a synth dataset"):
        audit_dataset(DatasetFolder(tmp_path / "missing"))
    write(tmp_path, 5, Planted(one_click))
    (shard,) = tmp_path.glob("train/*.tar")
    whole = shard.read_bytes()
    for damaged in (whole[:-600], whole.replace(b"\xff\xd8\xff", b"bad"), whole.replace(b'"latent"', b'"patent"')):
        shard.write_bytes(damaged)
        with pytest.raises(DamagedShardError, match=rf"^train/{shard.name} is damaged.*$"):
            audit_dataset(DatasetFolder(tmp_path))
    manifest = tmp_path / ".synth/manifest.json"
    fields = json.loads(manifest.read_text())
    fields["splits"]["train"]["complete"] = False
    manifest.write_text(json.dumps(fields))
    with pytest.raises(UsageError, match="unfinished"):
        audit_dataset(DatasetFolder(tmp_path))


@pytest.mark.slow
def test_the_command(tmp_path):
    report = audited(tmp_path / "bad", lambda toy: one_click(toy, biased=True), n=100)
    result = command("audit", tmp_path / "bad", "--json", "--workers", 2)
    printed = json.loads(result.stdout)
    assert result.returncode == 1
    assert [row["rate"] for row in printed["baselines"]] == [row.rate for row in report.baselines]
    assert printed["splits"]["train"]["rejection_rates"] == {"toy": {"odd": 1 / 3}}
    write(tmp_path / "good", 10, Planted(one_click))
    result = command("audit", tmp_path / "good")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "ok, no findings")
    assert "odd 33.3%" in result.stdout


@pytest.mark.slow
def test_real_episodes_are_audited_as_their_puzzles_are(tmp_path):
    def reports(**manner):
        write(
            tmp_path / str(len(manner)),
            8,
            PuzzleSource.of("hanzi_order,category_grid,distorted_text,slider_jigsaw", **manner),
        )
        return audit_dataset(DatasetFolder(tmp_path / str(len(manner))))

    plain, stepped, clumsy = reports(), reports(steps=True), reports(steps=True, mistakes=0.4)
    assert plain.repeats == stepped.repeats == clumsy.repeats
    assert (clumsy.pictures.screens, clumsy.findings) == (8, [])
    untied = [
        [row[:2] + row[3:] for row in map(astuple, r.baselines) if row[2] == "last_drawn"] for r in (plain, stepped)
    ]
    assert untied[0] == untied[1] != []
