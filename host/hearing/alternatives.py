"""Other ways to write what is addressed to the host: with its name or a player's put right, and lesser transcripts."""

from collections.abc import Iterator

from host.hearing.engine import Evidence
from host.language import phonetics
from host.language.moment import Moment
from host.language.slots import Line
from host.language.slots.address import find_host_name

_MOST_TRANSCRIPTS, _MOST_REWRITES = 3, 6  # limits on the time taken
_MOST_LAG, _MOST_LAG_OF_A_NAME = 2.0, 7.0  # an engine does not expect this table's names
_MOST_LAG_OF_THE_HOST = 11.0  # its name always gets an answer. Talk that is bent into it nearly always lags by more
_MOST_UNLIKE, _MOST_UNLIKE_THE_HOST = 0.6, 0.75  # phonemes changed, for each one of the name
_GAME_NAMES = ("Hangman",)


def alternatives(evidence: Evidence, moment: Moment) -> tuple[str, ...]:
    """Talk gets no second chance, so there are none without the host's name."""
    best, *others = evidence.transcripts[:_MOST_TRANSCRIPTS]
    named = find_host_name(Line.of(best.text, moment, spoken=True))
    texts = [best.text] if named else _about_as_likely(evidence, _to_the_host(best.text, moment), _MOST_LAG_OF_THE_HOST)
    if not texts:
        return ()
    rewrites = list(dict.fromkeys(text for _, text in sorted(_with_a_name(texts[0], moment))))[:_MOST_REWRITES]
    lesser = (text for text, score in others if text and score > best.score - _MOST_LAG)
    return (*texts, *lesser, *_about_as_likely(evidence, rewrites, _MOST_LAG_OF_A_NAME))


def _about_as_likely(evidence: Evidence, texts: list[str], lag: float) -> list[str]:
    scored = zip(texts, evidence.scores(texts), strict=True) if texts else ()
    return [text for text, score in scored if score > evidence.transcripts[0].score - lag]


def _to_the_host(text: str, moment: Moment) -> list[str]:
    """The text with its first or last words changed for the host's name, if they sound like it."""
    name, words = moment.host_name, text.rstrip(".!?").split()
    rests = [
        (" ".join(words[:n]), f"{name}, {' '.join(words[n:])}")
        if first
        else (" ".join(words[-n:]), f"{' '.join(words[:-n]).rstrip(',')}, {name}")
        for first in (True, False)
        for n in range(1, min(len(words), 3))
    ]
    return [whole for heard, whole in rests if _unlike(heard, name) <= _MOST_UNLIKE_THE_HOST]


def _with_a_name(text: str, moment: Moment) -> Iterator[tuple[float, str]]:
    """The text with one word changed for a name that sounds like it, and how unlike they are."""
    words = text.split()
    names = [*moment.players, *(f"{player}'s" for player in moment.players), *_GAME_NAMES]
    for at, word in enumerate(words if len(words) > 1 else ()):
        for name in names:
            if (unlike := _unlike(word, name)) <= _MOST_UNLIKE and phonetics.spoken_words(
                word
            ) != phonetics.spoken_words(name):
                yield unlike, " ".join([*words[:at], name + "," * word.endswith(","), *words[at + 1 :]])


def _unlike(words: str, name: str) -> float:
    return phonetics.distance(words, name) / max(phonetics.length(name), 3)
