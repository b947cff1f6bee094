"""Other ways to write what fits no template, for the classifier to try: the lesser transcripts, and misheard names."""

from collections.abc import Iterator

from host.hearing.engine import Evidence
from host.language import phonetics
from host.language.moment import Moment

_MOST_TRANSCRIPTS, _MOST_REWRITES = 3, 6  # limits on the time taken
_MOST_LAG, _MOST_LAG_OF_A_NAME = 2.0, 7.0  # an engine does not expect this table's names
_MOST_UNLIKE = 0.6  # phonemes changed, for each one of the name
_GAME_NAMES = ("Hangman",)


def alternatives(evidence: Evidence, moment: Moment) -> tuple[str, ...]:
    best, *others = evidence.transcripts[:_MOST_TRANSCRIPTS]
    rewrites = list(dict.fromkeys(text for _, text in sorted(_with_a_name(best.text, moment))))[:_MOST_REWRITES]
    scored = zip(rewrites, evidence.scores(rewrites), strict=True)
    return (
        *(text for text, score in others if text and score > best.score - _MOST_LAG),
        *(text for text, score in scored if score > best.score - _MOST_LAG_OF_A_NAME),
    )


def _with_a_name(text: str, moment: Moment) -> Iterator[tuple[float, str]]:
    """The text with one word changed for a name that sounds like it, and how unlike they are."""
    words = text.split()
    names = [*moment.players, *(f"{player}'s" for player in moment.players), *_GAME_NAMES]
    for at, word in enumerate(words if len(words) > 1 else ()):
        for name in names:
            unlike = phonetics.distance(word, name) / max(phonetics.length(name), 3)
            if unlike <= _MOST_UNLIKE and phonetics.spoken_words(word) != phonetics.spoken_words(name):
                yield unlike, " ".join([*words[:at], name + "," * word.endswith(","), *words[at + 1 :]])
