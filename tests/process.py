"""Running wofhost as its users do."""

import json
import subprocess
import sys

COMMAND = (sys.executable, "-m", "host")
PACK = """\
name: Kitchen table
puzzles:
  - category: Phrase
    answer: RAIN OR SHINE
  - category: Thing
    answer: GARDEN|HOSE
    number: 12
    windows: [3, 15]
  - category: Food
    answer: APPLE PIE
  - category: Phrase
    answer: BLUE MOON
"""
WHEEL = ("--game", "wheel", "--players", "Ann,Bob", "--first", "Ann")
HANGMAN = ("--game", "hangman", "--players", "Ann,Bob")


def run(*arguments, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=300, **options)


def replies(finished):
    assert finished.returncode == 0, finished.stderr
    return [json.loads(line) for line in finished.stdout.splitlines()]


def play(*arguments, lines=(), **options):
    return replies(run("play", "--json", *arguments, lines=lines, **options))
