"""Turns what the host shows into words that any voice reads rightly."""

import re

from host.saying.narrator import sentences, term
from host.saying.speech import LETTER_MARK

_MARKED = re.compile(LETTER_MARK + r"([A-Z])(s\b)?")
_AMOUNT = re.compile(r"((?<!\w)-)?([$£€¥₹])(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)")
_WORD = re.compile(rf"(?<![\w{LETTER_MARK}])[^\W\d_]+(?:'[^\W\d_]+)*")
# Voices take brackets and angles as commands of their own.
_UNSPOKEN = re.compile(rf"[\[\]<>{{}}|_*\\~^`{LETTER_MARK}]")
_LONE_CAPITAL = re.compile(rf"(?<![\w'’{LETTER_MARK}])([A-Z])(['’]?s)?(?![\w'’])")  # noqa: RUF001
_BEFORE_A_LETTER = re.compile(
    r"\b(an?|the|no|any|letters?|vowels?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d+"
    r"|buy|call|(?-i:[A-Z])(,| or| and|, or|, and)?) $",
    re.IGNORECASE,
)
_AFTER_A_LETTER = re.compile(r"\s*($|[,.;:!?]|(as in|for|or|and|is|has|hasn|isn|goes)\b|[A-Z]\b)")


def pronounce(text: str, british: bool = False) -> str:
    """Return plain words for a sentence that holds marked letters, amounts and capitals."""
    text = _WORD.sub(_without_capitals, text.replace("’", "'"))  # noqa: RUF001
    text = _MARKED.sub(lambda match: _letter_name(match[1], bool(match[2]), british), text)
    text = _AMOUNT.sub(_amount, text)
    text = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    return " ".join(_UNSPOKEN.sub(" ", text.replace("&", " and ")).split())


def mark_letters(text: str) -> str:
    """Mark the capitals of plain text that are evidently letters, as in "Two Rs", "One A" or "B as in boy"."""

    def mark(match: re.Match[str]) -> str:
        before, after = text[: match.start()], text[match.end() :]
        if match[0] in ("A", "I", "As", "Is", "Us") and not _is_a_letter(match[0], before[-20:], after):
            return match[0]
        return LETTER_MARK + match[1] + ("s" if match[2] else "")

    return _LONE_CAPITAL.sub(mark, text)


def _is_a_letter(word: str, before: str, after: str) -> bool:
    if _BEFORE_A_LETTER.search(before):
        return not re.match(r" [A-Z]{2}", after)  # NO I IN TEAM is rarer than BUY A HOUSE
    return bool(_AFTER_A_LETTER.match(after)) and not (word == "As" and after.startswith(" for"))


def _letter_name(letter: str, plural: bool, british: bool) -> str:
    name = str((british and sentences()["british_names"].get(letter)) or sentences()["letter_names"][letter])
    if not plural:
        return name
    return name + ("es" if letter in "HSX" else "s")


def _without_capitals(match: re.Match[str]) -> str:
    """Return the word in lower case, or spelled if it is initials such as TV. Voices spell capitals at random."""
    word = match[0]
    if not word.isupper() or word == "I":
        return word
    unsayable = len(word) > 2 and word not in term("words_with_no_vowel").split() and not re.search("[AEIOUY]", word)
    if (
        word.isascii()
        and word.isalpha()
        and (unsayable or (len(word) == 2 and word not in term("two_letter_words").split()))
    ):
        return " ".join(LETTER_MARK + letter for letter in word)
    return word.lower()


def _amount(match: re.Match[str]) -> str:
    number = match[3].replace(",", "") + (match[4] or "")
    one, many = sentences()["currencies"][match[2]]
    words = f"{number} {one if number == '1' else many}"
    return term("minus", amount=words) if match[1] else words
