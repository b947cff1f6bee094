"""A library of machine code that will not load gives one message with the fix, or gives way to one that will."""

import os
import shutil
import subprocess
import sys

import pytest

from host import native
from host.storage import models, paths
from tests.process import COMMAND, WHEEL, run

CLIP = paths.bundled("models/three-hundred.flac")
needs_whisper = pytest.mark.skipif(not models.installed("whisper"), reason="needs `wofhost models get whisper`")


@pytest.fixture
def breaking(tmp_path, monkeypatch):
    def break_library(name, error='ImportError("DLL load failed: The specified module could not be found.")'):
        (tmp_path / f"{name}.py").write_text(f"raise {error}")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return break_library


@needs_whisper
@pytest.mark.parametrize("library", ["onnxruntime", "ctranslate2", "tokenizers", "soxr", "numpy"])
def test_a_game_and_the_doctor_name_the_library_and_a_typed_game_plays(breaking, library):
    breaking(library)
    listened, examined = run("listen", "--mute", "--audio", CLIP, *WHEEL), run("doctor", "--unattended")
    [message] = listened.stderr.splitlines()
    assert listened.returncode == 2
    assert ("Visual C++" if sys.platform == "win32" else "Install wofhost again") in message
    assert f"library {library} will not load" in message
    assert f"library {library} will not load" in examined.stdout + examined.stderr
    assert examined.returncode and "Traceback" not in examined.stderr
    assert run("play", *WHEEL, lines=["300 R"]).returncode == 0


def test_nothing_is_downloaded_for_a_library_that_will_not_load(breaking, tmp_path, monkeypatch):
    breaking("ctranslate2", 'FileNotFoundError("Could not find module ctranslate2.dll")')
    monkeypatch.setenv("WOFHOST_MODELS", str(tmp_path / "models"))
    assert "library ctranslate2 will not load" in run("models", "get", "whisper").stderr
    assert not (tmp_path / "models").exists()


@pytest.mark.skipif(not shutil.which("espeak-ng") or not models.installed("piper"), reason="needs both voices")
def test_a_natural_voice_that_will_not_load_gives_way_to_the_systems(breaking, tmp_path):
    breaking("piper")
    finished = run("say", "Hello", "--out", tmp_path / "hello.wav")
    assert "I will use the system's. The library piper will not load" in finished.stderr
    assert (tmp_path / "hello.wav").stat().st_size > 5000


def test_a_fault_of_our_own_is_not_blamed_on_a_library():
    with pytest.raises(ZeroDivisionError) as raised:
        divmod(1, 0)
    assert native.load_failure(raised.value) is None


@needs_whisper
@pytest.mark.skipif(not shutil.which("qemu-x86_64") or os.uname().machine != "x86_64", reason="needs qemu-user")
@pytest.mark.skipif("OPENBLAS_CORETYPE" in os.environ, reason="OPENBLAS_CORETYPE ties NumPy to the real processor")
def test_a_processor_without_avx_hears():
    command = ["qemu-x86_64", "-cpu", "Westmere", *COMMAND, "hear", "--expect", "move", "--json", CLIP]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert '"value": "300"' in finished.stdout, finished.stderr


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' short paths")
def test_a_folder_with_an_accent_is_reached_by_a_path_without(tmp_path):
    (folder := tmp_path / "José").mkdir()
    if not (short := native.ascii_path(folder)):
        pytest.skip("this drive keeps no short names")
    assert str(short).isascii() and short.samefile(folder)
