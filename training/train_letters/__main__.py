"""Trains the letter model, and beside it one model for each fold of speakers, for training.fit_hearing.

Each stage keeps its result in the work folder and is skipped when that is there. Needs the `train` extra.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import torch

from corpus.recordings import Clip, read_clips
from host.hearing.whisper.letter_window import encoder_input
from host.hearing.whisper.model import Whisper
from host.storage import paths
from training.train_letters import training
from training.train_letters.examples import Augmenter
from training.train_letters.networks import Network, spectrogram_network
from training.train_letters.sounds import Sound, kept_sounds
from training.train_letters.training import Model, Pool

FOLDS = 3
_FOLDS = Path(__file__).parents[1] / "fit_hearing" / "folds"
_SHIPPED = [paths.bundled("models") / "letters.npz", *(_FOLDS / f"fold{n + 1}.npz" for n in range(FOLDS))]
_EXAMPLES = {"common": (56_000, 11_000), "lone": (24_000, 7_500)}
"""How many are made, and how many of those go through Whisper's encoder, which is slow."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train_letters", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/letters"), help="needs about 3 GB")
    parser.add_argument("--pretraining-steps", type=int, default=7000)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--keep-spectrogram", action="store_true", help="train only the network on the encoder")
    options = parser.parse_args()
    work: Path = options.work
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)

    clips = read_clips(options.folders)
    sounds = kept_sounds(work / "sounds.pickle", clips)
    # People who gave lone letters take turns to be held out. The rest are always trained on.
    in_turn = {sound.speaker for sound in sounds if sound.source == "real letter"}
    counts = {name: encoded if options.keep_spectrogram else made for name, (made, encoded) in _EXAMPLES.items()}
    _make_examples(work, clips, sounds, in_turn, counts)
    _encode(work)
    folds = [set(), *speaker_folds([sound.speaker for sound in sounds if sound.speaker in in_turn])]
    pools = [Pool.load(work / name) for name in _EXAMPLES]
    if options.keep_spectrogram:
        spectrograms = [training.saved_spectrogram(file, fold) for file, fold in zip(_SHIPPED, folds, strict=True)]
    else:
        pretrained = _pretrained(work, options.pretraining_steps)
        spectrograms = [training.train_on_spectrogram(pretrained, pools, fold, options.steps) for fold in folds]
    pairs = zip(spectrograms, folds, strict=True)
    models = [training.train_on_encoder(each, pools, fold, 2 * options.steps) for each, fold in pairs]
    _save(work, models, folds, {sound.speaker for sound in sounds})


def speaker_folds(speakers: list[str]) -> list[set[str]]:
    """From the speaker of each sound, folds of about equal size. A family (`name-0`, `name-1`) stays together."""
    families: dict[str, list[str]] = {}
    for speaker in speakers:
        families.setdefault(speaker.rstrip("0123456789"), []).append(speaker)
    folds: list[list[str]] = [[] for _ in range(FOLDS)]
    for family in sorted(families.values(), key=lambda family: (-len(family), family[0])):
        min(folds, key=len).extend(family)
    return [set(fold) for fold in folds]


def _save(work: Path, models: list[Model], folds: list[set[str]], everyone: set[str]) -> None:
    lone, outputs, targets = Pool.load(work / "lone"), [], []
    for model, fold in zip(models[1:], folds[1:], strict=True):
        unseen = lone.rows(everyone - fold, encoded=True)
        outputs.append(model.outputs(lone.mels[unseen], lone.frames[unseen]))
        targets.append(lone.targets[unseen])
    calibration = training.calibrate(np.concatenate(outputs), np.concatenate(targets))
    for model, fold, shipped in zip(models, folds, _SHIPPED, strict=True):
        model.save(work / shipped.name, calibration, everyone - fold)


def _seeded(stage: str) -> np.random.Generator:
    torch.manual_seed(zlib.crc32(stage.encode()))
    return np.random.default_rng(zlib.crc32(stage.encode()))


def _make_examples(
    work: Path, clips: list[Clip], sounds: list[Sound], in_turn: set[str], counts: dict[str, int]
) -> None:
    common = [sound for sound in sounds if sound.speaker not in in_turn]
    for name, own in (("common", common), ("lone", [sound for sound in sounds if sound.speaker in in_turn])):
        if not (work / name).exists():
            print(f"Making the {name} examples", flush=True)
            extras = [sound for sound in common if sound.source != "household"]
            examples = Augmenter(clips, extras, _seeded(name)).examples(own, counts[name])
            (work / name).mkdir()
            for part in ("mels", "targets", "speakers"):
                np.save(work / name / part, getattr(examples, part))


def _encode(work: Path) -> None:
    whisper = Whisper(threads=1)
    for name, (_, count) in _EXAMPLES.items():
        if not (work / name / "frames.npy").exists():
            print(f"Encoding the {name} examples", flush=True)
            batches = np.array_split(Pool.load(work / name).mels[:count], count // 16)
            frames = [encoder_input(batch.astype(np.float32), whisper).astype(np.float16) for batch in batches]
            np.save(work / name / "frames", np.ascontiguousarray(np.concatenate(frames)))


def _pretrained(work: Path, steps: int) -> Network:
    if not (path := work / "pretrained.pt").exists():
        print("Pretraining", flush=True)
        torch.save(training.pretrain(Pool.load(work / "common"), steps, _seeded("pretraining")).state_dict(), path)
    network = spectrogram_network()
    network.load_state_dict(torch.load(path))
    return network


if __name__ == "__main__":
    main()
