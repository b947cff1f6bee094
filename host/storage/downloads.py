"""Fetches the files of a model and checks them. This is the only code that uses the network.

Hugging Face's client and Pooch both throw away a part-finished file, so neither is used.
"""

import hashlib
import os
import sys
import time
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests

from host.errors import UserError
from host.storage.manifest import Model, Source

PATIENCE_SECONDS = 180.0
"""How long an outage may last."""
RETRY_SECONDS = 2.0

_TIMEOUTS = 10, 30  # seconds to connect, and to wait for more
_CHUNK_BYTES = 1 << 14
_BUSY = frozenset({HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)})


def fetch(model: Model, folder: Path) -> list[Path]:
    """Goes on from whatever is in the folder. A site that has never answered is not waited for."""
    with requests.Session() as session:
        download = _Download(model, session)
        return [download.whole(source, folder / source.name) for source in model.sources]


class _Download:
    def __init__(self, model: Model, session: requests.Session) -> None:
        self._model, self._session = model, session
        self._has_answered = False

    def whole(self, source: Source, file: Path) -> Path:
        file.touch()
        if _checksum(file) != source.sha256:
            self._through_outages(self._addresses(source), file)
        if _checksum(file) != source.sha256:
            file.unlink()
            raise UserError(
                f"{source.name} of the {self._model.name} model does not match its checksum, so nothing was installed. "
                "Try again. If it happens again, something on this network is changing the file."
            )
        return file

    def _addresses(self, source: Source) -> list[str]:
        """Mirrors keep only the newest revision, and histories get squashed. The checksum still pins the file."""
        if not self._model.repository:
            return [source.location]
        if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "on", "true", "yes"):
            raise self._failure("huggingface.co", "HF_HUB_OFFLINE is set", "Unset it")
        hub = f"{os.environ.get('HF_ENDPOINT', 'https://huggingface.co').rstrip('/')}/{self._model.repository}"
        return [f"{hub}/resolve/{revision}/{source.location}" for revision in (self._model.revision, "main")]

    def _through_outages(self, addresses: list[str], file: Path) -> None:
        size, deadline = -1, 0.0
        while True:
            try:
                return self._rest(addresses[0], file)
            except requests.RequestException as error:
                status = error.response.status_code if error.response is not None else None
                if status == HTTPStatus.NOT_FOUND and addresses[1:]:
                    addresses = addresses[1:]
                    continue
                is_fresh = file.stat().st_size > size
                if is_fresh:
                    size, deadline = file.stat().st_size, time.monotonic() + PATIENCE_SECONDS
                if not self._has_answered or (status and status not in _BUSY) or time.monotonic() >= deadline:
                    raise self._explained(error, status, urlsplit(addresses[0]).netloc or addresses[0]) from None
                if is_fresh:
                    print("The connection broke. The download will go on when it is back.", file=sys.stderr)
                time.sleep(RETRY_SECONDS)

    def _rest(self, address: str, file: Path) -> None:
        have = file.stat().st_size
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
        trusted = os.environ.get("SSL_CERT_FILE") or True
        with self._session.get(address, headers=headers, stream=True, timeout=_TIMEOUTS, verify=trusted) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return
            response.raise_for_status()
            self._has_answered = True
            at = have if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0  # some servers start again
            with file.open("ab") as stream:
                for chunk in response.iter_content(_CHUNK_BYTES):
                    stream.write(chunk[max(0, have - at) :])
                    if (at := at + len(chunk)) > 2 * self._model.megabytes * 2**20:
                        break
        if at < have:  # a router's own page, say
            raise requests.ConnectionError
        if at > 2 * self._model.megabytes * 2**20:
            file.unlink()
            raise UserError(f"The download is far too large to be the {self._model.name} model. Try again later.")

    def _explained(self, error: Exception, status: int | None, site: str) -> UserError:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            fix = "Check the computer's date, or name your network's certificate in SSL_CERT_FILE,"
            return self._failure(site, "its certificate is not trusted", fix)
        if isinstance(error, ValueError):
            return self._failure(site, "that is no address", "Check HF_ENDPOINT and any proxy variables,")
        cause = f"it answered with error {status}" if status else "there is no connection, or it broke"
        return self._failure(site, cause, "Connect to the internet once")

    def _failure(self, site: str, cause: str, fix: str) -> UserError:
        name = self._model.name
        return UserError(
            f"Could not fetch the {name} model from {site}: {cause}. {fix} and run `wofhost models get {name}`, "
            "which goes on from where this stopped. `wofhost play` needs no model."
        )


def _checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
