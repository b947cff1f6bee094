"""Turns examples into weights: pretraining, a model that leaves some speakers out, and calibration."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import optimize, special
from torch import Tensor

from host.hearing.engine import Floats
from host.hearing.whisper.letter_network import LETTERS, OVERLAP
from host.hearing.whisper.letters import VERSION
from training.train_letters.networks import DEVICE, encoder_network, fit, predict, spectrogram_network
from training.train_letters.sounds import WORDS

_BATCH = 128
_OVERLAP_AT_A_TABLE = 0.03


@dataclass(frozen=True, slots=True)
class Pool:
    """Examples, as each of the two networks reads them."""

    spectrograms: Tensor
    frames: Tensor
    targets: Tensor
    speakers: NDArray[np.str_]

    @classmethod
    def load(cls, files: list[Path]) -> "Pool":
        def joined(name: str) -> Tensor:
            return torch.cat([torch.from_numpy(np.load(file)[name]).to(DEVICE) for file in files])

        speakers = np.concatenate([np.load(file)["speakers"] for file in files])
        return cls(joined("spectrograms"), joined("frames"), joined("targets"), speakers)

    def rows(self, speakers: set[str], invert: bool = False) -> Tensor:
        return torch.from_numpy(np.flatnonzero(np.isin(self.speakers, list(speakers), invert=invert))).to(DEVICE)


class Trained(NamedTuple):
    weights: dict[str, Floats]
    outputs: Floats
    """For the examples of the speakers who were left out: [examples, networks, outputs]."""
    targets: Floats


def pretrain(common: Pool, steps: int) -> dict[str, Tensor]:
    torch.manual_seed(0)
    network, sources = spectrogram_network().to(DEVICE), [(common, common.rows(set(), invert=True))]
    fit(network, lambda: _masked(*_draw(sources, "spectrograms")), steps, rate=4e-3, smoothing=0.05)
    return dict(network.state_dict())


def train(pretrained: dict[str, Tensor], common: Pool, lone: Pool, without: set[str], steps: int) -> Trained:
    """Train both networks on everyone but these speakers. Each pool fills half of a batch."""
    torch.manual_seed(0)
    sources = [(pool, pool.rows(without, invert=True)) for pool in (common, lone)]
    on_spectrogram, on_encoder = spectrogram_network().to(DEVICE), encoder_network().to(DEVICE)
    on_spectrogram.load_state_dict(pretrained)
    fit(on_spectrogram, lambda: _masked(*_draw(sources, "spectrograms")), steps, rate=1.2e-3)
    scale, centre = torch.std_mean(common.frames[:2000].float(), dim=(0, 2))

    def batch() -> tuple[Tensor, Tensor]:
        frames, targets = _draw(sources, "frames")
        kept = (torch.rand(len(frames), len(centre), 1, device=DEVICE) > 0.2) / 0.8
        return _mixed((frames - centre[:, None]) / scale[:, None] * kept, targets)

    fit(on_encoder, batch, 2 * steps, rate=3e-3, decay=0.2)
    unseen = lone.rows(without)
    outputs = [
        predict(on_spectrogram, lone.spectrograms[unseen]),
        predict(on_encoder, (lone.frames[unseen] - centre[:, None]) / scale[:, None]),
    ]
    weights = on_spectrogram.exported("spectrogram") | on_encoder.exported("encoder")
    weights |= {"centre": centre.cpu().numpy(), "scale": scale.cpu().numpy()}
    return Trained(weights, np.stack(outputs, axis=1), lone.targets[unseen].cpu().numpy())


def save(path: Path, weights: dict[str, Floats], calibration: dict[str, Floats], speakers: set[str]) -> None:
    arrays: dict[str, NDArray[np.generic]] = {name: value.astype(np.float16) for name, value in weights.items()}
    arrays |= {f"calibration.{name}": value for name, value in calibration.items()}
    arrays |= {"speakers": np.array(sorted(speakers)), "words": np.array(WORDS)}
    np.savez_compressed(path, allow_pickle=False, version=VERSION, **arrays)


def calibrate(outputs: Floats, targets: Floats) -> dict[str, Floats]:
    """Return how much to trust each network, from its outputs for speakers that it never saw."""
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


def _draw(sources: list[tuple[Pool, Tensor]], inputs: str) -> tuple[Tensor, Tensor]:
    drawn = [(pool, rows[torch.randint(len(rows), (_BATCH // len(sources),), device=DEVICE)]) for pool, rows in sources]
    sounds = torch.cat([getattr(pool, inputs)[rows] for pool, rows in drawn]).float()
    return sounds, torch.cat([pool.targets[rows] for pool, rows in drawn])


def _masked(sounds: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Return the spectrograms a little shifted, each with a band and a moment blanked out."""

    def stretch(size: int, widest: int) -> Tensor:
        start, width = (torch.randint(most, (len(sounds), 1), device=DEVICE) for most in (size, widest))
        places = torch.arange(size, device=DEVICE)
        return (places >= start) & (places < start + width)

    blank = stretch(sounds.shape[1], 12)[:, :, None] | stretch(sounds.shape[2], 5)[:, None]
    return torch.where(blank, sounds.mean((1, 2), keepdim=True), sounds.roll(-int(torch.randint(4, ())), 2)), targets


def _mixed(sounds: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Return each example with a little of another (mixup), so that a network cannot learn its few voices by heart."""
    share = torch.distributions.Beta(0.3, 0.3).sample((len(sounds), 1)).to(DEVICE)
    order = torch.randperm(len(sounds), device=DEVICE)
    return sounds.lerp(sounds[order], share[:, None]), targets.lerp(targets[order], share)
