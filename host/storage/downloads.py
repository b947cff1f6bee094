"""Fetches the files of a model and checks them. This is the only code that uses the network.

Hugging Face's client and Pooch both throw away a part-finished file, so neither is used.
"""

import hashlib
import os
import ssl
import sys
import time
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from host.errors import UserError
from host.storage.manifest import Model, Source

PATIENCE_SECONDS = 180.0
"""How long an outage may last."""
RETRY_SECONDS = 2.0

_TIMEOUTS = 10, 30  # seconds to connect, and to wait for more
_CHUNK_BYTES = 1 << 14
_BUSY = frozenset({HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)})


def fetch(model: Model, folder: Path) -> list[Path]:
    """Download the model's files, going on from whatever is in the folder, and return them."""
    with requests.Session() as session:
        session.mount("https://", adapter := _Adapter())
        session.mount("http://", adapter)
        download = _Download(model, session)
        return [download.complete(source, folder / source.name) for source in model.sources]


class _Adapter(HTTPAdapter):
    """Asks a busy site again, and trusts the system's certificates, which include a school's or an antivirus's."""

    def __init__(self) -> None:
        waits: dict[str, Any] = {"backoff_factor": RETRY_SECONDS / 2, "retry_after_max": 60}
        retry = Retry(4, connect=0, read=False, other=0, status_forcelist=_BUSY, raise_on_status=False, **waits)
        super().__init__(max_retries=retry)
        self._context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        for variable in filter(os.environ.get, ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")):
            path = os.environ[variable]
            try:
                self._context.load_verify_locations(*((None, path) if Path(path).is_dir() else (path,)))
            except OSError:
                raise UserError(f"{variable} names {path}, which holds no certificates. Mend it or unset it.") from None

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        return host, {**pool, "ssl_context": self._context}


class _Download:
    def __init__(self, model: Model, session: requests.Session) -> None:
        self._model, self._session = model, session
        self._has_answered = False

    def complete(self, source: Source, file: Path) -> Path:
        """Fetch whatever the file lacks. It is deleted only if the site has no more, and it is still wrong."""
        file.touch()
        may_be_more = True
        while _checksum(file) != source.sha256:
            if not may_be_more:
                file.unlink()
                raise UserError(
                    f"{source.name} of the {self._model.name} model does not match its checksum, so nothing was "
                    "installed. Try again. If it happens again, something on this network is changing the file."
                )
            may_be_more = self._append_despite_outages(self._addresses(source), file)
        return file

    def _addresses(self, source: Source) -> list[str]:
        """Return the URLs to try in turn. Mirrors keep only the newest revision, and the checksum still pins it."""
        if not self._model.repository:
            return [source.location]
        if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "on", "true", "yes"):
            raise self._failure("huggingface.co", "HF_HUB_OFFLINE is set. Unset it")
        hub = f"{os.environ.get('HF_ENDPOINT', 'https://huggingface.co').rstrip('/')}/{self._model.repository}"
        return [f"{hub}/resolve/{revision}/{source.location}" for revision in (self._model.revision, "main")]

    def _append_despite_outages(self, addresses: list[str], file: Path) -> bool:
        """Call `_append` until it works. A site that has never answered is not waited for."""
        size, deadline = -1, 0.0
        while True:
            try:
                return self._append(addresses[0], file)
            except requests.RequestException as error:
                status = error.response.status_code if error.response is not None else None
                if status == HTTPStatus.NOT_FOUND and addresses[1:]:
                    addresses = addresses[1:]
                    continue
                has_grown = file.stat().st_size > size
                if has_grown:
                    size, deadline = file.stat().st_size, time.monotonic() + PATIENCE_SECONDS
                if not self._has_answered or (status and status not in _BUSY) or time.monotonic() >= deadline:
                    site = urlsplit(addresses[0]).netloc or addresses[0]
                    raise self._failure(site, _cause_and_fix(error, status)) from None
                if has_grown:
                    print("The connection broke. The download will go on when it is back.", file=sys.stderr)
                time.sleep(RETRY_SECONDS)

    def _append(self, address: str, file: Path) -> bool:
        """Ask once for the rest of the file. Return True if the reply may have stopped short of its end."""
        have, limit = file.stat().st_size, 2 * self._model.megabytes * 2**20
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
        with self._session.get(address, headers=headers, stream=True, timeout=_TIMEOUTS) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return False
            response.raise_for_status()
            self._has_answered = True
            is_part = response.status_code == HTTPStatus.PARTIAL_CONTENT
            at = have if is_part else 0  # some servers start again
            with file.open("ab") as stream:
                for chunk in response.iter_content(_CHUNK_BYTES):
                    stream.write(chunk[max(0, have - at) :])
                    if (at := at + len(chunk)) > limit:
                        break
        if at > limit:
            file.unlink()
            raise UserError(f"The download is far too large to be the {self._model.name} model. Try again later.")
        if at < have or (is_part and at == have):  # a router's own page, say
            raise requests.ConnectionError
        return at > have and (is_part or "Content-Length" not in response.headers)

    def _failure(self, site: str, cause_and_fix: str) -> UserError:
        name = self._model.name
        return UserError(
            f"Could not fetch the {name} model from {site}: {cause_and_fix}, and run `wofhost models get {name}`, "
            "which goes on from where this stopped. `wofhost play` needs no model."
        )


def _cause_and_fix(error: Exception, status: int | None) -> str:
    if status in _BUSY:
        return f"it is busy (error {status}). Wait a few minutes"
    if status:
        return f"it answered with error {status}. This network may block it, so try another"
    if "SSLCertVerificationError" in str(error):
        return "its certificate is not trusted. Check the computer's date, or name your network's in SSL_CERT_FILE"
    if "SOCKS" in str(error):
        return "wofhost cannot use a SOCKS proxy. Name an HTTP proxy in HTTPS_PROXY, or unset the proxy variables"
    if isinstance(error, requests.exceptions.ProxyError):
        return "the proxy did not let it through. Check HTTPS_PROXY, or try another network"
    if isinstance(error, ValueError):
        return "that is no address. Check HF_ENDPOINT and any proxy variables"
    return "there is no connection, or it broke. Connect to the internet once"


def _checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
