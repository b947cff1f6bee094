"""Keeping awake, against a private D-Bus on which a stand-in for the desktop takes the requests."""

import os
import shutil
import subprocess
import sys
import threading

import pytest

from host.app import awake
from host.display.report import Report, Status
from tests.process import COMMAND, WHEEL, run

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs dbus-daemon")


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """The names of the methods that the screen saver has been asked to run."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    (config := tmp_path / "bus.conf").write_text(
        f"<busconfig><listen>unix:abstract=wofhost-test-{os.getpid()}</listen><policy context='default'>"
        "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    calls = []

    def serve(bus):
        while True:
            try:
                message = bus.receive()
            except OSError:
                return
            if message.header.message_type is MessageType.method_call:
                calls.append(message.header.fields[HeaderFields.member])
                bus.send(new_method_return(message, "u", (1,)))

    command = ["dbus-daemon", f"--config-file={config}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        with open_dbus_connection() as bus:
            bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            (server := threading.Thread(target=serve, args=(bus,))).start()
            yield calls
            daemon.terminate()
            server.join()


def test_a_game_holds_the_computer_awake_until_it_ends(desktop):
    with subprocess.Popen([*COMMAND, "play", "--json", *WHEEL], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        game.stdin.write(b"300 R\n")
        game.stdin.flush()
        game.stdout.readline()
        assert desktop == ["Inhibit"]
        game.communicate()
    assert desktop == ["Inhibit", "UnInhibit"]


def test_an_abandoned_game_lets_go_and_a_move_takes_hold_again(desktop, monkeypatch):
    monkeypatch.setattr(awake, "ABANDONED_SECONDS", -1)
    keeper, move = awake.KeepAwake(), Report("R", "accepted", "", None, "move")
    keeper.show(move)
    keeper.update(Status())
    keeper.show(move._replace(outcome="ignored"))
    assert desktop == ["Inhibit", "UnInhibit"]
    keeper.show(move)
    assert desktop[2:] == ["Inhibit"]
    keeper.close()


def test_with_no_desktop_nothing_is_said_about_it(tmp_path, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    finished = run("play", "--json", *WHEEL, lines=["300 R"])
    assert finished.returncode == 0
    assert finished.stderr == ""
