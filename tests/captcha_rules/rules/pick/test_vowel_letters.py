"""`vowel_letters`: known answers, and the faults that it must rule out."""

import pytest

from captcha_rules.rule import Reject
from captcha_rules.rules.pick import vowel_letters
from captcha_rules.rules.pick.vowel_letters.key_rings import Chainmail, KeyRings, Ring
from tests.captcha_rules.rules.pick.cases import row
from tests.captcha_rules.solving import only_answer, picked, rejected

VOWELS = vowel_letters.VowelLetters()


def test_vowel_letters():
    for sound, case, answer in (("vowel", "", [0, 2]), ("consonant", "", [1, 3, 4]), ("vowel", "lower", [2])):
        assert picked(VOWELS, vowel_letters.MixedLetters(row("ABedT"), sound, case)) == [answer]
    for letters, case in (("AY", ""), ("Ay", ""), ("AI", ""), ("Al", ""), ("AW", ""), ("Ao", "upper"), ("AS", "upper")):
        with pytest.raises(Reject, match="unclear_letter"):
            VOWELS.solve(vowel_letters.MixedLetters(row(letters), "vowel", case))


def test_a_ring_is_hooked_only_if_it_is_over_at_one_crossing_and_under_at_the_other():
    rings, tops = tuple(Ring(letter, (60 * place, 0)) for place, letter in enumerate("AKEO")), ((0, 1), (2, 2), (2, 2))
    assert only_answer(KeyRings(), Chainmail(rings, tops, vowels=True)) == [0]
    assert only_answer(KeyRings(), Chainmail(rings, tops, vowels=False)) == [1]
    assert rejected(KeyRings(), Chainmail((rings[0], Ring("E", (77, 0))), ((0, 1),), vowels=True)) == "unclear_crossing"
