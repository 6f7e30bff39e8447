"""English capitals, articles and plurals."""

_SMALL_WORDS = ("a", "and", "as", "by", "for", "from", "of", "or", "the", "to", "with")


def titled(name: str) -> str:
    """With the capitals that show where a command's name starts and ends."""
    words = enumerate(name.split())
    return " ".join(word if place and word in _SMALL_WORDS else word[0].upper() + word[1:] for place, word in words)


def with_article(words: str) -> str:
    """With "a" or "an"."""
    spoken = words.lstrip('"“').lower()
    is_vowel = spoken[0] in "aeiox@" or (spoken.startswith(("un", "up")) and not spoken.startswith("uni"))
    return f"{'an' if is_vowel else 'a'} {words}"


def plural(noun: str) -> str:
    """Of a kind of thing or of entry."""
    if noun == "person":
        return "people"
    return f"{noun}es" if noun.endswith(("x", "ch", "sh")) else f"{noun}s"
