"""Trains the adapter of Whisper's decoder, and writes adapter.npz in the work folder. Needs the `train` extra."""

import argparse
import pickle
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from corpus.recordings import read_clips
from host.hearing.whisper.decoder import Decoder
from host.hearing.whisper.letter_window import decoder_input
from host.hearing.whisper.model import Whisper
from training.adapt_whisper.examples import examples
from training.adapt_whisper.network import Network
from training.train_letters.sounds import kept_sounds

Encoded = tuple[NDArray[np.float16], list[int]]
"""An utterance's encoder frames, and its tokens."""

_BATCH, _AT_ONCE = 18, 6
_RATE = 1e-3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.adapt_whisper", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/adapter"), help="needs about 1 GB")
    parser.add_argument("--sounds", type=Path, default=Path("build/letters/sounds.pickle"), help="as train_letters cut")
    parser.add_argument("--examples", type=int, default=5500)
    parser.add_argument("--steps", type=int, default=600)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    whisper = Whisper(threads=1)
    decoder = Decoder(whisper)
    if not (kept := options.work / "examples.pickle").exists():
        clips, encoded = read_clips(options.folders), []
        for audio, text in examples(
            clips, kept_sounds(options.sounds, clips), options.examples, np.random.default_rng(0)
        ):
            tokens = [*decoder.prompt, *decoder.tokens(f" {text}".rstrip()), decoder.end]
            encoded.append((whisper.encode(decoder_input(audio)[1]).astype(np.float16), tokens))
            if not len(encoded) % 500:
                print(f"Encoded {len(encoded)} examples", flush=True)
        kept.write_bytes(pickle.dumps(encoded))
    network = Network(whisper.folder, len(decoder.prompt))
    train(network, pickle.loads(kept.read_bytes()), options.steps)
    save(network, options.work / "adapter.npz")


def train(network: Network, encoded: list[Encoded], steps: int) -> None:
    optimizer = torch.optim.AdamW(network.adapter.values(), _RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, total_steps=steps, pct_start=0.1)
    rng = np.random.default_rng(0)
    order = np.concatenate([rng.permutation(len(encoded)) for _ in range(1 + steps * _BATCH // len(encoded))])
    losses = []
    for step, rows in enumerate(order[: steps * _BATCH].reshape(steps, _BATCH), 1):
        batch = sorted((encoded[row] for row in rows), key=lambda each: len(each[0]))  # so that little is padding
        for start in range(0, _BATCH, _AT_ONCE):
            loss = network(*zip(*batch[start : start + _AT_ONCE], strict=True)).sum()
            (loss / _BATCH).backward()
            losses.append(loss.item() / _AT_ONCE)
        if not step % 50:
            print(f"Step {step}: loss {np.mean(losses):.2f} an example", flush=True)
            losses = []
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()


def save(network: Network, path: Path) -> None:
    arrays = {name: value.detach().numpy().astype(np.float16) for name, value in network.adapter.items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
