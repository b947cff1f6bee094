import json

import pytest

from benchmarks.hearing.recordings import Clip, gather, read_manifest
from benchmarks.hearing.report import LEARNING, OURS, Trial, report
from host.errors import UserError


def trial(speaker, value, decision="act", trained_on=False, recognizer=OURS):
    clip = Clip(f"{speaker}/{value}", "letter", "B", speaker)
    return Trial(recognizer, "room", clip, "B", value, decision, (value,), trained_on=trained_on)


def line(text, name):
    return next(row for row in text.splitlines() if row.startswith(f"| {name} |")).strip("| ").split(" | ")[2:]


def test_the_totals_leave_out_speakers_who_were_trained_on_or_stand_apart():
    usual = [trial("a", "B"), trial("a", "D"), trial("b", "B", "ask"), trial("b", None, "ignore")]
    text = report([*usual, trial("known", "B", trained_on=True), trial("child", "E", "ask")], ["child"])
    assert line(text, "Lone letters") == ["4", "50.0% (2)", "50.0% (2)", *["25.0% (1)"] * 4]
    assert line(text, "Lone letters, child")[:2] == ["1", "0.0% (0)"]
    assert line(text, "letter, TRAINED ON")[:2] == ["1", "100.0% (1)"]


def test_a_rival_is_compared_on_the_clips_that_it_was_given():
    text = report([trial("a", "B"), trial("b", "D"), trial("a", "B", recognizer="Rival")], [])
    assert line(text, "Rival") == ["1", "100.0% (1)", "100.0% (1)"]


def test_a_missing_manifest_or_column_is_named(tmp_path):
    with pytest.raises(UserError, match="There is no"):
        read_manifest(tmp_path)
    (tmp_path / "manifest.tsv").write_text("path\tkind\ttext\n")
    with pytest.raises(UserError, match="line 1: add the column speaker"):
        read_manifest(tmp_path)


def test_a_clip_is_never_written_outside_the_working_folder(recordings, tmp_path):
    outside = Clip("../letter/richard/b.flac", "letter", "B", "richard")
    with pytest.raises(UserError, match="outside the folder"):
        gather([outside], recordings / "nato", tmp_path / "out", {})
    assert not (tmp_path / "letter").exists()


def test_the_benchmark_runs_and_finds_a_stranger_for_every_letter(recordings, tmp_path, capsys):
    pytest.importorskip("pocketsphinx", reason="needs the bench extra")
    pytest.importorskip("matplotlib", reason="needs the bench extra")
    from benchmarks.hearing.__main__ import main

    few = ["--kinds", "letter", "overlap", "--every", "170", "--stock-every", "9", "--threads", "1", "--learning"]
    main([str(recordings), "--out", str(tmp_path), *few])
    trials = [json.loads(row) for row in (tmp_path / "trials.jsonl").read_text().splitlines()]
    assert {t["recognizer"] for t in trials} >= {OURS, LEARNING, "PocketSphinx", "Stock Whisper base"}
    assert {t["place"] for t in trials} == {"close", "room"}
    assert not any(t["trained_on"] for t in trials)
    assert "Letters under a second voice" in capsys.readouterr().out
    assert (tmp_path / "confusions.png").read_bytes().startswith(b"\x89PNG")
