"""What a folder holds: files that belong in it, with names and dates that agree."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from grounding.pages.content import PageContent


class FolderEntry(NamedTuple):
    """A file, which was last changed `age` days ago."""

    name: str
    age: int


def folder_entries(
    content: PageContent, series: Sequence[str], singles: Sequence[str], count: int
) -> list[FolderEntry]:
    """Different files, by name. Some of `singles` come once, and two or three of the patterns in `series` fill it."""
    rng = content.rng
    ages = {name: rng.randint(1, 900) for name in rng.sample(singles, min(len(singles), count // 2))}
    patterns, subjects = rng.sample(series, min(len(series), rng.randint(2, 4))), content.written("subjects", 5)
    firms = content.rows("brands", 6)
    number, age = rng.randint(1200, 9000), rng.randint(1, 20)
    while len(ages) < count:
        day = content.today - timedelta(age)
        clock = f"{rng.randint(8, 22):02}{rng.randrange(60):02}{rng.randrange(60):02}"
        words = {"firm": rng.choice(firms), "subject": rng.choice(subjects), "version": content.version()}
        ages.setdefault(rng.choice(patterns).format(**words, n=number, day=day, clock=clock), age)
        number, age = number - rng.randint(1, 3), age + rng.choice((0, 0, 1, 3, 7, 16))
    return sorted((FolderEntry(*entry) for entry in ages.items()), key=lambda entry: entry.name.casefold())
