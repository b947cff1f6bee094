"""The sentences that a reply is likely to start with, so that the voice can have them ready."""

from host.rules.puzzle import VOWELS
from host.rules.state import Expecting
from host.rules.view import View
from host.saying.narrator import Narrator, Preferences
from host.saying.speech import Sentence
from host.understanding.phrasebook import phrasebook

_BY_FREQUENCY = "ETAONRISHLDCUMPGBFYWKVXJZQ"
_USUAL_AMOUNTS = (500, 300, 600, 400, 200, 700, 800, 900, 1000, 100, 250, 350, 450, 550, 650, 750, 150)


def likely_openers(view: View, preferences: Preferences, variety: int) -> tuple[Sentence, ...]:
    """Return them, the likeliest first. They depend on public facts only, so no delay can hint at the answer."""
    out = Narrator.in_game(view, preferences, variety, frozenset(), screen=False)
    if view.expecting in (Expecting.MOVE, Expecting.OPENING):
        for amount in view.rules.amounts or _USUAL_AMOUNTS:
            out.say("spun", amount=amount)
    letters = [letter for letter in _BY_FREQUENCY if letter not in view.called]
    out.say("about_echo")
    for letter in letters:
        out.say("echo", letter=letter, word=phrasebook().letters["nato"][letter][0])
        out.say("check_buy" if view.rules.is_wheel and letter in VOWELS else "check_letter", letter=letter)
    for letter in letters:  # these follow a sound, which covers the wait
        out.say("miss", letter=letter)
        out.say("hit", count="One", letter=letter)
    return out.speech().sentences
