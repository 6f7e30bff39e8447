"""Putting a set's questions to an endpoint, side by side. Each reply is kept as it comes, so a run resumes."""

import contextlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path

from synth.dataset.folder import Folder
from synth.errors import UsageError
from synth.evaluate.asking import Asker
from synth.evaluate.batch import Batch
from synth.evaluate.endpoint import Endpoint
from synth.evaluate.items import Item, Questions
from synth.evaluate.predictions import Prediction, read_prediction
from synth.evaluate.rows import Row
from synth.seeds import digest

REPLIES, SETTINGS = "replies.jsonl", "query.json"


class Query:
    def __init__(self, questions: Questions, asker: Asker, endpoint: Endpoint, out: Folder) -> None:
        self._asker, self._endpoint, self._out = asker, endpoint, out
        self._path = Path(out.path(REPLIES))
        sampling = endpoint.sampling
        # Not the address: a server may come back on another port.
        self._settings = {
            "set": questions.fingerprint,
            "model": sampling.model,
            "dialect": asker.reader.dialect.name,
            "prompt": digest(asker.prompt(questions.items[0])),
            "max-pixels": asker.reader.max_pixels,
            "temperature": sampling.temperature,
            "max-tokens": sampling.max_tokens,
            "extra-body": digest(json.loads(sampling.extra_body)),
        }

    def run(
        self, items: Sequence[Item], concurrency: int, overwrite: bool, progress: Callable[[int], object]
    ) -> dict[int, Prediction]:
        """A prediction for every item. Only those with no reply yet are asked."""
        self._asker.messages(items[0])  # A set without its pictures is refused before anything is replaced.
        found = self._resumed(overwrite)
        wanted = [item for item in items if item.index not in found]
        batch, done = Batch(), len(items) - len(wanted)
        progress(done)

        def ask(item: Item) -> tuple[Item, Row | None]:
            return item, batch.ask(self._endpoint, lambda: self._asker.messages(item))

        with self._path.open("ab") as log:
            for item, reply in batch.run(ask, wanted, concurrency):
                progress(done := done + (reply is not None))
                reply = reply or {"error": "not asked, since the requests before it kept failing"}
                log.write(json.dumps({"sample_index": item.index, "id": item.id} | reply).encode() + b"\n")
                log.flush()
                found[item.index] = read_prediction(reply) or Prediction()
        return found

    def _resumed(self, overwrite: bool) -> dict[int, Prediction]:
        """The replies that are there. Failed requests and a line that was cut by a crash are dropped."""
        found, kept = dict[int, Prediction](), list[bytes]()
        lines = [] if overwrite else (self._out.read(REPLIES) or b"").splitlines()
        for number, line in enumerate(lines, 1):
            try:
                row = json.loads(line) if line.strip() else None
                if row and (prediction := read_prediction(row)) and not prediction.error:
                    found[int(row["sample_index"])] = prediction
                    kept.append(line + b"\n")
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                if number < len(lines):
                    raise UsageError(f"{self._path} line {number} is damaged; remove that line") from error
        if found:
            self._check_settings()
        self._out.write(REPLIES, b"".join(kept))
        self._out.write(SETTINGS, json.dumps(self._settings, indent=2).encode())
        return found

    def _check_settings(self) -> None:
        before: Row = {}
        with contextlib.suppress(ValueError, TypeError):
            before = dict(json.loads(self._out.read(SETTINGS) or b""))
        if differing := [name for name, value in self._settings.items() if before.get(name) != value]:
            raise UsageError(
                f"{self._out} holds replies with another {', '.join(differing)}; "
                "give another --out, or add --overwrite to ask again"
            )
