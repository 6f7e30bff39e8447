"""`synth reword`, against a server whose writer and checker follow a script."""

import json
import re

import pytest
from chat_server import ChatHandler, serving
from helpers import shard_bytes
from planted import Page, Planted, write

import synth
from grounding.needs import needs_of
from synth.labels.dialects import get_dialect

pytest.importorskip("openai")


class Numbered(Page):
    def samples(self, identifier):
        for slot, query in enumerate(self.queries):
            number = 2 * self.index + slot
            query.update(words=f"Click thing {number}", refusal=number % 4 == 3)
        return super().samples(identifier)


class Models(ChatHandler):
    def do_POST(self):
        server, body = self.server, self.read_body()
        text = body["messages"][-1]["content"][1]["text"]
        number, writing = int(re.search(r"thing (\d+)", text)[1]), "Write both again" in text
        server.requests.append((number, writing, body))
        if writing:
            rewrite = {"instruction": f"where's thing {number}", "reasoning": "Only one is here."}
            said = server.rewrites.get(number, {})
            said = said if isinstance(said, str) else f"```json\n{json.dumps(rewrite | said)}\n```"
        else:
            said = server.answers[number]
        data = json.dumps({"choices": [{"message": {"content": said}}]})
        self.answer(500 if (number, writing) in server.failing else 200, data)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    write(out := tmp_path_factory.mktemp("reword") / "source", 6, Planted(lambda toy: None, kind=Numbered))
    return out


def records(folder):
    return [sample.record for sample in synth.load(folder)]


@pytest.fixture
def server(monkeypatch, source, call):
    monkeypatch.setenv("no_proxy", "*")
    with serving(Models) as server:
        server.requests, server.rewrites, server.failing = [], {}, set()
        server.answers = [record["response"] for record in records(source)]
        flags = "--base-url", server.url, "--retries", 0, "--out", "new"
        server.reword = lambda *more, model="writer", of=source: call("reword", of, *flags, "--model", model, *more)
        yield server


def test_only_a_rewrite_that_is_answered_blind_is_kept(server, source, call, tmp_path):
    server.answers[1:4] = "[999,999]", "[-1,-1]", "[500,500]"  # Another place, a wrong refusal and a missed one.
    server.rewrites = {
        4: "I cannot help.",
        5: {"instruction": "thing 5 at (120, 340)"},
        6: {"instruction": "点击 thing 6"},
        8: {"reasoning": "So. " * 600},
        9: {"instruction": " ? "},
    }
    assert server.reword("--checker", "pointer")[0] == 0
    for number, (old, new) in enumerate(zip(records(source), records(tmp_path / "new"), strict=True)):
        if number not in (0, 7, 10, 11):
            assert new == old
            continue
        words = {"instruction": f"where's thing {number}", "reasoning": "Only one is here."}
        assert new == old | words | {"latent": new["latent"]}
        mark = {"instruction": old["instruction"], "reasoning": "It is so.", "model": "writer", "checker": "pointer"}
        assert json.loads(new["latent"]) == json.loads(old["latent"]) | {"reworded": mark}
    checks = {number: body for number, writing, body in server.requests if not writing}
    assert sorted(checks) == [0, 1, 2, 3, 7, 10, 11] and checks[0]["model"] == "pointer"
    (turn,) = checks[0]["messages"]
    assert turn["content"][1]["text"] == get_dialect("venus").prompt(records(tmp_path / "new")[0]).user
    card = (tmp_path / "new/README.md").read_text()
    assert "**Model-written text.** `writer`" in card and "| refusals | failed the blind check 1, rewritten 2 |" in card
    assert "check 2, gave coordinates 1, rewritten 2, too long 1, unreadable rewrite 2, wrong language 1 |" in card
    assert call("verify", "new", "--workers", 1)[0] == 0


def test_nothing_is_paid_for_twice(server, tmp_path):
    assert server.reword("--limit", 3)[0] == 0 and len(server.requests) == 6
    server.failing = {(5, True), (6, False)}
    status, _, said = server.reword()
    assert status == 1 and "2 samples got no reply" in said
    server.failing, server.requests = set(), []
    assert server.reword()[0] == 0
    assert sorted(request[:2] for request in server.requests) == [(5, False), (5, True), (6, False)]
    whole = shard_bytes(tmp_path / "new")
    assert server.reword("--limit", 3)[0] == server.reword(model="other")[0] == 2
    assert server.reword()[0] == 0 and len(server.requests) == 3 and shard_bytes(tmp_path / "new") == whole


def test_a_checker_in_pixels_is_judged_on_the_picture_that_it_saw(server, source, tmp_path):
    server.answers = [get_dialect("qwen2.5-vl").reference(record) for record in records(source)]
    assert server.reword("--dialect", "qwen2.5-vl")[0] == 0
    assert all("reworded" in record["latent"] for record in records(tmp_path / "new"))


def test_a_checker_that_always_refuses_makes_no_dataset(server, tmp_path):
    server.answers = ["[-1,-1]"] * 12
    status, _, said = server.reword()
    assert status == 1 and "--dialect" in said and [path.name for path in (tmp_path / "new").iterdir()] == [".synth"]


def test_puzzles_and_the_datasets_own_folder_are_refused(server, dataset, source):
    assert "give grounding data" in server.reword(of=dataset)[2]
    assert "is to stay as it is" in server.reword("--out", source)[2]
    assert server.requests == []


def test_a_rewrite_is_never_cropped(source):
    record, latent = records(source)[0], {"query": {"look": {"text": "Save"}}}
    assert needs_of(record | {"latent": json.dumps(latent)}, False).box
    assert needs_of(record | {"latent": json.dumps(latent | {"reworded": {}})}, False).box is None
