import numpy as np
import pytest

from host.audio.files import RATE
from host.hearing.letter_network import NOT_A_LETTER, OVERLAP, Network
from scripts.train_letters.clips import Clip, label_of, load_clips, save_clips, trimmed
from scripts.train_letters.examples import Stage
from scripts.train_letters.rooms import room_responses

NEEDS_TORCH = "training needs the train extra"


def hum(pitch):
    return np.sin(2 * np.pi * pitch * np.arange(RATE // 3) / RATE).astype(np.float32)


def test_every_name_of_a_letter_has_its_label():
    assert [label_of(text) for text in ("a", "Z", "zed", "haitch", "yes")] == [0, 25, 25, 7, NOT_A_LETTER]


def test_trimming_keeps_the_sound_and_a_little_more():
    assert len(trimmed(np.pad(hum(200), RATE))) / RATE == pytest.approx(1 / 3 + 0.16, abs=0.02)


def test_clips_come_back_as_they_were_saved(tmp_path):
    save_clips([Clip(hum(200), 1, "a", "real letter"), Clip(hum(300)[:99], 2, "b", "chatter")], tmp_path / "c.npz")
    clip = load_clips(tmp_path / "c.npz")[1]
    assert (clip.audio.tolist(), clip.label, clip.speaker, clip.source) == (hum(300)[:99].tolist(), 2, "b", "chatter")


def test_examples_keep_their_speaker_and_label_and_some_have_a_second_voice():
    rng = np.random.default_rng(0)
    stage = Stage(room_responses(1, rng), [Clip(hum(330), 3, "extra", "spelled letter")], rng)
    examples = stage.examples([Clip(hum(200), 1, "main", "real letter")], 60)
    overlapped = examples.targets[:, OVERLAP] == 1
    assert np.isfinite(examples.mels).all()
    assert set(examples.speakers) == {"main"}
    assert examples.targets[:, :OVERLAP].sum(axis=1) == pytest.approx(1)
    assert 0 < overlapped.sum() < 20
    assert (examples.targets[~overlapped, 1] == 1).all()
    assert (examples.targets[overlapped, 3] > 0).all()


@pytest.mark.parametrize(("make", "shape"), [("spectrogram_network", (80, 120)), ("encoder_network", (512, 30))])
def test_numpy_runs_a_network_as_pytorch_does(make, shape):
    torch = pytest.importorskip("torch", reason=NEEDS_TORCH)
    from scripts.train_letters import networks

    torch.manual_seed(0)
    network, sounds = getattr(networks, make)(), torch.randn(4, *shape)
    networks.fit(network, lambda: (sounds, torch.rand(4, OVERLAP + 1)), steps=3, rate=0.01)
    outputs, _ = Network(network.exported("n"), "n")(sounds[0].numpy())
    assert outputs == pytest.approx(networks.predict(network, sounds.numpy())[0], abs=1e-3)


def test_folds_share_no_speaker_and_keep_a_family_together():
    pytest.importorskip("torch", reason=NEEDS_TORCH)
    from scripts.train_letters.__main__ import speaker_folds

    speakers = ["home-0", "home-1", "one", "other"]
    folds = speaker_folds([Clip(hum(200), 0, speaker, "real letter") for speaker in speakers])
    assert folds == [{"home-0", "home-1"}, {"one"}, {"other"}]
