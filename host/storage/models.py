"""The speech models that are fetched once: where they are, and putting them there whole or not at all."""

import importlib
import json
import shutil
import subprocess
import sys
import threading
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from host.errors import UserError
from host.storage import paths
from host.storage.downloads import fetch
from host.storage.manifest import Model, manifest
from host.storage.progress import DownloadBar
from host.storage.writing import write_whole

_CHECKSUMS = "checksums-v1.json"
_BLOCK_BYTES = 1 << 20

_bar_is_shown = threading.Event()
_listing_lock = threading.Lock()  # Windows cannot delete a folder while the bar is listing it


def installed(name: str) -> Path | None:
    """Return the model's folder if all its files are there. This never touches the network."""
    model = _named(name)
    folder = paths.models() / model.folder
    return folder if _complete(model, folder) else None


def ensure(name: str) -> Path:
    """Return the model's folder, after fetching the model if it is not there. A damaged one is refused."""
    folder = installed(name)
    if folder and (file := _damaged_file(_named(name), folder)):
        raise UserError(f"The {name} model is damaged ({folder / file}). To replace it, run: wofhost models get {name}")
    return folder or get(name)


def is_intact(name: str) -> bool:
    return (folder := installed(name)) is not None and not _damaged_file(_named(name), folder)


def get(name: str) -> Path:
    """Return the model's folder, after fetching the model if it is missing or damaged."""
    model = _named(name)
    if not is_intact(name):
        if model.prepare == "convert":
            importlib.import_module("ctranslate2")  # if that will not load, the download would be wasted
        with _announced([model]):
            _install(model)
    return paths.models() / model.folder


@contextmanager
def fetching(names: Iterable[str]) -> Iterator[None]:
    """Say the size of those models that are missing, and show one progress bar while the block fetches them."""
    with _announced([_named(name) for name in names if not installed(name)]):
        yield


@contextmanager
def _announced(missing: list[Model]) -> Iterator[None]:
    if not missing or _bar_is_shown.is_set():
        yield
        return
    names, megabytes = " and the ".join(f"{m.name} model" for m in missing), sum(m.megabytes for m in missing)
    print(f"Fetching the {names} ({megabytes} MB, once only) into {paths.models()}", file=sys.stderr)
    _bar_is_shown.set()
    try:
        with DownloadBar(megabytes * 10**6, lambda: sum(map(_bytes_fetched, missing))):
            yield
    finally:
        _bar_is_shown.clear()


def _bytes_fetched(model: Model) -> int:
    whole, work, size = model.megabytes * 10**6, _work_folder(model), 0
    if (work / "ready").exists() or (not work.exists() and installed(model.name)):
        return whole
    with _listing_lock, suppress(OSError):  # files are moved as they are finished
        size = sum(file.stat().st_size for file in work.glob("fetched/*"))
    return min(size, whole)


def _work_folder(model: Model) -> Path:
    return paths.models() / f".{model.folder}.partial"


def _named(name: str) -> Model:
    if name not in manifest():
        raise UserError(f'There is no model called "{name}". The models are {", ".join(manifest())}.')
    return manifest()[name]


def _complete(model: Model, folder: Path) -> bool:
    try:
        return all((folder / file).stat().st_size > 0 for file in model.holds)
    except OSError:
        return False


def _damaged_file(model: Model, folder: Path) -> str | None:
    """Return a file that no longer has its recorded checksum. Damaged weights would load, and then hear nothing."""
    try:
        recorded = dict(json.loads((folder / _CHECKSUMS).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return next((file for file in model.holds if _crc32(folder / file) != recorded.get(file)), None)


def _crc32(file: Path) -> int:
    """Return the checksum of as much of the file as can be read."""
    checksum = 0
    with suppress(OSError), file.open("rb") as stream:
        while block := stream.read(_BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _install(model: Model) -> None:
    root = paths.models()
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(root / f".{model.folder}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            print(f"Waiting for another wofhost to finish fetching the {model.name} model.", file=sys.stderr)
            lock.acquire()
        try:
            if not is_intact(model.name):
                _fetch_and_move_in(model, root)
        finally:
            lock.release()
    except OSError as error:
        raise UserError(
            f"Cannot install the {model.name} model in {root}: {error.strerror or error}. "
            "Free some space there, or set WOFHOST_MODELS to another folder."
        ) from None


def _fetch_and_move_in(model: Model, root: Path) -> None:
    work = _work_folder(model)
    fetched, ready = work / "fetched", work / "ready"
    shutil.rmtree(ready, ignore_errors=True)  # left by a process that was killed
    fetched.mkdir(parents=True, exist_ok=True)
    try:
        files = fetch(model, fetched)
    except UserError:
        if not _bytes_fetched(model):
            _remove(work)
        raise
    # What has arrived is kept until it is installed, since converting may fail for want of disk or memory.
    prepared = _prepare(model, files, ready)
    if not _complete(model, prepared):
        raise UserError(f"What was fetched is not the {model.name} model, so it was not installed. Try again later.")
    write_whole(prepared / _CHECKSUMS, json.dumps({file: _crc32(prepared / file) for file in model.holds}).encode())
    shutil.rmtree(root / model.folder, ignore_errors=True)  # an installation that is damaged
    prepared.rename(root / model.folder)
    _remove(work)


def _remove(work: Path) -> None:
    with _listing_lock:
        shutil.rmtree(work, ignore_errors=True)


def _prepare(model: Model, files: list[Path], ready: Path) -> Path:
    ready.mkdir()
    if model.prepare == "unzip":
        _unzip(model, files[0], ready)
        return ready / model.folder
    if model.prepare == "convert":
        _convert_in_a_child(files[0].parent, ready)
    else:
        for file in files:
            file.rename(ready / file.name)
    return ready


def _unzip(model: Model, archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > 10 * model.megabytes * 2**20:
                raise zipfile.BadZipFile("it unpacks to far too much")
            zipped.extractall(target)  # checks each member's CRC, and keeps every path inside the target
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise UserError(
            f"The {model.name} model arrived damaged ({error}). Nothing was installed. Try again."
        ) from None


def _convert_in_a_child(source: Path, target: Path) -> None:
    """Convert Whisper in another process, since that takes more memory than a game and would not give it back."""
    print("Converting the whisper model for this computer.", file=sys.stderr)
    command = [sys.executable, "-P", "-m", "host.storage.whisper_conversion", str(source), str(target)]
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    if result.returncode:
        reason = (result.stderr.strip().splitlines() or ["it ran out of memory"])[-1]
        raise UserError(f"Could not convert the whisper model: {reason}. It needs 1 GB of memory and 500 MB of disk.")
