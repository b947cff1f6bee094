import json
import os
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from tests.browser import PATIENCE, Host

GAME = ("--game", "hangman", "--players", "Ann,Bob")


def play(*options, python=(), **environment):
    command = [sys.executable, *python, "-m", "host", "play", "--json", *GAME, *options]
    return subprocess.run(command, input="E\n", capture_output=True, text=True, env=os.environ | environment)


def test_the_state_is_the_latest_json_object(home):
    host = Host(home)
    try:
        for lines in ((), ("hangman",), ("2",), ("E",), ("nonsense",)):
            printed = host.type(*lines)
            with urlopen(host.url + "api/state") as response:
                assert json.load(response) == printed
    finally:
        assert host.close() == ""
    assert host.process.returncode == 0


def test_a_port_in_use_exits_with_one_message_and_starts_no_game(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = play("--screen", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (result.returncode, result.stdout) == (2, "")
    assert "--port" in result.stderr and "Traceback" not in result.stderr
    assert not list(home.rglob("*.jsonl"))


def test_the_server_is_loaded_only_for_a_screen():
    assert "websockets" not in play(python=("-X", "importtime")).stderr
    assert "websockets" in play("--screen", "--no-browser", "--port", "0", python=("-X", "importtime")).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_browser_is_opened_and_its_noise_is_kept_out(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho noise; echo noise >&2\necho "$1" > {opened}.new; mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    result = play("--screen", "--port", "0", BROWSER=str(browser))
    deadline = time.monotonic() + PATIENCE
    while not opened.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert result.stderr == f"The table screen is at {opened.read_text()}"
    assert [json.loads(line)["outcome"] for line in result.stdout.splitlines()] == ["opened", "accepted"]
