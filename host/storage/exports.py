"""Writes a file that the user has asked for with --out."""

import os
from pathlib import Path

from host.errors import UserError


def export(out: Path, content: bytes) -> None:
    """It appears whole or not at all."""
    draft = out.parent / f".{out.name}.{os.getpid()}"
    try:
        try:
            draft.write_bytes(content)
            draft.replace(out)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        fix = "Close it if it is open, or give" if isinstance(error, PermissionError) else "Give"
        raise UserError(f"{out}: cannot be written ({error.strerror}). {fix} --out another place.") from None
