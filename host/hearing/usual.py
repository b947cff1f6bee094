"""The commonest wordings of everything that can be said now, which the search takes most trouble over."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

from rapidfuzz import process
from rapidfuzz.distance import Indel

from host.hearing.automaton import Automaton, literal
from host.hearing.sounds import distance, outline
from host.language.intents import Kind
from host.language.moment import Moment
from host.language.numbers import in_words, ways_to_say
from host.language.parser import needs_host_name
from host.language.phrasebook import phrasebook
from host.language.slots import HIGHEST_WINDOW

WHEEL_AMOUNTS = (*range(100, 1001, 25), 1250, 1500, 1750, *range(2000, 5001, 500), 10_000)
"""What to expect of a wheel whose wedges are not known."""

OPENINGS = ("Solve", "Is it", "I'd like to solve", "I'd like to solve the puzzle", "The answer is")
"""What most often comes before a solution."""

_GARBLED = 0.65  # changed phonemes, for each one of an opening
_LONGEST_OPENING = 10  # words
_MOST_ALIKE = 5
_LEAST_LIKENESS = 0.6
_AFTER_AN = "AEFHILMNORSX"


class UsualWordings:
    def __init__(
        self, kinds: frozenset[Kind], amounts: tuple[int, ...], players: tuple[str, ...], name: str, needs_name: bool
    ) -> None:
        wordings = [
            (kind, wording.replace(",", ""))
            for key, wordings in phrasebook().wordings.items()
            for wording in wordings
            if (kind := Kind[key.split()[0]]) in kinds and "{text}" not in wording and "{places}" not in wording
        ]
        self.automaton = Automaton(_slots(amounts, players))
        move = self.automaton.state()
        self.automaton.join(literal(name) if needs_name else f"[{literal(name)}]", Automaton.START, move)
        for _, wording in wordings:
            template = wording.replace("{letter}'s", "{plural}").replace("}'s", "}")
            for text in _written_out(Kind.LETTER, wording, ()) if "{example}" in wording else [template]:
                self.automaton.join(text, move, Automaton.END)
        texts = [text for kind, wording in wordings for text in _written_out(kind, wording, amounts)]
        self._opening = f"{name}, " if needs_name else ""
        self._amounts = [amount for amount in amounts if is_round(amount) or len(amounts) < len(WHEEL_AMOUNTS)]
        self._texts = [self._as_said(text) for text in texts]
        self._outlines = [outline(text) for text in self._texts]

    def plainest(self, kinds: frozenset[Kind]) -> list[str]:
        """One short wording for each move of these kinds. For a letter, that is its NATO word."""
        book = phrasebook()
        texts = [ways[0] for kind in sorted(kinds) if "{" not in (ways := book.wordings.get(kind.name, ("{",)))[0]]
        texts += [ways[0] for ways in book.letters["nato"].values()] if Kind.LETTER in kinds else []
        texts += map(str, self._amounts) if Kind.AMOUNT in kinds else []
        return [self._as_said(text) for text in texts]

    def _as_said(self, text: str) -> str:
        return self._opening + text if self._opening else text[0].upper() + text[1:]

    def like(self, text: str) -> list[str]:
        """The wordings that sound most like the text, if any do."""
        found = process.extract(
            outline(text),
            self._outlines,
            scorer=Indel.normalized_similarity,
            limit=_MOST_ALIKE,
            score_cutoff=_LEAST_LIKENESS,
        )
        return [self._texts[index] for _, _, index in found]


def garbled_openings(text: str, moment: Moment) -> Iterator[tuple[str, str]]:
    """Each opening that the text may have begun with, and the rest of it: "Salt, pencil" was "solve, pencil"."""
    openings = list(OPENINGS) if Kind.SOLVE in moment.understood else []
    if moment.host_name:
        named = [f"{moment.host_name},", *(f"{moment.host_name}, {o[0].lower()}{o[1:]}" for o in openings)]
        openings = named if needs_host_name(moment) else named + openings
    words = text.rstrip(".!?").split()
    for opening in openings:
        changes = {n: distance(" ".join(words[:n]), opening) for n in range(1, min(len(words), _LONGEST_OPENING))}
        count = min(changes, key=changes.__getitem__, default=0)
        if count and changes[count] <= _GARBLED * len(outline(opening)) / 3:
            yield opening, " ".join(words[count:])


def is_round(amount: int) -> bool:
    return amount % (50 if amount < 1000 else 500) == 0


def usual_wordings(moment: Moment) -> UsualWordings:
    amounts = moment.amounts or WHEEL_AMOUNTS
    return _cached(moment.understood, amounts, moment.players, moment.host_name or "", needs_host_name(moment))


_cached = lru_cache(maxsize=6)(UsualWordings)


def _written_out(kind: Kind, wording: str, amounts: tuple[int, ...]) -> Iterator[str]:
    """The wording with each value in turn, as Whisper would write it."""
    with_letter = "letter}" in wording or "{nato}" in wording
    # With every amount and every letter, only the plainest wording is worth the memory.
    if "{player}" in wording or (with_letter and "{amount}" in wording and wording != "{amount} {letter}"):
        return
    letters = phrasebook().letters
    for letter in ("AEIOU" if kind is Kind.BUY else ascii_uppercase) if with_letter else "A":
        choices = {
            "amount": amounts,
            "numbers": range(1, HIGHEST_WINDOW + 1),
            "letter": [letter],
            "a-letter": [f"{'an' if letter in _AFTER_AN else 'a'} {letter}"],
            "nato": letters["nato"][letter][:1],
            "example": (*letters["example"][letter], letters["nato"][letter][0]),
        }
        used = {slot: values for slot, values in choices.items() if f"{{{slot}}}" in wording}
        yield from (wording.format_map(dict(zip(used, values, strict=True))) for values in product(*used.values()))


def _slots(amounts: tuple[int, ...], players: tuple[str, ...]) -> dict[str, str]:
    letters = phrasebook().letters
    number = "|".join(way for n in range(1, HIGHEST_WINDOW + 1) for way in (str(n), in_words(n)))
    letter = "|".join([*ascii_uppercase, *(literal(way) for ways in letters["name"].values() for way in ways)])
    return {
        "amount": "|".join(way for n in amounts for way in (str(n), f"{n:,}".replace(",", " "), *ways_to_say(n))),
        "letter": letter,
        "a-letter": f"(a|an) ({letter})",
        "plural": "|".join(f"{letter}s" for letter in ascii_uppercase),
        "nato": "|".join(literal(way) for ways in letters["nato"].values() for way in ways),
        "numbers": f"({number}) [[({number})+] and ({number})]",
        "player": "|".join(f"{literal(name)}|{literal(name)}s" for name in players) or "player",
    }
