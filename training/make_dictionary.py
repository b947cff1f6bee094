"""Rebuilds models/dictionary.txt.gz from SCOWL's word lists and the language model that PocketSphinx ships.

    python -m training.make_dictionary [SCOWL's folder]

Debian's `scowl` package puts the lists in /usr/share/dict/scowl. It takes about a minute.
"""

import gzip
import math
import re
import sys
from pathlib import Path

import pocketsphinx

from host.rival.dictionary import HEADER
from host.rules.puzzle import letter_of
from host.understanding.decency import MASK, decent

TARGET = Path(__file__).parents[1] / "models" / "dictionary.txt.gz"
LOG_BASE = 1.0001
"""Of PocketSphinx's probabilities."""
LEAST_PER_BILLION = {10: 3000, 20: 1000, 35: 200, 40: 100, 50: 20}
"""For each of SCOWL's sizes. Everyone knows RHUBARB, though the news seldom mentions it."""
NAME_PER_BILLION = 500
"""A name that is rarer than this is left out."""
PAIR_RANKS, PAIRED_WORDS = 8_000_000, 15_000
"""The model cannot list its pairs, so it is asked about those whose ranks multiply to less than this."""
LEAST_LIFT, PAIR_PER_BILLION = 4, 150
# Fit for a transcript, but not for the host to suggest to a child.
UNKIND = re.compile(
    r"(murder|rap(e|ist|ing)|molest|incest|suicid|tortur|slaughter|massacre|genocid|behead|lynch(ed|ing)|nazi|hitler"
    r"|sex(?!t)|.*sexual|porn|erotic|prostitut|brothel|hooker|harlot|whor[ei]|slut|pimp|orgas|orgies|condom(s|$)|genital"
    r"|vagin|penis|testic|nipple|fornicat|copulat|masturb|sodom|pervert|p(a)?edophil|abortion|bastard|damn|goddam|crap"
    r"|piss|fart(s|ed|ing|$)|arse(s|$)|horn(y|ier|iest)$|boob(s|$)|retard|moron|imbecil|cretin|idiot|cripple|spastic"
    r"|negr[oe]|nigg|gyps|squaw(s|$)|coolie|chink|gook|dago|dyke|fag(s|got|$)|queer|homo(s|$)|midget|mulatto"
    r"|heroin(s|$)|cocaine|redskin|terrori|holocaust|scum|schmuck|stupid|fetish|nud(e|i)|naked|stripper|stript|raunch"
    r"|smut|kinki|lust(ed|ful)|lech|libid|seduc|adulter(e|i|o|y)|virgin(ity|al|s)|intercourse|foreplay|vibrator|voyeur"
    r"|sadis|masoch|nympho|transvest|castrat|circumcis|(pre)?menstru|sperm|scrot|phall|clit|vulv|erectile|anus|pussi"
    r"|fondl(e|i)|grop(e|i)|douche|shagged|slags?$|sod(s|ded|ding)?$|butt(s|ock|$)|balls(y|i)|pee(d|ing)$|hellhole).*"
)


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl")
    model = pocketsphinx.NGramModel.readfile(str(Path(pocketsphinx.get_model_path()) / "en-us" / "en-us.lm.bin"))
    counts = _counts(folder, model)
    words = sorted(filter(_fit_to_say, counts), key=lambda word: (-counts[word], word))
    lines = [HEADER]
    for rank, word in enumerate(words, 1):
        followers = words[: min(PAIR_RANKS // rank, PAIRED_WORDS)] if rank <= PAIRED_WORDS else []
        lines.append(" ".join([word, str(counts[word]), *_pairs(model, word, followers)]).upper())
    TARGET.write_bytes(gzip.compress("\n".join([*lines, ""]).encode(), mtime=0))
    print(f"{len(words)} words and {sum(line.count(':') for line in lines[1:])} pairs in {TARGET}")


def _counts(folder: Path, model: pocketsphinx.NGramModel) -> dict[str, int]:
    """How often each word is used, in a billion words."""
    counts: dict[str, int] = {}
    for size, least in LEAST_PER_BILLION.items():
        for path in sorted(folder.glob(f"*.{size}")):
            spelling, _, kind = path.stem.partition("-")
            if spelling not in ("english", "american", "british") or kind == "abbreviations":
                continue
            for entry in path.read_text("utf-8").split():
                word = "".join(letter_of(c) or c for c in entry.upper()).lower()
                if not re.fullmatch("(?=.*[aeiouy])[a-z']{2,}|a|i", word) or (entry.isupper() and word != "i"):
                    continue
                count = round(_per_billion(model, word))
                if kind == "words" and "'" not in word:
                    counts.setdefault(word, max(count, least))
                elif count >= NAME_PER_BILLION:
                    counts.setdefault(word, count)
    return counts


def _fit_to_say(word: str) -> bool:
    stems = {word, re.sub("(ed|ing|er|es)$", "", word) if len(word) > 6 else word}
    return not UNKIND.fullmatch(word) and all(decent(stem) == stem for stem in stems)


def _pairs(model: pocketsphinx.NGramModel, word: str, followers: list[str]) -> list[str]:
    """The words that are much likelier after this one, each with how many times likelier."""
    chance = _per_billion(model, word) / 1e9
    if not chance:
        return []
    least = math.log(PAIR_PER_BILLION / 1e9 / chance, LOG_BASE)
    likely = [(other, score) for other in followers if (score := model.prob([other, word])) > least]
    lifts = [(other, round(LOG_BASE ** (score - model.prob([other])))) for other, score in likely]
    return [f"{other}:{lift}" for other, lift in lifts if lift >= LEAST_LIFT and MASK not in decent(f"{word} {other}")]


def _per_billion(model: pocketsphinx.NGramModel, word: str) -> float:
    return float(1e9 * LOG_BASE ** model.prob([word]))


if __name__ == "__main__":
    main()
