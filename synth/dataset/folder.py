"""A dataset's folder, local or behind an fsspec URL. Every file is written aside and appears whole, by rename."""

import contextlib
import errno
import os
import re
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import filelock
import fsspec
import msgspec
from fsspec.implementations.local import LocalFileSystem

from synth.dataset.manifest import Manifest, Split
from synth.errors import UsageError
from synth.labels.record import FORMAT_VERSION

STATE = ".synth"
MANIFEST = f"{STATE}/manifest.json"
DRAFTS = f"{STATE}/unfinished"
RECEIPTS = f"{STATE}/receipts"


class Folder:
    """Paths given to its methods are relative to the folder."""

    def __init__(self, location: str | os.PathLike[str]) -> None:
        self.location = os.fspath(location)
        self.local = "://" not in self.location
        if not self.location.strip():
            raise UsageError("the folder's name is empty; give a path")
        if self.local:
            self.fs, self.root = LocalFileSystem(), Path(self.location).expanduser().absolute().as_posix()
            return
        try:
            self.fs, self.root = fsspec.url_to_fs(self.location)
        except (ImportError, ValueError) as error:
            raise UsageError(f"cannot open {self}: {error}") from error

    def __str__(self) -> str:
        """The location, without any password or token that a URL carries."""
        return self.location if self.local else re.sub(r"(?<=://)[^/]*@|\?.*", "", self.location)

    def path(self, name: str) -> str:
        return f"{self.root}/{name}"

    def names(self, folder: str = "") -> list[str]:
        """What is in a subfolder; nothing, if it does not exist."""
        try:
            paths = os.listdir(self.path(folder)) if self.local else self.fs.ls(self.path(folder), detail=False)
        except FileNotFoundError:
            return []
        return sorted(path.rstrip("/").rpartition("/")[2] for path in paths)

    def size(self, name: str) -> int | None:
        try:
            return int(self.fs.size(self.path(name)))
        except FileNotFoundError:
            return None

    def open(self, name: str) -> IO[bytes]:
        stream: IO[bytes] = self.fs.open(self.path(name), "rb")
        return stream

    def read(self, name: str) -> bytes | None:
        try:
            with self.open(name) as stream:
                return stream.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def remove(self, name: str) -> None:
        with contextlib.suppress(FileNotFoundError):
            self.fs.rm_file(self.path(name))

    @contextlib.contextmanager
    def publishing(self, name: str) -> Iterator[IO[bytes]]:
        """A stream whose bytes appear under `name` when the block ends well, and nowhere when it does not."""
        draft = f"{DRAFTS}/{name.rpartition('/')[2]}.{uuid.uuid4().hex}"
        try:
            self.fs.makedirs(self.path(DRAFTS), exist_ok=True)
            with self.fs.open(self.path(draft), "wb") as stream:
                yield stream
                if self.local:
                    stream.flush()
                    os.fsync(stream.fileno())
            self.fs.makedirs(self.path(name).rpartition("/")[0], exist_ok=True)
            self.fs.mv(self.path(draft), self.path(name))
        except BaseException:
            with contextlib.suppress(OSError):
                self.remove(draft)
            raise

    def write(self, name: str, data: bytes) -> None:
        with self.publishing(name) as stream:
            stream.write(data)

    @contextlib.contextmanager
    def explaining_faults(self) -> Iterator[None]:
        """Turns a failed write into one line with its mend."""
        try:
            yield
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            mend = (
                "free some space and run the same command to resume" if full else "give --out a folder you can write to"
            )
            raise UsageError(f"cannot write to {self}: {error.strerror or type(error).__name__}; {mend}") from error

    @contextlib.contextmanager
    def locked(self, name: str, wait: float = 0) -> Iterator[None]:
        """Keeps other processes out of one part of a local folder."""
        if not self.local:
            yield
            return
        self.fs.makedirs(self.path(STATE), exist_ok=True)
        try:
            held = filelock.FileLock(self.path(f"{STATE}/{name}.lock")).acquire(timeout=wait)
        except filelock.Timeout:
            raise UsageError(f"another run is writing to {self} ({name}); wait for it, or give another --out") from None
        with held:
            yield

    def holds_dataset(self) -> bool:
        return bool(self.fs.exists(self.path(MANIFEST)))

    def manifest(self) -> Manifest:
        try:
            data = self.read(MANIFEST)
        except OSError as error:
            raise UsageError(f"cannot read {self}: {error.strerror}; check its permissions") from error
        if data is None:
            raise UsageError(f"{self} is not a synth dataset (it has no {MANIFEST}); give the folder that was --out")
        try:
            version = msgspec.json.decode(data, type=_Versioned).format_version
            if version > FORMAT_VERSION:
                raise UsageError(f"{self} has format version {version}, newer than this synth reads; upgrade synth")
            return msgspec.json.decode(data, type=Manifest)
        except msgspec.MsgspecError as error:
            raise UsageError(f"{MANIFEST} in {self} is damaged ({error}); restore it from a copy") from error

    def split(self, name: str) -> Split:
        splits = self.manifest().splits
        if name not in splits:
            raise UsageError(f"{self} has no {name} split; it has {', '.join(splits) or 'none'}")
        return splits[name]

    def finished_split(self, name: str) -> Split:
        split = self.split(name)
        if not split.complete:
            raise UsageError(f"the {name} split of {self} is unfinished; run the command that made it again to resume")
        return split


class _Versioned(msgspec.Struct):
    format_version: int
