"""Remakes the pictures of the table screen in docs/images, or takes one of every state.

python -m scripts.screenshots [--all FOLDER] [--tours lobby box] [--size 1280x720]
"""

import argparse
import io
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser import chromium, missing, new_page
from tests.screen_tour import TOURS, Guide

IMAGES = Path(__file__).parents[1] / "docs" / "images"
IN_THE_DOCS = {
    "wheel-clock": "screen",
    "teams-clue": "screen-hangman",
    "booklet-windows": "screen-booklet",
    "set-up-again": "screen-set-up",
    "review": "screen-review",
    "toss-up": "screen-toss-up",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="save every state here instead")
    parser.add_argument("--tours", nargs="+", choices=[tour.__name__ for tour in TOURS], help="only these")
    parser.add_argument("--size", default="1600x900")
    arguments = parser.parse_args()
    if reason := missing():
        sys.exit(f"This {reason}.")
    width, height = map(int, arguments.size.split("x"))
    folder = arguments.all or IMAGES
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home, chromium() as browser:
        os.environ["WOFHOST_HOME"] = home
        page = new_page(browser, (width, height), reduced_motion="reduce")
        page.on("pageerror", lambda error: print(error, file=sys.stderr))
        for tour in (tour for tour in TOURS if not arguments.tours or tour.__name__ in arguments.tours):
            for state in tour(Guide(page, Path(home))):
                if name := state if arguments.all else IN_THE_DOCS.get(state):
                    save_small(page.screenshot(), folder / f"{name}.png")


def save_small(png: bytes, path: Path) -> None:
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(path, optimize=True)
    print(path)


if __name__ == "__main__":
    main()
