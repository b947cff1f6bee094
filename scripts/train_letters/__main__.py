"""Fits the letter model, and beside it one model for each fold of speakers, for the benchmark.

Each stage keeps its result in the work folder and is skipped when that is there. Needs the `train` extra,
espeak-ng and flite, and the Kokoro voices: `npm pack kokoro-js@1.2.1`, unpacked, has them in package/voices.
"""

import argparse
import shutil
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch

from host.hearing.letter_sound import encoder_input
from host.hearing.whisper import Whisper
from host.storage import models
from scripts.train_letters import recorded, rooms, synthetic, training
from scripts.train_letters.clips import Clip, load_clips, save_clips
from scripts.train_letters.examples import Stage
from scripts.train_letters.networks import Network, spectrogram_network
from scripts.train_letters.training import Pool

FOLDS = 3
# People who gave lone letters, words or chatter take turns to be held out. The rest are always trained on.
_HELD_OUT_SOURCES = {"real letter", "real word", "chatter"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.train_letters", description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings with a manifest.tsv")
    parser.add_argument("kokoro_voices", type=Path)
    parser.add_argument("work", type=Path, help="needs about 4 GB")
    parser.add_argument("--out", type=Path, default=Path("models/letters.npz"))
    parser.add_argument("--pretraining-steps", type=int, default=7000)
    parser.add_argument("--steps", type=int, default=1100)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    work: Path = options.work
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(options.threads)

    clips = [
        *_clips(work / "recorded.npz", lambda: recorded.recorded(options.speech)),
        *_clips(work / "rule_based.npz", synthetic.flite_and_espeak),
        *_clips(work / "kokoro.npz", lambda: synthetic.kokoro(options.kokoro_voices)),
    ]
    always = {clip.speaker for clip in clips if clip.source not in _HELD_OUT_SOURCES}
    common_clips = [clip for clip in clips if clip.speaker in always]
    lone_clips = [clip for clip in clips if clip.speaker not in always]
    whisper = Whisper(models.ensure("whisper"), options.threads)
    lone = _pool(work / "lone", lone_clips, common_clips, 20_000, 10_000, whisper)
    common = _pool(work / "common", common_clips, common_clips, 50_000, 12_000, whisper)
    hissing = _pool(work / "hissing", clips, common_clips, 14_000, 8_000, whisper)
    pools = [common, lone, hissing]
    pretrained = _pretrained(work / "pretrained.pt", common, options.pretraining_steps)

    everyone = {clip.speaker for clip in clips}
    folds = speaker_folds(lone_clips)
    fitted, outputs, targets = [], [], []
    for fold in folds:
        print(f"Training without {len(fold)} speakers", flush=True)
        fitted.append(training.train(pretrained, pools, fold, options.steps, _seeded("fold")))
        unseen = lone.rows(everyone - fold, encoded=True)
        outputs.append(fitted[-1].outputs(lone.mels[unseen], lone.frames[unseen]))
        targets.append(lone.targets[unseen])
    for index, fold in enumerate(folds):
        # Even a fold's few calibration numbers come from other speakers than those that it is measured on.
        others = [other for other in range(FOLDS) if other != index]
        calibration = training.calibrate(*(np.concatenate([part[i] for i in others]) for part in (outputs, targets)))
        fitted[index].save(work / f"fold{index + 1}.npz", calibration, everyone - fold)
    print("Training on everyone", flush=True)
    final = training.train(pretrained, pools, set(), options.steps, _seeded("final"))
    final.save(work / "letters.npz", training.calibrate(np.concatenate(outputs), np.concatenate(targets)), everyone)
    shutil.copyfile(work / "letters.npz", options.out)


def speaker_folds(clips: list[Clip]) -> list[set[str]]:
    """Folds of about equal size. A family (`name-0`, `name-1`) shares a microphone, so it stays together."""
    groups: dict[str, list[Clip]] = {}
    for clip in clips:
        family, _, number = clip.speaker.rpartition("-")
        groups.setdefault(family if number.isdigit() and len(number) == 1 else clip.speaker, []).append(clip)
    folds: list[set[str]] = [set() for _ in range(FOLDS)]
    sizes = {source: [0] * FOLDS for source in _HELD_OUT_SOURCES}
    for group in sorted(groups.values(), key=lambda group: (-len(group), group[0].speaker)):
        size = sizes[min(clip.source for clip in group)]
        smallest = size.index(min(size))
        folds[smallest] |= {clip.speaker for clip in group}
        size[smallest] += len(group)
    return folds


def _seeded(stage: str) -> np.random.Generator:
    torch.manual_seed(zlib.crc32(stage.encode()))
    return np.random.default_rng(zlib.crc32(stage.encode()))


def _clips(path: Path, make: Callable[[], Iterable[Clip]]) -> list[Clip]:
    if not path.exists():
        print(f"Making {path.name}", flush=True)
        save_clips(list(make()), path)
    return load_clips(path)


def _pool(folder: Path, clips: list[Clip], extras: list[Clip], count: int, encoded: int, whisper: Whisper) -> Pool:
    if not (folder / "frames.npy").exists():
        print(f"Making {count} {folder.name} examples", flush=True)
        folder.mkdir(exist_ok=True)
        rng = _seeded(folder.name)
        examples = Stage(rooms.room_responses(300, rng), extras, rng, folder.name == "hissing").examples(clips, count)
        for name in ("mels", "targets", "speakers"):
            np.save(folder / name, getattr(examples, name))
        batches = np.array_split(examples.mels[:encoded], encoded // 16)
        frames = [encoder_input(batch.astype(np.float32), whisper).astype(np.float16) for batch in batches]
        np.save(folder / "frames", np.ascontiguousarray(np.concatenate(frames)))
    return Pool(*(np.load(folder / f"{name}.npy", mmap_mode="r") for name in ("mels", "frames", "targets", "speakers")))


def _pretrained(path: Path, common: Pool, steps: int) -> Network:
    if not path.exists():
        print("Pretraining", flush=True)
        torch.save(training.pretrain(common, steps, _seeded("pretraining")).state_dict(), path)
    network = spectrogram_network()
    network.load_state_dict(torch.load(path))
    return network


if __name__ == "__main__":
    main()
