import pytest
from PIL import Image

from grounding.refer.scene.colors import coloring


@pytest.mark.parametrize(
    ("outline", "body", "name"),
    [("black", "#ffdc5a", "yellow"), ("#1560d0", "#ffe9a0", "yellow"), ("#333", "#a8d4ff", "blue")],
)
def test_an_outlined_icon_may_be_called_by_its_body_and_surely_by_nothing(outline, body, name):
    patch = Image.new("RGB", (26, 26), "white")
    patch.paste(outline, (4, 4, 22, 22))
    patch.paste(body, (6, 6, 20, 20))
    read = coloring(patch, filled=False)
    assert name in read.possible
    assert "green" not in read.possible
    assert not read.sure
