"""`synth eval --base-url`, against a loopback server that misbehaves to order."""

import base64
import io
import json
import socket
import subprocess
import sys
import threading
from collections import Counter

import pytest
from chat_server import ChatHandler, serving
from evaluating import HIT, click_rows, metrics_of, read_lines, synth_command
from helpers import COMMAND, wait_for
from PIL import Image

pytestmark = pytest.mark.slow

KEY = "sk-not-a-real-key-0123456789"
SAMPLES = 6


class Handler(ChatHandler):
    def do_POST(self):
        server, body = self.server, self.read_body()
        url = body["messages"][-1]["content"][0]["image_url"]["url"]
        picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        index = picture.getpixel((0, 0))[0]
        server.requests.append((index, body, picture.size, self.headers["Authorization"]))
        if server.barrier:
            server.barrier.wait(30)
        fault = server.faults[index].pop(0) if server.faults.get(index) else None
        if fault == "hang":
            server.over.wait(60)
        if fault in ("drop", "hang"):
            return
        choice = {"message": {"content": HIT}, "finish_reason": "stop"}
        if fault == "long":
            choice = {"message": {"content": None, "reasoning": "Hmm"}, "finish_reason": "length"}
        if isinstance(fault, dict):
            choice = {"message": fault, "finish_reason": "stop"}
        whole = json.dumps({"model": body["model"], "choices": [choice]})
        text = {"html": "<h1>Gateway</h1>", "empty": '{"choices": []}'}.get(str(fault), whole)
        status = fault if isinstance(fault, int) else 200
        data = text if status == 200 else json.dumps({"error": self.headers["Authorization"]})
        if refused := server.unsupported & body.keys():
            status, data = 400, json.dumps({"error": f"Unsupported parameter: {refused.pop()}"})
        self.answer(status, data)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "*")
    with serving(Handler) as server:
        server.requests, server.faults, server.barrier = [], {}, None
        server.unsupported = set()
        yield server


@pytest.fixture
def ask(server, tmp_path):
    messages = [{"role": "system", "content": "The set's own."}, {"role": "user", "content": "<image>"}]
    rows = [row | {"images": [f"{n}.png"]} for n, row in enumerate(click_rows(SAMPLES, messages=messages))]
    (tmp_path / "set.json").write_text(json.dumps(rows))
    for index in range(SAMPLES):
        Image.new("RGB", (400, 800), (index, 0, 0)).save(tmp_path / f"{index}.png")

    def run(*flags, port=server.server_port):
        server.requests.clear()
        where = "--base-url", f"http://127.0.0.1:{port}/v1", "--out", tmp_path / "out"
        return synth_command("eval", tmp_path / "set.json", *where, "--model", "m", "--retries", 1, *flags)

    return run


def asked(server):
    return Counter(request[0] for request in server.requests)


def test_requests_go_side_by_side_and_replies_are_kept(ask, server, tmp_path):
    server.barrier = threading.Barrier(3)
    assert ask("--concurrency", 3, "--extra-body", '{"top_k": 5}') == 0
    assert (metrics_of(tmp_path / "out")["pass_at_1"], len(server.requests)) == (1, SAMPLES)
    _, body, size, authorization = server.requests[0]
    assert (body["messages"][0]["content"], body["top_k"], size) == ("The set's own.", 5, (400, 800))
    assert (len(body["messages"][1]["content"]), authorization) == (1, f"Bearer {KEY}")
    replies = tmp_path / "out/replies.jsonl"
    assert read_lines(replies)[0]["raw"]["choices"][0]["message"]["content"] == HIT
    assert synth_command("eval", tmp_path / "set.json", "--predictions", replies, "--out", tmp_path / "again") == 0
    assert metrics_of(tmp_path / "again")["pass_at_1"] == 1


def test_passing_faults_are_retried(ask, server, tmp_path):
    server.faults = {0: [429], 1: [503], 2: ["drop"], 3: ["html"], 4: ["empty"]}
    assert ask() == 0
    assert asked(server) == {0: 2, 1: 2, 2: 2, 3: 2, 4: 2, 5: 1}
    assert metrics_of(tmp_path / "out")["overall"]["correct"] == SAMPLES


def test_a_failed_request_is_no_wrong_answer_and_is_asked_again(ask, server, tmp_path, capsys):
    server.faults = {0: [500, 500], 1: [400], 2: ["html", "html"], 3: ["long"]}
    assert ask() == 1
    whole = metrics_of(tmp_path / "out")["overall"]
    assert (whole["request_failed"], whole["scored"], whole["unparsable"], whole["wrong"]) == (3, 3, 1, 0)
    said = "".join(capsys.readouterr())
    assert "3 of 6 requests failed" in said
    assert "--max-tokens" in said
    assert KEY not in said + "".join(path.read_text() for path in (tmp_path / "out").glob("*.*") if path.is_file())
    assert ask() == 0
    assert asked(server) == {0: 1, 1: 1, 2: 1}
    assert len(read_lines(tmp_path / "out/replies.jsonl")) == SAMPLES


def test_a_hung_request_times_out(ask, server, tmp_path):
    server.faults = {0: ["hang"]}
    assert ask("--limit", 1, "--timeout", 0.2, "--retries", 0) == 1
    assert "--timeout" in read_lines(tmp_path / "out/replies.jsonl")[0]["error"]
    assert metrics_of(tmp_path / "out")["pass_at_1"] is None


def test_a_dead_endpoint_is_given_up(ask, tmp_path, monkeypatch):
    monkeypatch.setattr("synth.llm.batch.GIVE_UP_AFTER", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert ask("--concurrency", 1, port=deaf.getsockname()[1]) == 1
    assert metrics_of(tmp_path / "out")["overall"]["request_failed"] == SAMPLES
    assert "not asked" in read_lines(tmp_path / "out/replies.jsonl")[-1]["error"]


@pytest.mark.parametrize(("status", "mend"), [(401, "OPENAI_API_KEY"), (404, "--model")])
def test_a_refusal_stops_the_run_and_keeps_what_came(ask, server, capsys, status, mend):
    server.faults = {2: [status]}
    assert ask("--concurrency", 1) == 2
    said = capsys.readouterr().err
    assert (mend in said, KEY in said, sorted(asked(server))) == (True, False, [0, 1, 2])
    assert ask() == 0
    assert sorted(asked(server)) == [2, 3, 4, 5]


def test_resuming_mends_a_cut_line_and_refuses_other_settings(ask, server, tmp_path, capsys):
    assert ask("--concurrency", 1) == 0
    replies = tmp_path / "out/replies.jsonl"
    replies.write_bytes(replies.read_bytes()[:-30])
    assert ask() == 0
    assert asked(server) == {5: 1}
    assert ask("--model", "other") == 2
    assert "another model" in capsys.readouterr().err
    assert len(read_lines(replies)) == SAMPLES
    assert ask("--model", "other", "--overwrite") == 0
    assert len(server.requests) == SAMPLES


def test_own_prompts_and_dialects(ask, server, tmp_path):
    (tmp_path / "user.txt").write_text("It is {width}x{height}.")
    assert ask("--dialect", "qwen2.5-vl", "--user-prompt", tmp_path / "user.txt", "--max-pixels", "80k") == 0
    _, body, size, _ = server.requests[0]
    assert "mobile_use" in body["messages"][0]["content"]
    assert (body["messages"][1]["content"][1]["text"], size) == ("It is 196x392.", (196, 392))


def test_only_pictures_are_sent(ask, server, tmp_path, capsys):
    (tmp_path / "0.png").write_text("private notes")
    assert (ask(), server.requests) == (2, [])
    assert "not a picture" in capsys.readouterr().err


def test_the_missing_extra_is_named(ask, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "openai", None)
    assert ask() == 2
    assert "pip install '.[eval]'" in capsys.readouterr().err


def test_an_interrupt_does_not_wait_for_the_endpoint(ask, server, tmp_path):
    server.faults = {2: ["hang"]}
    where = "--base-url", f"http://127.0.0.1:{server.server_port}/v1", "--out", tmp_path / "out"
    flags = "eval", tmp_path / "set.json", *where, "--model", "m", "--concurrency", "1"
    with subprocess.Popen([*COMMAND, *flags], stderr=subprocess.PIPE, text=True) as process:
        wait_for(lambda: len(server.requests) == 3 and (tmp_path / "out/replies.jsonl").read_text().count("\n") == 2)
        process.terminate()
        assert (process.wait(40), "resumes" in process.stderr.read()) == (130, True)
    assert ask() == 0
    assert sorted(asked(server)) == [2, 3, 4, 5]


@pytest.fixture
def grounding(ask, tmp_path):
    rows = [
        {"image_path": f"{n}.png", "bbox": [0, 0, 80, 160], "prompt_to_evaluate": f"Tab {n}"} for n in range(SAMPLES)
    ]
    (tmp_path / "set.json").write_text(json.dumps(rows))
    return ask


def tool_call(arguments):
    return {"type": "function", "function": {"name": "mobile_use", "arguments": arguments}}


def test_what_a_servers_parsers_took_out_is_put_back(grounding, server, tmp_path):
    click = {"action": "click", "coordinate": [100, 100]}
    block = f"<tool_call>{json.dumps({'name': 'mobile_use', 'arguments': click})}</tool_call>"
    server.faults = {
        0: [{"content": None, "reasoning_content": "Top left.", "tool_calls": [tool_call(json.dumps(click))]}],
        1: [{"content": "I will click it.", "tool_calls": [tool_call(click)]}],
        2: [{"content": None, "reasoning_content": block}],
        3: [{"content": block, "reasoning": block, "tool_calls": None}],
        4: [{"content": None, "tool_calls": [tool_call('{"action": "cli')]}],
        5: ["long"],
    }
    assert grounding("--dialect", "qwen3-vl", "--concurrency", 1) == 0
    assert [line["reason"] for line in read_lines(tmp_path / "out/scored.jsonl")] == ["correct"] * 4 + [
        "format_error"
    ] * 2
    replies = read_lines(tmp_path / "out/replies.jsonl")
    assert [row.get("reasoning_content") for row in replies] == ["Top left.", None, block, block, None, "Hmm"]
    assert "chat_template_kwargs" not in server.requests[0][1]


def test_grounding_is_asked_as_ui_venus_asks_it(grounding, server):
    assert grounding("--limit", 1) == 0
    body = server.requests[0][1]
    (turn,) = body["messages"]
    assert (turn["role"], body["chat_template_kwargs"]) == ("user", {"enable_thinking": False})
    assert turn["content"][1]["text"].endswith("Tab 0")
    assert grounding("--limit", 1, "--overwrite", "--reasoning") == 0
    assert "chat_template_kwargs" not in server.requests[0][1]
    server.unsupported = {"chat_template_kwargs"}
    assert grounding("--overwrite", "--concurrency", 1) == 0
    assert len(server.requests) == SAMPLES + 1


def test_a_row_with_no_instruction_is_never_asked(grounding, server, tmp_path, capsys):
    (tmp_path / "set.json").write_text((tmp_path / "set.json").read_text().replace("Tab 4", " "))
    assert (grounding(), server.requests) == (2, [])
    assert "sample 4 has no instruction" in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags",
    [
        ["--temperature", "none", "--max-tokens", "0"],
        ["--extra-body", '{"temperature": null, "max_completion_tokens": 9}'],
    ],
)
def test_sampling_settings_can_be_left_out(ask, server, capsys, flags):
    server.unsupported = {"temperature", "max_tokens"}
    assert (ask("--concurrency", 1), len(server.requests)) == (2, 1)
    assert "does not take" in capsys.readouterr().err
    assert ask(*flags) == 0


def files_of(out):
    return {path.name: path.read_bytes() for path in out.iterdir() if path.is_file()}


def test_asking_again_loses_no_reply(ask, server, tmp_path):
    assert ask() == 0
    before = files_of(tmp_path / "out")
    for fault, code in ((401, 2), (400, 1)):
        server.faults = {index: [fault] for index in range(SAMPLES)}
        assert ask("--overwrite", "--model", "other") == code
        assert files_of(tmp_path / "out") == before
    server.faults = {0: [400]}
    assert ask("--overwrite", "--model", "other", "--concurrency", 1) == 1
    assert (ask("--model", "other"), asked(server)) == (0, {0: 1})
    assert ask("--overwrite") == 0
    after = files_of(tmp_path / "out")
    assert (after["replies.earlier-1.jsonl"], after["query.earlier-1.json"]) == (
        before["replies.jsonl"],
        before["query.json"],
    )
    assert after["replies.earlier-2.jsonl"].count(b'"other"') == SAMPLES


@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
def test_a_users_own_replies_are_left_alone(ask, server, tmp_path, flags):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/replies.jsonl").write_text("mine")
    assert (ask(*flags), server.requests) == (2, [])
    assert files_of(tmp_path / "out") == {"replies.jsonl": b"mine"}


def test_a_run_with_no_ledger_is_scored_again_and_resumed(ask, server, tmp_path):
    out = tmp_path / "out"
    assert ask("--limit", 2) == 0
    (out / ".synth/written.txt").rename(out / ".synth/eval.lock")
    assert synth_command("eval", tmp_path / "set.json", "--predictions", out / "replies.jsonl", "--out", out) == 0
    assert (ask(), sorted(asked(server))) == (0, [2, 3, 4, 5])


def test_a_checkpoints_path_stays_out_of_the_results(ask, server, tmp_path):
    assert ask("--model", tmp_path / "first/final") == 0
    assert not any(str(tmp_path).encode() in data for data in files_of(tmp_path / "out").values())
    assert metrics_of(tmp_path / "out")["model"] == "final"
    assert (ask("--model", tmp_path / "first/final"), server.requests) == (0, [])
    assert ask("--model", tmp_path / "second/final") == 2
