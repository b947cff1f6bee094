import shlex
import subprocess
import sys

import pytest

from tests.process import COMMAND, WHEEL, play

needs_a_shell = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")


def shell(arguments, redirection, text=""):
    command = f"{shlex.join([*COMMAND, *arguments])} {redirection}"
    return subprocess.run(command, shell=True, input=text, capture_output=True, text=True, timeout=300)


@needs_a_shell
@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "it is closed"), (">/dev/full", "No space")])
@pytest.mark.parametrize("arguments", [("play", *WHEEL), ("puzzles", "check"), ("--help",)], ids=lambda words: words[0])
def test_output_that_cannot_be_written_is_one_message(arguments, redirection, cause):
    finished = shell(arguments, redirection)
    [message] = finished.stderr.splitlines()
    assert finished.returncode == 2
    assert f"standard output: {cause}" in message


@needs_a_shell
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_game_is_played_and_saved_with_nowhere_to_warn(tmp_path, redirection):
    (tmp_path / "pack.txt").write_text("rain or shine\n1234")
    finished = shell(("play", *WHEEL, "--pack", str(tmp_path / "pack.txt")), redirection, "300 R\n")
    assert finished.returncode == 0
    assert "pack.txt" not in finished.stdout
    assert play("--resume")[0]["state"]["called"] == "R"


def test_a_reader_that_leaves_ends_the_game_quietly_and_it_is_kept(pack):
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "play", "--json", *WHEEL, *pack], stdin=pipe, stdout=pipe, stderr=pipe) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"300 R\n")
        game.stdin.flush()
        assert (game.wait(60), game.stderr.read()) == (0, b"")
    assert play("--resume")[0]["state"]["called"] == "R"


def test_the_null_device_is_no_terminal_and_no_input():
    script = (
        "from host import console; from host.app import keyboard as k; print(console.is_terminal(0), k.is_absent())"
    )
    seen = subprocess.run([sys.executable, "-c", script], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert seen.stdout.split() == ["False", "True"]
