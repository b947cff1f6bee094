"""A list that is pasted or sent from the set-up page. It is read as a file would be, but answered with taps."""

from dataclasses import dataclass, field
from pathlib import Path

from host.packs.options import ReadOptions
from host.packs.pack import Pack
from host.packs.reading import AmbiguousPack, Remark, read_pack
from host.packs.store import free_name, keep
from host.packs.workbooks import LARGEST_FILE as LARGEST_FILE
from host.text import sanitize

PASTED = "Your list"


@dataclass(frozen=True)
class Upload:
    """Either a pack, or a question. Reading again with one of the options in it gives the other reading."""

    pack: Pack | None = None
    remarks: tuple[Remark, ...] = ()
    question: str = ""
    choices: dict[str, ReadOptions] = field(default_factory=dict)


def read_upload(data: bytes, file_name: str = PASTED, options: ReadOptions | None = None) -> Upload:
    """Raises UserError if nothing can be played."""
    path = Path(sanitize(file_name.replace("\\", "/").rpartition("/")[2], 255) or PASTED)
    try:
        pack, remarks = read_pack(path, "upload", options or ReadOptions(), data)
    except AmbiguousPack as doubt:
        return Upload(question=doubt.question, choices=doubt.choices)
    return Upload(pack, remarks)


def keep_upload(pack: Pack, wanted: str) -> str:
    """The name that finds it: the one wanted, or one like it if that is taken."""
    return keep(pack._replace(name=sanitize(wanted, 80) or pack.name), free_name(wanted.strip() or pack.name)).stem
