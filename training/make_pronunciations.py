"""Rebuilds models/pronunciations.txt.gz from the CMU dictionary and the word counts that PocketSphinx ships."""

import gzip
from pathlib import Path

import pocketsphinx

from host.understanding.phonetics import HEADER, SYMBOLS

TARGET = Path(__file__).parents[1] / "models" / "pronunciations.txt.gz"


def main() -> None:
    folder = Path(pocketsphinx.get_model_path()) / "en-us"
    counts = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    entries = [line.split() for line in (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()]
    words: dict[str, list[str]] = {}
    for word, *phones in entries:
        words.setdefault(word.partition("(")[0], []).append("".join(SYMBOLS[phone] for phone in phones))
    uncounted = counts.prob(["no-such-word"])
    kept = [word for word in words if word.replace("'", "").isalpha() and counts.prob([word]) > uncounted]
    kept.sort(key=lambda word: -counts.prob([word]))
    lines = [HEADER, *(" ".join([word, *words[word]]) for word in kept), ""]
    TARGET.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"{len(kept)} words in {TARGET}")


if __name__ == "__main__":
    main()
