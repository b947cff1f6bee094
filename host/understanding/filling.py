"""Gives a loosely worded request its letter, amount, number or name, from among those that the line mentions."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from host.requests import Intent, Kind
from host.rules.puzzle import BLANK, VOWELS
from host.understanding import phonetics
from host.understanding.mentions import Mention, meant, mentions_in, slot_values
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line, names, spins
from host.understanding.tokens import words_of


def filled(bare: Intent, line: Line) -> Intent | None:
    """Return the request with its values, or None if it lacks one. A missing player is left for the host to ask."""
    kind, moment, letter, amount = bare.kind, line.moment, _last(line, "letter"), _last(line, "amount")
    numbers, counts, letters = (
        _all(line, "number", "ordinal"),
        _all(line, "number"),
        [*dict.fromkeys(_all(line, "letter"))],
    )
    match kind:
        case Kind.PICKS if len(letters) > 1:
            return Intent(kind, text=" ".join(letters))
        case Kind.LETTER | Kind.CORRECT if len(letters) > 1 and (not letter or _is_disputed(line)):
            return Intent.of(*(Intent(Kind.LETTER, letter=each) for each in letters))
        case Kind.LETTER | Kind.PICKS if kind is Kind.LETTER or moment.expecting == "picks":
            return Intent(Kind.LETTER, letter=letter) if letter and not amount else None
        case Kind.AMOUNT if letter in VOWELS:  # the amount is the vowel's price
            return Intent(Kind.BUY, letter=letter)
        case Kind.AMOUNT if amount in spins(moment) and {*_all(line, "player", denied=True)} <= {moment.turn}:
            corrects = moment.after_letter and (_has(line, "corrects") or len(_all(line, "amount", denied=True)) > 1)
            is_new = letter is not None and letter != moment.called[-1:]
            return Intent(Kind.CORRECT, amount) if corrects and not is_new else Intent(kind, amount, letter)
        case Kind.BUY | Kind.CORRECT if letter or kind is Kind.BUY:
            return Intent(kind, letter=letter) if kind is Kind.CORRECT or letter in {None, *VOWELS} else None
        case Kind.MEND if (letter := letter or moment.called[-1:]) and letter in moment.called:
            # Where one place is swapped for another, or words are counted, the host asks for them all.
            places = _places(line) if numbers == _all(line, "number", "ordinal", denied=True) else ()
            return Intent(kind, letter=letter, numbers=places, text="also" if places and _has(line, "adds") else None)
        case Kind.NUMBERS | Kind.LENGTHS if kind not in moment.awaited and moment.answers == "booklet":
            is_misread = moment.called and _has(line, "corrects") and not _has(line, "lengths")
            return filled(Intent(Kind.MEND), line) if is_misread else _with_numbers(bare, _lengths(line))
        case _ if bare.label in ("CALLED", "READ_OUT letters"):
            return Intent(Kind.CALLED, letter=letter) if letter else Intent(Kind.READ_OUT, choice="letters")
        case Kind.READ_OUT if bare.choice == "whose turn" and ("why" in line.words or line.has(("how", "come"), 0)):
            return Intent(Kind.WHY)
        case Kind.WHERE if letter := letter or _last_hit(line) or moment.called[-1:]:
            return Intent(kind, letter=letter)
        case Kind.READ_WORD:
            return _with_numbers(bare, _word_number(line)) or Intent(Kind.READ_OUT, choice="board")
        case Kind.RULES:
            return Intent(kind, text=rule_topic(line))
        case Kind.NUMBERS:
            return _with_numbers(bare, _places(line) if moment.game else [sum(counts)] * bool(counts))
        case Kind.LENGTHS:
            return _with_numbers(bare, _lengths(line))
        case Kind.COUNT | Kind.ROUNDS if counts or {"all", "every"}.isdisjoint(line.words):
            return _with_numbers(bare, counts[-1:])
        case Kind.CARD | Kind.MINUTES:
            hours = [*map(int, slot_values(line, "hours"))][:1] if kind is Kind.MINUTES else []
            return _with_numbers(bare, hours or ([amount] if amount else numbers[-1:]))
        case Kind.MONEY | Kind.ANSWERS | Kind.SHOUTED if bare.choice in ("", "setter"):  # "Cy said it on Ann's go"
            people = _people(line) if kind is Kind.MONEY else _all(line, "player")
            return replace(bare, player=next(iter(people[:1] if kind is Kind.SHOUTED else people[-1:]), None))
        case Kind.TRANSFER | Kind.POINTS if amount or kind is Kind.POINTS:
            several = tuple(number for number in numbers[-1:] if number > 1 and kind is Kind.POINTS)
            choice = "take" if _has(line, "minus") else bare.choice
            return Intent(kind, amount if kind is Kind.TRANSFER else None, None, None, several, _player(line), choice)
        case Kind.CURRENCY if currencies := slot_values(line, "currency"):
            return Intent(kind, text=min(currencies, key="dollars".__eq__))  # beside another, they are the complaint
        case Kind.RIVAL if bare.text and not moment.has_rival:
            return Intent(Kind.LEVEL, choice="easy" if bare.text == "easier" else "hard")
        case Kind.RIVAL:
            return Intent(kind, text=bare.text or next(iter(slot_values(line, "level")), None))
        case Kind.GO_EASY if moment.has_rival and not _people(line):
            return Intent(Kind.RIVAL, text="easier")
        case Kind.CHILD:
            player = _player(line) if _people(line) or not _has(line, "relatives") else None
            is_of_someone = player or _has(line, "relatives") or _has(line, "pronouns") or "old" in line.words
            return Intent(kind, numbers=tuple(slot_values(line, "age")[-1:]), player=player) if is_of_someone else None
        case Kind.REMOVE | Kind.SKIP_TURN | Kind.DID_NOT_LOOK:
            return Intent(kind, player=_leaver(line) or (moment.turn if kind is Kind.SKIP_TURN else None))
        case Kind.ADD:
            return Intent(kind, text=", ".join(_newcomers(line) or _all(line, "player")) or None)
        case Kind.NAMES if people := _all(line, "name", "player"):
            has_me = any({*pair} in ({"me", "and"}, {"myself", "and"}) for pair in pairwise(line.words))
            return Intent(kind, text=", ".join(dict.fromkeys(["me"] * has_me + people)))
        case Kind.RENAME if new := _all(line, "name") or _all(line, "name", denied=True) or _newcomers(line):
            alike = sorted(moment.players, key=lambda player: phonetics.distance(player, new[-1]))
            return Intent(kind, text=new[-1], player=next(iter(_all(line, "player", denied=True) + alike), None))
        case Kind.TOPIC:
            return Intent(kind, text=_topic(line))
        case _ if bare.lacks_player and kind not in (Kind.TRANSFER, Kind.RENAME):
            return replace(bare, player=_player(line))
    return None if bare.needs_a_value else bare


def rule_topic(line: Line) -> str | None:
    """Return the rule that a question is about, if it is about one in particular."""
    topics = phrasebook().rule_topics.items()
    return next((topic for topic, needs in topics if all(words & {*line.words} for words in needs)), None)


def _all(line: Line, *sorts: str, denied: bool = False) -> list[Any]:
    """Return the values of these sorts, with or without those that the line denies."""
    return [each.value for each in (mentions_in(line) if denied else meant(line, *sorts)) if each.sort in sorts]


def _last(line: Line, sort: str) -> Any:
    """Return the last value of this sort, since people correct themselves, or None if they are torn between two."""
    values = _all(line, sort)
    return None if len({*values}) > 1 and {"or", "between"} & {*line.words} else next(reversed(values), None)


def _has(line: Line, words: str) -> bool:
    return not phrasebook().lists[words].isdisjoint(line.words)


def _with_numbers(bare: Intent, numbers: list[int] | tuple[int, ...]) -> Intent | None:
    return replace(bare, numbers=tuple(numbers)) if numbers else None


def _is_disputed(line: Line) -> bool:
    """Return True if different people want different letters."""
    voices = max(sum(word in phrasebook().lists["says"] for word in line.words), len(meant(line, "player", "name")))
    return (voices > 1 or "and" in line.words) and not _has(line, "changes of mind")


def _people(line: Line) -> list[str]:
    """Return the players that a line names or, failing them, anyone else whom it speaks of and not to."""
    strangers = [each.value for each in meant(line, "name") if not line.is_a_clause(each.start, each.end)]
    return _all(line, "player") or [name for name in strangers if name != line.moment.host_name]


def _player(line: Line) -> str | None:
    named = _all(line, "player") or _all(line, "player", denied=True) or _people(line)
    return named[-1] if named else line.moment.turn if _has(line, "oneself") else None


def _leaver(line: Line) -> str | None:
    """Return who is out. In "Mum's not playing, just Poppy" that is Mum, and in "just Poppy" it is the other one."""
    lists, words, playing = phrasebook().lists, line.words, words_of(" ".join(line.moment.players))

    def stays(each: Mention) -> bool:
        before = (word for word in reversed(words[: each.start]) if word != "and" and word not in playing)
        return next(before, "") in lists["before who stays"] or bool(lists["stays"] & {*line.clause(each.start)})

    staying = {each.value for each in mentions_in(line) if each.sort == "player" and stays(each)}
    named = [each for each in mentions_in(line) if each.sort == "player" and each.value not in staying]
    # Whoever follows "without" comes first, and whoever is only spoken to last.
    named.sort(key=lambda each: (words[each.start - 1] != "without", line.is_a_clause(each.start, each.end)))
    others = [name for name in line.moment.players if name not in {*staying, line.moment.host_name}]
    if named or not staying:
        return named[0].value if named else _player(line)
    return others[0] if len(others) == 1 else None


def _newcomers(line: Line) -> list[str]:
    taken = {at for each in mentions_in(line) for at in range(each.start, each.end)}
    others = [name for at in range(len(line.words)) if at not in taken for _, name in names.read_person(line, at)]
    return _all(line, "name") or others[-1:]


def _places(line: Line) -> tuple[int, ...]:
    """Return the places that are given by number, or as in "at the start", "in the middle" and "second from last"."""
    words, lists = [*line.words], phrasebook().lists
    sizes = [len(re.findall(f"[A-Z{BLANK}]", word)) for word in (line.moment.board or "").split()]
    found = {each.start: each.value for each in meant(line, "number", "ordinal") if not _is_a_count(line, each)}
    before, blanks = 0, sum(sizes)
    if "word" in words and len(sizes) != 1:  # they count from the word that is named
        at = words.index("word")
        which = len(sizes) if words[at - 1] == "last" else found.pop(at - 1 if at - 1 in found else at + 1, 0)
        if words.count("word") > 1 or line.moment.answers == "booklet" or not 0 < which <= len(sizes):
            return ()
        before, blanks, words[at - 1] = sum(sizes[: which - 1]), sizes[which - 1], "that"
    for at, word in enumerate(words):
        if word in lists["the start"]:
            found[at] = 1
        elif word in lists["the middle"] and blanks % 2:
            found[at] = (blanks + 1) // 2
        elif word in lists["the end"] and blanks:
            start = at - next(n for n in range(at + 1) if words[at - n - 1] not in ("from", "to", "the") or n == at)
            is_counted = not any(map(line.has_break, range(start, at + 1))) and words[start:at] != ["the"]
            back = found.pop(start - 1, 1 + (words[start - 1] == "next")) if is_counted else 1
            found[at] = blanks + 1 - back - (words[at + 1 : at + 3] == ["but", "one"])
    return tuple(dict.fromkeys(before + found[at] for at in sorted(found)))


def _is_a_count(line: Line, number: Mention) -> bool:
    """Return True for a number that is no place, as in "the last one", "three Rs" and "a second T"."""
    is_numbered = number.start == 0 or line.words[number.start - 1] in phrasebook().lists["before a place"]
    of_a_letter = any(each.start == number.end and each.sort == "letter" for each in mentions_in(line))
    return of_a_letter or (line.words[number.start] == "one" and not is_numbered and not line.has(("and",), number.end))


def _lengths(line: Line) -> list[int]:
    """Return the length of every word, though the line may give only one: "the second word has five letters"."""
    words, shown, found = line.words, [len(word) for word in (line.moment.board or "").split()], meant(line, "number")
    labels = [each for each in found if words[each.start - 1 : each.start] == ("word",)]
    counts = [each for each in found if words[each.end : each.end + 1] in (("word",), ("words",))]
    lengths = [each.value for each in found if each not in labels + counts]
    which = [*_all(line, "ordinal"), *(each.value for each in labels), *[len(shown)] * ("last" in words)]
    if len(lengths) == len(which) == 1 and 1 <= which[0] <= len(shown):
        return [*shown[: which[0] - 1], *lengths, *shown[which[0] :]]
    return lengths


def _topic(line: Line) -> str | None:
    words, lists = line.words, phrasebook().lists
    rest = [word for word in words if word not in lists["small words"] | lists["around a topic"]]
    after = [word for at, word in enumerate(words) if word in rest and {"about", "on", "with"} & {*words[:at]}]
    return " ".join((after or rest[-1:])[:3]) or None


def _last_hit(line: Line) -> str | None:
    return next((letter for letter in reversed(line.moment.called) if letter in (line.moment.board or "")), None)


def _word_number(line: Line) -> list[int]:
    """Return the number of the word that is asked about, or of the only one that the last letter changed."""
    words = (line.moment.board or "").split()
    ends = [len(words)] * _has(line, "the end") + [(len(words) + 1) // 2] * _has(line, "the middle")
    changed = [number for number, word in enumerate(words, 1) if (_last_hit(line) or " ") in word]
    found = _all(line, "ordinal")[-1:] or ends[:1] or _all(line, "number")[-1:] or changed * (len(changed) == 1)
    return [number for number in found if number]
