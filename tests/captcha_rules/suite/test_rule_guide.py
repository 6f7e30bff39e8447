"""The guide to writing a rule shows the example package, and that package works once it is installed."""

import json
import os
import pkgutil
import re
import runpy
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, command, written_records

from captcha_rules import kit
from captcha_rules.suite import sample_of, suite_for
from synth import UsageError, score
from synth.core.options import DIFFICULTIES

EXAMPLE = ROOT / "examples/synth-extra-rule"


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options
    )


def test_the_guide_shows_the_files_of_the_example():
    guide = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    shown = re.findall(r"^`([\w./]+)`:\n\n```(\w+)\n(.*?)```", guide, re.DOTALL | re.MULTILINE)
    assert len(shown) == len(re.findall("```(?:python|toml)", guide)) == 3
    for name, language, code in shown:
        source = (EXAMPLE / name).read_text(encoding="utf-8")
        assert code == source if language == "python" else code in source, name


def test_the_example_rule_makes_sound_puzzles():
    rule = runpy.run_path(str(EXAMPLE / "synth_extra_rule.py"))["ExtremeDisc"]()
    for difficulty in DIFFICULTIES:
        record = sample_of(rule, difficulty=difficulty, language="zh").record
        assert (record["type"], score(record["response"], record["answer_key"]).correct) == ("extreme_disc", True)


def test_a_suite_for_a_rule_that_is_not_installed_is_an_error():
    with pytest.raises(UsageError, match="no_such_rule"):
        suite_for("no_such_rule")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy of the example, where it is installed, and the environment of a process that sees it."""
    folder = tmp_path_factory.mktemp("example")
    copy, site = shutil.copytree(EXAMPLE, folder / "source"), folder / "site"
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check")
    result = python("-m", "pip", "install", *offline, "--target", site, copy)
    assert result.returncode == 0, result.stderr
    (copy / "synth_extra_rule.py").unlink()
    return copy, site, {**os.environ, "PYTHONPATH": os.pathsep.join((str(site), str(ROOT)))}


@pytest.mark.slow
def test_the_commands_see_the_installed_rule(installed, tmp_path):
    _, _, env = installed
    listed = json.loads(command("types", "--json", env=env).stdout)
    assert {"extreme_disc", "icon_order"} <= {entry["name"] for entry in listed}
    result = command("captcha", "--types", "extreme_disc", "--n", 300, "--workers", 1, "--out", tmp_path / "d", env=env)
    assert result.returncode == 0, result.stderr
    assert [record["type"] for record in written_records(tmp_path / "d")] == ["extreme_disc"] * 300
    audited = command("audit", tmp_path / "d", "--workers", 1, env=env)
    assert audited.returncode == 0, audited.stdout


@pytest.mark.slow
def test_the_installed_rule_passes_its_tests(installed):
    copy, _, env = installed
    result = python("-m", "pytest", "-v", "--strict-markers", cwd=copy, env=env)
    assert result.returncode == 0, result.stdout
    assert "no_fixed_answer_beats_chance[extreme_disc] PASSED" in result.stdout
    assert "test_wrong_answers_fail[extreme_disc-hard-zh] PASSED" in result.stdout


@pytest.mark.slow
def test_the_suite_fails_a_faulty_rule(installed, tmp_path):
    copy, site, env = installed
    source = (site / "synth_extra_rule.py").read_text(encoding="utf-8")
    sound = "radii = brief.aim.sample((9, 12, 16, 21, 28), brief.level)"
    faulty = "radii = (9, 12, 16, 21, 28)[: brief.level]; require(rng.split == 'train', 'empty_pool')"
    (tmp_path / "synth_extra_rule.py").write_text(source.replace(sound, faulty), encoding="utf-8")
    env = {**env, "PYTHONPATH": os.pathsep.join((str(tmp_path), env["PYTHONPATH"]))}
    result = python("-m", "pytest", "-k", "fixed_answer or kept_back or declares", cwd=copy, env=env)
    failed = set(re.findall(r"^FAILED \S+::(\w+)\[", result.stdout, re.MULTILINE))
    assert failed == {
        "test_puzzles_seldom_repeat_and_no_fixed_answer_beats_chance",
        "test_it_works_in_the_splits_that_are_kept_back",
    }


def test_the_guide_maps_the_whole_kit():
    section = (ROOT / "docs/rules.md").read_text(encoding="utf-8").split("## The kit")[1].split("\n## ")[0]
    mapped = re.findall(r"`(\w+)`", section)
    assert sorted(mapped) == sorted(module.name for module in pkgutil.iter_modules(kit.__path__))
