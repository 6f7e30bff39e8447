"""Things to sort, and the labels of their bins.

An item is an object's emoji, a number, or a colour and a shape such as `red star`. A bin is a class of objects, a
colour, a shape, a range such as `20-49`, or `x3` for the multiples of three. A letter that is turned by 40° is
`R+40`, or `R-40` if it is a mirror image, and its bin is `R+` or `R-`.
"""

from functools import cache

from captcha_rules.kit.palette import COLORS, HUES
from captcha_rules.kit.tokens import SHAPES, gem_name
from synth.assets.objects import CATEGORIES, name_of
from synth.assets.words import Name
from synth.seeds import Rng

# No diamond, which some would put with the squares.
_SHAPES = {
    "circle": "Circles",
    "square": "Squares",
    "triangle": "Triangles",
    "star": "Stars",
    "heart": "Hearts",
    "cross": "Crosses",
}
_HANDS = {"+": Name("not mirrored", "非镜像的"), "-": Name("mirrored", "镜像的")}
ITEMS = {
    "kinds": tuple(thing for category in CATEGORIES.values() for thing in category.members),
    "features": tuple(f"{color} {shape}" for color in HUES for shape in _SHAPES),
    "numbers": tuple(map(str, range(10, 100))),
}


def is_letter(item: str) -> bool:
    """Whether an item or a label is that of a letter."""
    return item[0].isalpha() and item[1:2] in ("+", "-")


def fits(item: str, label: str) -> bool:
    """Whether an item belongs in the bin with this label."""
    if is_letter(label):
        return item.startswith(label)
    if label in CATEGORIES:
        return item in CATEGORIES[label].members
    if not item.isdigit():
        return label in item.split()
    if label.startswith("x"):
        return int(item) % int(label[1:]) == 0
    low, high = map(int, label.split("-"))
    return low <= int(item) <= high


@cache
def members(form: str, label: str) -> frozenset[str]:
    """Every item of a form that belongs in the bin with this label."""
    return frozenset(item for item in ITEMS[form] if fits(item, label))


def sample_bins(rng: Rng, form: str, count: int, subtle: bool) -> list[str]:
    """`subtle` bins take more thought: classes of one realm, colours among shapes, multiples."""
    if form == "kinds":
        realm = rng.choice(("animal", "food", "thing"))
        return rng.sample([name for name in CATEGORIES if CATEGORIES[name].realm == realm or not subtle], count)
    if form == "features":
        if subtle:
            colors = rng.randint(1, count - 1)
            return rng.shuffled(rng.sample(HUES, colors) + rng.sample(list(_SHAPES), count - colors))
        return rng.sample(rng.choice((HUES, tuple(_SHAPES))), count)
    if subtle:
        return [f"x{factor}" for factor in rng.sample((rng.choice((3, 9)), 4, 5, 7), count)]
    edges = [10, *sorted(rng.sample(range(20, 100, 10), count - 1)), 100]
    return rng.shuffled(f"{edges[index]}-{edges[index + 1] - 1}" for index in range(count))


def bin_name(label: str) -> Name:
    """What is written on a bin."""
    if is_letter(label):
        en, zh = _HANDS[label[1]]
        return Name(f"{label[0]}, {en}", f"{zh}{label[0]}")
    if label in CATEGORIES:
        return Name(CATEGORIES[label].plural.capitalize(), CATEGORIES[label].singular.zh)
    if label in COLORS:
        return Name(label.capitalize(), COLORS[label].name.zh)
    if label in _SHAPES:
        return Name(_SHAPES[label], SHAPES[label].zh)
    if label.startswith("x"):
        return Name(f"Multiples of {label[1:]}", f"{label[1:]}的倍数")
    return Name(label.replace("-", " to "), label.replace("-", "至"))


def item_name(item: str) -> Name:
    """What an item is called in the reasoning."""
    if is_letter(item):
        en, zh = _HANDS[item[1]]
        return Name(f"{item[0]} turned {item[2:]}° ({en})", f"{zh}{item[0]}（转了{item[2:]}°）")
    if " " in item:
        return gem_name(item)
    return Name(f"number {item}", item) if item.isdigit() else name_of(item)
