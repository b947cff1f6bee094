"""How well the host plays at each level, by simulation through the rules, and how long a move takes.

    python benchmarks/rival.py [--words FILE] [--rounds 150]

Hangman's words are those of six letters or more in the `hangman` pack, or in a file with one word a line. The host's
dictionary was not made from any pack. Exits 1 if `hard` finds under 80% of them, or if any move takes 200 ms.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

from host.packs import open_pack
from host.rival.dictionary import english
from host.rival.levels import LEVELS
from host.rival.moves import SpinOwnWheel, choose
from host.rules import actions as a
from host.rules.decide import begin, decide
from host.rules.drawing import part_names
from host.rules.evolve import evolve
from host.rules.puzzle import BLANK, Puzzle, letters_in
from host.rules.ruling import Refusal
from host.rules.state import Expecting, Player, Rules, State
from host.rules.view import public_view
from host.storage.settings import Settings

HARD_FINDS = 0.8
LONGEST_MOVE = 0.2
WHEEL = Settings().spare_wheel
seconds: list[float] = []


def play(puzzle: Puzzle, rules: Rules, levels: Sequence[str], first: int = 0) -> tuple[State, State]:
    """One round with a level in each seat. Returns the states before and after its last move."""
    state = State(rules, tuple(Player(level, host=True) for level in levels), (puzzle,))
    state, chance = reduce(evolve, begin(state, first), state), random.Random(puzzle.text)
    before, passes = state, 0
    while state.expecting is not Expecting.OVER:
        view = public_view(state)
        players = tuple(replace(player, host=seat == view.turn) for seat, player in enumerate(view.players))
        view = view._replace(players=players, rules=replace(rules, rival=levels[view.turn]))
        started = time.process_time()
        move = choose(view, english())
        seconds.append(time.process_time() - started)
        passes = passes + 1 if isinstance(move, a.Pass) else 0
        move = a.GiveUp() if passes >= len(levels) else move
        assert move
        events = decide(state, a.Spin(chance.choice(WHEEL), 0) if isinstance(move, SpinOwnWheel) else move)
        assert not isinstance(events, Refusal), f"{move} was refused"
        before, state = state, reduce(evolve, events, state)
    return before, state


def hangman(words: Sequence[str], level: str) -> float:
    rules = Rules(game="hangman", rounds=1, parts=part_names(6))
    results = [play(Puzzle(word), rules, [level])[1].results[0] for word in words]
    found = statistics.mean(bool(result.winners) for result in results)
    misses = statistics.mean(len(result.parts) for result in results)
    print(f"  {level:6} finds {found:.1%}, with {misses:.1f} misses a word", flush=True)
    return found


def wheel(puzzles: Sequence[Puzzle], levels: tuple[str, str]) -> None:
    wins, money, showing = Counter[int](), Counter[int](), []
    for number, puzzle in enumerate(puzzles):
        before, after = play(puzzle, Rules(rounds=1), levels, number % 2)
        for seat in after.results[0].winners:
            wins[seat] += 1
            money[seat] += after.results[0].amount
            if seat == 0:
                showing.append(1 - (public_view(before).board or "").count(BLANK) / len(letters_in(puzzle.text)))
    print(
        f"  {levels[0]:6} against {levels[1]:6}: wins {wins[0]} rounds to {wins[1]}, and ${money[0]:,} to "
        f"${money[1]:,}; solves with {statistics.mean(showing):.0%} of the letters showing",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--words", type=Path)
    parser.add_argument("--rounds", type=int, default=150)
    options = parser.parse_args()
    pack = open_pack(str(options.words) if options.words else None, "hangman")
    words = [puzzle.text for puzzle in pack.puzzles if len(puzzle.text) >= 6 and puzzle.text.isalpha()]

    started = time.process_time()
    english()
    loading = time.process_time() - started
    known = set(english().words)
    print(f"Hangman, six misses: {len(words)} words, of which {len(set(words) - known)} are not in the dictionary")
    found = {level: hangman(words, level) for level in LEVELS}

    pack = open_pack(None, "wheel")
    puzzles = random.Random(0).sample([p for p in pack.puzzles if p.answer not in pack.retired], options.rounds)
    print(f"Wheel: {len(puzzles)} rounds for each pair", flush=True)
    for pair in (("easy", "medium"), ("medium", "hard"), ("hard", "easy")):
        wheel(puzzles, pair)

    print(
        f"{len(seconds):,} moves: median {statistics.median(seconds) * 1000:.0f} ms, longest {max(seconds) * 1000:.0f}"
        f" ms. The dictionary opens in {loading * 1000:.0f} ms, once."
    )
    return int(found["hard"] < HARD_FINDS or max(seconds) >= LONGEST_MOVE)


if __name__ == "__main__":
    sys.exit(main())
