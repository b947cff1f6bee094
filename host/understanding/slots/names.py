"""Reads the name of a player at the table, and the names of new players."""

import re

from host.names import split_names
from host.rules.state import LONGEST_NAME, MOST_PLAYERS
from host.understanding import phonetics
from host.understanding.numbers import NUMBER_WORDS, read_number
from host.understanding.phrasebook import phrasebook
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import fold, words_of

_MOST_WORDS_IN_A_NAME = 3
_MOST_UNLIKE = 0.2  # phonemes changed, for each one of a name


def read_player(line: Line, at: int, ending: str = "") -> Texts:
    players = line.moment.players
    named = [(name, words) for name in players if (words := words_of(name))]
    found = [
        (at + len(words), name)
        for name, words in named
        if line.has(words, at) or line.has((*words[:-1], words[-1] + ending), at)
    ]
    as_written = [(end, name) for end, name in found if line.text.startswith(name, line.tokens[at].start)]
    yield from as_written or found
    if not found and line.words[at] == "player" and at + 1 < len(line.words):
        seat = line.words[at + 1].removesuffix(ending)
        for _, number in read_number([seat]):
            called_so = [name for name, words in named if words == ("player", str(number))]
            yield from ((at + 2, name) for name in called_so or players[max(number - 1, 0) : number])
    elif not found:
        for name, words in named:
            if len(words) > 1:  # "Jo" for "Grandma Jo"
                if line.words[at] in {word + end for word in words if word.isalpha() for end in ("", ending)}:
                    yield at + 1, name
            elif line.spoken and sounds_like(line.words[at].removesuffix(ending), words[0]):
                yield at + 1, name


def sounds_like(heard: str, name: str) -> bool:
    """Anne is Ann, and Sarah is Sara."""
    return phonetics.distance(heard, name) <= _MOST_UNLIKE * phonetics.length(name)


def read_possessive(line: Line, at: int) -> Texts:
    for end, name in read_player(line, at, ending="s"):
        yield end, name
        if line.has(("s",), end):  # after a dot or a symbol, as in "A.J.'s", the s is a word of its own
            yield end + 1, name


def read_mover(line: Line, at: int) -> Texts:
    """The name of the player whose turn it is."""
    return ((end, name) for end, name in read_player(line, at) if name == line.moment.turn)


def read_me(line: Line, at: int) -> Texts:
    if line.moment.turn and line.words[at] == "me":
        yield at + 1, line.moment.turn


def read_name(line: Line, at: int) -> Texts:
    """One new name, or a few with "and" or commas between them."""
    small = phrasebook().lists["small words"] - {"a"} | phrasebook().lists["noises"] | {"and"}
    for end in range(at + 1, len(line.words) + 1):
        written = line.given(at, end)
        if not line.spoken and end == len(line.words) and re.search(r"\.\w$", written):
            written = line.text[line.tokens[at].start :]  # A.J. keeps its last dot
        first, last = (fold(written.split()[place]) for place in (0, -1))
        if first in small - {"the"} or last in small or first[:1].isdecimal() or (line.spoken and first == "a"):
            continue
        names = re.split(r",? and |, ?", written)
        if all(0 < len(name.split()) <= _MOST_WORDS_IN_A_NAME for name in names):
            yield end, ", ".join(name.title() if line.spoken and name.islower() else name for name in names)


def read_listed(line: Line, at: int) -> Texts:
    """Typed names are whatever stands between the commas: Team A, A.J., Ha, So-yeon."""
    lists = phrasebook().lists
    names = split_names(re.sub(r"(?<!\b\w)[.!]+$", "", line.text[line.tokens[at].start :]))
    names = tuple(map(_without_me, names))
    words = [words_of(name) for name in names]
    if not all(0 < len(name.split()) <= _MOST_WORDS_IN_A_NAME and re.match(r"\w", name) for name in names):
        return
    talk = lists["small words"] - {"a", "the", "of", "me"}
    in_small_letters = {fold(word) for name in names for word in name.split() if word.islower()}
    is_talk = bool(in_small_letters & talk) or talk >= {*line.words[at:]}
    is_one_word = len(names) == 1 and " " not in names[0] and names[0][0].isalpha()
    counts = any(each[0] in NUMBER_WORDS or each[0].isdecimal() for each in words if each)
    if (
        not (is_talk or counts or "?" in line.text)
        and (len(names) > 1 or is_one_word)
        and line.words[at] not in lists["hails"]
    ):
        yield len(line.words), ", ".join(names)


def read_names(line: Line, at: int) -> Texts:
    lists = phrasebook().lists
    names: list[list[int]] = []
    for index in range(at, len(line.words)):
        word, token = line.words[index], line.tokens[index]
        if word == "and":
            continue
        joined = index > at and " " not in line.text[line.tokens[index - 1].end : token.start]
        titled = index > at and line.words[index - 1] in lists["titles"] and word not in lists["titles"]
        parted = index == at or line.words[index - 1] == "and" or (token.after_break and not _abbreviated(line, index))
        if parted or (_parted_by_spaces(line, at) and not joined and not titled):
            names.append([index, index + 1])
        else:
            names[-1][1] = index + 1
        if not names or len(names) > MOST_PLAYERS:
            return
        given = [line.given(start, end) for start, end in names]
        is_initial = titled and len(word) == 1  # Team A
        is_talk = word in (lists["small words"] - {"me"}) | lists["noises"] or (word in NUMBER_WORDS and not titled)
        if is_talk and not is_initial and not line.has(("names",), at - 1):
            return
        if line.spoken and line.text != line.text.lower() and given[-1][0].islower() and word != "me":
            return  # a transcript with capitals gives them to names
        if all(
            len(name) <= LONGEST_NAME and name[0].isalpha() and name.count(" ") < _MOST_WORDS_IN_A_NAME
            for name in given
        ):
            yield index + 1, ", ".join(map(_without_me, given))


def read_quoted(line: Line, at: int) -> Texts:
    """The rest of a typed line, exactly as it stands between quotation marks."""
    if (found := re.fullmatch(r'([^"]*)"(.+)"', line.text)) and at and line.tokens[at - 1].end <= found.end(1):
        yield from [(len(line.words), found[2].strip())] * (line.tokens[at].start > found.end(1))


def _without_me(name: str) -> str:
    """The Sarah of "it's me Sarah" and "me (Sarah)"."""
    return re.sub(r"^(?:me|myself) \(?(.+?)\)?$", r"\1", name)


def _abbreviated(line: Line, index: int) -> bool:
    return line.words[index - 1] in ("mr", "mrs", "ms", "dr") and line.text[line.tokens[index - 1].end] == "."


def _parted_by_spaces(line: Line, at: int) -> bool:
    """Whether "Ann Bob" is two people: it is when nothing else parts the names."""
    if any(token.after_break for token in line.tokens[at + 1 :]):
        return False
    return line.spoken or not ("and" in line.words[at:] or line.has(("names",), at - 1))
