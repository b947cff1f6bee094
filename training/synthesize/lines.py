"""What the synthetic voices say for training and fitting, besides the moves of `corpus.synthetic`."""

import csv
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from corpus import synthetic
from corpus.recordings import Part
from corpus.synthetic import Line
from corpus.talk import conversations
from host.understanding.classifier import CHATTER
from host.understanding.moment import HOST_NAME, Moment
from host.understanding.parser import parse
from host.understanding.phrasebook import phrasebook
from host.understanding.wordings import standard_wordings
from training.train_requests.reading import PLAYERS, examples

_LONGEST = 50  # characters
_FIGURE_IN_WORDS = re.compile("hundred|thousand|fifty")
_MOMENTS = (Moment("wheel", "move", players=PLAYERS), Moment("hangman", "letter", players=PLAYERS, after_letter=True))
_LINKS = ("for", "for", "as in", "like")
_NOT_LETTERS = (
    *("um", "umm", "erm", "er", "uh", "hmm", "mm", "mm-hmm", "and", "then", "okay", "ah", "eh", "ooh", "hey", "hi"),
    *("buh", "duh", "guh", "kuh", "puh", "tuh", "juh", "wuh", "yuh", "luh", "muh", "nuh", "ruh", "suh", "fuh", "vuh"),
)


def real_talk(file: Path, part: Part) -> list[str]:
    """Return the plain, short lines of that part's conversations, as often as each was said."""
    said = (line.rstrip(".,?") for own, lines in conversations(file) if own == part for line in lines)
    return [line for line in said if re.fullmatch(r"[A-Z][A-Za-z',\- ]+", line) and len(line) < _LONGEST]


def single_words(times: int, talk: list[str]) -> list[Line]:
    """Return the letters, and the words that must be told from them, for the letter model."""
    words = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").replace("\n", ",").split(",")[:-1]
    short = Counter(line for line in talk if len(line.split()) <= 2 and not parse(line, _MOMENTS[1], True))
    return [
        *letters(times),
        *[Line("yesno", word) for word in ("yes", "yes", "yeah", "yep", "no", "no", "no", "nope")] * times,
        *[Line("talk", word) for word in _NOT_LETTERS] * times,
        *[Line("talk", word) for word in (*words, *(line for line, _ in short.most_common(100)))] * (1 + times // 6),
    ]


def letters(times: int) -> list[Line]:
    """Return each letter twice and each NATO word once, that many times over."""
    nato = [Line("nato", ways[0]) for ways in phrasebook().letters["nato"].values()]
    return [*[Line("letter", name) for name in (*ascii_uppercase, "zed", "haitch", "F", "S")] * 2, *nato] * times


def requests(count: int, rng: random.Random) -> Iterator[Line]:
    """Yield standard wordings and the classifier's examples, half of each."""
    awaited, others = dict[object, list[str]](), dict[object, list[str]]()
    for moment in _MOMENTS:
        for text in standard_wordings(moment):
            for intent in parse(text, moment, True)[:1] if len(text) > 1 else ():
                group = awaited if intent.kind in moment.awaited else others
                group.setdefault((intent.kind, len(text.split())), []).append(text)
    loose: dict[object, list[str]] = {None: _examples(chatter=False)}
    for group in rng.choices([awaited, others, loose], [1, 1, 2], k=count):
        text = rng.choice(rng.choice([*group.values()]))
        named = f"{HOST_NAME}, {text[0].lower() + text[1:] if text[1:2].islower() else text}"
        yield Line("request" if group is loose else "line", named if rng.random() < 0.15 else text)


def remarks(talk: list[str], count: int, rng: random.Random) -> list[Line]:
    """Return lines of real talk, and a third as many of the classifier's chatter about the game."""
    chosen = [*rng.sample(sorted(set(talk)), count - count // 4), *rng.sample(_examples(chatter=True), count // 4)]
    return [Line("talk line", line) for line in chosen]


def openings(part: Part, count: int, rng: random.Random) -> Iterator[Line]:
    """Yield the words that come before a letter, for real people's letters to be joined to."""
    forms = [form for form in synthetic.wordings(part, "letter-line") if re.fullmatch(r"[^{]+\{.*letter}", form)]
    for _ in range(count):
        form = rng.choice(forms).replace("{a-letter}", rng.choice(["a", "an"])).removesuffix(" {letter}")
        yield Line("opening", form[0].upper() + form[1:])


def endings(count: int, rng: random.Random) -> Iterator[Line]:
    """Yield the words that come after one, likewise."""
    for letter in rng.choices(ascii_uppercase, k=count):
        yield Line("ending", f"{rng.choice(_LINKS)} {rng.choice(synthetic.words('train')[letter])}", letter)


def spellings(talk: list[str], count: int, rng: random.Random) -> Iterator[Line]:
    """Yield spelled words. Most are misspelled, or the adapter would learn to mend a child's spelling."""
    for word in rng.sample(sorted(set(re.findall(r"\b[a-z]{3,8}\b", " ".join(talk)))), count):
        yield Line("spelled", " ".join(rng.choice(ascii_lowercase) if rng.random() < 0.25 else c for c in word))


def loose_lines(file: Path) -> list[Line]:
    """Return the requests and chatter in a file with the columns line and meaning."""
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = [*csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)]
    return [Line("remark" if row["meaning"] == "chatter" else "request", row["line"]) for row in rows]


def _examples(chatter: bool) -> list[str]:
    texts = (each.text for each in examples() if (each.label == CHATTER) == chatter)
    return [text[0].upper() + text[1:] for text in texts if len(text) < _LONGEST and not _FIGURE_IN_WORDS.search(text)]
