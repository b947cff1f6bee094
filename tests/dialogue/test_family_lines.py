"""Model-written things that a family might say. Some training examples are like them, so this is no measure."""

import csv
from pathlib import Path

import pytest

from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS

with Path(__file__).with_name("family_lines.tsv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

# The file's name for a meaning, and the plain lines that it covers.
PLAIN = {
    "whose turn is it": ["whose turn"],
    "where were the Rs": ["where is R"],
    "play again": ["rematch"],
    "two of them": ["2 of them"],
    "pause": ["pause", "wait"],
    "score": ["score", "how much do I have", "how much does Bob have"],
    "NEW:are-you-there": ["hello"],
    "NEW:choose-booklet-by-voice": ["use the booklet"],
    "NEW:game-and-players-at-once": ["wheel"],
    "NEW:resume-by-voice": ["resume"],
    "NEW:me-as-name": ["me, Grandma, Oliver, Mia"],
    "NEW:names-one-at-a-time": ["Mia"],
    "NEW:choose-first-by-voice": ["Bob starts"],
    "NEW:rename": ["rename Ann to Anna"],
    "NEW:add-player": ["add Grandma", "add Grandpa", "add Dad", "add a player"],
    "NEW:remove-player": ["remove Bob", "remove Ann"],
    "NEW:set-rounds": ["play 2 rounds", "last round"],
    "NEW:letters-left": ["letters left"],
    "NEW:explain-consonant": ["rules"],
    "NEW:explain-rule": ["rules"],
    "NEW:vowel-price": ["rules"],
    "NEW:which-round": ["which round"],
    "NEW:correct-letter": ["I said L", "I said S"],
    "NEW:hint": ["hint"],
    "NEW:easier": ["easier", "children's puzzles"],
    "NEW:choose-category": ["puzzles about animals"],
    "NEW:give-up-reveal": ["give up"],
    "NEW:lenient-by-voice": ["go easy on Bob"],
    "NEW:clock-by-voice": ["clock off"],
    "NEW:volume": ["louder", "quieter"],
    "NEW:rate": ["slower"],
    "NEW:hush": ["talk less"],
    "NEW:switch-game": ["play hangman"],
    "NEW:restart": ["new game"],
    "NEW:end-now-with-winner": ["end the game"],
    "NEW:last-answer": ["last answer"],
    "NEW:definition": ["what does it mean"],
    "NEW:snowman-by-voice": ["draw a snowman"],
    "NEW:setter-by-voice": ["we'll set the words"],
    "NEW:booklet-yes-then-how-many": ["yes"],
    "NEW:spell-answer": ["spell it"],
    "NEW:read-one-word": ["read word 3"],
    "NEW:tv-wedges": ["wild card", "free play"],
    "NEW:bonus-round": ["bonus round"],
    "NEW:toss-up": ["toss up"],
}
# Where the host takes a line otherwise on purpose: what it takes it for, and why.
OTHERWISE = {
    "How does this work?": ("rules", "before a game, the rules in brief are followed by the question that help gives"),
    "How many letters was the second word?": ("read word 2", "that word alone answers it"),
    "What are the vowels?": ("rules", "it asks which letters are vowels, not which are left"),
    "Thank you Wanda": ("thank you, host", "a line that ends with the host's name is always answered"),
    "Come rain or shine": ("solve rain or shine", "the attempt is the stretch that fits the board"),
    "Is the first word rain?": ("read word 1", "part of an answer cannot be guessed, so the word is read as it stands"),
    "Yes, one": ("1", "a bare number is a window"),
    "Mum Grandma Oliver Mia": ("Mum, Grandma Oliver, Mia", "with no commas, it has the shape of Grandpa Joe"),
    "No thanks, we're done": ("no", "it answers Play again?, and no ends the evening"),
    "That's enough for tonight": ("that's enough for tonight", "unlike quit, it closes the evening after a game"),
    "Youngest goes first": (None, "the host knows no ages, so it asks who"),
    "Can we have more lives?": (None, "the number of parts is fixed for a game"),
}
# Spoken, these are chatter. A typed line is always for the host, which offers what it can.
OFFERED = {("I don't know", "chatter"), ("That didn't go all the way round, spin it again", "chatter")}
# Not understood. These must still do no harm.
MISSED = {"Can we skip this bit", "Phew, just missed bankrupt, three hundred"}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("pack"), ANSWERS)


def evening_at(row, pack):
    game, *flags = row["game"].split()
    options = {
        flag[2:]: int(value) if value.isdigit() else value for flag, value in zip(flags[::2], flags[1::2], strict=True)
    }
    options |= {} if "answers" in options else pack
    steps = [step for step in row["setup"].split(" ; ") if step]
    if steps[:1] == ["lobby"]:
        return Evening(keeps_records=False, **options).type(*steps[1:])
    return Evening(game, keeps_records=False, **ANN_AND_BOB, **options).type(*steps)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["line"])
def test_line(row, pack):
    evening, line, meaning = evening_at(row, pack), row["line"], row["meaning"]
    before = evening.state
    understood = (evening.type(line).json["understood"] or "").removeprefix("names ").casefold()
    if line in MISSED or (line, meaning) in OFFERED:
        assert evening.state == before
    elif line in OTHERWISE:
        assert (understood, bool(evening.say)) == ((OTHERWISE[line][0] or "").casefold(), True)
    elif meaning == "chatter":
        assert (evening.outcome, bool(evening.say), evening.state) == ("ignored", True, before)
    else:
        assert understood in [plain.casefold() for plain in PLAIN.get(meaning, [meaning])]
