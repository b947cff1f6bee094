import hashlib
import io
import os
import random
import socket
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from host.errors import UserError
from host.storage import downloads, models
from host.storage.manifest import Source

VOSK = models.manifest()["vosk"]
PART = 1 << 16
LARGE = random.Random(0).randbytes(PART)


def archive(files=VOSK.holds, content=b"weights"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            zipped.writestr(f"{VOSK.folder}/{file}", content)
    return buffer.getvalue()


class Site(BaseHTTPRequestHandler):
    """`troubles` has one for each request in turn: a count of bytes to break off after, a status, or another page."""

    def do_GET(self):
        site, body = self.server, self.server.files.get(self.path)
        trouble = site.troubles.pop(0) if site.troubles else None
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.resumes else 0
        status = 404 if body is None else 206 if start else 200
        site.fetched.append(self.path)
        site.starts.append(start)
        body = (body or b"")[start:]
        if isinstance(trouble, HTTPStatus | bytes):
            status, body, trouble = (200, trouble, None) if isinstance(trouble, bytes) else (trouble, b"", None)
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:trouble])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(downloads, "RETRY_SECONDS", 0)
    return tmp_path / "models"


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.files, server.fetched, server.starts, server.troubles, server.resumes = {}, [], [], [], True
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def serve_vosk(site, monkeypatch):
    def serve(body, checksum_of=None):
        site.files["/model.zip"] = body
        source = Source(f"{site.url}/model.zip", hashlib.sha256(checksum_of or body).hexdigest())
        monkeypatch.setitem(models.manifest(), "vosk", replace(VOSK, sources=(source,), megabytes=1))

    return serve


def leftovers(folder):
    return [path.name for path in folder.iterdir() if path.suffix != ".lock"]


def test_every_source_is_pinned():
    for model in models.manifest().values():
        assert all(len(source.sha256) == 64 for source in model.sources)
        assert not model.repository or len(model.revision) == 40


def test_a_model_is_fetched_once_and_says_so_on_standard_error(serve_vosk, site, folder, capsys):
    serve_vosk(archive())
    assert models.installed("vosk") is None
    assert (models.ensure("vosk") / "am/final.mdl").read_bytes() == b"weights"
    assert models.ensure("vosk") == models.installed("vosk") == folder / VOSK.folder
    assert site.fetched == ["/model.zip"]
    assert leftovers(folder) == [VOSK.folder]
    said = capsys.readouterr()
    assert said.out == ""
    assert "Fetching the vosk model" in said.err


@pytest.mark.parametrize(
    ("body", "checksum_of", "message"),
    [
        (archive(), b"something else", "does not match its checksum"),
        (b"<html>Sign in to this network</html>", None, "arrived damaged"),
        (archive(["README"]), None, "is not the vosk model"),
        (archive(content=bytes(3 * 2**20)), None, "far too much"),
        (bytes(3 * 2**20), None, "far too large"),
    ],
    ids=["checksum", "not a zip", "wrong layout", "unpacks too large", "too large"],
)
def test_a_bad_download_installs_nothing(serve_vosk, folder, body, checksum_of, message):
    serve_vosk(body, checksum_of)
    with pytest.raises(UserError, match=message):
        models.ensure("vosk")
    assert not (folder / VOSK.folder).exists()


@pytest.mark.parametrize(("resumes", "starts"), [(True, [0, *[PART] * 42, 2 * PART]), (False, [0] * 44)])
def test_an_outage_is_waited_out_and_loses_nothing(serve_vosk, site, resumes, starts):
    serve_vosk(archive(content=LARGE))
    site.resumes, site.troubles = resumes, [PART, *[HTTPStatus.BAD_GATEWAY, 0] * 20, b"Your router is offline", PART]
    assert (models.ensure("vosk") / "am/final.mdl").read_bytes() == LARGE
    assert site.starts == starts


def test_after_too_long_an_outage_the_next_try_goes_on_from_there(serve_vosk, site, monkeypatch):
    serve_vosk(archive(content=LARGE))
    monkeypatch.setattr(downloads, "PATIENCE_SECONDS", 0)
    site.troubles = [PART]
    with pytest.raises(UserError, match="wofhost models get vosk"):
        models.ensure("vosk")
    assert not models.installed("vosk")
    assert models.ensure("vosk").is_dir()
    assert site.starts == [0, PART]


def test_a_part_that_was_spoilt_is_fetched_afresh_the_next_time(serve_vosk, folder):
    serve_vosk(archive())
    (part := folder / f".{VOSK.folder}.partial" / "fetched").mkdir(parents=True)
    (part / "model.zip").write_bytes(b"spoilt")
    with pytest.raises(UserError, match="does not match its checksum"):
        models.ensure("vosk")
    assert models.ensure("vosk").is_dir()


def test_an_earlier_model_stands_in_until_its_successor_can_be_fetched(serve_vosk, site, monkeypatch, capsys):
    serve_vosk(archive())
    models.ensure("vosk")
    source = Source(f"{site.url}/v.onnx", hashlib.sha256(b"voice").hexdigest())
    newer = replace(models.manifest()["piper"], sources=(source,), holds=("v.onnx",), repository=None, replaces="vosk")
    monkeypatch.setitem(models.manifest(), "piper", newer)
    assert models.available("piper") == "vosk"
    assert "earlier wofhost will do" in capsys.readouterr().err
    site.files["/v.onnx"] = b"voice"
    assert models.available("piper") == "piper"


def test_a_missing_file_names_the_status(serve_vosk, site):
    serve_vosk(archive())
    site.files.clear()
    with pytest.raises(UserError, match="error 404"):
        models.ensure("vosk")


def test_what_a_killed_process_left_and_a_model_that_lost_a_file_are_replaced(serve_vosk, folder):
    serve_vosk(archive())
    (models.ensure("vosk") / "graph/Gr.fst").unlink()
    (folder / f".{VOSK.folder}.partial" / "fetched").mkdir(parents=True)
    assert models.installed("vosk") is None
    assert (models.ensure("vosk") / "graph/Gr.fst").is_file()
    assert leftovers(folder) == [VOSK.folder]


def test_a_damaged_model_is_refused_without_the_network_and_replaced_on_request(serve_vosk, site):
    serve_vosk(archive())
    file = models.ensure("vosk") / "am/final.mdl"
    file.write_bytes(b"weigh\0s")
    with pytest.raises(UserError, match=r"damaged .*final\.mdl.*wofhost models get vosk"):
        models.ensure("vosk")
    assert len(site.fetched) == 1
    models.get("vosk")
    assert file.read_bytes() == b"weights"


def test_a_model_installed_with_no_checksums_opens_unless_it_has_a_hole(folder):
    for file in (folder / VOSK.folder / name for name in VOSK.holds):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"weights")
    assert models.ensure("vosk") == folder / VOSK.folder
    file.write_bytes(b"weights" + bytes(2 * 2**20) + b"weights")
    assert not models.is_intact("vosk")


def test_two_at_once_fetch_it_once(serve_vosk, site):
    serve_vosk(archive())
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(models.ensure, ["vosk"] * 4))) == 1
    assert site.fetched == ["/model.zip"]


def test_a_folder_that_cannot_be_written_is_named(serve_vosk, folder):
    serve_vosk(archive())
    folder.write_text("a file is in the way")
    with pytest.raises(UserError, match="WOFHOST_MODELS"):
        models.ensure("vosk")


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UserError, match="whisper, vosk, piper"):
        models.ensure("wisper")


def get_piper(endpoint, body=b"voice"):
    script = f"""
import dataclasses, sys
from host.cli import main
from host.storage import manifest, models
source = manifest.Source("v.onnx", "{hashlib.sha256(body).hexdigest()}")
models.manifest()["piper"] = dataclasses.replace(models.manifest()["piper"], sources=(source,), holds=("v.onnx",))
sys.argv[1:] = ["models", "get", "piper"]
main()
"""
    environment = os.environ | {"HF_ENDPOINT": endpoint, "HF_HUB_OFFLINE": "0"}
    return subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("revision", [models.manifest()["piper"].revision, "main"])
def test_the_hub_gives_the_pinned_revision_or_the_same_file_from_the_newest(site, revision):
    site.files[f"/rhasspy/piper-voices/resolve/{revision}/v.onnx"] = b"voice"
    assert "piper is ready" in get_piper(site.url).stdout


def test_a_newer_file_on_the_hub_is_refused(site, folder):
    site.files["/rhasspy/piper-voices/resolve/main/v.onnx"] = b"another voice"
    assert "does not match its checksum" in get_piper(site.url).stderr
    assert leftovers(folder) == []


def test_offline_is_one_clear_message(folder):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        result = get_piper(f"http://127.0.0.1:{unanswered.getsockname()[1]}")
    assert result.returncode == 2
    assert "there is no connection" in result.stderr
    assert "Traceback" not in result.stderr
    assert leftovers(folder) == []


def test_the_list_says_what_is_installed(serve_vosk):
    serve_vosk(archive())
    models.ensure("vosk")
    listed = subprocess.run([sys.executable, "-m", "host", "models", "list"], capture_output=True, text=True).stdout
    assert {line.split()[0]: line.split()[1] for line in listed.splitlines()[:3]} == {
        "whisper": "not",
        "vosk": "installed",
        "piper": "not",
    }


def test_several_models_are_announced_together_with_one_bar(serve_vosk, site, monkeypatch, capsys):
    serve_vosk(archive())
    site.files["/v.onnx"] = b"voice"
    source = Source(f"{site.url}/v.onnx", hashlib.sha256(b"voice").hexdigest())
    piper = replace(models.manifest()["piper"], sources=(source,), holds=("v.onnx",), repository=None)
    monkeypatch.setitem(models.manifest(), "piper", piper)
    with models.fetching(["piper", "vosk"]):
        assert "the piper model and the vosk model (65 MB" in capsys.readouterr().err
        assert site.fetched == []
        models.ensure("piper"), models.ensure("vosk")
    [bar] = capsys.readouterr().err.splitlines()
    assert "65.0/65.0 MB" in bar


def test_what_the_first_release_kept_and_no_game_loads_is_deleted(folder):
    whisper = models.manifest()["whisper-base"]
    for file in (folder / whisper.folder / name for name in (*whisper.holds, "model.bin", "vocabulary.json")):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"weights")
    kept = [file.relative_to(folder / whisper.folder).as_posix() for file in models.ensure(whisper.name).rglob("*.*")]
    assert sorted(kept) == sorted(whisper.holds)
