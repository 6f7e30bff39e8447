"""What users rely on: stored formats keep opening, and public names stay.

The files in data/format-1 and data/format-1-more are never made again, since users' files do not change either.
A line of data/promises.txt is never removed; add a line to promise something new.
"""

import inspect
import json
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
import typer.main
from evaluating import evaluate, read_lines, synth_command
from helpers import written_records

import synth
from synth.api import Puzzles
from synth.cli import app
from synth.dataset.manifest import Manifest
from synth.dataset.reader import Samples, Transition
from synth.dataset.sample import Sample
from synth.evaluate.sets import open_set
from synth.labels.key import AnswerKey
from synth.labels.record import Record
from synth.train import rewards

DATA = Path(__file__).parent / "data"
MORE = DATA / "format-1-more"
DATASETS = [(DATA / "format-1", "train", 5), (MORE / "grounding", "test", 4), (MORE / "episodes", "train", 3)]


def parameters(name, function):
    yield name
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is not parameter.VAR_KEYWORD:
            where = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {place}"
            yield f"{name} takes {parameter.name} by name"
            yield f"{name} takes {parameter.name} {where}"
            if parameter.default is not parameter.empty:
                yield f"{name} takes {parameter.name} = {parameter.default!r}"


def stored(name, kind):
    """Each key of a stored structure, at any depth, with its JSON type."""
    for part, schema in msgspec.json.schema_components([kind])[1].items():
        for key, value in schema.get("properties", {}).items():
            yield f"{name}: {part}.{key}"
            if name == "record" and "type" in value:
                yield f"{name}: {part}.{key} is {value['type']}"


def surface():
    lines = {*stored("record", Record), *stored("key", AnswerKey), *stored("manifest", Manifest)}
    for name in synth.__all__:
        thing = getattr(synth, name)
        lines.update(parameters(f"synth.{name}", thing) if inspect.isfunction(thing) else [f"synth.{name}"])
    for name in ("compute_score", "compute_scores", "completion_rewards"):  # Exported reward files call these.
        lines.update(parameters(f"synth.train.rewards.{name}", getattr(rewards, name)))
    for kind in (synth.Verdict, synth.Reward, synth.Shaping, synth.Emphasis, Sample, Transition):
        lines.update(f"{kind.__name__}.{field}" for field in kind.__annotations__)
    for kind in (Sample, Samples, Puzzles):
        names = ("image", "set_epoch", "episodes", "transitions", "__len__", "__getitem__", "__iter__")
        lines.update(f"{kind.__name__}.{name}" for name in names if any(name in vars(base) for base in ours(kind)))
    for name, command in typer.main.get_command(app).commands.items():
        lines.add(f"synth {name}")
        for option in command.params:
            flags = [flag for flag in (*option.opts, *option.secondary_opts) if flag.startswith("-")]
            lines.update(f"synth {name} {flag}" for flag in flags)
    return lines


def ours(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("synth.")]


def broken():
    return sorted(set((DATA / "promises.txt").read_text().splitlines()) - surface())


def test_all_that_was_public_is_still_there():
    assert broken() == []


def test_a_removal_is_noticed_and_an_addition_is_not(monkeypatch):
    monkeypatch.setattr(synth, "__all__", [*synth.__all__, "api"])
    assert broken() == []
    monkeypatch.setattr(synth, "load", lambda path, split="test", *, shuffle=False, new=None: None)
    monkeypatch.setattr(
        app, "registered_commands", [one for one in app.registered_commands if one.callback.__name__ != "audit"]
    )
    lost = broken()
    assert {"synth.load takes seed by name", "synth.load takes split = 'train'", "synth audit --json"} <= set(lost)
    assert "synth.load takes shuffle by name" not in lost


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "split", "count"), DATASETS, ids=["puzzles", "grounding", "episodes"])
def test_every_reader_opens_a_dataset_of_version_1(folder, split, count, tmp_path):
    records = written_records(folder, split)
    assert len(records) == count
    assert [sample.record for sample in synth.load(folder, split)] == records
    assert [step.record for episode in synth.load(folder, split).episodes() for step in episode] == records
    assert synth_command("verify", folder, "--workers", 1) == 0
    assert synth_command("audit", folder, "--workers", 1) == 0
    assert synth_command("export", folder, "--format", "swift", "--workers", 1, "--out", tmp_path / "export") == 0
    assert len(read_lines(tmp_path / f"export/{split}/{split}-00000.jsonl")) == count
    metrics = evaluate(folder, [record["response"] for record in records], tmp_path / "eval")
    assert metrics["overall"]["correct"] == count


def test_keys_of_version_1_give_the_verdicts_that_they_gave():
    rows = read_lines(MORE / "keys.jsonl")
    assert len(rows) == 14
    for row in rows:
        assert {reply: synth.score(reply, row["answer_key"]).reason for reply in row["reasons"]} == row["reasons"]


@pytest.mark.parametrize("task", ["captcha", "grounding"])
def test_a_bench_of_version_1_scores_as_it_did(task, tmp_path):
    bench, replies = MORE / f"bench-{task}", json.loads((MORE / "bench-replies.json").read_text())[task]
    assert [item.picture()[8:12] for item in open_set(str(bench)).items] == [b"WEBP"] * len(replies)
    assert evaluate(bench, replies, tmp_path / "right")["overall"]["correct"] == len(replies)
    assert evaluate(bench, replies[1:] + replies[:1], tmp_path / "wrong")["overall"]["correct"] == 0


def test_a_newer_dataset_is_refused_by_every_command(tmp_path, capsys):
    folder = shutil.copytree(DATA / "format-1", tmp_path / "newer")
    # A later manifest may have any other shape.
    (folder / ".synth/manifest.json").write_text('{"format_version": 2, "splits": []}')
    (tmp_path / "replies").touch()
    for arguments in (
        ("verify", folder),
        ("audit", folder),
        ("view", folder),
        ("export", folder, "--format", "swift", "--out", tmp_path / "export"),
        ("eval", folder, "--predictions", tmp_path / "replies", "--out", tmp_path / "eval"),
        ("captcha", "--types", "one_click", "--n", 1, "--overwrite", "--out", folder),
    ):
        assert synth_command(*arguments) == 2
        said = capsys.readouterr().err.splitlines()[-1]
        assert said == f"error: {folder} has format version 2, newer than this synth reads; upgrade synth"
    assert written_records(folder) == written_records(DATA / "format-1")


def test_a_newer_key_is_refused():
    key = json.loads(read_lines(MORE / "keys.jsonl")[0]["answer_key"])
    with pytest.raises(synth.UsageError, match="version 2 needs a newer synth"):
        synth.score("", json.dumps(key | {"version": 2}))


def test_the_command_starts_light_and_the_api_is_there_when_asked_for():
    program = """
import sys, synth.cli
assert not {"msgspec", "numpy", "PIL", "synth.labels"} & {*sys.modules}
assert {*synth.__all__} <= {*dir(synth)} and synth.labels.dialects and not hasattr(synth, "nothing")
from synth import *
assert score is synth.labels.scoring.score
"""
    subprocess.run([sys.executable, "-c", program], check=True)
