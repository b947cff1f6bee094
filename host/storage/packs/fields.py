"""The names that people give to a puzzle's fields and categories."""

import re
from functools import lru_cache

LEVELS = ("easy", "medium", "hard")
FIELDS = ("answer", "category", "number", "windows", "level")

_NAMES = {
    "answer": "answer, solution, puzzle, phrase, word, term, text, spelling, spelling word, vocabulary, vocab, "
    "vocabulary word, vocab word, word phrase, word or phrase, phrase or word, puzzle text, puzzle answer, "
    "answer text, secret, secret word, target word, hangman word, sight word, word list",
    "category": "category, categories, topic, theme, type, subject, group, kind, category name, puzzle type, "
    "puzzle category, clue, hint",
    "number": "number, no, nr, num, #, card, card number, card no, card #, puzzle number, puzzle no, puzzle #",
    "windows": "window, start window",
    "level": "level, difficulty, difficulty level",
}
_CATEGORY_NAMES = (
    "phrase, thing, place, person, people, event, title, occupation, job, animal, food, drink, food drink, fruit, "
    "vegetable, nature, sport, landmark, quotation, quote, saying, proverb, idiom, character, fictional character, "
    "living thing, before after, around the house, in the kitchen, on the map, fun games, what are you doing, "
    "rhyme time, movie, film, song, book, movie title, song title, proper name, country, countries, city, cities, "
    "colour, color, clothing, clothes, object, plant, science, geography, history, holiday, hobby, hobbies, "
    "transport, vehicle, instrument, music, weather, toy, tool, noun, verb, adjective, adverb"
)
_USUAL_CATEGORIES = frozenset(name + plural for name in _CATEGORY_NAMES.split(", ") for plural in ("", "s"))
_FIELD_OF = {
    name + plural: field for field, names in _NAMES.items() for name in names.split(", ") for plural in ("", "s")
}


@lru_cache(maxsize=256)
def plain_name(name: str) -> str:
    """Lower case words, without remarks in brackets: "CardNumber (optional):" becomes "card number"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\(.*\)", " ", name[:80])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def field_named(name: str) -> str | None:
    return _FIELD_OF.get(plain_name(name))


def is_usual_category(text: str) -> bool:
    return plain_name(text).replace(" and ", " ") in _USUAL_CATEGORIES
