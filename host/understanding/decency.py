"""Makes a transcript fit to show to children. Recognizers turn innocent words into obscene ones."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from host.text import sanitize
from host.understanding.tokens import fold

MASK = "[…]"

_WORD = re.compile(r"[^\W_]+(?:(?:['\u2019]|\*+)[^\W_]+)*\**")
_ANYWHERE = re.compile(r"fuck|shit(?!ake)|bitch|(?<!s)cunt|^nigg[ae]r?s?$|^wank|^bollock|^bugger|^dammit|\*")
# On the library's list, but at home in a puzzle, a name or a child's remark.
_INNOCENT = frozenset(
    """cowgirl cowgirls dopey dummy enlargement facial fat flange god hemp homey hump kill knob len loin loins maxi
    murder nappy niggle ninny oral organ paddy pasty pawn pollock pot potty revue rum rump sandbar screw seaman seamen
    slope snatch steamy strip stroke thrust tinkle toots tramp ugly vixen wad weed whiz woody gay guido wang yury dong
    hooter puss""".split()  # noqa: SIM905
) | {"cow girl", "cow girls", "three some"}


@cache
def _unfit() -> frozenset[str]:
    # Only the list is wanted: the library's own matcher is slow to load and masks "he'll" and numbers.
    package = find_spec("better_profanity")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("better_profanity")
    entries = Path(package.origin).with_name("profanity_wordlist.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(entry.lower().replace("-", " ") for entry in entries) - _INNOCENT


def _is_unfit(word: str) -> bool:
    word = fold(word.replace("\u2019", "'").replace("'", " ")).partition(" ")[0]
    stems = {word} if word.endswith("ss") else {word, word.removesuffix("s")}
    return bool(_ANYWHERE.search(word)) or not stems.isdisjoint(_unfit())


def decent(text: str) -> str:
    """Return the text as one harmless line, with each obscene word masked."""
    text = sanitize(text)
    words = list(_WORD.finditer(text))
    masked = {index for index, word in enumerate(words) if _is_unfit(word[0])}
    for index in range(len(words) - 1):
        if f"{words[index][0]} {words[index + 1][0]}".lower() in _unfit():
            masked |= {index, index + 1}
    for index in sorted(masked, reverse=True):
        word = words[index]
        text = text[: word.start()] + ("P" if word[0].lower() == "pee" else MASK) + text[word.end() :]
    return text
