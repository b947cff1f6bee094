"""Rebuilds models/pronunciations.txt.gz from the CMU dictionary and the word counts that PocketSphinx ships."""

import gzip
from pathlib import Path

import pocketsphinx

from host.hearing.sounds import HEADER

TARGET = Path(__file__).parents[1] / "models" / "pronunciations.txt.gz"


def main() -> None:
    folder = Path(pocketsphinx.get_model_path()) / "en-us"
    counts = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    entries = [line.split() for line in (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()]
    symbols = {phone: chr(ord("0") + n) for n, phone in enumerate(sorted({p for _, *ps in entries for p in ps}))}
    words: dict[str, list[str]] = {}
    for word, *phones in entries:
        words.setdefault(word.partition("(")[0], []).append("".join(symbols[phone] for phone in phones))
    uncounted = counts.prob(["no-such-word"])
    kept = [word for word in words if word.replace("'", "").isalpha() and counts.prob([word]) > uncounted]
    kept.sort(key=lambda word: -counts.prob([word]))
    lines = [HEADER, *(" ".join([word, *words[word]]) for word in kept), ""]
    TARGET.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"{len(kept)} words in {TARGET}")


if __name__ == "__main__":
    main()
