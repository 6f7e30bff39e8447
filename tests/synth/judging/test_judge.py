import base64
import io
import json

import pytest
from chat_server import ChatHandler, serving
from errands import DELETE, Errands, screen
from evaluating import read_lines, write_lines
from helpers import run_here
from PIL import Image

from synth.judging.questions import Keypoints, StepOpinion, WindowFindings, read_answer
from synth.judging.sources import open_trajectories
from synth.judging.tally import majority
from synth.judging.trajectory import TakenStep, Trajectory
from synth.judging.verifying import settled
from synth.labels.actions import Action
from synth.labels.dialects import get_dialect

pytest.importorskip("openai")


def pressed_delete(content):
    """Whether the red ring on the first picture is round the Delete button."""
    url = next(part["image_url"]["url"] for part in content if "image_url" in part)
    picture, (x, y) = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))), DELETE.box.centre
    return any(picture.getpixel((x + reach, y))[1] < 90 for reach in range(5, 15))


def opinion(model, content):
    """`sharp` sees which runs fail and which steps are slips, and `kind` approves of all."""
    text = "".join(part.get("text", "") for part in content)
    if "List the keypoints" in text:
        return {"keypoints": ["The answer is right"], "asks_for_answer": True}
    if '"statuses"' in text:
        return {"statuses": ["Met"], "unwanted": "none"}
    if "Make two checks" in text:
        slipped = model == "sharp" and pressed_delete(content)
        return {"verdict": "incorrect" if slipped else "correct", "follows_reasoning": not slipped}
    return {"verdict": "failed" if model == "sharp" and "folder 1" in text else "completed"}


class Judges(ChatHandler):
    def do_POST(self):
        body = self.read_body()
        self.server.requests.append((body, self.headers["Authorization"]))
        said = "Hmm." if body["model"] == "mute" else json.dumps(opinion(body["model"], body["messages"][1]["content"]))
        data = json.dumps({"choices": [{"message": {"content": f"So:\n```json\n{said}\n```"}}]})
        self.answer(500 if len(self.server.requests) > self.server.works_for else 200, data)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with serving(Judges) as server:
        server.requests, server.works_for = [], 10**6
        yield server


class Mixed(Errands):
    def verdict(self, index):
        return "failed" if index else "completed"


@pytest.fixture(scope="module")
def errands(tmp_path_factory):
    out = tmp_path_factory.mktemp("errands") / "data"
    run_here(out, 2, Mixed())
    return out


@pytest.mark.slow
def test_judges_vote_and_each_is_scored_against_the_exact_verdicts(call, server, errands, tmp_path):
    models = [word for name in ("sharp", "kind", "sharp") for word in ("--model", name)]
    code, printed, _ = call("judge", errands, *models, "--base-url", server.url, "--out", "out")
    assert (code, "precision  50% (1/2)" in printed) == (0, True)
    against = json.loads((tmp_path / "out/metrics.json").read_text())["against_exact"]
    assert {name: one["accuracy"] for name, one in against["runs"].items()} == {
        "sharp": 1,
        "kind": 0.5,
        "sharp (2)": 1,
        "(vote)": 1,
    }
    assert [against["steps"][name]["by_verdict"]["incorrect"]["recall"] for name in ("kind", "(vote)")] == [0, 1]
    assert [step["follows_reasoning"] for step in read_lines(tmp_path / "out/verdicts.jsonl")[1]["steps"]][:2] == [
        True,
        False,
    ]
    traced = [json.dumps(body) for body, _ in server.requests if "Make two checks" not in json.dumps(body)]
    assert not any("Thought" in request for request in traced)
    assert any("The red one" in request for request in traced)


@pytest.mark.slow
def test_a_run_resumes_and_pays_for_nothing_twice(call, server, errands, tmp_path):
    command = "judge", errands, "--model", "sharp", "--base-url", server.url, "--retries", 0, "--out", "out"
    server.works_for = 5
    code, _, error = call(*command, "--concurrency", 1)
    assert code and "got no reply" in error
    with (tmp_path / "out/replies.jsonl").open("a") as log:
        log.write('{"request": "cut sh')
    server.works_for, server.requests = 10**6, []
    assert call(*command)[0] == 0
    assert len(server.requests) == len(read_lines(tmp_path / "out/replies.jsonl")) - 5
    server.requests = []
    assert (call(*command)[0], server.requests) == (0, [])


@pytest.mark.slow
def test_a_judge_that_cannot_be_read_abstains(call, server, errands, tmp_path):
    assert call("judge", errands, "--model", "mute", "--base-url", server.url, "--limit", 1, "--out", "out")[0] == 0
    metrics = json.loads((tmp_path / "out/metrics.json").read_text())
    assert (metrics["verdicts"], metrics["abstentions"]) == ({"undecided": 1}, {"mute": 6})


@pytest.mark.slow
def test_a_key_goes_only_to_its_own_server(call, server, errands, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-first-secret")
    other = server.url.replace("127.0.0.1", "localhost")
    command = "judge", errands, "--model", "sharp", "--model", "kind", "--base-url", server.url, "--base-url", other
    assert "several servers" in call(*command)[2]
    assert not server.requests
    assert call(*command, "--key-variable", "OPENAI_API_KEY", "--key-variable", "none", "--levels", "trace")[0] == 0
    assert {(body["model"], "secret" in key) for body, key in server.requests} == {("sharp", True), ("kind", False)}


@pytest.fixture
def logs(tmp_path):
    (tmp_path / "logs/images").mkdir(parents=True)
    for name in ("logs/a.png", "logs/images/b.png", "outside.png"):
        (tmp_path / name).write_bytes(screen(len(name) % 5))
    return tmp_path / "logs/runs.jsonl"


def test_a_file_is_stripped_by_rule_alone_however_it_was_saved(call, logs, tmp_path):
    steps = [
        {"screenshot": "a.png", "action": "Wait()", "verdict": "Ineffective"},
        {"screenshot": "a.png", "action": "<think>Go.</think><action>Click(point=(500, 250))</action>"},
        {"screenshot": "images\\b.png", "action": "tap Done", "point": [280, 336], "mine": 1},
    ]
    logs.write_bytes(b"\xef\xbb\xbf\r\n" + json.dumps({"task": "Go", "platform": "Web", "steps": steps}).encode())
    assert call("judge", logs, "--out", "out")[0] == 0
    assert read_lines(tmp_path / "out/stripped.jsonl")[0]["steps"] == steps[1:]
    (run,) = open_trajectories(str(logs), None, None, get_dialect("venus")).read()
    assert (run.steps[1].reasoning, run.steps[1].actions[0].points) == ("Go.", ((0.5, 0.25),))
    assert (run.steps[2].actions, run.steps[2].point) == ((), (0.5, 0.5))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"steps": [{"screenshot": "../outside.png", "action": ""}]}, "--images"),
        ({"steps": [{"screenshot": "runs.jsonl", "action": ""}]}, "no whole PNG"),
        ({"steps": [{"screenshot": "a.png", "action": "", "point": [9000, 1]}]}, "in pixels"),
        ({"steps": []}, "steps"),
        ({"task": " "}, "task"),
        ({"id": 1}, "used twice"),
    ],
)
def test_a_bad_line_is_named_before_anything_is_written(call, logs, tmp_path, change, said):
    good = {"task": "Go", "steps": [{"screenshot": "a.png", "action": "Wait()"}]}
    code, _, error = call("judge", write_lines(logs, [good, good | change]), "--out", "out")
    assert code and "line 2" in error and said in error
    assert not (tmp_path / "out").exists()


def test_agentnets_layout_is_read(logs):
    codes = ["pyautogui.moveTo(x=0.4, y=0.8)\npyautogui.scroll(-3)", "computer.terminate(status='success')"]
    row = {"task_id": "t", "instruction": "Go", "traj": [{"image": "b.png", "value": {"code": one}} for one in codes]}
    (run,) = open_trajectories(str(write_lines(logs, [row])), None, None, get_dialect("venus")).read()
    scroll = Action("Scroll", ((0.4, 0.8),), direction="down", amount=3)
    assert [step.actions for step in run.steps] == [(scroll,), (Action("Finished"),)]


@pytest.mark.parametrize(
    ("statuses", "case", "verdict"),
    [
        (["met", "met"], {}, "completed"),
        (["met", "met"], {"finished": False}, "partial"),
        (["unseen"], {"finished": False}, "failed"),
        (["wrong"], {}, "failed"),
        (["met"], {"strayed": True}, None),
        (["met"], {"question": True}, None),
        (["met", "unseen"], {}, None),
        (["wrong"], {"said": "INFEASIBLE"}, None),
    ],
)
def test_only_clear_cases_are_settled_by_rule(statuses, case, verdict):
    last = TakenStep(None, (Action("Finished", text=case.get("said", "")),), "")
    run = Trajectory("run", "task", (last,), finished=case.get("finished", True))
    found = settled(run, Keypoints(["a"] * len(statuses), "question" in case), statuses, "strayed" in case)
    assert (found and found.verdict) == verdict


def test_a_verdict_needs_more_than_half_of_all_judges():
    votes = (["a", "a", "b"], ["a", "b"], ["a", None, None], [False, False, True], [])
    assert list(map(majority, votes)) == ["a", None, None, False, None]


def test_an_answer_is_the_last_fitting_object_after_any_thinking():
    assert read_answer('<think>{"verdict": "correct"}</think>I am not sure.', StepOpinion) is None
    assert read_answer('{"verdict": "correct"} no: {"verdict": "Incorrect"}', StepOpinion).verdict == "incorrect"
    assert read_answer('{"statuses": ["perhaps"]}', WindowFindings) is None
    assert read_answer('{"a":' * 5000, StepOpinion) is None
