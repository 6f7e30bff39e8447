"""A coloured icon is one that instructions know, and its colour is read as a person would name it."""

from collections import Counter

import pytest
from PIL import Image

from grounding.capture.browser import browser
from grounding.pages.color_icons import color_drawing, color_icons
from grounding.pages.scenario import sample_scenario
from grounding.pages.tables import TEMPLATES
from grounding.providers.synthetic import kept_tab
from grounding.refer.scene.colors import coloring, name_color
from grounding.refer.scene.icons import icons
from grounding.screen import Viewport
from synth.seeds import Rng

PAINTED = [
    name for paints in (color_icons().bodies, color_icons().lines) for names in paints.values() for name in names
]


def misread(patch):
    """The colours that cover much of an icon but could be refused, and its sure colour if that covers too little."""
    ground, read = patch.getpixel((0, 0)), coloring(patch, filled=False)
    pixels = [color for count, color in patch.getcolors(999) for _ in range(count)]
    inks = [name_color(color) for color in pixels if sum(abs(a - b) for a, b in zip(color, ground, strict=True)) > 40]
    shares = Counter(ink.sure for ink in inks if ink.sure not in ("", "gray", "black"))
    wrong = {name for name, count in shares.items() if count > 0.2 * len(inks)} - read.possible
    if read.sure and sum(read.sure in ink.possible for ink in inks) < 0.6 * len(inks):
        wrong.add(read.sure)
    return wrong


def test_each_icon_is_known_and_has_one_paint():
    assert len(PAINTED) == len(set(PAINTED))
    assert {*PAINTED, *(name for chosen in color_icons().sets.values() for name in chosen.icons)} <= set(icons())


def test_a_dark_program_has_only_painted_icons():
    drawn = [sample_scenario(Rng(seed), "desktop", "cad", "rest", "en") for seed in range(60)]
    assert {one.design.color_icons for one in drawn if one.design.dark or "chrome-framed" in one.habits} == {"painted"}
    assert {one.design.color_icons for one in drawn} == {"painted", *color_icons().sets}


def test_an_icon_whose_colour_is_not_read_is_noticed(monkeypatch):
    patch = Image.new("RGB", (26, 26), "white")
    patch.paste("black", (4, 4, 22, 22))
    patch.paste((255, 220, 90), (6, 6, 20, 20))
    assert not misread(patch)
    monkeypatch.setattr("grounding.refer.scene.colors._ample_hues", lambda ink: [])
    assert misread(patch) == {"yellow"}


@pytest.mark.slow
@pytest.mark.parametrize(("ground", "scheme"), [("#f3f3f3", "light"), ("#272728", "dark")])
def test_no_icons_colour_is_misread(ground, scheme):
    shown = [(name, "painted") for name in PAINTED]
    for style, chosen in color_icons().sets.items():
        on_taskbars = {"mail", "headphones", "calculator", "globe", "camera"}
        shown += [(name, style) for name in chosen.icons if scheme == "light" or name in on_taskbars]
    css = (TEMPLATES / "css/paints.css").read_text(
        "utf-8"
    ) + "svg { float: left; width: 17px; margin: 4px 5px 5px 4px }"
    html = f"<!doctype html><style>{css}</style><body style='margin:0;background:{ground};color-scheme:{scheme}'>"

    async def job(chromium):
        tab = await kept_tab(chromium)
        await tab.show(html + "".join(f"<svg {color_drawing(*icon)}" for icon in shown), Viewport(520, 420))
        return await tab.photograph()

    sheet = browser().run(job).convert("RGB")
    corners = {icon: (at % 20 * 26, at // 20 * 26) for at, icon in enumerate(shown)}
    patches = {icon: sheet.crop((x, y, x + 26, y + 26)) for icon, (x, y) in corners.items()}
    assert all(len(patch.getcolors(999)) > 1 for patch in patches.values())
    assert {icon: wrong for icon, patch in patches.items() if (wrong := misread(patch))} == {}
