"""A blind trial of looks: can our screens be told from those of real applications and site templates?

    python scripts/looks_trial.py templates FOLDER [--n 10]
    python scripts/looks_trial.py draw DIR --ours DATASET --apps DATASET --templates FOLDER [--n 40] [--seed 0] [--part]
    python scripts/looks_trial.py score DIR

`templates` downloads those of `looks_trial.yaml`, and makes a dataset of `--n` screens from each. `--apps` is a dataset
of `synth grounding --software all`.

`draw` takes `--n` of our screens at random, and for each a real one of the same language and platform. Half of those
are templates' if enough are in English, which is all that templates speak. Phones are left out, since no application is
shown on them. It writes `<number>.png`, all as wide, and puts the key beside the folder, in `DIR.key.json`. With
`--part` each is a piece of its screen, by which a well-known product is harder to recognise.

`score` reads `DIR/answers.txt`, whose lines are `<number> real` or `<number> generated`.
"""

import argparse
import itertools
import json
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageStat

import synth
from grounding.refer.scene.text import language_of
from synth.assets.pinned import PinnedPackage, download
from synth.core.yaml_files import read_yaml
from synth.dataset.sample import Sample
from synth.seeds import Rng

WIDTH = 1280
PART = 400, 280
VERDICTS = ("real", "generated")


class SiteTemplate(PinnedPackage, kw_only=True):
    """An entry of `looks_trial.yaml`."""

    pages: list[str]
    root: str = ""


class Shown(NamedTuple):
    """A screen in the trial. `side` is ours, app or template, and `maker` is the archetype, application or template."""

    side: str
    maker: str
    language: str
    sample: Sample


def photograph_templates(folder: Path, count: int) -> None:
    """One dataset for each template, made as from any folder of pages."""
    for template in read_yaml(Path(__file__).with_suffix(".yaml"), list[SiteTemplate]):
        out = folder / template.name.lstrip("@").replace("/", "-")
        with tempfile.TemporaryDirectory() as spool:
            with tarfile.open(download(template, Path(spool, "download"))) as archive:
                archive.extractall(spool, filter="data")
            site = Path(spool, "package", template.root)
            for page in list(site.rglob("*.htm*")):
                if not any(fnmatchcase(page.relative_to(site).as_posix(), wanted) for wanted in template.pages):
                    page.unlink()
            options = f"--n {count} --per-page 1 --explore 1 --every-page --platform web,desktop --workers 1".split()
            command = [sys.executable, "-m", "synth", "grounding", "--pages", str(site), "--out", str(out), *options]
            subprocess.run([*command, "--overwrite"], check=True)


def screens(dataset: Path, side: str) -> Iterator[Shown]:
    """Each web and desktop screen of a dataset, once."""
    for _, (sample, *_) in itertools.groupby(synth.load(dataset, partial=True), lambda one: one.record["screen_id"]):
        record = sample.record
        if record["platform"] != "mobile":
            language = language_of([element["label"] for element in record["elements"] if element["label"]])
            yield Shown(side, dataset.name if side == "template" else record["family"], language, sample)


def matched(ours: list[Shown], real: list[Shown], rng: Rng) -> list[Shown]:
    """For each of ours, a real screen of its language and platform, from the side and maker least used so far."""
    left, chosen, used = rng.shuffled(real), [], Counter[str]()
    for one in sorted(ours, key=lambda one: one.language == "en"):
        platform = one.sample.record["platform"]
        alike = [
            at
            for at, other in enumerate(left)
            if other.language == one.language and other.sample.record["platform"] == platform
        ]
        if not alike:
            raise SystemExit(f"there are too few real {platform} screens in {one.language}; lower --n")
        chosen.append(left.pop(min(alike, key=lambda at: (used[left[at].side], used[left[at].maker]))))
        used.update((chosen[-1].side, chosen[-1].maker))
    return chosen


def key_file(folder: Path) -> Path:
    """Outside the folder that the judge is given."""
    return folder.with_name(f"{folder.name}.key.json")


def part_of(image: Image.Image, rng: Rng) -> Image.Image:
    """The busiest of a few pieces taken at random, so that it is seldom blank."""
    corners = [(rng.randint(0, image.width - PART[0]), rng.randint(0, image.height - PART[1])) for _ in range(4)]
    parts = [image.crop((x, y, x + PART[0], y + PART[1])) for x, y in corners]
    return max(parts, key=lambda part: ImageStat.Stat(part.convert("L").filter(ImageFilter.FIND_EDGES)).mean[0])


def draw(folder: Path, ours: list[Shown], real: list[Shown], count: int, rng: Rng, part: bool) -> None:
    """Write the shuffled pictures, and their key."""
    if len(ours) < count:
        raise SystemExit(f"our dataset has only {len(ours)} web and desktop screens; lower --n")
    ours = rng.sample(ours, count)
    shown = rng.shuffled(ours + matched(ours, real, rng))
    folder.mkdir(parents=True)
    for number, one in enumerate(shown):
        image = one.sample.image
        size = WIDTH, round(image.height * WIDTH / image.width)
        image = image.resize(size, Image.Resampling.LANCZOS)
        (part_of(image, rng) if part else image).save(folder / f"{number:03}.png", compress_level=1)
    key = [{"side": one.side, "maker": one.maker, "screen": one.sample.record["screen_id"]} for one in shown]
    key_file(folder).write_text(json.dumps(key, indent=1), "utf-8")
    print(dict(Counter(one.side for one in shown)))


def score(folder: Path) -> None:
    """Print how often the answers are right, in all and on each side."""
    key = json.loads(key_file(folder).read_text("utf-8"))
    lines = [line.lower().split() for line in (folder / "answers.txt").read_text("utf-8-sig").splitlines()]
    answers = {int(words[0].removesuffix(".png")): words[1] for words in lines if len(words) > 1}
    if unanswered := [number for number in range(len(key)) if answers.get(number) not in VERDICTS]:
        raise SystemExit(f"these have no answer of real or generated: {unanswered}")
    right = [(answers[number] == "generated") == (one["side"] == "ours") for number, one in enumerate(key)]
    print(f"told apart: {sum(right)} of {len(key)}, {sum(right) / len(key):.0%}")
    for side in sorted({one["side"] for one in key}):
        marks = [(one["maker"], mark) for one, mark in zip(key, right, strict=True) if one["side"] == side]
        missed = [maker for maker, mark in marks if not mark]
        print(f"  {side}: {len(marks) - len(missed)} of {len(marks)}; mistaken: {', '.join(missed) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=("templates", "draw", "score"))
    parser.add_argument("folder", type=Path)
    for name in ("ours", "apps", "templates"):
        parser.add_argument(f"--{name}", type=Path)
    parser.add_argument("--n", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--part", action="store_true")
    options = parser.parse_args()
    folder = options.folder.resolve()
    if options.step == "templates":
        photograph_templates(folder, options.n or 10)
    elif options.step == "score":
        score(folder)
    elif options.ours and options.apps and options.templates:
        real = list(screens(options.apps, "app"))
        for card in sorted(options.templates.glob("*/README.md")):
            real += screens(card.parent, "template")
        ours = list(screens(options.ours, "ours"))
        draw(folder, ours, real, options.n or 40, Rng("looks", options.seed), options.part)
    else:
        parser.error("draw needs --ours, --apps and --templates")


if __name__ == "__main__":
    main()
