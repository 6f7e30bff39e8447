"""The example of a task from another package."""

import tomllib

from helpers import ROOT

EXAMPLE = ROOT / "examples/synth-extra-task"


def install(site):
    """Write what installing the example leaves. Returns the folders that have its entry points and its module."""
    (info := site / "synth_extra_task-0.1.0.dist-info").mkdir()
    points = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]["synth.tasks"]
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: synth-extra-task\nVersion: 0.1.0\n")
    (info / "entry_points.txt").write_text("[synth.tasks]\n" + "".join(f"{k} = {v}\n" for k, v in points.items()))
    return site, EXAMPLE
