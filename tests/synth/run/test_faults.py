"""Faults that end in the same bytes as an undisturbed run. Others are in test_run, test_stores and on_ray."""

import contextlib
import os
import shutil
import subprocess
from functools import partial

import psutil
import pytest
from faults import Stalling, alive, freezing_in_mid_answer, in_process, started
from helpers import COMMAND, command, everything, run, shard_bytes, wait_for
from PIL import Image

from captcha_rules.source import PuzzleSource
from synth.core.errors import UsageError
from synth.core.workers import ordered_map
from synth.run.executors.local import LocalWorkers


@pytest.mark.slow
def test_a_hung_worker_is_replaced(tmp_path, reference):
    run(tmp_path / "out", 35, Stalling(tmp_path / "pid", "hang"), executor=LocalWorkers(2, timeout=4))
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))
    assert everything(tmp_path / "out") == everything(reference)


@pytest.mark.slow
def test_a_worker_that_freezes_in_mid_answer_is_replaced(tmp_path):
    assert list(ordered_map(partial(freezing_in_mid_answer, tmp_path / "froze"), [99], 1, timeout=4)) == [bytes(99)]
    assert (tmp_path / "froze").exists()


@pytest.mark.slow
def test_grounding_survives_the_death_of_its_browser_its_worker_and_its_parent(tmp_path):
    job = ("grounding", "--n", 20, "--per-page", 2, "--shard-size", 2, "--platform", "mobile", "--workers", 1)
    out = tmp_path / "out"
    process = started(out, *job)
    parent = psutil.Process(process.pid)

    def kill_then_go_on(victims):
        assert victims
        for victim in victims:
            with contextlib.suppress(psutil.NoSuchProcess):
                victim.kill()
        made = len(shard_bytes(out))
        wait_for(lambda: len(list(out.glob("train/*.tar"))) >= made + 2)

    (worker,) = (child for child in parent.children() if child.children() and "run-driver" not in child.cmdline())
    (driver,) = worker.children()
    kill_then_go_on(driver.children(recursive=True))
    family = parent.children(recursive=True)
    kill_then_go_on([worker])
    family += parent.children(recursive=True)
    process.kill()
    wait_for(lambda: not alive(family), 3)
    process.communicate()
    assert len(shard_bytes(out)) < 10
    assert command(*job, "--out", out).returncode == command(*job, "--out", tmp_path / "calm").returncode == 0
    assert everything(out) == everything(tmp_path / "calm")


def test_a_resume_with_other_photos_is_refused_and_with_moved_ones_is_not(tmp_path):
    photos, out = tmp_path / "photos", tmp_path / "out"
    photos.mkdir()
    Image.new("RGB", (200, 200), "red").save(photos / "a.png")
    moved = shutil.copytree(photos, tmp_path / "moved")
    run(out, 1, PuzzleSource.of("press", photos=photos), 1, executor=in_process)
    before = everything(out)
    Image.new("RGB", (200, 200), "blue").save(photos / "a.png")
    with pytest.raises(UsageError, match=r"--photos was \w+, is now \w+"):
        run(out, 2, PuzzleSource.of("press", photos=photos), 1)
    assert everything(out) == before
    assert run(out, 2, PuzzleSource.of("press", photos=moved), 1, executor=in_process).made == 1


@pytest.mark.slow
def test_a_disk_that_really_fills(dataset, tmp_path):
    unshare = ["unshare", "--map-root-user", "--mount"]
    if os.geteuid() and not (shutil.which("unshare") and subprocess.run([*unshare, "true"]).returncode == 0):
        pytest.skip("this user cannot make a mount namespace")
    first, second, _ = map(len, shard_bytes(dataset).values())
    script = f"""
        mkdir disk && mount -t tmpfs -o size={first + second // 2} none disk || exit
        "$@"; echo "exit $?, with $(ls disk/train | wc -l) shard" >&2
        mount -o remount,size=1g disk && "$@" && cp -r disk copy
    """
    job = [*COMMAND, "captcha", "--n", "30", "--shard-size", "12", "--workers", "1", "--out", "disk"]
    result = subprocess.run([*unshare, "sh", "-c", script, "sh", *job], cwd=tmp_path, capture_output=True, text=True)
    assert (
        "No space left on device; free some space and run the same command to resume\nexit 2, with 1" in result.stderr
    )
    assert everything(tmp_path / "copy") == everything(dataset)
