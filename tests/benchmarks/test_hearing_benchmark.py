import random
from collections import Counter

import numpy as np
import pytest
import soundfile

from benchmarks.figures import at_least, at_most, show
from benchmarks.games import Game
from benchmarks.places import Place
from benchmarks.table_talk import TableTalk
from benchmarks.table_voices import TableVoices
from corpus.cases import a_letter_off, a_word_off
from corpus.mixer import Mixer, speech_level
from corpus.recordings import read_clips
from host.audio.files import RATE
from host.errors import UserError
from host.storage import models, paths


@pytest.fixture
def folder(tmp_path):
    soundfile.write(tmp_path / "room.wav", [1.0, 0, 0.3], RATE)
    soundfile.write(tmp_path / "hiss.wav", np.random.default_rng(0).normal(0, 0.1, 5 * RATE), RATE)
    rows = (
        "path\tkind\ttext\tspeaker\nroom.wav\trir\tden, 1.5 m\tden\nhiss.wav\tnoise\t\tden\nroom.wav\trir\t3 m\thall\n"
    )
    (tmp_path / "manifest.tsv").write_text(rows)
    return tmp_path


@pytest.mark.parametrize(("place", "decibels"), [("table", 30), ("kitchen", 20)])
def test_any_folder_feeds_the_mixer_and_the_noise_is_as_far_down_as_promised(folder, place, decibels):
    mixer = Mixer(read_clips([folder]), "test")
    tone = np.sin(np.arange(RATE) / 5, dtype=np.float32)
    mixed = mixer.mix(tone, place, "seed")
    assert 20 * np.log10(speech_level(mixed[RATE : 2 * RATE]) / mixed[:RATE].std()) == pytest.approx(decibels, abs=0.5)
    assert list(mixer.rooms) == ["den"]
    assert np.array_equal(mixed, mixer.mix(tone, place, "seed"))


def test_a_missing_manifest_column_or_room_is_named(tmp_path):
    with pytest.raises(UserError, match="has no manifest"):
        read_clips([tmp_path])
    (tmp_path / "manifest.tsv").write_text("path\tkind\ttext\n")
    with pytest.raises(UserError, match="line 1: add the column speaker"):
        read_clips([tmp_path])
    with pytest.raises(UserError, match="no room or no noise"):
        Mixer([], "test")


def test_nobody_who_is_tested_on_was_trained_or_fitted_on(recordings):
    people = [clip for clip in read_clips([recordings]) if clip.kind not in ("noise", "household", "conversation")]
    tested = {clip.speaker for clip in people if clip.part == "test"}
    assert {"richard", "air-office"} <= tested
    assert tested.isdisjoint(clip.speaker for clip in people if clip.part != "test")
    assert tested.isdisjoint(np.load(paths.bundled("models") / "letters.npz")["speakers"].tolist())


def test_wrong_answers_are_a_letter_or_a_word_off():
    letter, word = a_letter_off("RED RIVER", random.Random(0)), a_word_off("RED RIVER", ["TULIP"], random.Random(0))
    assert sum(a != b for a, b in zip(letter, "RED RIVER", strict=True)) == 1
    assert word in ("TULIP RIVER", "RED TULIP")


@pytest.mark.parametrize(("target", "met"), [(at_most(1, 3), False), (at_most(2, 0), True), (at_least(3, 0), False)])
def test_a_missed_target_is_marked_and_fails(target, met, capsys):
    assert show({"table": {"wrong": 2.0}}, {"wrong": target}) is met
    assert ("!" in capsys.readouterr().out) is not met


def test_a_whole_game_is_played_in_real_voices(recordings):
    if not models.installed("whisper"):
        pytest.skip("needs `wofhost models get whisper`")
    place, counts = Place("table", [recordings]), Counter()
    game = Game("hangman", 0, place, TableVoices(place), TableTalk(place), counts)
    game.play(remarks=1000)
    assert game.table.view.results
    assert counts["remarks in a run"] > counts["letters"] > 3
    assert counts["wrong letters"] == counts["changes made by talk"] == 0
