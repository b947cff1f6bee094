"""The words that people use for a puzzle's fields, for categories and levels, and in titles."""

import re
from collections.abc import Sequence
from functools import lru_cache

UNUSED = "ignore"
LEVELS = ("easy", "medium", "hard")
SENTENCES = ("clue", "definition", "example")
FIELDS = ("category", "answer", "number", "windows", "level", *SENTENCES, "talk")

# Where two columns name one field, the name that comes first here has it.
_NAMES = {
    "answer": "answer, solution, puzzle, phrase, word, term, text, spelling, spelling word, vocabulary, vocab, "
    "vocabulary word, vocab word, word phrase, word or phrase, phrase or word, puzzle text, puzzle answer, "
    "answer text, secret, secret word, target word, hangman word, sight word, word list",
    "category": "category, categories, topic, theme, type, subject, group, kind, category name, puzzle type, "
    "puzzle category",
    "number": "number, no, nr, num, #, card, card number, card no, card #, puzzle number, puzzle no, puzzle #",
    "windows": "window, start window",
    "level": "level, difficulty, difficulty level",
    "clue": "clue, hint, question, riddle",
    "definition": "definition, meaning, description, explanation, what it means",
    "example": "example, example sentence, sentence, sample sentence, dictation sentence, usage",
    "talk": "talk, talk about, talking point, discussion, discussion question, conversation starter",
    UNUSED: "id, note, remark, comment, source, date, author, licence, license, language, schema, version, "
    "part of speech",
}
_FIELD_OF = {name + s: field for field, names in _NAMES.items() for name in names.split(", ") for s in ("", "s")}
_RANK = {name: rank for rank, name in enumerate(_FIELD_OF)}
_CATEGORY_NAMES = (
    "phrase, thing, place, person, people, event, title, occupation, job, animal, food, drink, food drink, fruit, "
    "vegetable, nature, sport, landmark, quotation, quote, saying, proverb, idiom, character, fictional character, "
    "living thing, before after, around the house, in the kitchen, on the map, fun games, what are you doing, "
    "rhyme time, movie, film, song, book, movie title, song title, proper name, country, countries, city, cities, "
    "colour, color, clothing, clothes, object, plant, science, geography, history, holiday, hobby, hobbies, "
    "transport, vehicle, instrument, music, weather, toy, tool, noun, verb, adjective, adverb, activity, activities, "
    "same letter, same name"
)
_USUAL_CATEGORIES = frozenset(name + s for name in _CATEGORY_NAMES.split(", ") for s in ("", "s"))
_LEVEL = re.compile(r"(easy|medium|hard|beginner|intermediate|advanced|difficult)(?: words| level)?|level (\w{1,6})")
SECTION = re.compile(r"(?i)(challenge|bonus|extension|extra|review|revision|tricky)( words?)?")
_TITLE = re.compile(
    r"\b(?:week|unit|lesson|grade|year|term|list|set|round|page) #?\d{1,2}\b|\b\d(?:st|nd|rd|th) grade\b"
    r"|\b(?:spelling|vocab(?:ulary)?|sight|word|hangman|puzzle|challenge|bonus|week's) (?:lists?|words|puzzles|test)\b"
    r"|\bspellings\b|^week (?:of|beginning|commencing) .*\d"
    r"|^(?:name|date|class|teacher|title) ?:|\b(?:exported|generated|printed) (?:on|by|from|at)\b"
    r"|\b20\d\d-\d\d-\d\d\b|^(?:my|our) (?:\w+ )?(?:words|puzzles)$",
    re.IGNORECASE,
)
TITLE_WORD = re.compile(r"\b(?:words|list|puzzles?|pack|spelling|vocabulary|hangman|wheel|game night)\b", re.IGNORECASE)
EXPLAINING = re.compile(r"(?i)(an?|the|to|ha(s|ving)|is|it|they|you|used|not|very|some\w*|wh(en|at|ere)|where|one) \S")


@lru_cache(maxsize=256)
def plain_name(name: str) -> str:
    """Return lower case words, without remarks in brackets: "CardNumber (optional):" becomes "card number"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\(.*\)", " ", name[:80])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def field_named(name: str) -> str | None:
    return _FIELD_OF.get(plain_name(name))


@lru_cache(maxsize=256)
def fields_named(names: tuple[str, ...]) -> tuple[str | None, ...]:
    """Return the field that each name stands for. Of two names for one field, the weaker gets None."""
    best = {field_named(name): name for name in sorted(names, key=lambda name: -_RANK.get(plain_name(name), 0))}
    return tuple(field if best[field := field_named(name)] == name or field == UNUSED else None for name in names)


def is_familiar_category(text: str) -> bool:
    return plain_name(text).replace(" and ", " ") in _USUAL_CATEGORIES


def are_familiar_categories(cells: Sequence[str]) -> bool:
    familiar = [cell for cell in cells if is_familiar_category(cell)]
    # In small letters, "people" may just be on a spelling list.
    return 2 * len(familiar) + any(not cell.islower() for cell in familiar) > len(cells)


def is_title(text: str, whole: bool = False) -> bool:
    """Return True if the text holds a title such as "Week 3" or, with `whole`, is one up to its colon or dash."""
    return bool(_TITLE.fullmatch(re.split(": | - ", text[:300])[0]) if whole else _TITLE.search(text[:300]))


def is_familiar_heading(text: str) -> bool:
    return bool(is_familiar_category(text) or _LEVEL.fullmatch(plain_name(text)) or is_title(text))


def under_heading(heading: str) -> dict[str, str]:
    """Return what a heading gives the words below it: a level, a category or, like "Week 3", no category."""
    if level := _LEVEL.fullmatch(plain_name(heading)):
        return {"level": level[1] or level[2]}
    says_nothing = is_title(heading) or TITLE_WORD.search(heading) or SECTION.fullmatch(heading) or field_named(heading)
    return {"category": heading if is_familiar_category(heading) or not says_nothing else ""}


def is_prose(text: str) -> bool:
    return " " in text and text.split()[-1].islower()


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"
