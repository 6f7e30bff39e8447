"""The command, run as a user runs it."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from collections import Counter

import extra_task
import pytest
from helpers import COMMAND, ROOT, command, shard_bytes, wait_for, written_records
from PIL import Image

import synth
from captcha_rules.registry import all_rules

slow = pytest.mark.slow


def test_the_main_job(dataset, call):
    counts = Counter(record["type"] for record in written_records(dataset))
    assert counts.total() == 30
    assert max(counts.values()) - min(counts[name] for name in all_rules()) <= 1
    code, out, _ = call("verify", dataset, "--workers", 1)
    assert (code, out.split(";")[:2]) == (0, ["ok", " samples: train 30"])
    code, out, _ = call("captcha", "--n", 30, "--shard-size", 12, "--out", dataset)
    assert code == 0
    assert all(
        part in out
        for part in ("30 samples in 3 shards", "30 were there already", "difficulty", "rejected", "synth.load(")
    )


@pytest.mark.slow
def test_one_worker_and_another_hash_seed_give_the_same_bytes(dataset, tmp_path):
    result = command(
        "captcha",
        "--n",
        "30",
        "--shard-size",
        "12",
        "--workers",
        "1",
        "--out",
        tmp_path,
        env={**os.environ, "PYTHONHASHSEED": "7"},
    )
    assert shard_bytes(tmp_path) == shard_bytes(dataset)
    assert "30/30" in result.stderr
    assert "/s" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("captcha --types slider-jigsow", "did you mean 'slider_jigsaw'?"),
        ("captcha --n 0", "give 1 to"),
        ("captcha --n -5", "give 1 to"),
        ("captcha --n 999999999999", "give 1 to"),
        ("captcha --n lots", "not a whole number"),
        ("captcha --shard-size 0", "--shard-size"),
        ("captcha --workers 0", "--workers"),
        ("captcha --seed x", "--seed"),
        ("captcha --lang fr", "choose from en, zh"),
        ("captcha --platform desktop", "unknown platform"),
        ("captcha --split tset", "did you mean 'test'"),
        ("captcha --image-format gif", "image format"),
        ("captcha --photos nowhere", "is not a folder"),
        (f"captcha --out {os.devnull}/x", "cannot write"),
        ("captcha --typs all", "--types"),
        ("capcha", "capcha"),
        ("verify nowhere", "not a synth dataset"),
        ("gallery --n 1000", "give 1 to 60"),
    ],
)
def test_a_mistake_gets_one_line(call, tmp_path, arguments, message):
    code, out, error = call(*arguments.split())
    assert (code, out, len(error.splitlines())) == (2, "", 1)
    assert message in error
    assert not os.listdir(tmp_path)


def test_types(call):
    rows = json.loads(call("types", "--json")[1])
    assert [row["name"] for row in rows] == list(all_rules())
    assert all(row.keys() == {"name", "family", "description"} for row in rows)
    assert len(call("types")[1].splitlines()) == len(rows)


@pytest.mark.slow
def test_gallery(call, tmp_path):
    arguments = ("gallery", "--types", "slider_jigsaw,distorted_text", "--n", 2, "--out")
    assert (
        call(*arguments, "plain")[0] == call(*arguments, "marked", "--overlay")[0] == call(*arguments, "plain")[0] == 0
    )
    assert sorted(os.listdir(tmp_path / "plain")) == [".synth", "distorted_text.jpg", "index.html", "slider_jigsaw.jpg"]
    plain, marked = (Image.open(tmp_path / name / "slider_jigsaw.jpg") for name in ("plain", "marked"))
    assert plain.size == marked.size
    assert plain.tobytes() != marked.tobytes()
    assert "&lt;action&gt;" in (tmp_path / "plain/index.html").read_text()
    (tmp_path / "index.html").write_text("my site")
    assert call(*arguments, ".")[0] == 2
    assert (tmp_path / "index.html").read_text() == "my site"


@pytest.mark.slow
def test_doctor(call):
    code, out, _ = call("doctor")
    assert (code, "MISSING" in out) == (0, False)


@pytest.mark.slow
def test_a_missing_graphics_library_gets_its_install_command(tmp_path):
    (tmp_path / "skia.py").write_text("raise ImportError('libEGL.so.1: cannot open shared object file')")
    options = {"env": {**os.environ, "PYTHONPATH": str(tmp_path)}, "cwd": tmp_path}
    doctor, job = command("doctor", **options), command("captcha", **options)
    assert (doctor.returncode, job.returncode, len(job.stderr.splitlines())) == (1, 2, 1)
    assert "apt-get install libegl1 libgl1" in doctor.stdout
    assert "apt-get install libegl1 libgl1" in job.stderr


@slow
def test_a_rule_from_another_package_runs_and_a_failing_one_stops_the_run(tmp_path):
    (tmp_path / "extra.py").write_text(
        "from toy_rules import Discs\nclass Dots(Discs): pass\n"
        "class Hopeless(Discs):\n    def solve(self, puzzle): return []\n"
    )
    (tmp_path / "extra-1.dist-info").mkdir()
    (tmp_path / "extra-1.dist-info/METADATA").write_text("Name: extra\nVersion: 1\n")
    (tmp_path / "extra-1.dist-info/entry_points.txt").write_text(
        "[synth.rules]\nextra = extra\ngone = no_such_module\n"
    )
    options = {"env": {**os.environ, "PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT / 'tests/support'}"}}
    result = command("captcha", "--types", "dots", "--n", 3, "--out", tmp_path / "good", **options)
    assert [record["type"] for record in written_records(tmp_path / "good")] == ["dots"] * 3
    assert result.stderr.count("skipped the rules of no_such_module") == 1
    result = command("captcha", "--types", "toy", "--out", tmp_path / "bad", **options)
    assert result.returncode == 1
    assert "rule hopeless failed" in result.stderr.splitlines()[-1]
    assert "unsolvable" in result.stderr.splitlines()[-1]


JOB = ("lamps", "--n", "360", "--shard-size", "30", "--workers", "2", "--out")


@pytest.fixture(scope="module")
def with_lamps(tmp_path_factory):
    """The environment for a task whose workers start at once. Puzzles are stopped in test_faults and on_ray."""
    folders = extra_task.install(tmp_path_factory.mktemp("site"))
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (*folders, ROOT)))}


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, with_lamps):
    out = tmp_path_factory.mktemp("undisturbed")
    assert command(*JOB, out, env=with_lamps).returncode == 0
    return shard_bytes(out)


def group_is_gone(group):
    rows = subprocess.run(["ps", "-e", "-o", "pgid=,stat="], capture_output=True, text=True, check=True).stdout
    return not any(
        int(pgid) == group and not state.startswith("Z") for pgid, state in map(str.split, rows.splitlines())
    )


@slow
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)]
)
def test_a_stopped_run_resumes_to_the_same_bytes(tmp_path, with_lamps, undisturbed, send, number):
    process = subprocess.Popen(
        [*COMMAND, *JOB, tmp_path],
        env=with_lamps,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: len(list(tmp_path.glob("train/*.tar"))) >= 2)
    send(process.pid, number)
    error = process.communicate(timeout=60)[1]
    wait_for(lambda: group_is_gone(process.pid))
    assert "Traceback" not in error
    assert number == signal.SIGKILL or (process.returncode == 130 and "resumes" in error)
    assert 2 <= len(shard_bytes(tmp_path)) < 12
    assert command(*JOB, tmp_path, env=with_lamps).returncode == 0
    assert shard_bytes(tmp_path) == undisturbed


@slow
def test_a_write_that_really_fails_gets_one_line(tmp_path):
    job = ("captcha", "--types", "press", "--n", 20, "--workers", 1, "--out")
    result = command(*job, tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)))
    said = [line for line in result.stderr.splitlines() if not line.startswith("captcha ")]  # Not progress.
    assert (result.returncode, len(said)) == (2, 1)
    assert "free some space" in result.stderr
    assert not shard_bytes(tmp_path)


def lend_machine_code(site):
    """Spare a copy of the package compiling its loops again. Numba knows a source by its time and size."""
    for cached in (ROOT / "captcha_rules").rglob("__pycache__/*.nb[ic]"):
        place = cached.relative_to(ROOT)
        source = place.parents[1] / f"{cached.name.partition('.')[0]}.py"
        if (ROOT / source).exists():
            assert (site / source).read_bytes() == (ROOT / source).read_bytes()
            shutil.copystat(ROOT / source, site / source)
            (site / place).parent.mkdir(exist_ok=True)
            shutil.copy(cached, site / place)


@slow
def test_the_wheel_runs_outside_the_checkout(dataset, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    install = [
        "install",
        "--no-deps",
        "--no-index",
        "--no-compile",
        "--disable-pip-version-check",
        "--target",
        tmp_path / "site",
        wheel,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    lend_machine_code(tmp_path / "site")
    options = {
        "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        "cwd": tmp_path,
        "check": True,
        "capture_output": True,
    }
    where = subprocess.run([sys.executable, "-c", "import captcha_rules; print(captcha_rules.__file__)"], **options)
    assert str(tmp_path) in where.stdout.decode()
    subprocess.run(
        [sys.executable, tmp_path / "site/bin/synth", "captcha", "--n", "30", "--shard-size", "12"], **options
    )
    assert shard_bytes(tmp_path / "outputs/captcha") == shard_bytes(dataset)
    subprocess.run([sys.executable, tmp_path / "site/bin/synth", "grounding", "--n", "8"], **options)
    assert written_records(tmp_path / "outputs/grounding") == [sample.record for sample in synth.grounding(n=8)]
