from pathlib import Path
from typing import Annotated

from typer import Option

from synth.api import captcha
from synth.cli import flags
from synth.options import parse_count


def gallery(
    types: flags.Types = "all",
    out: Annotated[Path, Option(metavar="DIR", help="Where the sheets and index.html go.")] = Path("outputs/gallery"),
    overlay: Annotated[bool, Option("--overlay", help="Draw the elements, the key and the actions.")] = False,
    close_up: Annotated[bool, Option("--close-up", help="Show the widgets alone, not whole screens.")] = False,
    n: Annotated[str, Option("--n", "-n", help="Samples of each type.")] = "12",
    seed: flags.Seed = 0,
    difficulty: flags.Difficulty = "all",
    lang: flags.Lang = "all",
    platform: flags.Platform = "all",
    photos: flags.Photos = None,
    backdrops: flags.Backdrops = None,
) -> None:
    """Draw a contact sheet of each type."""
    from captcha_rules.registry import choose_rules
    from synth.viewer.gallery import MAX_PER_SHEET, write_gallery

    count, names = parse_count(n, "--n", MAX_PER_SHEET), list(choose_rules(types))
    puzzles = captcha(
        names,
        count * len(names),
        seed,
        difficulty=difficulty,
        lang=lang,
        platform=platform,
        photos=photos,
        backdrops=backdrops,
    )
    for path in write_gallery(puzzles, out.expanduser(), overlay, close_up):
        print(path)
