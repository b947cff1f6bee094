"""Writes a folder with a manifest for three more real voices, which Debian packages. They are only for tests.

    sudo apt install asterisk-core-sounds-en-g722 klettres-data ffmpeg
    python -m benchmarks.debian_voices build/debian

Allison Smith's Asterisk prompts (CC BY-SA 3.0) have letters, NATO words and the numbers that make up amounts.
KLettres (GPL 2 or later) has an American and a British alphabet.
"""

import argparse
import csv
import subprocess
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import soundfile

from benchmarks.mixer import joined
from host.audio.files import RATE, Audio, read_audio
from host.language.numbers import in_words


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.debian_voices", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with (options.out / "manifest.tsv").open("w", newline="", encoding="utf-8") as manifest:
        rows = csv.writer(manifest, delimiter="\t")
        rows.writerow(("path", "kind", "text", "speaker"))
        for kind, text, speaker, audio in _recordings(options.share):
            path = f"{speaker}-{kind}-{text.replace(' ', '-')}.flac"
            soundfile.write(options.out / path, audio, RATE)
            rows.writerow((path, kind, text, speaker))


def _recordings(share: Path) -> Iterator[tuple[str, str, str, Audio]]:
    def prompt(name: str) -> Audio:
        file = share / "asterisk/sounds/en_US_f_Allison" / f"{name}.g722"
        command = ["ffmpeg", "-v", "error", "-f", "g722", "-i", str(file), "-f", "f32le", "-"]
        return np.frombuffer(subprocess.run(command, check=True, capture_output=True).stdout, np.float32)

    for letter in ascii_uppercase:
        yield "letter", letter, "allison", prompt(f"letters/{letter.lower()}")
        yield "nato", letter, "allison", prompt(f"phonetic/{letter.lower()}_p")
        yield "letter", letter, "klettres-us", read_audio(share / f"klettres/en/alpha/{letter}.ogg")
        yield "letter", letter, "klettres-gb", read_audio(share / f"klettres/en_GB/alpha/{letter.lower()}.ogg")
    for digit in range(2, 10):
        for word, file in (("hundred", "hundred"), ("fifty", "50")):
            audio = joined([prompt(f"digits/{digit}"), prompt(f"digits/{file}")], [0.0])
            yield "amount", f"{in_words(digit)} {word}", "allison", audio


if __name__ == "__main__":
    main()
