"""What one of our own pages shows, read from its HTML without a browser."""

import re
from bisect import bisect
from collections import Counter
from html import unescape

from grounding.refer.scene import Inventory

# Our templates write plain, balanced markup, so patterns do; a parser would cost more than composing the page.
_UNSEEN = re.compile(r"<style>.*?</style>|<div hidden>.*?</div>|<option>.*?</option>|<svg .*?</svg>", re.DOTALL)
_ICON = re.compile(r'data-synth-icon="([^"]+)"')
_HIDDEN = re.compile(r"<div hidden>.*?</div>", re.DOTALL)
_WORDS = re.compile(r"<(\w+)([^<>]*)>\s*([^<>\s][^<>]*)")
_ITEM = re.compile(r'data-synth-item="(\w+)"')
_CAPTION = re.compile(r'role="switch"[^<>]*aria-label="([^"]+)"')
_HINT = re.compile(r'placeholder="([^"]+)"')
_EMPTY = re.compile(r"<span[^<>]*></span>")
_KINDS = {"a": "link", "button": "button", "label": "caption", "h1": "heading", "h2": "heading", "h3": "heading"}
_MARKED = {'data-synth-field="name"': "name", 'role="tab"': "tab", 'role="menuitem"': "option", "treeitem": "option"}


def inventory(html: str) -> Inventory:
    icons = Counter(_ICON.findall(_HIDDEN.sub("", html)))
    shown = _EMPTY.sub("", _UNSEEN.sub("", html))
    found = [("caption", text) for text in _CAPTION.findall(shown)] + [("hint", text) for text in _HINT.findall(shown)]
    nouns = {item.start(): item[1] for item in _ITEM.finditer(shown)}
    starts = [*nouns]
    for words in _WORDS.finditer(shown):
        tag, attributes, text = words.groups()
        kind = next((kind for mark, kind in _MARKED.items() if mark in attributes), _KINDS.get(tag, "text"))
        if kind == "name" and (before := bisect(starts, words.end())):
            kind = f"{nouns[starts[before - 1]]} name"
        found.append((kind, text.strip()))
    counts = Counter(text for _, text in found)
    return Inventory(
        [(kind, unescape(text)) for kind, text in found if counts[text] == 1],
        [name for name, count in icons.items() if count == 1],
        [name for name, count in icons.items() if count >= 3],
    )
