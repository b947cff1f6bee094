"""The benchmark's figures as Markdown, and its confusion plot."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from benchmarks.hearing.recordings import TALK, Clip

OURS = "wofhost"
LEARNING = "wofhost, learning"


@dataclass(frozen=True, slots=True)
class Trial:
    recognizer: str
    place: str
    clip: Clip
    wanted: str | None
    value: str | None
    decision: str = "act"
    ranked: tuple[str, ...] = ()
    confidence: float = 0.0
    trained_on: bool = False
    expecting: str = "letter"


Test = Callable[[Trial], bool]


def right(trial: Trial) -> bool:
    return trial.value == trial.wanted


OUTCOMES: dict[str, Test] = {
    "Best reading right": right,
    "Among those offered": lambda trial: trial.wanted in trial.ranked,
    "Acted rightly": lambda trial: trial.decision == "act" and right(trial),
    "Acted wrongly": lambda trial: trial.decision == "act" and not right(trial),
    "Asked": lambda trial: trial.decision == "ask",
    "Ignored": lambda trial: trial.decision == "ignore",
}


def report(trials: list[Trial], apart: Sequence[str]) -> str:
    """Speakers in `apart`, such as a small child, are kept out of the totals and have lines of their own."""
    ours = [trial for trial in trials if trial.recognizer == OURS]
    unseen = [trial for trial in ours if not trial.trained_on]
    usual = [trial for trial in unseen if trial.clip.speaker not in apart]
    lines = {
        "Lone letters": _of(usual, "letter"),
        **{f"Lone letters, {name}": [t for t in _of(unseen, "letter") if t.clip.speaker == name] for name in apart},
        "Lone letters, everyone": _of(unseen, "letter") if len(usual) < len(unseen) else [],
        "Letters under a second voice": _of(usual, "overlap"),
        "NATO words": _of(usual, "nato"),
        "Yes and no": _of(usual, "yesno"),
    }
    seen = [trial for trial in ours if trial.trained_on]
    lines |= {f"{kind}, TRAINED ON": _of(seen, kind) for kind in ("letter", "overlap", "nato", "yesno")}
    kinds = {kind: _of(unseen, kind) for kind in TALK} | {"All": _of(unseen, *TALK), "TRAINED ON": _of(seen, *TALK)}
    talk = {
        f"{kind}, awaiting a {expecting}": [trial for trial in some if trial.expecting == expecting]
        for expecting in ("letter", "move")
        for kind, some in kinds.items()
    }
    speakers: dict[str, list[Trial]] = {}
    for trial in sorted(_of(ours, "letter"), key=lambda trial: trial.clip.speaker):
        speakers.setdefault(trial.clip.speaker + ", TRAINED ON" * trial.trained_on, []).append(trial)
    moves = {"Made a move": lambda t: t.decision == "act", "Asked": lambda t: t.decision == "ask"}
    sections = {
        "Moves": _table(lines, OUTCOMES),
        "Table talk": _table(talk, moves),
        "Lone letters beside other recognizers": _beside(_of(trials, "letter"), _of(usual, "letter")),
        "Learning each speaker": _table(_with_and_without_learning(trials, _of(usual, "letter")), OUTCOMES),
        "Lone letters by speaker": _table(speakers, OUTCOMES),
    }
    return "\n".join(f"## {title}\n\n{table}\n" for title, table in sections.items() if table)


def plot_confusions(trials: list[Trial], path: Path) -> None:
    from matplotlib.figure import Figure

    places = sorted({trial.place for trial in trials})
    figure = Figure(figsize=(5.6 * len(places), 5.6), layout="constrained")
    for axes, place in zip(figure.subplots(1, len(places), squeeze=False)[0], places, strict=True):
        readings = [*ascii_uppercase, "-"]
        counts = np.zeros((26, 27), int)
        for trial in (trial for trial in trials if trial.place == place):
            heard = trial.value if trial.value in readings else "-"
            counts[readings.index(str(trial.wanted)), readings.index(str(heard))] += 1
        axes.imshow(np.sqrt(counts), cmap="Blues")
        for said, column in np.argwhere(counts):
            colour = "white" if counts[said, column] > counts.max() / 3 else "black"
            axes.text(column, said, str(counts[said, column]), ha="center", va="center", size=7, color=colour)
        axes.set_xticks(range(27), readings)
        axes.set_yticks(range(26), readings[:26])
        axes.set(title=f"{place.title()}: {counts.sum()} letters", xlabel="Best reading (- is none)", ylabel="Said")
    figure.savefig(path, dpi=90)


def _of(trials: Iterable[Trial], *kinds: str) -> list[Trial]:
    return [trial for trial in trials if trial.clip.kind in kinds]


def _share(trials: list[Trial], test: Test) -> str:
    count = sum(map(test, trials))
    return f"{count / len(trials):.1%} ({count})"


def _table(lines: dict[str, list[Trial]], tests: dict[str, Test]) -> str:
    rows = []
    for name, trials in lines.items():
        for place in sorted({trial.place for trial in trials}):
            here = [trial for trial in trials if trial.place == place]
            rows.append([name, place, str(len(here)), *(_share(here, test) for test in tests.values())])
    return markdown(["", "Where", "Clips", *tests], rows)


def _with_and_without_learning(trials: list[Trial], without: list[Trial]) -> dict[str, list[Trial]]:
    clips = {trial.clip for trial in without}
    learning = [trial for trial in trials if trial.recognizer == LEARNING and trial.clip in clips]
    takes = Counter(clip.speaker for clip in clips)
    return {
        f"{who}, {name}": [t for t in some if (takes[t.clip.speaker] >= 2 * len(ascii_uppercase)) == repeats]
        for who, repeats in (("Two or more alphabets", True), ("One alphabet", False))
        for name, some in (("not learning", without), ("learning", learning))
        if learning
    }


def _beside(trials: list[Trial], ours: list[Trial]) -> str:
    same = {(trial.place, trial.clip): trial for trial in ours}
    rivals = [
        trial for trial in trials if trial.recognizer not in (OURS, LEARNING) and (trial.place, trial.clip) in same
    ]
    rows = []
    for name, place in sorted({(trial.recognizer, trial.place) for trial in rivals}):
        theirs = [trial for trial in rivals if (trial.recognizer, trial.place) == (name, place)]
        mine = [same[place, trial.clip] for trial in theirs]
        rows.append([name, place, str(len(theirs)), _share(theirs, right), _share(mine, right)])
    return markdown(["", "Where", "Clips", "Right", f"{OURS} on the same clips"], rows)


def markdown(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows]) if rows else ""
