"""It never loses the game."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from host.app.session import Session
from host.dialogue.options import Options
from host.display.report import as_json
from host.storage.settings import Settings
from tests.process import COMMAND, HANGMAN, WHEEL, play, replies, run

MOVES = ["300 R", "buy E", "free spin", "200 Z", "yes", "500", "N", "undo", "S", "solve rain or shine", "100 G", "pass"]


def start(*arguments):
    process = subprocess.Popen(
        [*COMMAND, "play", "--json", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    return process, json.loads(process.stdout.readline())


def resumed_state():
    session = Session(Options(), Settings(), resume=True)
    try:
        return as_json(session.report(session.open()))["state"]
    finally:
        session.close()


def test_resume_continues_exactly_with_a_recap_and_undo_reaches_back(pack):
    before = play(*WHEEL, *pack, lines=["300 R", "500"])
    opened, undone = play("--resume", lines=["undo"])
    assert (opened["outcome"], opened["state"], undone["state"]) == ("opened", before[-1]["state"], before[-2]["state"])
    assert all(part in opened["say"] for part in ("Word 1: R, 3 blanks", "Ann leads, with $600", "Ann's turn", "$500"))


def test_200_kills_at_random_moments_lose_no_announced_action(pack, tmp_path, monkeypatch):
    states = [reply["state"] for reply in play(*WHEEL, *pack, lines=MOVES)]
    rng, cut_short = random.Random(1), 0
    for kill in range(200):
        monkeypatch.setenv("WOFHOST_HOME", str(tmp_path / str(kill)))
        process, _ = start(*WHEEL, *pack)
        with process:
            print("\n".join(MOVES), file=process.stdin, flush=True)
            announced = sum(bool(process.stdout.readline()) for _ in range(rng.randrange(len(MOVES))))
            time.sleep(rng.uniform(0, 0.003))
            process.kill()
            announced += process.stdout.read().count("\n")
        cut_short += announced < len(MOVES)
        assert resumed_state() in states[announced : announced + 2]
    assert cut_short > 20


def test_a_torn_last_line_is_dropped_and_the_game_goes_on(pack, home):
    states = play(*WHEEL, *pack, lines=["300 R", "buy E"])
    (journal,) = home.glob("games/*")
    journal.write_bytes(journal.read_bytes()[:-30])
    assert play("--resume", lines=["100 N"])[0]["state"] == states[1]["state"]
    assert resumed_state()["called"] == "RN"


def test_damage_in_the_middle_is_reported_and_the_file_is_kept(pack, home):
    play(*WHEEL, *pack, lines=["300 R", "700 N", "100 S"])
    (journal,) = home.glob("games/*")
    damaged = journal.read_bytes().replace(b"1400", b"9400")
    journal.write_bytes(damaged)
    finished = run("play", "--json", "--resume")
    assert replies(finished)[0]["state"]["called"] == "R"
    assert "damaged" in finished.stderr
    assert damaged in [path.read_bytes() for path in home.glob("games/*")]


def test_a_save_stands_alone_when_its_pack_and_config_change(pack, home):
    home.mkdir()
    (home / "config.yaml").write_text("vowel_cost: 100\ncurrency: pounds")
    play(*WHEEL, *pack, lines=["300 R"])
    (home / "config.yaml").write_text("vowel_cost: 400\nbanker: true")
    Path(pack[1]).unlink()
    _, bought, solved = play("--resume", lines=["buy E", "solve rain or shine"])
    assert "£100" in bought["say"]
    assert solved["state"]["board"] == "______ ____"


def test_a_rematch_whose_pack_has_gone_is_refused(pack):
    play(*HANGMAN, *pack)
    Path(pack[1]).unlink()
    reply = play("--resume", lines=["solve rain or shine", "yes"])[-1]
    assert (reply["outcome"], reply["state"]["expecting"]) == ("refused", "over")


def test_no_answer_can_be_read_in_the_users_folder(pack, home):
    play(*WHEEL, *pack, lines=["solve rain or shine", "undo"])
    play(*HANGMAN, "--answers", "setter", lines=["zebra", "zebra"])
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file()).upper()
    assert b"PHRASE" in stored
    assert not any(word in stored for word in (b"SHINE", b"GARDEN", b"ZEBRA"))


@pytest.mark.parametrize(("answer", "expecting"), [("yes", "consonant"), ("no", "game")])
def test_a_plain_start_offers_the_unfinished_game(pack, answer, expecting):
    play(*WHEEL, *pack, lines=["300"])
    offered, reply = play(lines=[answer])
    assert "Wheel with Ann and Bob" in offered["say"]
    assert reply["state"]["expecting"] == expecting


def test_resume_passes_over_finished_games(pack):
    play(*WHEEL, *pack, lines=["300 R"])
    play(*HANGMAN, *pack, lines=["solve rain or shine"])
    assert resumed_state()["game"] == "wheel"


def test_two_games_at_once_do_not_harm_each_other(pack):
    first, _ = start(*WHEEL, *pack)
    with first:
        play(*HANGMAN, *pack, lines=["Z"])
        print("300 R", file=first.stdin, flush=True)
        first.stdout.readline()
        assert play("--resume", lines=["solve rain or shine"])[0]["state"]["misses"] == "Z"
        assert run("play", "--resume").returncode == 2
    assert resumed_state()["called"] == "R"


def test_a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(pack, home):
    home.write_text("a file where the folder should be")
    finished = run("play", "--json", *WHEEL, *pack, lines=["300 R", "buy E", "quit"])
    *_, bought, goodbye = replies(finished)
    assert bought["state"]["called"] == "RE"
    assert len(finished.stderr.splitlines()) == 1
    assert "saved" not in goodbye["say"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_disk_that_fills_gives_one_warning_and_the_save_catches_up(pack, home):
    import resource

    command = [*COMMAND, "play", "--json", *WHEEL, *pack]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as process:
        process.stdout.readline()
        full = next(home.glob("games/*")).stat().st_size + 40
        for line, limit in [("300 R", full), ("buy E", full), ("100 N", resource.RLIM_INFINITY)]:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["outcome"] == "accepted"
        process.kill()
        assert process.stderr.read().count("can't save") == 1
    assert resumed_state()["called"] == "REN"


def test_moves_made_elsewhere_while_the_offer_stood_are_kept(pack):
    play(*WHEEL, *pack, lines=["300 R"])
    waiting, _ = start()
    with waiting:
        play("--resume", lines=["100 N"])
        assert json.loads(waiting.communicate("yes\n")[0])["state"]["called"] == "RN"
