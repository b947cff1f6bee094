import numpy as np
import pytest
import soundfile

from host.audio.files import RATE, read_audio, read_blocks
from host.errors import UserError


def tone(rate, seconds=1.0):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (16000, 1), (44100, 2), (96000, 6)])
def test_any_rate_and_channel_count_becomes_the_same_mono_sound(tmp_path, rate, channels):
    soundfile.write(tmp_path / "a.flac", np.tile(tone(rate)[:, None], channels), rate)
    audio = read_audio(tmp_path / "a.flac")
    assert (audio.dtype, audio.shape) == (np.float32, (RATE,))
    assert np.abs(audio - tone(RATE))[200:-200].max() < 0.01


@pytest.mark.parametrize(("gains", "expected"), [((1, -1), 1), ((1, -0.8), 0.9), ((0, 1), 0.5), ((1, -1, 1, -1), 1)])
def test_channels_out_of_phase_do_not_cancel(tmp_path, gains, expected):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(RATE), gains), RATE)
    assert np.abs(np.concatenate(list(read_blocks(tmp_path / "a.wav", 0.1))) - expected * tone(RATE)).max() < 0.001


def test_blocks_are_short_and_join_without_seams(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(44100, 3), 44100)
    blocks = list(read_blocks(tmp_path / "a.wav", 0.25))
    assert max(map(len, blocks)) < RATE / 2
    assert np.allclose(np.concatenate(blocks), read_audio(tmp_path / "a.wav"), atol=1e-4)


def test_a_recording_of_no_length_is_empty(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 48000)
    assert len(read_audio(tmp_path / "a.wav")) == 0


def test_impossible_samples_are_made_possible(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, -7, 0.5]), RATE, subtype="FLOAT")
    assert read_audio(tmp_path / "a.wav").tolist() == [0, 1, -1, 0.5]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.wav", None, "no recording at"),
        ("empty.wav", b"", "not a recording"),
        ("notes.wav", b"shopping list", "not a recording"),
        ("samples.raw", b"\0" * 100, "not a recording"),
        ("", None, "is a folder"),
    ],
)
def test_a_bad_file_is_refused_before_the_first_block_is_asked_for(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=cause) as refusal:
        read_blocks(tmp_path / name)
    assert name in str(refusal.value)


def test_a_file_cut_short_is_reported(tmp_path):
    path = tmp_path / "a.flac"
    soundfile.write(path, np.random.default_rng(0).uniform(-1, 1, 3 * RATE), RATE)
    path.write_bytes(path.read_bytes()[:30_000])
    with pytest.raises(UserError, match="cut short"):
        read_audio(path)
