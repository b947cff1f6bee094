"""Trains the adapter of Whisper's decoder, and writes models/adapter.npz. Needs the `train` extra."""

import argparse
import pickle
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from corpus.processes import JOBS, on_every_core
from host.hearing.whisper.decoder import Decoder
from host.hearing.whisper.engine import ADAPTER
from host.hearing.whisper.model import Whisper
from training.adapt_whisper.examples import write_encoded
from training.adapt_whisper.network import Network

Encoded = tuple[NDArray[np.float16], list[int]]
"""An utterance's encoder frames, and its tokens."""

_BATCH, _GROUPS, _RATE = 48, 3, 1.5e-3
_SHARES = 16


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.adapt_whisper", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/adapter"), help="needs about 3 GB")
    parser.add_argument("--sounds", type=Path, default=Path("build/letters/sounds.pickle"), help="as train_letters cut")
    parser.add_argument("--examples", type=int, default=16_000)
    parser.add_argument("--steps", type=int, default=700)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_float32_matmul_precision("high")
    torch.manual_seed(0)
    files = [options.work / f"examples{share}.pickle" for share in range(_SHARES)]
    jobs = [(file, options.folders, options.sounds, options.examples // _SHARES) for file in files if not file.exists()]
    on_every_core(write_encoded, jobs, "shares of examples encoded")
    whisper = Whisper(threads=1)
    torch.set_num_threads(JOBS)  # loading Whisper has left it at one
    network = Network(whisper.folder, len(Decoder(whisper).prompt))
    train(network, [each for file in files for each in pickle.loads(file.read_bytes())], options.steps)
    save(network, ADAPTER)


def train(network: Network, encoded: list[Encoded], steps: int) -> None:
    optimizer = torch.optim.AdamW(network.adapter.values(), _RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, total_steps=steps, pct_start=0.1)
    rng = np.random.default_rng(0)
    order = np.concatenate([rng.permutation(len(encoded)) for _ in range(1 + steps * _BATCH // len(encoded))])
    losses = []
    for step, rows in enumerate(order[: steps * _BATCH].reshape(steps, _BATCH), 1):
        # Utterances of a like length go through together, so that little time is spent on padding.
        for alike in np.split(np.array(sorted(rows, key=lambda row: len(encoded[row][0]))), _GROUPS):
            loss = network(*zip(*(encoded[row] for row in alike), strict=True)).mean()
            (loss / _GROUPS).backward()
            losses.append(loss.item())
        if not step % 50:
            print(f"Step {step}: loss {np.mean(losses):.2f} an example", flush=True)
            losses = []
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()


def save(network: Network, path: Path) -> None:
    arrays = {name: value.detach().cpu().numpy().astype(np.float16) for name, value in network.adapter.items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
