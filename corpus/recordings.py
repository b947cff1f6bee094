"""Folders of recordings with manifests, and which of their speakers, rooms and noises may be used for what."""

import csv
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from host.audio.files import Audio, read_audio
from host.errors import UserError

Part = Literal["train", "fit", "test"]
"""The letter model learns from `train`, the numbers of hearing are fitted on `fit`, and figures come from `test`."""

_COLUMNS = ("path", "kind", "text", "speaker")


@dataclass(frozen=True, slots=True)
class Clip:
    file: Path
    path: str
    """Within its folder."""
    kind: str
    text: str
    speaker: str
    licence: str = ""
    meaning: str = ""
    """The typed line that it stands for, such as `600 T`, where its text does not make that plain."""

    @property
    def audio(self) -> Audio:
        return read_audio(self.file)

    @property
    def is_synthetic(self) -> bool:
        return self.speaker.startswith(("train-", "fit-", "test-"))

    @property
    def part(self) -> Part:
        for pattern, parts in _split().items():
            if fnmatch(self.path, pattern) or fnmatch(self.speaker, pattern):
                key = self.path if self.speaker.endswith("unknown") else self.speaker
                return parts[zlib.crc32(key.encode()) % len(parts)]
        return "test"


def read_clips(folders: Iterable[Path]) -> list[Clip]:
    """Return the clips that the .tsv files at the top of each folder list."""
    clips = []
    for folder in folders:
        if not (manifests := sorted(folder.glob("*.tsv"))):
            raise UserError(f"{folder} has no manifest.tsv. It needs one, with the columns {', '.join(_COLUMNS)}.")
        for path in manifests:
            with path.open(newline="", encoding="utf-8-sig") as manifest:
                rows = csv.DictReader(manifest, delimiter="\t", restval="")
                if missing := [column for column in _COLUMNS if column not in (rows.fieldnames or ())]:
                    raise UserError(f"{path}, line 1: add the column {missing[0]}, with tabs between columns.")
                for row in rows:
                    name, kind, text, speaker = (row[column] for column in _COLUMNS)
                    licence, meaning = row.get("licence", ""), row.get("meaning", "")
                    clips.append(Clip(folder / name, name, kind, text, speaker, licence, meaning))
    return clips


@cache
def _split() -> dict[str, list[Part]]:
    return dict(yaml.safe_load(Path(__file__).with_name("split.yaml").read_text(encoding="utf-8")))
