"""Reads the name of a player at the table, and the names of new players."""

import re
from functools import lru_cache
from itertools import takewhile

from host.names import split_names
from host.rules.state import LONGEST_NAME, MOST_PLAYERS
from host.understanding import phonetics
from host.understanding.numbers import NUMBER_WORDS, in_words, ordinal, read_number
from host.understanding.phrasebook import ordinary_words, phrasebook
from host.understanding.slots.line import Line, Texts
from host.understanding.tokens import fold, words_of

_MOST_WORDS_IN_A_NAME = 3
_MOST_UNLIKE = 0.2  # phonemes changed, for each one of a name


def read_player(line: Line, at: int, ending: str = "") -> Texts:
    """Read a player's name, or their number, or failing those a part of the name or a word that sounds like it."""
    named = [(words, name) for name in line.moment.players if (words := words_of(name))]
    for ways in (named, _by_number(line.moment.players)):
        found = [
            (at + len(words), name)
            for words, name in ways
            if line.words[at].startswith(words[0])
            and line.words[at : at + len(words)] in (words, (*words[:-1], words[-1] + ending))
        ]
        if found:
            as_written = [(end, name) for end, name in found if line.text.startswith(name, line.tokens[at].start)]
            yield from as_written or found
            return
    for words, name in named:
        if len(words) > 1 and not any(read_number(words[-1:])):  # "Jo" for "Grandma Jo", but not "team" for "Team 1"
            if line.words[at] in {word + end for word in words if word.isalpha() for end in ("", ending)}:
                yield at + 1, name
        elif len(words) == 1 and line.spoken and sounds_like(line.words[at].removesuffix(ending), words[0]):
            yield at + 1, name


@lru_cache(maxsize=8)
def _by_number(players: tuple[str, ...]) -> list[tuple[tuple[str, ...], str]]:
    """Return each way to say "Team 3", with the name. A team that is not playing has one too, for the refusal."""
    split = {name: words_of(name) for name in players}
    known = {(" ".join(w[:-1]), n): name for name, w in split.items() if w[1:] for _, n in read_number(w[-1:])}
    heads = {head for head, _ in known}
    absent = {(head, n): f"{head.title()} {n}" for head in heads | {"player"} for n in range(1, MOST_PLAYERS + 1)}
    seats = {("player", seat): name for seat, name in enumerate(players, 1)}
    forms = ("{head} {n}", "{head} {word}", "{head} number {n}", "{head} number {word}", "the {nth} {head}")
    return [
        (words_of(form.format(head=head, n=n, word=in_words(n), nth=ordinal(n))), name)
        for (head, n), name in (absent | seats | known).items()
        for form in (forms if head in heads else forms[:2])
    ]


def sounds_like(heard: str, name: str) -> bool:
    """Return True if a word could be this name misspelled: Anne for Ann, or Sarah for Sara."""
    return phonetics.distance(heard, name) <= _MOST_UNLIKE * phonetics.length(name)


def read_stranger(line: Line, at: int) -> Texts:
    """Read a name that is plainly one: a word for a relative, or one with a capital that is no ordinary word."""

    def is_new(index: int) -> bool:
        word = _bare(line, index)
        return len(word) > 1 and word.istitle() and word.isalpha() and line.words[index] not in ordinary_words()

    if _bare(line, at).casefold() in phrasebook().lists["family"] or is_new(at):
        name = _bare(line, at).title()
        has_two_words = name == line.given(at, at + 1).title() and not line.has_break(at + 1) and is_new(at + 1)
        yield (at + 2, f"{name} {_bare(line, at + 1)}") if has_two_words else (at + 1, name)  # Uncle Joe


def read_person(line: Line, at: int, ending: str = "") -> Texts:
    """Read anyone's name. One that is also a word needs its capital, and one with no capital must be no known word."""
    word, lists = fold(written := _bare(line, at)), phrasebook().lists
    if found := [*read_player(line, at, ending)]:
        yield from (each for each in found if written[0].isupper() or word in each[1].casefold() or each[0] > at + 1)
    elif (ending or word == line.words[at]) and word not in lists["not a name"] | {fold(line.moment.host_name)}:
        is_subject = not lists["says"].union(["is", "and"]).isdisjoint(line.words[at + 1 : at + 2])  # "Bill says"
        has_capital = written.istitle() and (is_subject or not line.has_break(at))
        is_unknown = word not in ordinary_words() and not re.search(r"\s[A-Z][a-z]", line.text)
        may_be = (has_capital or is_unknown) and word.isalpha() and word[1:] and word not in lists["small words"]
        yield from [*read_stranger(line, at)] or [(at + 1, written.title())] * bool(may_be)


def read_person_with_s(line: Line, at: int) -> Texts:
    return ((end, name) for end, name in read_person(line, at, "s") if line.words[end - 1].endswith("s"))


def read_joiner(line: Line, at: int) -> Texts:
    """Read one of a list of people, or its "me", but not the start of a remark such as "Gran is watching"."""
    is_followed = at + 1 < len(line.words) and line.has_break(at + 1) and any(read_person(line, at + 1))
    if line.words[at] in ("me", "myself") and (is_followed or "and" in line.words[max(0, at - 1) : at + 2]):
        yield at + 1, "me"
    for end, name in read_person(line, at):
        following = "".join(line.words[end : end + 1])
        is_an_age = following.isdecimal() and line.is_a_clause(end, end + 1)
        if not is_an_age and (line.has_break(end) or following not in phrasebook().lists["after a subject"]):
            yield end, name


def read_pronoun(line: Line, at: int) -> Texts:
    """Read "she's" or "him" as the person who was last named. The name is empty after words such as "my son"."""
    if line.words[at] in phrasebook().lists["pronouns"]:
        start = max((i + 1 for i in range(at) if line.words[i] in phrasebook().lists["relatives"]), default=0)
        named = [(end, -i, name) for i in range(start, at) for end, name in read_person(line, i, "s")]
        yield at + 1, max(named, default=(0, 0, ""))[2]


def read_team(line: Line, at: int) -> Texts:
    """Read a team's name, which may be any word or two: "the Tigers", "red team"."""
    start = at + (line.words[at] == "the")
    talk = phrasebook().lists["small words"] | phrasebook().lists["not a name"] | {"and", "against", "versus", "called"}
    for end, _ in enumerate(takewhile(lambda word: word not in talk, line.clause(start, 2)), start + 1):
        yield end, line.given(at, end)


def _bare(line: Line, at: int) -> str:
    """Return a word as it was written, without a final 's."""
    return re.sub(r"['\u2019]s$", "", line.given(at, at + 1))


def read_possessive(line: Line, at: int) -> Texts:
    for end, name in read_player(line, at, ending="s"):
        yield end, name
        if line.has(("s",), end):  # after a dot or a symbol, as in "A.J.'s", the s is a word of its own
            yield end + 1, name


def read_mover(line: Line, at: int, ending: str = "") -> Texts:
    """Read the name of the player whose turn it is."""
    return ((end, name) for end, name in read_player(line, at, ending) if name == line.moment.turn)


def read_me(line: Line, at: int) -> Texts:
    if line.moment.turn and line.words[at] == "me":
        yield at + 1, line.moment.turn


def read_unnamed(line: Line, at: int) -> Texts:
    """Read "my" as the player whose turn it is, if their seat has only a number for a name."""
    if line.words[at] == "my" and re.fullmatch(r"Player \d", line.moment.turn or ""):
        yield at + 1, line.moment.turn or ""


def read_you(line: Line, at: int) -> Texts:
    if line.words[at] in ("you", "your"):
        yield at + 1, line.moment.host_name


def read_name(line: Line, at: int, joint: str = ", ") -> Texts:
    """Read one new name, or a few with "and" or commas between them, which are given with `joint` between them."""
    small = phrasebook().lists["small words"] - {"a"} | phrasebook().lists["noises"] | {"and"}
    for end in range(at + 1, len(line.words) + 1):
        written = line.given(at, end)
        if not line.spoken and end == len(line.words) and re.search(r"\.\w$", written):
            written = line.text[line.tokens[at].start :]  # A.J. keeps its last dot
        first, last = (fold(written.split()[place]) for place in (0, -1))
        if first in small - {"the"} or last in small or first[:1].isdecimal() or (line.spoken and first == "a"):
            continue
        names = re.split(r",? and |, ?", written)
        is_remark = not phrasebook().lists["pronouns"].isdisjoint(line.words[at + 1 : end])  # "Poppy, she's six"
        if not is_remark and all(0 < len(name.split()) <= _MOST_WORDS_IN_A_NAME for name in names):
            yield end, joint.join(name.title() if line.spoken and name.islower() else name for name in names)


def read_listed(line: Line, at: int) -> Texts:
    """Read typed names, which are whatever stands between the commas: Team A, A.J., Ha, So-yeon."""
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
    """Read the rest of a typed line, exactly as it stands between quotation marks."""
    if (found := re.fullmatch(r'([^"]*)"(.+)"', line.text)) and at and line.tokens[at - 1].end <= found.end(1):
        yield from [(len(line.words), found[2].strip())] * (line.tokens[at].start > found.end(1))


def _without_me(name: str) -> str:
    """Return the Sarah of "it's me Sarah" and "me (Sarah)"."""
    return re.sub(r"^(?:me|myself) \(?(.+?)\)?$", r"\1", name)


def _abbreviated(line: Line, index: int) -> bool:
    return line.words[index - 1] in ("mr", "mrs", "ms", "dr") and line.text[line.tokens[index - 1].end] == "."


def _parted_by_spaces(line: Line, at: int) -> bool:
    """Return True if "Ann Bob" is two people, as it is when nothing else parts the names."""
    if any(token.after_break for token in line.tokens[at + 1 :]):
        return False
    return line.spoken or not ("and" in line.words[at:] or line.has(("names",), at - 1))
