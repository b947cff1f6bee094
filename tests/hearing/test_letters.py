from pathlib import Path
from string import ascii_uppercase

import numpy as np
import pytest

from host.audio.files import RATE, read_audio
from host.audio.input.endpointing import utterances_in
from host.errors import UserError
from host.hearing.whisper.engine import WhisperEngine
from host.hearing.whisper.letter_window import focus
from host.hearing.whisper.letters import LetterModel, LetterWeights
from host.hearing.whisper.model import Whisper
from host.storage import paths

SHIPPED = paths.bundled("models") / "letters.npz"
SAMPLE = Path(__file__).parents[1] / "samples" / "letters-v3.npz"


@pytest.fixture(scope="module")
def whisper():
    return Whisper(threads=1)


@pytest.fixture(scope="module")
def model(whisper):
    return LetterModel(whisper, LetterWeights(SHIPPED))


def said(path):
    return utterances_in(read_audio(path))[0].audio


def test_the_shipped_weights_are_small_and_owe_nothing_to_gpl_recordings(recordings):
    rows = [line.split("\t") for line in (recordings / "manifest.tsv").read_text().splitlines()]
    under_gpl = {row[3] for row in rows if "GPL" in row[5]}
    assert "richard" in under_gpl
    assert under_gpl.isdisjoint(np.load(SHIPPED)["speakers"].tolist())
    assert SHIPPED.stat().st_size < 3_000_000


def test_the_alphabet_of_a_stranger_is_heard(model, recordings):
    guesses = [model.hear(said(path)) for path in sorted((recordings / "letter" / "richard").iterdir())]
    heard = [ascii_uppercase[guess.letters.argmax()] for guess in guesses]
    assert sum(a == b for a, b in zip(heard, ascii_uppercase, strict=True)) >= 24
    assert [sum(guess.chances.values()) for guess in guesses] == pytest.approx([1] * 26, abs=1e-4)
    assert min(guess.letters.sum() for guess in guesses) > 0.5
    assert max(guess.overlap for guess in guesses) < 0.5


def test_a_strangers_nato_words_are_heard_as_words(model, recordings):
    guesses = [model.hear(said(path)).chances for path in sorted((recordings / "nato" / "richard").iterdir())[:4]]
    assert [max(chances, key=chances.get) for chances in guesses] == ["alpha", "bravo", "charlie", "delta"]


def test_two_voices_raise_doubt(model, recordings):
    first = focus(read_audio(recordings / "letter" / "richard" / "k.flac"))[0]
    second = focus(read_audio(recordings / "letter" / "julia-wycherley" / "u.flac"))[0]
    both = np.pad(first, (0, 2 * RATE - len(first))) + np.pad(second, (1600, 2 * RATE - 1600 - len(second)))
    assert model.hear(both).overlap > 10 * model.hear(first).overlap


@pytest.mark.parametrize("seconds", [0, 0.005, 0.02, 0.6, 2, 20])
@pytest.mark.parametrize("level", [0, 0.1])
def test_silence_and_hiss_of_any_length_are_not_letters(model, seconds, level):
    guess = model.hear(np.random.default_rng(0).normal(0, level, int(seconds * RATE)).astype(np.float32))
    assert guess is None or guess.letters.sum() < 0.35


def test_weights_of_format_3_open_from_the_environment(monkeypatch):
    monkeypatch.setenv("WOFHOST_LETTERS", str(SAMPLE))
    engine, sound = WhisperEngine(threads=1), np.sin(np.arange(RATE // 2) / 9, dtype=np.float32)
    assert engine.listen(sound).one_word.letters.argmax() == ascii_uppercase.index("Q")


def test_weights_for_the_earlier_whisper_are_refused_with_the_upgrade_step():
    with pytest.raises(UserError, match=r"earlier release\. Unset WOFHOST_LETTERS"):
        LetterWeights(SAMPLE.with_name("letters-v2.npz"))


@pytest.mark.parametrize("content", [None, b"", b"not weights", SAMPLE.read_bytes()[:500]])
def test_missing_or_damaged_weights_are_named(tmp_path, content):
    if content is not None:
        (tmp_path / "mine.npz").write_bytes(content)
    with pytest.raises(UserError, match=r"mine\.npz is missing or damaged"):
        LetterWeights(tmp_path / "mine.npz")


def test_weights_in_a_later_format_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", **{**np.load(SAMPLE), "version": 9})
    with pytest.raises(UserError, match="has format 9"):
        LetterWeights(tmp_path / "later.npz")
