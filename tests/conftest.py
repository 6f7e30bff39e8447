import os
import signal
import sys
import tempfile

import pytest

from synth.assets.fetched import assets_folder
from synth.core.workers import tune_collector

# Set before anything imports them: no test may call home or touch the user's caches.
_scratch = tempfile.TemporaryDirectory(prefix="synth-tests-")
os.environ.update(
    HF_HUB_OFFLINE="1",
    HF_DATASETS_OFFLINE="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HOME=f"{_scratch.name}/hf",
    AWS_EC2_METADATA_DISABLED="true",
    SYNTH_ASSETS=str(assets_folder()),  # What scripts/setup downloaded, since no test may.
    SYNTH_CACHE=f"{_scratch.name}/cache",
    WIDS_CACHE=f"{_scratch.name}/wids",
    OPENBLAS_NUM_THREADS="1",
    OMP_NUM_THREADS="1",  # Each core has tests of its own, and torch's threads would spin while they wait for one.
)

# The longest tests, and those that share a server. Nothing at the head of the list is left for last or handed to
# another worker. The first draws nothing for a while, so the other workers have compiled the puzzles' loops by then.
_FIRST = ("tests/synth/run/test_ray.py", "tests/synth/storage/test_s3.py", "tests/recipes/test_run.py")


def pytest_configure():
    tune_collector()


def pytest_collection_modifyitems(items):
    places = {file: place for place, file in enumerate(_FIRST)}
    items.sort(key=lambda item: places.get(item.nodeid.partition("::")[0], len(places)))


def pytest_collection_finish():
    tune_collector()


def pytest_unconfigure():
    _scratch.cleanup()


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    """Thirty puzzles of as many types in three shards, written by the command. Copy it before changing it."""
    from helpers import command

    out = tmp_path_factory.mktemp("dataset") / "puzzles"
    result = command("captcha", "--n", "30", "--shard-size", "12", "--workers", "2", "--out", out)
    assert result.returncode == 0, result.stderr
    return out


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """An undisturbed run of 35 samples that cost nothing."""
    from helpers import run

    out = tmp_path_factory.mktemp("reference")
    run(out, 35)
    return out


@pytest.fixture
def call(monkeypatch, capsys, tmp_path):
    """The command in this process, which is quicker."""

    from synth.cli import main

    def call(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["synth", *map(str, arguments)])
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code or 0, *capsys.readouterr())

    return call
