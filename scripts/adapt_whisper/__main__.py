"""Trains the adapter of Whisper's decoder, and writes adapter.npz in the work folder. Needs the `train` extra."""

import argparse
import pickle
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from benchmarks.recordings import read_clips
from host.hearing.whisper.decoder import Decoder
from host.hearing.whisper.engine import PADDING_SECONDS
from host.hearing.whisper.model import Whisper
from host.storage import models
from scripts.adapt_whisper.examples import examples
from scripts.adapt_whisper.network import Network
from scripts.train_letters.sounds import sounds_in

Encoded = tuple[NDArray[np.float16], list[int]]
"""An utterance's encoder frames, and its tokens."""

_BATCH, _AT_ONCE = 18, 6
_RATE = 1e-3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.adapt_whisper", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/adapter"), help="needs about 1 GB")
    parser.add_argument("--examples", type=int, default=6000)
    parser.add_argument("--steps", type=int, default=600)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    if not (kept := options.work / "examples.pickle").exists():
        kept.write_bytes(pickle.dumps(_encoded(options.folders, options.examples)))
    network = Network(models.ensure("whisper"))
    train(network, pickle.loads(kept.read_bytes()), options.steps)
    save(network, options.work / "adapter.npz")


def _encoded(folders: list[Path], count: int) -> list[Encoded]:
    whisper, clips = Whisper(models.ensure("whisper"), threads=1), read_clips(folders)
    decoder = Decoder(whisper)
    return [
        (
            whisper.encode(audio, PADDING_SECONDS).astype(np.float16),
            [*decoder.prompt, *decoder.tokens(f" {text}".rstrip()), decoder.end],
        )
        for audio, text in examples(clips, list(sounds_in(clips)), count, np.random.default_rng(0))
    ]


def train(network: Network, encoded: list[Encoded], steps: int) -> None:
    optimizer = torch.optim.AdamW(network.adapter.values(), _RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, total_steps=steps, pct_start=0.1)
    rng = np.random.default_rng(0)
    order = np.concatenate([rng.permutation(len(encoded)) for _ in range(1 + steps * _BATCH // len(encoded))])
    for rows in order[: steps * _BATCH].reshape(steps, _BATCH):
        batch = sorted((encoded[row] for row in rows), key=lambda each: len(each[1]))  # so that little is padding
        for start in range(0, _BATCH, _AT_ONCE):
            (network(*zip(*batch[start : start + _AT_ONCE], strict=True)).sum() / _BATCH).backward()
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()


def save(network: Network, path: Path) -> None:
    arrays = {name: value.detach().numpy().astype(np.float16) for name, value in network.adapter.items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
