import hashlib
import io
import os
import random
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests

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
    """`troubles` has one for each request in turn: a count of bytes to break off after, a status, or another page.

    A reply that is broken off gives the "whole" length, "its own", or "none", as `length` says.
    """

    def do_GET(self):
        site, body = self.server, self.server.files.get(self.path)
        trouble = site.troubles.pop(0) if site.troubles else None
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.resumes else 0
        status = 404 if body is None else 416 if start >= len(body) else 206 if start else 200
        site.fetched.append(self.path)
        site.starts.append(start)
        body = (body or b"")[start:]
        if isinstance(trouble, HTTPStatus | bytes):
            status, body, trouble = (200, trouble, None) if isinstance(trouble, bytes) else (trouble, b"", None)
        self.send_response(status)
        if site.length != "none":
            self.send_header("Content-Length", str(len(body if site.length == "whole" else body[:trouble])))
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            self.send_header("Retry-After", "1")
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
        server.length = "whole"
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


@pytest.mark.parametrize(("length", "troubles"), [("none", [1000, 0, 1000]), ("its own", [1000, 0])])
def test_a_reply_that_stops_short_with_no_error_keeps_the_part(serve_vosk, site, folder, length, troubles):
    serve_vosk(body := archive(content=LARGE))
    (part := folder / f".{VOSK.folder}.partial" / "fetched").mkdir(parents=True)
    (part / "model.zip").write_bytes(body[:500])
    site.length, site.troubles = length, list(troubles)
    assert (models.ensure("vosk") / "am/final.mdl").read_bytes() == LARGE
    assert site.starts == [500, 1500, 1500, 2500][: len(troubles) + 1]


@pytest.mark.parametrize("resumes", [True, False])
def test_a_wrong_file_with_no_length_is_not_asked_for_for_ever(serve_vosk, site, resumes):
    serve_vosk(archive(), b"something else")
    site.length, site.resumes = "none", resumes
    with pytest.raises(UserError, match="does not match its checksum"):
        models.ensure("vosk")
    assert len(site.fetched) == 2


def test_a_site_that_is_busy_at_first_is_asked_again_when_it_says(serve_vosk, site, monkeypatch):
    serve_vosk(archive())
    site.troubles, waits = [HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS], []
    monkeypatch.setattr(time, "sleep", waits.append)
    assert models.ensure("vosk").is_dir()
    assert waits == [1]


@pytest.mark.parametrize(
    ("status", "message"), [(503, "busy .error 503.. Wait"), (403, "error 403. This network may"), (404, "error 404")]
)
def test_a_refusal_is_not_called_a_lack_of_internet(serve_vosk, site, status, message):
    serve_vosk(archive())
    site.troubles = [HTTPStatus(status)] * 10
    with pytest.raises(UserError, match=message) as raised:
        models.ensure("vosk")
    assert "Connect to the internet" not in str(raised.value)


@pytest.mark.parametrize(("scheme", "message"), [("socks5", "cannot use a SOCKS proxy"), ("http", "the proxy did not")])
def test_a_proxy_that_cannot_be_used_is_named(serve_vosk, monkeypatch, scheme, message):
    serve_vosk(archive())
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    with socket.socket() as unanswered, pytest.raises(UserError, match=message):
        unanswered.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"{scheme}://127.0.0.1:{unanswered.getsockname()[1]}")
        models.ensure("vosk")


@pytest.fixture
def certificate(site, serve_vosk, tmp_path, monkeypatch):
    """The site is served with this certificate, which nobody trusts yet."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    (tmp_path / "store").mkdir()
    file, key = tmp_path / "store" / "school.pem", tmp_path / "school.key"
    options = "-x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=school -addext".split()  # noqa: SIM905
    subprocess.run(
        ["openssl", "req", *options, "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", file], check=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file, key)
    accept = site.get_request
    site.get_request = lambda: (context.wrap_socket(accept()[0], server_side=True), ("127.0.0.1", 0))
    site.url = site.url.replace("http:", "https:")
    serve_vosk(archive())
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(variable, raising=False)
    return file


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a test cannot choose the system's store")
def test_a_certificate_that_only_the_system_trusts_will_do(certificate, monkeypatch):
    with pytest.raises(UserError, match="certificate is not trusted"):
        models.ensure("vosk")
    subprocess.run(["openssl", "rehash", certificate.parent], check=True)
    monkeypatch.setenv("SSL_CERT_DIR", str(certificate.parent))  # OpenSSL's store, which requests never reads
    assert models.ensure("vosk").is_dir()


@pytest.mark.parametrize(
    ("right", "other"), [("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"), ("REQUESTS_CA_BUNDLE", "SSL_CERT_FILE")]
)
def test_neither_variable_for_certificates_overrides_the_other(certificate, monkeypatch, right, other):
    monkeypatch.setenv(right, str(certificate))
    monkeypatch.setenv(other, requests.certs.where())
    assert models.ensure("vosk").is_dir()


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_a_missing_file_of_certificates_is_named(certificate, monkeypatch, variable):
    monkeypatch.setenv(variable, str(certificate.with_name("gone.pem")))
    with pytest.raises(UserError, match=rf"{variable} names .*gone\.pem"):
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


def test_a_model_installed_with_no_checksums_opens(folder):
    for file in (folder / VOSK.folder / name for name in VOSK.holds):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"weights")
    assert models.ensure("vosk") == folder / VOSK.folder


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
