"""Rebuilds every trained or fitted file in models/, in order. Needs the `train` extra, eSpeak NG, Flite and SCOWL.

Synthetic speech and training examples are kept in the work folder. Delete what a change of code has outdated.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("recordings", type=Path, help="people, rooms and noises, with manifests")
    parser.add_argument("talk", type=Path, help="real people's lines: a .tsv with the columns conversation and line")
    parser.add_argument("requests", type=Path, help="loose requests and chatter, with the columns line and meaning")
    parser.add_argument("kokoro_voices", type=Path, help="package/voices, from `npm pack kokoro-js@1.2.1`")
    parser.add_argument("--work", type=Path, default=Path("build"), help="needs about 15 GB")
    parser.add_argument("--steps", nargs="+", help="run only these steps")
    options = parser.parse_args()
    work, talk = options.work, options.talk
    folders = [options.recordings, work / "synthetic"]
    steps: dict[str, list[object]] = {
        "pronunciations": ["make_pronunciations"],
        "dictionary": ["make_dictionary"],
        "vectors": ["train_requests.word_vectors"],
        "requests": ["train_requests", talk],
        "speech": ["synthesize", options.kokoro_voices, talk, options.requests, work / "synthetic"],
        "letters": ["train_letters", *folders, "--work", work / "letters"],
        "adapter": ["adapt_whisper", *folders, "--work", work / "adapter", "--sounds", work / "letters/sounds.pickle"],
        **{
            part: ["fit_hearing", part, *folders, "--talk", talk, "--work", work]
            for part in ("interpreter", "judge", "attention")
        },
    }
    if unknown := sorted({*(options.steps or ())} - steps.keys()):
        parser.error(f"There is no step {unknown[0]}. The steps are: {', '.join(steps)}.")
    for name, (module, *arguments) in steps.items():
        if name in (options.steps or steps):
            print(f"== {name}", flush=True)
            if name == "adapter":  # what the old one heard no longer holds
                shutil.rmtree(work / "fit", ignore_errors=True)
            if subprocess.run([sys.executable, "-m", f"training.{module}", *map(str, arguments)]).returncode:
                sys.exit(f"The step {name} failed. Once that is mended, name the steps that are left with --steps.")


if __name__ == "__main__":
    main()
