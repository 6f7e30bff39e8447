"""Which comparisons a person would ask. Each has one hurdle at most, since more make a riddle."""

import re

from grounding.refer.queries.query import Criterion, Query
from grounding.refer.scene.listings import Listing
from grounding.refer.scene.measures import comparison_words, sort_of

ENTRY_ICONS = frozenset("heart star trash pencil share-2 download bookmark flag pin play plus bell".split())
"""Icons that say what they do to an entry, as a chevron or a clock does not."""

_NOUNS = "email|task|review|post|comment|answer|article|slide|event|file|record|entry|row|track|song|video|order|thread"
_NOUNS_ZH = "邮件|任务|评价|帖子|评论|回答|动态|文章|日程|文件|记录|歌曲|视频|订单|话题|商品"
_WITH_NOUN = re.compile(
    rf"the (?:{_NOUNS}) (?:by |from |for )?{{item}}|the {{item}} (?:{_NOUNS})\b"
    rf"|(?<=.)(?:{_NOUNS_ZH}){{item}}|{{item}}(?:发?的(?:{_NOUNS_ZH})|这一[行页])"
)
_NEEDS_A_NAME = re.compile(
    r"\b(the|a|by|what|titled|named|called|one|more|less|give)\b[\w ]*{item}"
    r"|{item}(?!$| (?:to|from|in|as|for|again|later|on|off)\b|[^\x00-\x7f])|{item}[的这发]|一[份件单]{item}"
    r"|^(评论|接着看|添加){item}"
)
_ON_A_ROW = re.compile(r"(?i)(delete|remove|edit|select|tick|duplicate|删除|编辑|勾选|选中) ?{item}")


def about_entry(intent: str, is_row: bool) -> str:
    """An intent in which "the cheapest hotel" can stand for `{item}`, or nothing if only a name can."""
    intent = _WITH_NOUN.sub("{item}", intent)
    if is_row:
        return intent if _ON_A_ROW.fullmatch(intent) else ""
    return intent if "{item}" in intent and not _NEEDS_A_NAME.search(intent.lower()) else ""


def _could_be_wanted(noun: str, comparison: Criterion) -> bool:
    """Nobody sets out to book the worst hotel. A call's goals are about its person, whom no value picks."""
    field, is_high = comparison.field, comparison.test in ("most", "second_most", "over")
    if field in ("distance", "delivery time", "delivery fee") or (field == "duration" and noun in ("flight", "route")):
        return not is_high
    return is_high if field == "rating" else noun != "call" and not (noun == "event" and comparison.where)


def would_be_asked(listing: Listing, query: Query) -> bool:
    """A filter goes only with a goal. A bound or a second place may also go with an entry's name, or in a table."""
    comparison, look = query.comparison, query.look
    assert comparison
    field, where, is_second = comparison.field, comparison.where, comparison.test.startswith("second")
    if comparison.test not in comparison_words(listing, field) or (look.icon and look.icon not in ENTRY_ICONS):
        return False
    if look.effect and not _could_be_wanted(listing.noun, comparison):
        return False
    if query.column == field:  # It is then "the highest value in the column".
        is_number = sort_of(listing, field) in ("price", "%", "count")
        return look.kind == "cell" and is_number and not (where or comparison.value)
    if not (where or comparison.value or is_second):
        return True
    if listing.table:
        return bool(comparison.value and (query.column or look.effect))
    if where is None:
        return not look.kind
    holding = {name for entry in listing.entries for name, shown in entry.fields.items() if shown.text == where[1]}
    return bool(look.effect) and where[0] in ("author", "category") and len(holding) == 1
