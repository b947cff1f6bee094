import numpy as np
import pytest

from corpus.recordings import read_clips
from host.audio.files import RATE
from host.hearing.whisper.letter_network import ANYTHING_ELSE, OVERLAP, Network

pytest.importorskip("pocketsphinx", reason="needs the bench extra")
from training.train_letters import examples
from training.train_letters.sounds import OUTPUTS, Sound, label_of

NEEDS_TORCH = "training needs the train extra"


def hum(pitch):
    return np.sin(2 * np.pi * pitch * np.arange(RATE // 3) / RATE).astype(np.float32)


def test_every_name_of_a_letter_and_every_word_has_its_label():
    assert [label_of(text) for text in ("a", "Z", "zed", "haitch", "maybe")] == [0, 25, 25, 7, ANYTHING_ELSE]
    assert label_of("B", "nato") == label_of("bravo", "nato") == OVERLAP + 2
    assert label_of("yeah") == label_of("yes") == OUTPUTS - 2


def test_examples_keep_their_speaker_and_label_and_some_have_a_second_voice(recordings, monkeypatch):
    monkeypatch.setattr("training.train_letters.surroundings._SIMULATED_ROOMS", 1)
    extras = [Sound(hum(330), 3, "extra", "spelled letter")]
    augmenter = examples.Augmenter(read_clips([recordings]), extras, np.random.default_rng(0))
    made = augmenter.examples([Sound(hum(200), 1, "main", "real letter")], 80)
    overlapped = made.targets[:, OVERLAP] == 1
    assert np.isfinite(made.mels).all()
    assert set(made.speakers) == {"main"}
    assert made.targets[:, :OVERLAP].sum(axis=1) == pytest.approx(1)
    assert 0 < overlapped.sum() < 20
    assert (made.targets[~overlapped, 1] == 1).all()
    assert (made.targets[overlapped, 3] > 0).all()


@pytest.mark.parametrize(("make", "shape"), [("spectrogram_network", (80, 120)), ("encoder_network", (512, 30))])
def test_numpy_runs_a_network_as_pytorch_does(make, shape):
    torch = pytest.importorskip("torch", reason=NEEDS_TORCH)
    from training.train_letters import networks

    torch.manual_seed(0)
    network, sounds = getattr(networks, make)(), torch.randn(4, *shape)
    networks.fit(network, lambda: (sounds, torch.rand(4, OUTPUTS)), steps=3, rate=0.01)
    outputs = Network(network.exported("n"), "n")(sounds[0].numpy())
    assert outputs == pytest.approx(networks.predict(network, sounds)[0], abs=1e-3)


def test_folds_share_no_speaker_and_keep_a_family_together():
    pytest.importorskip("torch", reason=NEEDS_TORCH)
    from training.train_letters.__main__ import speaker_folds

    speakers = ["home-0", "home-1", "one", "other"]
    folds = speaker_folds(speakers)
    assert folds == [{"home-0", "home-1"}, {"one"}, {"other"}]
