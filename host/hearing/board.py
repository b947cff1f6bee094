"""Checks what was heard against the board. It knows only what the table can see."""

import math
import re

from host.hearing.engine import Evidence
from host.rules.puzzle import BLANK
from host.understanding import phonetics
from host.understanding.fitting import fills, rules_out_talk, spelling
from host.understanding.moment import Moment

# Limits on the time taken, and on how much less likely than the transcript the words may sound
_MOST_TRANSCRIPTS, _MOST_WORDS_BEFORE, _MOST_SCORED = 2, 3, 8
_MOST_LAG = 6.0


def fits(text: str, moment: Moment) -> bool:
    """Return True if these words could fill the board. With no board, any could."""
    return moment.board is None or fills(text, moment.board, moment.called)


def blurted(evidence: Evidence, moment: Moment) -> str | None:
    """Return words that fit the board and sound nearly as likely as the best transcript: "rain or" for "rainbow"."""
    if not moment.takes_a_blurt or not moment.board or not rules_out_talk(moment.board):
        return None
    blanks = tuple(re.sub(f"[^A-Z {BLANK}]", "", moment.board).split())
    choices = [phonetics.spelled_like(spelling(blank, moment.called), len(blank)) for blank in blanks]
    found = [
        (phrase.cost, " ".join([*words[:before], *phrase.words]))
        for transcript in evidence.transcripts[:_MOST_TRANSCRIPTS]
        if (words := transcript.text.split())
        for before in range(min(len(words), _MOST_WORDS_BEFORE + 1))
        if abs(len(words) - before - len(blanks)) <= 1
        for phrase in phonetics.nearest_phrases(" ".join(words[before:]), choices)
    ]
    texts = [*dict.fromkeys(text[0].upper() + text[1:] for _, text in sorted(found))][:_MOST_SCORED]
    score, text = max(zip(evidence.scores(texts), texts, strict=True)) if texts else (-math.inf, None)
    return text if score > evidence.transcripts[0].score - _MOST_LAG else None
