"""Three real voices, which Debian packages. They are only for tests.

    python -m benchmarks.debian_voices build/debian

Allison Smith's Asterisk prompts (CC BY-SA 3.0) have letters, NATO words and the numbers that make up amounts.
KLettres (GPL 2 or later) has an American and a British alphabet.
"""

import argparse
import csv
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import soundfile

from corpus.mixer import joined
from host.audio.files import RATE, Audio, read_audio
from host.understanding.numbers import in_words

INSTALL = "sudo apt install asterisk-core-sounds-en-g722 klettres-data ffmpeg"

_ASTERISK, _KLETTRES = Path("/usr/share/asterisk/sounds/en_US_f_Allison"), Path("/usr/share/klettres")


def are_installed() -> bool:
    return (_ASTERISK / "letters/a.g722").exists() and _KLETTRES.exists() and bool(shutil.which("ffmpeg"))


def write(manifest: Path) -> None:
    rows = [("path", "kind", "text", "speaker")]
    for kind, text, speaker, audio in _recordings():
        path = f"{speaker}-{kind}-{text.replace(' ', '-')}.flac"
        soundfile.write(manifest.with_name(path), audio, RATE)
        rows.append((path, kind, text, speaker))
    with manifest.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream, delimiter="\t").writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.debian_voices", description=__doc__)
    parser.add_argument("out", type=Path, nargs="?", default=Path("build/debian"))
    folder = parser.parse_args().out
    if not are_installed():
        parser.error(f"First run: {INSTALL}")
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "manifest.tsv")
    print(f"The recordings are in {folder}")


def _recordings() -> Iterator[tuple[str, str, str, Audio]]:
    def prompt(name: str) -> Audio:
        file = _ASTERISK / f"{name}.g722"
        command = ["ffmpeg", "-v", "error", "-f", "g722", "-i", str(file), "-f", "f32le", "-"]
        return np.frombuffer(subprocess.run(command, check=True, capture_output=True).stdout, np.float32)

    for letter in ascii_uppercase:
        yield "letter", letter, "allison", prompt(f"letters/{letter.lower()}")
        yield "nato", letter, "allison", prompt(f"phonetic/{letter.lower()}_p")
        yield "letter", letter, "klettres-us", read_audio(_KLETTRES / f"en/alpha/{letter}.ogg")
        yield "letter", letter, "klettres-gb", read_audio(_KLETTRES / f"en_GB/alpha/{letter.lower()}.ogg")
    for digit in range(2, 10):
        for word, file in (("hundred", "hundred"), ("fifty", "50")):
            audio = joined([prompt(f"digits/{digit}"), prompt(f"digits/{file}")], [0.0])
            yield "amount", f"{in_words(digit)} {word}", "allison", audio


if __name__ == "__main__":
    main()
