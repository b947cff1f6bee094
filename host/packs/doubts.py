"""The one check of a result: answers that share an odd run of signs, or are gaps or clues, are not answers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from host.packs.columns import are_gaps, explains, most
from host.packs.entries import SAMPLE, Findings, clean
from host.packs.fields import SENTENCES, field_named
from host.packs.options import ReadOptions, Unreadable
from host.rules.puzzle import ROW_BREAK

RUN = re.compile(r"""(?<=\S)(?: ?(?:\\n|\.{3,}|[^\w\s'"().,!?&]+|,,+|&&+|\?\?+) ?|\. | \()(?=\S)""")
Read = Callable[[ReadOptions], Findings]


def is_odd(run: str) -> bool:
    """Unlike the signs of X-RAY, HOT/COLD or MR. SMITH, and not the name of a usual separator."""
    return run.strip() not in {*"-/+=|:;,.($%£€°#@*", "...", "\\t", ""} and not run.isalpha()


def checked(read: Read, options: ReadOptions, lines: Sequence[str]) -> Findings:
    """`lines` stand in for the answers when the reading ends in a question."""
    try:
        found = read(options)
    except Unreadable as doubt:
        if doubt.choices and (parted := _parted(read, options, lines)):
            return parted
        raise
    texts = list(map(clean, found.texts))
    if are_gaps(texts) or (texts and field_named(texts[0]) in SENTENCES and explains(texts[1:])):
        raise Unreadable("these are clues, or sentences with a gap. Add their words, in a column called answer.")
    return _parted(read, options, texts, any(puzzle.clue for puzzle in found.puzzles)) or found


def _parted(read: Read, options: ReadOptions, texts: Sequence[str], have_clues: bool = False) -> Findings | None:
    """The reading that parts these texts at a run which most of them hold, if that makes words of them."""
    counts = Counter(run for text in texts[:SAMPLE] for run in dict.fromkeys(RUN.findall(text[:300])))
    shared = [run for run, n in counts.items() if n > 0.6 * len(texts[:SAMPLE]) and (n > 1 or len(run.strip()) > 3)]
    run = max(shared, key=is_odd, default="")
    if run.strip() in ROW_BREAK or options.separator or options.layout or (have_clues and not is_odd(run)):
        return None
    way = options._replace(separator=run.strip() if is_odd(run) else run, columns=None)
    worth_asking = is_odd(run) or (run in "-/" and most([len(text.split()) > 5 for text in texts]))
    with suppress(*([] if worth_asking else [Unreadable])):
        try:
            found = read(way)
        except Unreadable as doubt:
            doubt.choices = {case: choice.over(way) for case, choice in doubt.choices.items()}
            raise
        parts = {part.strip() for text in texts for part in text.split(run) if not re.search("[,\t]", part)}
        # A sign that words have too must be seen to part a word from its meaning.
        explained = is_odd(run) or most([bool(puzzle.definition) for puzzle in found.puzzles])
        if explained and most([any(part.endswith(clean(text)) for part in parts) for text in found.texts]):
            found.note(None, f'each line was parted at "{run.strip()}"', ReadOptions(layout="lines"))
            return found
    return None
