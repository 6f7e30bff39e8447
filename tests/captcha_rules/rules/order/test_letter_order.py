"""`letter_order`: known answers, and the faults that it must rule out."""

from captcha_rules.rules.order.letter_order import LetterBoard
from captcha_rules.rules.order.letter_order.sticks import Stick, StickHeap, Sticks
from tests.captcha_rules.rules.cases import tight_row
from tests.captcha_rules.solving import only_answer, picked, rejected


def test_letter_order():
    assert picked("letter_order", LetterBoard("CAT", tight_row("TXAC"), "word")) == [[3, 2, 0]]
    assert picked("letter_order", LetterBoard("aB", tight_row("ABa"), "cased")) == [[2, 1]]
    assert picked("letter_order", LetterBoard("", tight_row("KBT"), "ascending")) == [[1, 0, 2]]
    assert picked("letter_order", LetterBoard("", tight_row("KBT"), "descending")) == [[2, 0, 1]]
    assert rejected("letter_order", LetterBoard("AN", tight_row("ANZ"), "listed")) == "lookalike"
    assert rejected("letter_order", LetterBoard("", tight_row("ANT"), "ascending")) == "lookalike"


def test_sticks_are_clicked_through_the_heap_if_each_is_seen_to_cross_the_next():
    low, middle, top = (
        Stick("C", (0, 100), (400, 100)),
        Stick("A", (200, 0), (200, 400)),
        Stick("B", (0, 300), (400, 300)),
    )
    assert only_answer(Sticks(), StickHeap((low, middle, top), from_top=True)) == [1, 0, 2]
    assert only_answer(Sticks(), StickHeap((low, middle, top), from_top=False)) == [2, 0, 1]
    assert rejected(Sticks(), StickHeap((low, top, middle), from_top=True)) == "order_not_shown"
    hiding = Stick("D", (50, 400), (250, 0))
    assert rejected(Sticks(), StickHeap((low, middle, top, hiding), from_top=True)) == "order_not_shown"
