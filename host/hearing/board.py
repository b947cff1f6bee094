"""Which words the board has room for. It knows only what the table can see."""

import re
from itertools import product

from host.hearing.engine import Evidence
from host.language import phonetics
from host.language.fitting import is_telling
from host.language.moment import Moment
from host.rules.puzzle import BLANK

# Limits on the time taken, and on how far talk may be bent
_MOST_TRANSCRIPTS, _MOST_WORDS_BEFORE, _MOST_CHANGES = 3, 3, 2
_MOST_LAG = 6.0


def fits(text: str, moment: Moment) -> bool:
    """Whether these words could fill the board. With no board, any could."""
    letters = re.sub("[^a-z]", "", text.lower())
    return moment.board is None or bool(spelling(moment.board, moment.called).fullmatch(letters))


def spelling(shape: str, called: str) -> re.Pattern[str]:
    """For the letters alone, in lower case. A blank cannot hold one that has been called."""
    return re.compile(re.sub(f"[^A-Z{BLANK}]", "", shape.upper()).lower().replace(BLANK, f"[^'{called.lower()}]"))


def blurted(evidence: Evidence, moment: Moment) -> str | None:
    """Words that fit the board and sound nearly as likely as the best transcript: "brain or" was "rain or"."""
    if not moment.board or not is_telling(moment.board):
        return None
    blanks = re.sub(f"[^A-Z {BLANK}]", "", moment.board).split()
    texts = []
    for transcript in evidence.transcripts[:_MOST_TRANSCRIPTS]:
        words = transcript.text.split()
        before, ending = words[: -len(blanks)], phonetics.spoken_words(" ".join(words[-len(blanks) :]))
        if len(ending) != len(blanks) or len(before) > _MOST_WORDS_BEFORE:
            continue
        places = [
            (word, spelling(blank, moment.called), len(blank)) for word, blank in zip(ending, blanks, strict=True)
        ]
        wrong = [place for place in places if not place[1].fullmatch(place[0].replace("'", ""))]
        if len(wrong) <= min(_MOST_CHANGES, (len(blanks) + 1) // 2):
            ways = [phonetics.neighbours(*place) if place in wrong else place[:1] for place in places]
            texts += [" ".join([*before, *way]) for way in product(*ways)]
    texts = [text[0].upper() + text[1:] for text in dict.fromkeys(texts)]
    score, text = max(zip(evidence.scores(texts), texts, strict=True), default=(-float("inf"), None))
    return text if score > evidence.transcripts[0].score - _MOST_LAG else None
