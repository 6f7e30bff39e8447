"""What keeps pages of one kind apart, and content that was written to belong together."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from grounding.pages.content import PageContent
from grounding.pages.habits import sample_habits
from grounding.pages.inventory import inventory
from grounding.pages.photographs import PageArt
from grounding.pages.scenario import archetypes, compose, sample_scenario, sparse_share
from grounding.pages.tables import TEMPLATES, tables
from grounding.pages.theme import sample_page_theme, sample_tool_theme
from grounding.pages.work import TreeLine, Work
from synth.seeds import SPLITS, Rng


def content(name, split="train"):
    return PageContent(tables("web", name), "en", "line", Rng(0, split=split))


@pytest.mark.parametrize(
    ("name", "table"),
    [
        *(("docs", table) for table in ("articles", "papers", "code_projects", "manuals")),
        ("forum", "discussions"),
        ("landing", "businesses"),
        ("team_chat", "talks"),
        ("record_view", "tickets"),
    ],
)
def test_a_whole_text_is_in_one_split_and_each_split_has_every_kind(name, table):
    every = content(name).listed(table)
    shares = [content(name, split).rows(table, 99) for split in SPLITS]
    assert sorted(row for share in shares for row in share) == sorted(every)
    for share in shares:
        assert {getattr(row, "kind", "") for row in share} == {getattr(row, "kind", "") for row in every}


@pytest.mark.slow
def test_most_desktop_screens_are_dense():
    shares = [sparse_share("desktop", name) for name in archetypes()["desktop"]]
    assert sum(shares) / len(shares) <= 0.25  # Some dense ones are drawn again, and 70% have to be left.


def test_every_habit_has_rules_and_every_rule_a_habit():
    drawn = set()
    for rng in map(Rng, range(300)):
        drawn.update(sample_habits(rng, sample_page_theme(rng, "web"), is_tool=False, is_public=rng.chance(0.5)))
        drawn.update(sample_habits(rng, sample_tool_theme(rng, "desktop"), is_tool=True))
    rules = (TEMPLATES / "css/habits.css").read_text("utf-8")
    assert drawn == set(re.findall(r"\.([a-z]+-[a-z]+)\b", rules)) - {
        *("as-quiet", "as-primary", "bar-deep", "caption-line", "menu-bar", "status-bar")
    }


def test_habits_are_classes_beside_the_themes():
    drawn = sample_scenario(Rng(0), "web", "access", "rest", "en")
    drawn = replace(drawn, design=replace(drawn.design, dark=True, bar="deep"), habits=("side-dark", "cards-flat"))
    classes = re.search(r'<html[^>]* class="([^"]*)"', compose(drawn, to_show=False))[1]
    assert classes.split() == ["web", "bar-deep", "dark", "side-dark", "cards-flat"]


@pytest.mark.slow
@pytest.mark.parametrize(("platform", "name"), [("web", "forum"), ("desktop", "cad"), ("desktop", "file_manager")])
def test_a_sparse_page_shows_much_less(platform, name):
    def labels(sparse):
        drawn = (sample_scenario(Rng(seed), platform, name, "rest", "en") for seed in range(3))
        return sum(len(inventory(compose(replace(one, sparse=sparse), to_show=False)).labels) for one in drawn)

    assert labels(True) < 0.7 * labels(False)


def test_a_tree_opens_only_the_folders_that_lead_to_a_file():
    paths = ["src/api/a.ts", "src/ap/b.ts", "test/c.ts", "README"]
    assert [line.path for line in Work.tree(paths, "src/api/a.ts")] == [
        *("src", "src/api", "src/api/a.ts", "src/ap", "test", "README")
    ]
    assert TreeLine("src/ap/b.ts", "b.ts", 2, is_folder=False, is_open=False) in Work.tree(paths)


def test_each_project_has_two_of_its_files_written_out():
    words = content("repository")
    for project in words.listed("code_projects"):
        written = {file.path for file in words.rows("code_files", 9, project=project.name)}
        assert len(written) >= 2 and written <= set(project.paths)
        assert len(project.issue_kinds) == len(project.issues)


def test_each_line_of_a_chat_has_its_speaker():
    assert all(len(talk.speakers) == len(talk.lines) for talk in content("team_chat").listed("talks"))


def test_the_current_page_is_always_in_the_navigation():
    words = content("cms")
    for row in words.listed("nav"):
        links = words.links(3, row)
        assert row in links and len(links) == 3


@pytest.mark.slow
def test_a_large_box_gets_one_of_the_larger_photographs():
    for seed in range(6):  # Most of this subject's are 427 pixels high.
        data = re.search('base64,(.*)"', PageArt(Rng(seed), 1).photo("office", size=700))[1]
        assert min(Image.open(BytesIO(b64decode(data))).size) >= 700
