"""A navigation bench, scored by step and played live by a scripted model behind a server of our own."""

import json
import shutil
from collections import Counter

import pytest
from chat_server import ChatHandler, serving
from evaluating import MARKUP, evaluate, metrics_of, read_lines, synth_command

import synth
from navigation.source import NavigationSource
from synth.dataset.sample import Sample
from synth.dataset.verify import sample_fault
from synth.labels.history import read_history

pytestmark = pytest.mark.slow

SETTINGS = ("--apps", "settings,chat", "--forms", "single", "--difficulty", "easy", "--twists", "none")


class Handler(ChatHandler):
    def do_POST(self):
        messages = self.read_body()["messages"]
        task = next(
            n for n, steps in enumerate(self.server.episodes) if steps[0]["instruction"] in messages[0]["content"]
        )
        step = sum(message["role"] == "assistant" for message in messages)
        self.server.asked.append(((task, step), messages))
        message = self.server.reply(task, step)
        data = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]})
        self.answer(200 if message else 400, data)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    out = tmp_path_factory.mktemp("agents") / "bench"
    assert (
        synth_command("bench", "navigation", "--n", 2, *SETTINGS, "--image-format", "png", "--workers", 1, "--out", out)
        == 0
    )
    return out


@pytest.fixture(scope="module")
def server(bench):
    """Its model takes the expert's steps in task 0. In task 1 it takes one, babbles, and gives up."""
    with serving(Handler) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "*")
        server.episodes = [[step.record for step in steps] for steps in synth.load(bench, "test").episodes()]
        server.asked, server.failing = [], set()

        def reply(task, step):
            if (task, step) in server.failing:
                return None
            if task == 1 and step:
                return {"content": MARKUP if step == 1 else "<action>Finished(content='Done.')</action>"}
            return {"content": server.episodes[task][step]["response"], "reasoning_content": f"My step {step}."}

        server.reply = reply
        yield server


def ask(server, test_set, out, *flags):
    server.asked.clear()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    return synth_command("eval", test_set, "--base-url", url, "--model", "m", "--retries", 0, "--out", out, *flags)


@pytest.fixture(scope="module")
def live(bench, server):
    """A run that fails at one request, and is resumed."""
    out = bench.with_name("live")
    server.failing = {(0, 1)}
    assert ask(server, bench, out, "--live", "--no-rollouts") == 1
    stopped, before, server.failing = metrics_of(out), dict(server.asked), set()
    assert (stopped["complete"], stopped["request_failed"], stopped["overall"]["tasks"]) == (False, 1, 1)
    assert ask(server, bench, out, "--live") == 0
    assert [place for place, _ in server.asked] == [(0, step) for step in range(1, len(server.episodes[0]))]
    assert dict(server.asked)[0, 1] == before[0, 1]
    server.live_chats = before | dict(server.asked)
    return out


def test_the_metrics_and_the_report(live, server):
    metrics, (won, lost) = metrics_of(live), read_lines(live / "scored.jsonl")
    assert (metrics["overall"]["success"], metrics["overall"]["steps_over_expert"]) == (0.5, 1)
    assert {"app", "capability", "form", "twist"} <= metrics["by"].keys()
    assert (won["reason"], won["progress"], won["first_wrong_step"]) == ("completed", 1, None)
    assert (lost["verdicts"], lost["first_wrong_step"]) == (["correct", "unreadable", "incorrect"], 3)
    report = (live / "report.html").read_text("utf-8")
    assert 'id="task-1"' in report and 'id="task-0"' not in report and "<script" not in report


def test_rollouts_are_a_dataset_from_which_the_good_ones_can_be_kept(live, tmp_path, call):
    rollouts = live / "rollouts"
    assert call("verify", rollouts, "--workers", 1)[0] == 0
    won, lost = sorted(synth.load(rollouts, "test").episodes(), key=lambda steps: steps[0].record["id"])
    assert [step.record["reasoning"] for step in won] == [f"My step {n}." for n in range(len(won))]
    assert (won[-1].record["reward"], lost[-1].record["reward"]) == (1, 0)
    assert [json.loads(step.record["latent"])["label"] for step in lost] == ["agent", "expert", "expert"]
    assert all(synth.score(step.record["response"], step.record["answer_key"]).correct for step in lost)
    assert MARKUP not in read_history(lost[-1].record)[1].reply
    rewarded = Sample(lost[-1].record | {"reward": 1.0}, lost[-1].image_bytes, "png", lost[-1].final_bytes)
    assert "reward" in sample_fault(rewarded, "png")
    assert call("curate", rollouts, "--where", "latent.rollout.success=true", "--out", tmp_path / "good")[0] == 0
    assert [step.record["id"] for step in synth.load(tmp_path / "good", "test")] == [one.record["id"] for one in won]
    assert call("export", rollouts, "--format", "swift", "--workers", 1, "--out", tmp_path / "sft")[0] == 0


def test_the_viewer_plays_on_from_a_rollout_s_step(live):
    from synth.cli.view import open_catalog
    from synth.viewer.playing import Player
    from synth.viewer.server import make_app

    catalog = open_catalog(str(live))
    client = make_app(catalog, Player(catalog)).test_client()
    assert client.get("/sample/test/2").status_code == 200
    assert "cannot run its app" not in client.get("/play/test/2").text


def test_steps_are_scored_offline_with_the_prompts_of_a_live_run(bench, live, server, tmp_path):
    assert ask(server, bench, tmp_path / "steps") == 0
    offline, steps = dict(server.asked), len(server.episodes[0])
    metrics = metrics_of(tmp_path / "steps")
    assert metrics["overall"]["correct"] >= steps + 1 and metrics["overall"]["unparsable"] == 1
    assert {"app", "capability", "twist", "type"} <= metrics["by"].keys()

    def without_replies(messages):
        return [message for message in messages if message["role"] != "assistant"]

    assert without_replies(offline[0, steps - 1]) == without_replies(server.live_chats[0, steps - 1])
    for name, flags in (("steps-1", ()), ("live-1", ("--live", "--max-steps", 2, "--no-rollouts"))):
        assert ask(server, bench, tmp_path / name, "--one-turn", "--limit", 1, *flags) == 0
        assert {len(messages) for _, messages in server.asked} == {2}
    assert "You replied" in json.dumps(server.asked[-1])
    references = [record["response"] for records in server.episodes for record in records]
    assert evaluate(bench, references, tmp_path / "references")["pass_at_1"] == 1
    assert NavigationSource.of(focus=tmp_path / "steps").settings.focus


def test_a_changed_generator_or_setting_is_refused_before_any_request(bench, live, server, monkeypatch, capsys):
    out = shutil.copytree(live, live.with_name("copy"))
    for flags in (("--live", "--screenshots", 0), ()):
        assert ask(server, bench, out, *flags) == 2 and "holds replies with another" in capsys.readouterr().err
    draw = NavigationSource.draw
    monkeypatch.setattr(NavigationSource, "draw", lambda self, index, attempt: draw(self, index, attempt + index))
    assert ask(server, bench, out, "--live") == 2 and not server.asked
    assert "draws another task" in capsys.readouterr().err


def test_a_bench_is_not_extended_or_replaced_unasked(bench, call):
    assert call("verify", bench, "--workers", 1)[0] == 0
    assert "holds a bench" in call("navigation", "--n", 3, "--split", "test", *SETTINGS, "--out", bench)[2]
    assert "--overwrite" in call("bench", "navigation", "--n", 1, "--out", bench)[2]


def test_focus_makes_more_of_what_failed(live, tmp_path):
    assert NavigationSource.of(focus=live).settings.focus["form:single"] == 100
    counts = {"form:single": 10, "twist:none": 10, "app:chat": 10, "app:settings": 0}
    cells = [
        {"type": name, "difficulty": "", "answered": 10 if "app" in name else 20, "failed": n}
        for name, n in counts.items()
    ]
    (tmp_path / "metrics.json").write_text(json.dumps({"task": "navigation", "cells": cells}))
    options = {"apps": "chat,settings", "forms": "single", "difficulty": "easy", "twists": "none"}
    source = NavigationSource.of(focus=tmp_path, **options)
    apps = Counter(source.draw(index).contract.apps[0] for index in range(60))
    assert apps["chat"] > 2 * apps["settings"] > 0
    again = NavigationSource(type(source.settings).from_manifest(source.recorded, {}))
    assert again.draw(5).fingerprint == source.draw(5).fingerprint != NavigationSource.of(**options).draw(5).fingerprint
