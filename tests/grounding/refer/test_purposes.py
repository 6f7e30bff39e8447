"""Instructions from the app's own names for its controls."""

import base64
import json
import re

import pytest
from pages import icon, search_of

from grounding.providers.provider import Visit
from grounding.records import Recorder
from grounding.refer.language.functions import function_words
from grounding.refer.queries.query import POSITIVE_TYPES, Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.icons import icons, resembled
from grounding.refer.scene.purposes import cleaned, command_called, commands, is_function
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import is_chinese
from grounding.screen import Opened
from synth.core.options import DIFFICULTIES, LANGUAGES
from synth.seeds import Rng

ABSENT, UNCLEAR = "absent", "unclear"


def tool(drawing, naming="", name=""):
    """A button whose icon we cannot recognise."""
    return f"<button id={name or drawing} {naming}>{icon(drawing, False)}</button>"


BOLD, ITALIC = tool("bold", "title='Bold (Ctrl+B)'"), tool("italic", "aria-label=Italic")
EDITOR = (
    BOLD
    + ITALIC
    + tool("table", "data-tooltip=Table")
    + tool("undo-2", "title=撤销")
    + tool("shapes", "title='Insert shape'")
    + tool("ruler", "title=显示标尺")
)
STRIPE = b"<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><rect width='40' height='2'/></svg>"
STRIPED = f'"padding:9px;background:url(data:image/svg+xml;base64,{base64.b64encode(STRIPE).decode()})"'


def answer(search, **look):
    query = Query(Look(**look))
    target = search.target(query)
    return target.candidate.dom_id if target else ABSENT if search.proves_absent(query) else UNCLEAR


def asked(scene, types=("functional",), refusals=0.0, seeds=20, count=8):
    wanted = Quota(count, refusals, dict.fromkeys(types, 1), DIFFICULTIES, LANGUAGES)
    return [one for seed in range(seeds) for one in Referrer(scene, wanted, False, Rng(seed)).references()]


@pytest.fixture(scope="module")
def editor():
    return search_of(EDITOR)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Bold (Ctrl+B)", "bold"),
        ("Bold ⌘B", "bold"),
        ("Redo Ctrl+Shift+Z", "redo"),
        ("Rectangle — R or 2", "rectangle"),
        ("Save as…", "save as"),
        ("加粗（Ctrl+B）", "加粗"),
        ("Paste (plain text)", "paste (plain text)"),
        ("Heading 1", "heading 1"),
    ],
)
def test_a_shortcut_is_no_part_of_a_name(written, expected):
    assert cleaned(written) == expected


@pytest.mark.parametrize("name", ["Insert Page Break", "Restart the kernel", "Show gridlines [G]", "显示标尺"])
def test_a_name_of_interface_words_is_a_function(name):
    assert is_function(name)


@pytest.mark.parametrize(
    "name",
    [
        *("btn-save", "toolbar-save", "saveButton", "zoom_in", "logo.png", "Ctrl+S", "icon", "Arrow left", "Help icon"),
        *("Account: Jane Doe", "Call Grace Hill", "Message Mark", "Delete invoice 4471", "Mail jo@example.com"),
        *("Move to project Diamond", "Open https://example.com", "给王芳发消息", "删除 report", "Löschen", ""),
    ],
)
def test_junk_and_data_are_no_function(name):
    assert not is_function(name)


@pytest.mark.parametrize("name", ["copy", "复制"])
def test_a_copy_button_may_duplicate_so_it_is_not_said_to_use_the_clipboard(name):
    command = commands()[command_called(name, frozenset())]
    assert not re.search("clipboard|剪贴板", " ".join([*command.en, *command.zh]))


def test_the_tables_refer_to_what_exists():
    names = [name for command in commands().values() for name in (*command.names, *command.short)]
    assert [name for name in names if names.count(name) > 1 or cleaned(name) != name] == []
    for command in commands().values():
        assert set(command.icons) <= set(icons())
        assert set(command.like) <= set(commands())
        assert command.name_in("en") != command.name_in("zh")
        assert all(is_chinese(said) and not re.search("[A-Za-z]", said) for said in command.zh)
    assert resembled("desktop") == {"monitor", "square"}
    assert resembled("hippo") is None


def test_each_named_icon_is_asked_for_unquoted_and_never_half_translated(editor):
    made = asked(editor.scene)
    said = {(one.target.candidate.dom_id, *pair) for one in made for pair in one.wordings.items()}
    languages = {name: {language for other, language, _ in said if other == name} for name, _, _ in said}
    both = {name: {"en", "zh"} for name in ("bold", "italic", "table", "undo-2")}
    assert languages == both | {"shapes": {"en"}, "ruler": {"zh"}}
    for _, language, words in said:
        assert not re.search("[“”{}]|ctrl", words, re.IGNORECASE)
        assert not re.search("[A-Za-z]", words) if language == "zh" else words.isascii()
    assert not any("“" in one.reasoning for one in made)
    for name, words in (("bold", "make the text bold"), ("table", "insert a table"), ("shapes", "insert a shape")):
        assert any(other == name and words in instruction.lower() for other, _, instruction in said)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("insert accordion", ("insert an accordion", True)),
        ("add text", ("add text", True)),
        ("toggle grid", ("toggle the grid", True)),
        ("move to trash", ("move to trash", True)),
        ("edit mode", ("edit mode", False)),
        ("border width", ("border width", False)),
    ],
)
def test_a_command_gets_its_article_and_a_noun_stays_one(editor, name, expected):
    said = {function_words(editor.scene, Look(purpose=name), "en", False, Rng(seed)) for seed in range(12)}
    assert expected in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("html", "purpose", "expected"),
    [
        (tool("trash", "title=Delete"), "delete", "trash"),
        (tool("trash", "title=Delete") + tool("x", "title=Remove"), "delete", UNCLEAR),
        (tool("trash", "title=Delete") + tool("x", "title='Delete row' disabled"), "delete", UNCLEAR),
        (tool("x", "title=Delete") + f"<button>{icon('trash')}</button>", "delete", UNCLEAR),
        (f"<button id=save title=Save>{icon('save')}</button>" + tool("file", "title='Save as'"), "save", "save"),
        (tool("save", "title=Save"), "save", UNCLEAR),
        (tool("x", "title=Close"), "delete", UNCLEAR),
        (tool("ruler", "title='Show ruler'") + tool("eye", "title=Rulers"), "show ruler", UNCLEAR),
        (tool("ruler", "title=Grid") + tool("ruler", "title=Guides", "same"), "grid", UNCLEAR),
        (BOLD + "<button>Bold</button>", "bold", UNCLEAR),
        (f"<button title=Delete>{icon('star')}</button>", "delete", UNCLEAR),
        (BOLD + ITALIC, "print", ABSENT),
        (f"<div role=toolbar style={STRIPED}>{EDITOR}</div>", "print", ABSENT),
        (f"<div style={STRIPED}>{EDITOR}</div>", "print", UNCLEAR),
        (BOLD + "<a href=#>Acme</a>", "home", UNCLEAR),
        (ITALIC + "<button>B</button>", "bold", UNCLEAR),
        (ITALIC + "<button>Left</button>", "align left", UNCLEAR),
        (BOLD + tool("printer"), "print", UNCLEAR),
        (BOLD + tool("printer", "title=Drucken"), "print", UNCLEAR),
        (BOLD + tool("printer", "title=打印"), "print", UNCLEAR),
        (BOLD + tool("printer", "title='Print page' disabled"), "print", UNCLEAR),
        (BOLD + "<canvas width=200 height=90></canvas>", "print", UNCLEAR),
    ],
)
def test_what_else_is_on_screen_decides(html, purpose, expected):
    assert answer(search_of(html), purpose=purpose) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("naming", "expected"),
    [
        ("", UNCLEAR),
        ("title=Buy", UNCLEAR),
        ("title=icon-7", UNCLEAR),
        ("title=Basket", UNCLEAR),
        ("title=Undo", ABSENT),
    ],
)
def test_an_unknown_icon_forbids_a_command_s_label_unless_its_name_says_otherwise(naming, expected):
    search = search_of(f"<a href=#>Docs</a>{tool('shopping-cart', naming)}")
    assert answer(search, kind="button", text="Add to cart") == expected
    assert search.proves_absent(Query(Look("link", "Growing tomatoes")))
    assert search.proves_absent(Query(Look("field", "Postcode")))


@pytest.mark.slow
def test_a_short_name_means_a_command_only_in_its_kind_of_editor():
    said = {one.wordings["en"].lower() for one in asked(search_of(tool("table", "title=Table")).scene)}
    assert said
    assert not any(re.search("insert|add", words) for words in said)


@pytest.mark.slow
def test_a_pressed_button_is_asked_for_only_by_name():
    made = asked(search_of(tool("bold", "title=Bold aria-pressed=true")).scene)
    assert made
    assert not any("text" in one.wordings["en"] for one in made)


@pytest.mark.slow
def test_private_names_reach_no_record():
    names = ("Account: Jane Doe (SECRET@example.com)", "Delete SECRET plan", "SECRET", "Edit secret")
    tools = "".join(tool(drawing, f"title='{name}'") for drawing, name in zip(icons(), names, strict=False))
    row = f"<tr><td>Ash<td>{tool('star', 'title=Laser')}<tr><td>Elm<td>{tool('flag', 'title=Ruler')}"
    scene = search_of(f"<p>Tools {tools}{BOLD}</p><table>{row}</table>").scene
    recorder = Recorder(scene, Visit("p", "page", "web", [scene.screen], None), "s")
    written = str([recorder.record(0, one) for one in asked(scene, POSITIVE_TYPES, 0.3)]).lower()
    assert "bold" in written
    assert not re.search("secret|jane|laser|ruler", written)


@pytest.mark.slow
def test_beside_a_menu_a_refusal_asks_for_a_button():
    made = asked(search_of(f"<p role=menubar><span role=menuitem>File</span></p>{EDITOR}").scene, refusals=0.5)
    refused = [one.wordings["en"] for one in made if one.target is None]
    assert len(refused) > 20
    assert all(re.search("icon|button", words.lower()) for words in refused)


@pytest.mark.slow
def test_either_half_of_a_split_button_answers():
    style = "title='Bullet list' style='height:40px;padding:0;width:{}px'"
    scene = search_of(tool("list", style.format(40)) + tool("chevron-down", style.format(22))).scene
    (one,) = asked(scene, seeds=1)
    assert one.target.candidate.dom_id == "list"
    record = Recorder(scene, Visit("p", "page", "web", [scene.screen], None), "s").record(0, one)
    assert len(json.loads(record["answer_key"])["answers"]) == 2


@pytest.mark.slow
def test_what_a_click_opened_is_asked_for_unless_its_title_is_data():
    screen = search_of(f"<button id=menu>Table</button>{tool('link')}{tool('pencil')}").scene.screen
    opens = {"menu": Opened("menu"), "link": Opened("dialog", "Insert Link"), "pencil": Opened("dialog", "Edit Jo Ray")}
    for found in screen.report.candidates:
        found.opens = opens.get(found.dom_id)
    scene = Scene(screen)
    assert answer(Search(scene), purpose="table", opens="menu") == "menu"
    made = [one for one in asked(scene, ("element", "functional")) if one.query.look.opens]
    assert {(one.target.candidate.dom_id, one.type) for one in made if one.language == "en"} == {
        ("menu", "element"),  # It has the word on it.
        ("link", "functional"),
    }
    said = {(one.target.candidate.dom_id, one.wordings["en"].lower()) for one in made}
    assert {name for name, _ in said} == {"menu", "link"}
    assert any("open the table menu" in words for _, words in said)
    assert any("open the insert link dialog" in words for _, words in said)


def test_controls_that_were_asked_for_come_last(editor):
    scene, done = Scene(search_of(EDITOR).scene.screen), set()
    for thing in scene.things:
        thing.candidate.key = thing.candidate.dom_id
    wanted = Quota(1, 0, {"functional": 1}, DIFFICULTIES, LANGUAGES)
    for seed in range(6):
        Referrer(scene, wanted, False, Rng(seed), done).references()
    assert len(done) == 6


@pytest.mark.parametrize(
    ("name", "beside", "is_asked"),
    [("Edit", "Mail", True), ("Add", "Mail", True), ("Edit", "Draw freehand", False), ("Add", "Zoom in", False)],
)
def test_an_unknown_icon_is_asked_for_as_edit_or_add_unless_another_could_be_drawn_so(name, beside, is_asked):
    button = '<button title="{}"><svg width=24 height=24><path d="{}" stroke=#333 stroke-width=2 /></svg></button>'
    search = search_of(button.format(name, "M12 4v16M4 12h16") + button.format(beside, "M3 5h18v14H3z"))
    assert bool(search.target(Query(Look(purpose=name.lower())))) == is_asked
