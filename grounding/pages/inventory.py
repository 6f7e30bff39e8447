"""What another of our pages shows, for refusals to borrow. It is read from the HTML, without a browser."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

import turbohtml

from grounding.pages.scenario import PageScenario, archetypes, compose, sample_scenario, sample_state
from grounding.refer.scene.others import Inventory, Kinship, Others
from synth.seeds import Rng

_SAME_ARCHETYPE = 0.35
_ICON_PAGES = 4
"""Of each archetype. Icons are a small vocabulary, so unlike labels they can come from the same pages every time."""

_KIND_OF_TAG = {"a": "link", "button": "button", "label": "caption", "h1": "heading", "h2": "heading", "h3": "heading"}
_KIND_OF_ROLE = {"tab": "tab", "menuitem": "option", "treeitem": "option"}
_PRESSED_ICONS = ":is(a, button, [role], [data-synth-kind]) [data-synth-icon], [data-synth-kind][data-synth-icon]"
_ICONS_IN_BARS = (
    ":is([data-synth-region$=' bar'], [data-synth-region=taskbar], [data-synth-region=dock]) [data-synth-icon]"
)
_LEAST_REPEATS = 3
"""An icon that a page has this often belongs to the entries of a list."""


def inventory(html: str) -> Inventory:
    """The labels and icons that a page shows."""
    page = turbohtml.parse(html)
    _remove(page, "style, div[hidden], option")
    _remove(page, "[data-synth-ignore]")
    icons = Counter(_values(page, _PRESSED_ICONS, "data-synth-icon"))
    in_bars = set(_values(page, _ICONS_IN_BARS, "data-synth-icon"))
    lone = [name for name, count in icons.items() if count == 1]
    _remove(page, "svg")
    _remove(page, "span:empty")
    labels = [
        *(("caption", text) for text in _values(page, "[role=switch]", "aria-label")),
        *(("hint", text) for text in _values(page, "[placeholder]", "placeholder")),
        *_texts(page),
    ]
    counts = Counter(text for _, text in labels)
    unique = [(kind, text) for kind, text in labels if counts[text] == 1]
    columns = [("column", text) for cell in page.select("th") if (text := cell.text.strip())]
    return Inventory(
        unique + columns,
        [*lone, *(name for name in lone if name not in in_bars)],  # What is in a bar is asked for half as often.
        [name for name, count in icons.items() if count >= _LEAST_REPEATS],
    )


def _remove(page: turbohtml.Document, selector: str) -> None:
    for element in page.select(selector):
        element.extract()


def _values(page: turbohtml.Document, selector: str, attribute: str) -> list[str]:
    return [value.strip() for element in page.select(selector) if (value := element.attr(attribute))]


def _texts(page: turbohtml.Document) -> Iterator[tuple[str, str]]:
    """The text that each element starts with, and its kind. A name is that of the last list entry to have begun."""
    noun = ""
    for element in page.select("body *"):
        noun = element.attr("data-synth-item") or noun
        leading = takewhile(lambda child: isinstance(child, turbohtml.Text), element.children)
        text = "".join(child.text for child in leading).strip()
        if not text:
            continue
        if element.attr("data-synth-field") == "name":
            yield f"{noun} name" if noun else "name", text
        else:
            yield _KIND_OF_ROLE.get(element.attr("role") or "") or _KIND_OF_TAG.get(element.tag, "text"), text


def other_page(scenario: PageScenario, kinship: Kinship, number: int) -> Inventory:
    """The inventory of another page of the same language and split, which is often of the same archetype too."""
    rng = Rng(scenario.seed, "other", kinship, number, split=scenario.split)
    kinds = [(platform, name) for platform, names in archetypes().items() for name in names]
    platform, name = rng.choice([kind for kind in kinds if kind[0] == scenario.platform or kinship == "any"])
    if kinship == "any":
        return _icons_of(platform, name, rng.randrange(_ICON_PAGES))
    same = kinship == "archetype" or rng.chance(_SAME_ARCHETYPE)
    return _sampled(rng, platform, scenario.archetype if same else name, scenario.language)


def borrowed(platform: str, language: str, rng: Rng) -> Others:
    """Our pages as the others of a user's page, whose own hidden text may be private."""

    @cache
    def other(kinship: Kinship, number: int) -> Inventory:
        chooser = rng.fork(kinship, number)
        name = chooser.choice(archetypes()[platform])
        if kinship == "any":
            return _icons_of(platform, name, chooser.randrange(_ICON_PAGES))
        return _sampled(chooser, platform, name, language)

    return other


@cache
def _icons_of(platform: str, archetype: str, number: int) -> Inventory:
    return _sampled(Rng("icons", archetype, number), platform, archetype, "en")._replace(labels=())


def _sampled(rng: Rng, platform: str, archetype: str, language: str) -> Inventory:
    state = sample_state(rng, platform, archetype)
    return inventory(compose(sample_scenario(rng, platform, archetype, state, language), to_show=False))
