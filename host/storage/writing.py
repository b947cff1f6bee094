"""Writes a file so that it appears whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from host.errors import UserError


def write_whole(target: Path, content: bytes, replaces: bool = True) -> None:
    """Writes the file. Raises OSError: FileExistsError if the name is taken and may not be replaced."""
    draft = target.parent / f".{target.name}.{os.urandom(4).hex()}"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if replaces:
            draft.replace(target)
        else:
            _take_name(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


def export(out: Path, content: bytes) -> None:
    """Writes a file that the user has named with --out. Raises UserError."""
    try:
        write_whole(out, content)
    except OSError as error:
        fix = "Close it if it is open, or give" if isinstance(error, PermissionError) else "Give"
        raise UserError(f"{out}: cannot be written ({error.strerror}). {fix} --out another place.") from None


def _take_name(draft: Path, target: Path) -> None:
    """Names the draft with a link, which unlike a rename fails if another process has just taken the name."""
    try:
        os.link(draft, target)
    except OSError:  # The name is taken, or the disk has no links (FAT).
        if os.path.lexists(target):
            raise FileExistsError(target) from None
        draft.rename(target)


def _sync_folder(folder: Path) -> None:
    """Puts the folder on the disk, without which a new file may not survive a power cut. Windows has no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
