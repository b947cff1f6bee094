"""The phrase data as recognizers need it: wordings to score, and the ways to name a letter."""

from functools import lru_cache
from itertools import product

from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.numbers import in_words, ways_to_say
from host.language.parser import needs_host_name, parse
from host.language.phrasebook import phrasebook

_AFTER_AN = "AEFHILMNORSX"


def nato_word(letter: str) -> str:
    return phrasebook().letters["nato"][letter][0]


def example_words(letter: str) -> tuple[str, ...]:
    """Words that people put after "as in", commonest first."""
    return phrasebook().letters["example"][letter]


def letter_spellings(letter: str) -> tuple[str, ...]:
    """How a transcript may write this letter said alone: B, bee, bea, be."""
    styles = phrasebook().letters
    return (letter, *(way for style in ("name", "sound", "everyday") for way in styles[style].get(letter, ())))


def wordings(intent: Intent, moment: Moment) -> list[str]:
    """Ways to say this now, commonest first, with numbers in words. Each parses back to the intent."""
    return list(_wordings(intent, moment))


@lru_cache(maxsize=4096)
def _wordings(intent: Intent, moment: Moment) -> tuple[str, ...]:
    forms = phrasebook().wordings
    details = [f"{intent.kind.name} {field}" for field in ("player", "letter", "text") if getattr(intent, field)]
    templates = next((forms[key] for key in (*details, intent.kind.name) if key in forms), ())
    values = _values(intent)
    opening = f"{moment.host_name}, " if needs_host_name(moment) else ""
    said = [opening + template.format_map(value) for template in templates for value in values]
    if intent.kind is Kind.LETTER and moment.wants_word and intent.letter:
        said[:0] = example_words(intent.letter)
    return tuple(text for text in dict.fromkeys(said) if parse(text, moment, True) == (intent,))


def _values(intent: Intent) -> list[dict[str, str]]:
    letter = intent.letter or "A"
    numbers = [in_words(number) for number in intent.numbers]
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    fixed = {
        "a-letter": f"{'an' if letter in _AFTER_AN else 'a'} {letter}",
        "letter": letter,
        "nato": nato_word(letter),
        "numbers": " and ".join(filter(None, [", ".join(numbers[:-1]), *numbers[-1:]])),
        "places": " and ".join(f"word {word} letter {place}" for word, place in pairs),
        "player": intent.player or "",
        "text": intent.text or "",
    }
    choices = product(ways_to_say(intent.amount or 0), example_words(letter))
    return [fixed | {"amount": amount, "example": example} for amount, example in choices]


def plain_intents(moment: Moment) -> list[Intent]:
    """Every meaning that is understood now and carries no value."""
    forms = phrasebook().wordings
    return [Intent(kind) for kind in Kind if kind in moment.understood and "{" not in forms.get(kind.name, "{")[0]]
