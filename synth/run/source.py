"""All that a run knows of a generator."""

from typing import Any, Protocol

from synth.dataset.sample import Unit
from synth.labels.key import Task


class Source(Protocol):
    """Unit index -> samples, as a pure function. It is pickled to each worker."""

    @property
    def task(self) -> Task: ...

    @property
    def split(self) -> str: ...

    @property
    def image_format(self) -> str: ...

    @property
    def settings(self) -> dict[str, Any]:
        """All that shapes a sample, as JSON values, under the names of their flags."""

    @property
    def recipe(self) -> str:
        """A short hash of the settings."""

    @property
    def versions(self) -> dict[str, str]:
        """The platform, packages and code for which the same settings give the same bytes."""

    def unit(self, index: int) -> Unit: ...
