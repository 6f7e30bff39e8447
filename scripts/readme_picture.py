"""Redraws docs/samples.jpg, the README's picture, from real samples."""

from pathlib import Path

from PIL import Image

import synth

ROWS = (
    (
        ("slider_jigsaw", "mobile", 3),
        ("solid_scene", "web", 1),
        ("hanzi_order", "mobile", 2),
        ("distorted_text", "mobile", 1),
    ),
    (
        ("category_grid", "web", 4),
        ("rotate_upright", "mobile", 5),
        ("icon_order", "mobile", 0),
        ("swap_to_line", "mobile", 6),
    ),
)
WIDTH, GAP = 1700, 14


def row_of(picks: tuple[tuple[str, str, int], ...]) -> Image.Image:
    images = [synth.captcha(name, platform=platform)[index].image for name, platform, index in picks]
    height = int((WIDTH - GAP * (len(images) + 1)) / sum(image.width / image.height for image in images))
    row, x = Image.new("RGB", (WIDTH, height + GAP), "#c9ced6"), GAP
    for image in images:
        tile = image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)
        row.paste(tile, (x, GAP))
        x += tile.width + GAP
    return row


def main() -> None:
    top, bottom = map(row_of, ROWS)
    sheet = Image.new("RGB", (WIDTH, top.height + bottom.height + GAP), "#c9ced6")
    sheet.paste(top)
    sheet.paste(bottom, (0, top.height))
    sheet.save(Path(__file__).parent.parent / "docs" / "samples.jpg", quality=84)


if __name__ == "__main__":
    main()
