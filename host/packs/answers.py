"""The one test of an answer: it holds letters, digits and the few signs that real answers have.

Anything else is a mark, a note, a meaning or a second spelling. It is set aside where that is plain.
"""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from host.packs.fields import EXPLAINING, is_prose

_ODD = r"""[^\w\s()\[\]{}'".,!?&:;/|#%+@°№$£€¥¿¡\u0300-\u036f\ufffd-]"""
_MARKS = re.compile(
    rf"^(?:{_ODD}|[-+] ?|# |\d{{1,3}}[.)] | )+|(?<=[\w'\".!?)])(?:{_ODD}|[ ,;:/¹²³]| [-+#])+$|(?<=\w)[*†]+(?=[ ,/])"
)
_NOTE = re.compile(r"\([^()]*\)|\[[^\]]*\]|\{[^}]*\}|(?<= )/\S[^/]*/")
RUN = re.compile(rf"(?<=[\w?)]) ?(?:{_ODD}|[-/|&;:#%,]){{2,}} ?(?=\S)|(?<=\w\w) ?(?:[=~]|(?<= ){_ODD}|{_ODD} ) ?(?=\S)")
"""Signs that part two texts, and that no answer holds."""
_DASH = re.compile(r" - ?|- | \.{3,} |\.{4,} ?")
_PARTS_OF_SPEECH = re.compile(r"(?i)\W((n|v|vb|adj|adv|prep|conj|pl)\.?|noun|verb|adjective|adverb|plural)\W")
_SPELLINGS = re.compile(r"(.+?)(, ?(?:or )?| ?/ ?| OR | [Oo]r )([^,/]+)(?:[,/] ?[^,/]+)?")
_SOUNDS_ALIKE = str.maketrans("czkq", "ssss", "aeiouyw -'.")


class BadRow(Exception):
    """The cause and the fix, in words that show no part of the row."""


class Answer(NamedTuple):
    text: str
    meaning: str = ""
    doubt: str = ""
    """Why the user should look at it, if anything was set aside or seems out of place."""


def tested(written: str, among_words: bool, has_fields: bool) -> Answer:
    """Return the answer without what was written around it. Raise BadRow if the two cannot be told apart."""
    text, meaning = parted(written, among_words, has_fields)
    answer = first_spelling(text) if among_words else text
    if untested(answer).doubt:
        raise BadRow("the answer has brackets or signs that may or may not belong to it; take them out")
    if among_words and re.search(r"[,;:]\D", answer) and (answer.split()[-1].islower() or answer.count(",") > 3):
        raise BadRow("this looks like several answers, or one with a remark; give each answer a line to itself")
    if meaning and not (len(words := meaning.split()) <= 3 and is_respelling(answer, words[-1])):
        return Answer(answer, meaning, "what follows the word was read as its meaning")
    if answer != written:
        return Answer(answer, doubt=f"a {'mark or note' if answer == text else 'second spelling'} was set aside")
    is_unlike = re.search(r"[,;:/]|\|.* |( \S+){3}", answer) if among_words else first_spelling(text) != text
    return Answer(answer, doubt="this is unlike the other answers, and is played as written" if is_unlike else "")


def untested(written: str) -> Answer:
    """Return the answer as it is written, with a doubt if it holds signs that answers do not have."""
    return Answer(written, doubt="this has unusual signs" if re.search(rf"{_ODD}|[()\[\]{{}}]", written) else "")


def parted(written: str, among_words: bool = False, has_fields: bool = False) -> tuple[str, str]:
    """Return the text without its marks and notes, and the meaning that follows it, if any.

    Phrases have dashes and colons too, so those count for less unless most of the list is single words.
    """
    if written.replace(" ", "").isalpha():
        return written, ""
    text = _MARKS.sub("", written)
    cuts = [RUN.search(text)]
    if among_words or not has_fields:
        cuts += [cut for cut in _DASH.finditer(text) if among_words or is_prose(text[cut.end() :])]
        cuts += [cut for cut in re.finditer(r"[:;] ?", text) if is_prose(text[cut.end() :])]
    if among_words and (cut := re.search(r"(?<=\w{3})([-/,.] ?(?=\w+ \w+ \w)| ?\| ?)", text)):
        cuts += [cut] if EXPLAINING.match(text, cut.end()) and " " not in text[: cut.start()] else []
    notes = [range(*note.span()) for note in _NOTE.finditer(text)]
    start, end = min((c.span() for c in cuts if c and not any(c.start() in n for n in notes)), default=(len(text),) * 2)
    word, meaning = _without_note(_MARKS.sub("", text[:start]))
    return word, text[end:].lstrip(" -:=>") or meaning


def _without_note(text: str) -> tuple[str, str]:
    """Return the text without its brackets, and the meaning that stands in or after them, if any."""
    if not (note := _NOTE.search(text)):
        return text, ""
    before, after = text[: note.start()], _NOTE.sub("", text[note.end() :])
    if before.endswith(" ") and after.strip(" ."):
        is_meaning = _PARTS_OF_SPEECH.fullmatch(note[0]) or EXPLAINING.match(after.strip())
        return (_MARKS.sub("", before), after.strip(" ,")) if is_meaning else (text, "")
    inside = note[0][1:-1] if is_prose(note[0]) or EXPLAINING.match(note[0][1:]) else ""
    return _MARKS.sub("", before + after.rstrip(" .")) or text, inside


def first_spelling(text: str) -> str:
    """Return COLOUR for "colour, color", "colour/color" or "colour OR color", and any other text as it is."""
    if not (re.search("[,/]| [Oo][Rr] ", text) and (match := _SPELLINGS.fullmatch(text))):
        return text
    word, sign, other = match.groups()
    is_close = sign[0] == "," and " " not in word and SequenceMatcher(None, word.lower(), other.lower()).ratio() >= 0.75
    return word if is_close or (sign == " OR " and other[1:].islower()) or is_respelling(word, other) else text


def is_respelling(word: str, other: str) -> bool:
    """Return True if two words differ only as spellings of one word do: in vowels, doubled letters, C, K, S or Z."""
    first, second = (re.sub(r"gh|(.)(?=\1)", "", each.lower().translate(_SOUNDS_ALIKE)) for each in (word, other))
    return first == second != ""


def is_other_spelling(row: str, above: str) -> bool:
    """Return True for a row such as "OR color" below COLOUR."""
    return row.lstrip("(")[:3].lower() == "or " and first_spelling(f"{above} {row.strip('()*')}") == above
