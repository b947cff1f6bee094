"""The keyboard, in a real Windows console. Run as a script, this file presses the keys in a console of its own."""

import ctypes
import json
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.process import COMMAND, HANGMAN

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")

UP, LEFT, DELETE, F1 = (0x26, 0x48), (0x25, 0x4B), (0x2E, 0x53), (0x70, 0x3B)
"""Each key's code and scan code. The scan codes are the letters H, K and S."""


def replies_to(keys, *arguments):
    command = [sys.executable, "-m", "tests.app.test_keyboard_on_windows", json.dumps(keys), *arguments]
    options = {"creationflags": subprocess.CREATE_NO_WINDOW, "cwd": Path(__file__).parents[2]}
    finished = subprocess.run(command, input="", capture_output=True, text=True, timeout=120, **options)
    assert finished.returncode == 0, finished.stderr
    return [json.loads(line) for line in finished.stdout.splitlines()]


def test_arrow_and_function_keys_call_no_letter(pack):
    replies = replies_to([UP, "\r", LEFT, DELETE, F1, "\r", "z\br", UP, "\r"], *HANGMAN, *pack)
    assert [reply["heard"] for reply in replies[1:]] == ["r"]
    assert replies[-1]["state"]["called"] == "R"


def test_an_accented_letter_is_not_taken_for_half_a_key():
    replies = replies_to(["Nicolàs, Bob\r"], "--game", "hangman")
    assert [player["name"] for player in replies[-1]["state"]["players"]] == ["Nicolàs", "Bob"]


def press(console, keys):
    import msvcrt

    for key in keys:
        for code, scan, character in [(0, 0, ord(c)) for c in key] if isinstance(key, str) else [(*key, 0)]:
            for down in (1, 0):
                record = struct.pack("<HxxiHHHHI", 1, down, 1, code, scan, character, 0x100 * (not character))
                handle, count = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno())), ctypes.c_uint32()
                assert ctypes.windll.kernel32.WriteConsoleInputW(handle, record, 1, ctypes.byref(count))
        time.sleep(0.1)


if __name__ == "__main__":
    with open("CONIN$", "r+b", buffering=0) as console:  # noqa: PTH123
        game = subprocess.Popen([*COMMAND, "play", "--json", *sys.argv[2:]], stdin=console, stdout=subprocess.PIPE)
        opening = game.stdout.readline()
        press(console, [*json.loads(sys.argv[1]), "\x04"])
        sys.stdout.buffer.write(opening + game.communicate(timeout=60)[0])
