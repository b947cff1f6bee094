import shlex
import subprocess
from pathlib import Path

import pytest

from tests.process import COMMAND, WHEEL, play

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full and a POSIX shell")


def shell(arguments, redirection, text=""):
    command = f"{shlex.join([*COMMAND, *arguments])} {redirection}"
    return subprocess.run(command, shell=True, input=text, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "it is closed"), (">/dev/full", "No space")])
@pytest.mark.parametrize("arguments", [("play", *WHEEL), ("puzzles", "check"), ("--help",)], ids=lambda words: words[0])
def test_output_that_cannot_be_written_is_one_message(arguments, redirection, cause):
    finished = shell(arguments, redirection)
    [message] = finished.stderr.splitlines()
    assert finished.returncode == 2
    assert f"standard output: {cause}" in message


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_game_is_played_and_saved_with_nowhere_to_warn(tmp_path, redirection):
    (tmp_path / "pack.txt").write_text("rain or shine\n1234")
    finished = shell(("play", *WHEEL, "--pack", str(tmp_path / "pack.txt")), redirection, "300 R\n")
    assert (finished.returncode, "pack.txt" in finished.stdout) == (0, False)
    assert play("--resume")[0]["state"]["called"] == "R"
