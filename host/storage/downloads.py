"""Fetches one file of a model and checks it. This is the only code that uses the network."""

import errno
import os
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import pooch

from host.errors import UserError
from host.storage.manifest import Model, Source

_TIMEOUT_SECONDS = 30
_DISK_ERRORS = frozenset({errno.ENOSPC, errno.EROFS, errno.EDQUOT})


def fetch(model: Model, source: Source, folder: Path) -> Path:
    file = _from_hub(model, source, folder) if model.repository else _from_url(model, source, folder)
    if pooch.file_hash(file, "sha256") != source.sha256:
        raise UserError(
            f"{source.name} of the {model.name} model does not match its checksum, so nothing was installed. "
            "Try again. If it happens again, something on this network is changing the file."
        )
    return file


def _from_hub(model: Model, source: Source, folder: Path) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"  # it would show one for each file
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    repository, revision = str(model.repository), model.revision
    try:
        # Offline, this fails at once, where the download would retry for half a minute.
        url = hf_hub_url(repository, source.location, revision=revision)
        get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS)
    except Exception as error:  # the client's errors have no common base, and differ between its versions
        if _status(error) != HTTPStatus.NOT_FOUND:
            raise _explained(error, model, "huggingface.co") from None
        revision = None  # Mirrors keep only the newest, and histories get squashed. The checksum still pins the file.
    try:
        return Path(hf_hub_download(repository, source.location, revision=revision, local_dir=folder, token=False))
    except Exception as error:
        raise _explained(error, model, "huggingface.co") from None


class _SizeLimit:
    """Stands where pooch has its progress bar, and stops a download that would fill the disk."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.total = self._received = 0

    def update(self, size: int) -> None:
        self._received += size
        if self._received > 2 * self._model.megabytes * 2**20:
            raise UserError(f"The download is far too large to be the {self._model.name} model. Try again later.")

    def reset(self) -> None:
        self._received = 0

    close = reset


def _from_url(model: Model, source: Source, folder: Path) -> Path:
    try:
        download = pooch.HTTPDownloader(_SizeLimit(model), chunk_size=1 << 16, timeout=_TIMEOUT_SECONDS)
        download(source.location, str(folder / source.name), None)
    except OSError as error:
        raise _explained(error, model, urlsplit(source.location).netloc) from None
    return folder / source.name


def _status(error: BaseException | None) -> int | None:
    """The HTTP status behind an error, if a server answered at all."""
    if error is None:
        return None
    status = getattr(getattr(error, "response", None), "status_code", None)
    return status or _status(error.__cause__)


def _explained(error: Exception, model: Model, site: str) -> Exception:
    if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
        return error
    status = _status(error)
    cause = f"it answered with error {status}" if status else "there is no connection, or it broke"
    fix = "Connect to the internet once"
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        cause = "its certificate is not trusted"
        fix = "Check the computer's date, or name your network's certificate in SSL_CERT_FILE and REQUESTS_CA_BUNDLE,"
    elif type(error).__module__ == "builtins" and not isinstance(error, OSError):  # so it is not the network's
        cause, fix = f"{type(error).__name__}, {error}", "Check any HF_ and proxy variables that you have set,"
    return UserError(
        f"Could not fetch the {model.name} model from {site}: {cause}. Nothing was installed. "
        f"{fix} and run `wofhost models get {model.name}`. `wofhost play` needs no model."
    )
