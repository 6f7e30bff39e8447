"""A task from another package gets every command, with no change to synth."""

import json
import os

import pytest
from evaluating import write_lines
from extra_task import install
from helpers import command, written_records

import synth
from synth.tasks import all_tasks, get_task
from synth.viewer.catalog import DatasetCatalog
from synth.viewer.playing import Player
from synth.viewer.server import make_app

EASY = "--difficulty", "easy", "--lang", "en"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for folder in install(tmp_path_factory.mktemp("site")):
            patch.syspath_prepend(folder)
            patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        yield
    get_task.cache_clear()
    all_tasks.cache_clear()


def succeed(*arguments):
    result = command(*arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def lamps(installed, tmp_path_factory):
    out = tmp_path_factory.mktemp("lamps") / "data"
    succeed("lamps", "--n", 6, "--lamps", 4, *EASY, "--shard-size", 4, "--workers", 1, "--out", out)
    return out


def test_its_setting_is_a_flag_a_keyword_and_part_of_the_recipe(lamps):
    assert "How many lamps a screen has." in succeed("lamps", "--help")
    assert list(synth.generate("lamps", 6, lamps=4, difficulty="easy", lang="en")) == list(synth.load(lamps).episodes())
    assert "--lamps was 4, is now 5" in command("lamps", "--n", 6, *EASY, "--shard-size", 4, "--out", lamps).stderr
    with pytest.raises(synth.UsageError, match="--lamps 9 is out of range"):
        synth.generate("lamps", lamps=9)
    with pytest.raises(synth.UsageError, match="did you mean 'lamps'"):
        synth.generate("lamps", lamp=2)


def test_its_records_hold_a_history_and_a_final_screen(lamps):
    first, last = next(iter(synth.load(lamps).episodes()))
    assert [json.loads(step.record["history"]) for step in (first, last)] == [[], [first.record["taken"]]]
    assert first.final_image is None
    x, y = last.record["actions"][0]["points"][0]
    assert [image.getpixel((x * 640, y * 400))[0] > 200 for image in (last.image, last.final_image)] == [False, True]


def test_it_is_verified_repaired_and_audited(lamps):
    shard = min(lamps.glob("train/*.tar"))
    whole = shard.read_bytes()
    shard.unlink()
    assert succeed("verify", lamps, "--repair", "--workers", 1).startswith("ok")
    assert shard.read_bytes() == whole
    assert "near-duplicate pictures: 0 of 6" in succeed("audit", lamps, "--workers", 1)


def test_it_is_exported_and_evaluated(lamps, tmp_path):
    succeed("export", lamps, "--format", "swift", "--dialect", "qwen3-vl", "--out", tmp_path / "export")
    rows = [json.loads(line) for line in (tmp_path / "export/train/train-00000.jsonl").read_text().splitlines()]
    system, user, answer = (turn["content"] for turn in rows[0]["messages"])
    assert (len(rows), "row of lamps" in system, "Switch on lamp" in user) == (12, True, True)
    assert synth.score(answer, rows[0]["solution"], "qwen3-vl").correct
    replies = [{"id": record["id"], "model_output": record["response"]} for record in written_records(lamps)]
    replies[0]["model_output"] = replies[1]["model_output"]
    predictions = write_lines(tmp_path / "replies.jsonl", replies)
    assert "11 of 12" in succeed("eval", lamps, "--predictions", predictions, "--out", tmp_path / "eval")


def test_it_has_a_bench(installed, tmp_path):
    succeed("bench", "lamps", "--n", 3, "--lamps", 3, "--workers", 1, "--out", tmp_path / "bench")
    rows = json.loads((tmp_path / "bench/extended/lamps.json").read_text())
    replies = [{"id": row["id"], "model_output": row["response"]} for row in rows[1:]]
    predictions = write_lines(tmp_path / "replies.jsonl", replies)
    assert "2 of 3" in succeed("eval", tmp_path / "bench", "--predictions", predictions, "--out", tmp_path / "eval")


def test_it_shows_in_the_viewer(lamps):
    catalog = DatasetCatalog(str(lamps))
    client = make_app(catalog, Player(catalog)).test_client()
    for path in ("/", "/sample/train/1", "/play/train/1"):
        assert "Switch on lamp" in client.get(path).text


def test_other_loaders_read_its_rows(lamps):
    import datasets

    rows = datasets.load_dataset(str(lamps))["train"]
    assert [bool(row["final"]) for row in rows] == [False, True] * 6
