"""The registry of tasks. All that is particular to a task is reached through its `Task`, so no other code names one."""

from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Any

from synth.core.errors import UsageError, unknown
from synth.tasks.task import Task

if TYPE_CHECKING:
    from synth.dataset.source import AnySource

ENTRY_POINTS = "synth.tasks"
"""The group in which another package lists its tasks."""

_OURS = {"captcha": "captcha_rules.task:TASK", "grounding": "grounding.task:TASK", "navigation": "navigation.task:TASK"}


@cache
def get_task(name: str) -> Task[Any]:
    """The task that a record, a key or a manifest names."""
    places = _OURS if name in _OURS else _places()
    if name not in places:
        raise unknown("task", name, places, "install the package that defines it")
    task = metadata.EntryPoint(name, places[name], ENTRY_POINTS).load()
    if not isinstance(task, Task) or task.name != name:
        raise UsageError(f"the entry point {places[name]} is not a Task named {name!r}; correct or uninstall it")
    return task


@cache
def all_tasks() -> dict[str, Task[Any]]:
    """Ours, and then those of installed packages."""
    return {name: get_task(name) for name in _places()}


def source_from(task: str, recorded: Mapping[str, Any], inputs: Mapping[str, Path | None]) -> "AnySource":
    """A generator again, from the settings that a manifest records. Its own differ from those if the files do."""
    found = get_task(task)
    return found.source(found.settings.from_manifest(recorded, inputs))


def _places() -> dict[str, str]:
    added = {point.name: point.value for point in metadata.entry_points(group=ENTRY_POINTS)}
    return _OURS | {name: added[name] for name in sorted(added) if name not in _OURS}
