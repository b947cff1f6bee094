"""From examples to weights: pretraining, one model for each fold of speakers, and calibration."""

import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import optimize, special
from torch import Tensor

from host.hearing.engine import Floats
from host.hearing.whisper import letter_network
from host.hearing.whisper.letter_network import LETTERS, OVERLAP
from host.hearing.whisper.letter_window import spectrogram_input
from host.hearing.whisper.letters import VERSION
from training.train_letters.networks import Network, encoder_network, fit, predict, spectrogram_network
from training.train_letters.sounds import WORDS

Rows = NDArray[np.intp]
Exported = dict[str, Floats]

_BATCH = 64
_OVERLAP_AT_A_TABLE = 0.03


@dataclass(frozen=True, slots=True)
class Pool:
    """Examples. Encoding is slow, so only the first of them have encoder frames."""

    mels: NDArray[np.float16]
    frames: NDArray[np.float16]
    targets: Floats
    speakers: NDArray[np.str_]

    @classmethod
    def load(cls, folder: Path) -> "Pool":
        files = (folder / f"{name}.npy" for name in ("mels", "frames", "targets", "speakers"))
        arrays: list[Any] = [np.load(file, mmap_mode="r") if file.exists() else np.empty(0) for file in files]
        return cls(*arrays)

    def rows(self, without: set[str], encoded: bool = False) -> Rows:
        return np.flatnonzero(~np.isin(self.speakers[: len(self.frames) if encoded else None], list(without)))


@dataclass(frozen=True, slots=True)
class Model:
    on_spectrogram: Exported
    on_encoder: Network
    centre: Floats
    scale: Floats

    def outputs(self, mels: NDArray[np.floating], frames: NDArray[np.floating]) -> Floats:
        """[examples, networks, outputs]"""
        network = letter_network.Network(self.on_spectrogram, "spectrogram")
        first = np.stack([network(each) for each in spectrogram_input(mels.astype(np.float32))])
        standard = ((frames - self.centre[:, None]) / self.scale[:, None]).astype(np.float32)
        return np.stack([first, predict(self.on_encoder, standard)], axis=1)

    def save(self, path: Path, calibration: dict[str, Floats], speakers: set[str]) -> None:
        weights = self.on_spectrogram | self.on_encoder.exported("encoder")
        arrays: dict[str, NDArray[np.generic]] = {name: value.astype(np.float16) for name, value in weights.items()}
        arrays |= {f"calibration.{name}": value for name, value in calibration.items()}
        arrays |= {"centre": self.centre, "scale": self.scale, "speakers": np.array(sorted(speakers))}
        arrays["words"] = np.array(WORDS)
        np.savez_compressed(path, allow_pickle=False, version=VERSION, **arrays)


def pretrain(common: Pool, steps: int, rng: np.random.Generator) -> Network:
    network = spectrogram_network()
    sources = [(common, common.rows(set()))]
    fit(network, lambda: _spectrogram_batch(sources, rng), steps, rate=4e-3, smoothing=0.05)
    return network


def train_on_spectrogram(pretrained: Network, pools: list[Pool], without: set[str], steps: int) -> Exported:
    """It never sees the speakers in `without`. Each pool fills an equal part of a batch."""
    torch.manual_seed(0)
    network, rng = copy.deepcopy(pretrained), np.random.default_rng(0)
    sources = [(pool, pool.rows(without)) for pool in pools]
    fit(network, lambda: _spectrogram_batch(sources, rng), steps, rate=1.2e-3)
    return network.exported("spectrogram")


def saved_spectrogram(file: Path, without: set[str]) -> Exported:
    """It owes nothing to Whisper, so it can outlast a change of model."""
    with np.load(file) as saved:
        if known := without.intersection(saved["speakers"].tolist()):
            raise SystemExit(f"{file} was trained on {min(known)}, so leave out --keep-spectrogram.")
        return {name: saved[name].astype(np.float32) for name in saved.files if name.startswith("spectrogram.")}


def train_on_encoder(on_spectrogram: Exported, pools: list[Pool], without: set[str], steps: int) -> Model:
    print(f"Training on the encoder without {', '.join(sorted(without)) or 'anyone'}", flush=True)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    sample = pools[0].frames[:2000].astype(np.float32)
    centre, scale = sample.mean(axis=(0, 2)), sample.std(axis=(0, 2))
    sources = [(pool, pool.rows(without, encoded=True)) for pool in pools]

    def batch() -> tuple[Tensor, Tensor]:
        frames, targets = _draw([(pool.frames, pool.targets, rows) for pool, rows in sources], rng)
        kept = (torch.rand(len(frames), len(centre), 1) > 0.2) / (0.8 * torch.from_numpy(scale)[:, None])
        return _mixed((frames - torch.from_numpy(centre)[:, None]) * kept, targets, rng)

    network = encoder_network()
    fit(network, batch, steps, rate=3e-3, decay=0.2)
    return Model(on_spectrogram, network, centre, scale)


def calibrate(outputs: Floats, targets: Floats) -> dict[str, Floats]:
    """How much to trust each network, from its outputs for speakers that it never saw."""
    letters = (targets[:, OVERLAP] == 0) & (targets[:, :LETTERS].max(axis=1) == 1)
    scores, right = outputs[letters, :, :LETTERS], targets[letters, :LETTERS]

    def loss(trust: NDArray[np.float64]) -> float:
        return float(-(special.log_softmax(trust @ scores, axis=1) * right).sum(axis=1).mean())

    trust = optimize.minimize(loss, np.full(outputs.shape[1], 0.5)).x.astype(np.float32)
    for name, each in (("spectrogram", scores[:, 0]), ("encoder", scores[:, 1]), ("both", trust @ scores)):
        print(f"Held-out letters right, {name}: {np.mean(each.argmax(axis=1) == right.argmax(axis=1)):.1%}")
    overlap = _logistic_fit(outputs[:, :, OVERLAP], targets[:, OVERLAP] == 1, prior=_OVERLAP_AT_A_TABLE)
    return {"letters": trust, "overlap": overlap}


def _logistic_fit(evidence: Floats, truth: NDArray[np.bool_], prior: float) -> Floats:
    weights = np.where(truth, prior / truth.sum(), (1 - prior) / (~truth).sum())

    def loss(line: NDArray[np.float64]) -> float:
        return float(weights @ np.logaddexp(0, (evidence @ line[:-1] + line[-1]) * np.where(truth, -1, 1)))

    return np.asarray(optimize.minimize(loss, np.zeros(evidence.shape[1] + 1)).x, np.float32)


def _draw(sources: list[tuple[NDArray[np.float16], Floats, Rows]], rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    drawn = [(sounds, targets, rng.choice(rows, _BATCH // len(sources))) for sounds, targets, rows in sources]
    return (
        torch.from_numpy(np.concatenate([sounds[rows] for sounds, _, rows in drawn])).float(),
        torch.from_numpy(np.concatenate([targets[rows] for _, targets, rows in drawn])),
    )


def _spectrogram_batch(sources: list[tuple[Pool, Rows]], rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    mels, targets = _draw([(pool.mels, pool.targets, rows) for pool, rows in sources], rng)
    sounds = np.roll(spectrogram_input(mels.numpy()), -rng.integers(4), axis=2)
    for sound in sounds:
        band, moment = rng.integers(80), rng.integers(100)
        sound[band : band + rng.integers(12)] = sound.mean()
        sound[:, moment : moment + rng.integers(5)] = sound.mean()
    return torch.from_numpy(sounds), targets


def _mixed(sounds: Tensor, targets: Tensor, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """Mixup: each example with a little of another, which keeps a network from learning its few voices by heart."""
    share = torch.from_numpy(rng.beta(0.3, 0.3, (len(sounds), 1))).float()
    order = torch.randperm(len(sounds))
    return sounds.lerp(sounds[order], share[:, None]), targets.lerp(targets[order], share)
