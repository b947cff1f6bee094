"""Files of real talk, and which of their conversations may be used for what."""

import csv
import zlib
from itertools import groupby
from pathlib import Path

from corpus.recordings import Part

_PARTS: tuple[Part, ...] = ("fit", "train", "train", "train", "test", "train", "train", "train")


def conversations(file: Path) -> list[tuple[Part, list[str]]]:
    """Each one's lines, in the order that they were said. The file has the columns conversation and line."""
    with file.open(encoding="utf-8-sig", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [
            (_PARTS[zlib.crc32(name.encode()) % len(_PARTS)], [row["line"] for row in said])
            for name, said in groupby(rows, lambda row: row["conversation"])
        ]
