import re

import pytest

from host.rules import actions as a
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.view import public_view
from host.saying.announce import announce
from host.saying.highlights import highlights_of
from host.saying.narrator import Narrator, Preferences
from tests.evening import Evening, write_pack
from tests.game import Game, hangman

SEATED = a.SeatHost("Wanda", "easy")


def announced(game, *actions):
    history, said, explained = game.table.history, [], frozenset()
    for action in actions:
        before = public_view(history.state)
        history = history.then(Step("", decide(history.state, action)))
        out = Narrator.in_game(before, Preferences(), 0, explained, screen=False)
        announce(out, history.step.events, before, public_view(history.state), highlights=highlights_of(history))
        said.append(out.speech().shown)
        explained = out.explained
    return said


def test_the_host_tells_its_own_moves_in_the_first_person_and_does_not_gloat():
    moves = (a.Spin(900, 1), a.Call("R"), a.Buy("I"), a.Solve("rain or stone"), a.Pass(), a.Solve("rain or shine"))
    assert announced(Game(names=("Ann",), rounds=1), SEATED, a.Pass(), *moves) == [
        "I'll play too. My name is Wanda. Your turn.",
        "My turn.",
        "I spin $900.",
        "I'll try R as in rabbit. Two Rs. Word 1, letter 1. Word 2, letter 2.",
        "I'll buy an I. Two Is. Word 1, letter 3. Word 3, letter 3.",
        "I think it's RAIN OR STONE. No, I'm wrong. I have $1,550. Your turn.",
        "My turn.",
        "I think it's RAIN OR SHINE. Got it! I bank $1,550. I win this time. Thank you for the game! Play again?",
    ]


def test_it_asks_the_setter_about_a_word_kept_in_the_head():
    game = hangman(answers="setter", first=1)
    said = announced(game, SEATED, a.RemovePlayer(1), a.GiveLengths((3,)), a.Call("E"), a.Locate(), a.Solve("cat"))
    assert said[3].startswith("Is there an E as in elephant, Ann? Tell me where.")
    assert said[5] == "I think it's CAT. Am I right, Ann?"
    assert not re.search("Wanda", " ".join(said[1:]))


@pytest.mark.parametrize(
    ("key", "details", "words"),
    [
        ("check_give", {"name": "Wanda", "amount": 200}, "Give me $200?"),
        ("check_turn", {"name": "Wanda"}, "Make it my turn?"),
        ("now_has", {"name": "Wanda", "amount": 200}, "I now have $200."),
        ("share_game", {"names": ["Wanda", "Ann"]}, "It's a tie! Ann and I share the game."),
    ],
)
def test_any_line_agrees_with_the_hosts_seat(key, details, words):
    out = Narrator(Preferences())
    out.me = "Wanda"
    out.say(key, **details)
    assert out.speech().shown == words


@pytest.fixture
def against(tmp_path):
    def start(game="wheel", **options):
        pack = write_pack(tmp_path, ["THE EARLY BIRD CATCHES THE WORM"])
        return Evening(game, players=("Ann",), rival="hard", **pack, **{"first": "Ann", **options})

    return start


@pytest.mark.parametrize("seed", [1, 2, 5])
def test_by_ear_each_letter_takes_about_ten_words_and_the_money_and_the_board_come_once(against, seed):
    evening = against(seed=seed, settings={"by_ear": True}).type("500 Z")
    letters = len(evening.state["called"]) - 1
    moves = re.split(r"I have \$|First word|It starts|I think", evening.say)[0]
    assert letters > 3
    assert len(moves.split()) <= 10 * letters + 10
    assert "That's $" not in evening.say
    assert evening.say.count("I have $") == bool(evening.each("round")[1])
    assert evening.say.count("Sixth word") <= 1


def test_the_board_is_read_when_its_turn_ends(against):
    assert re.search(
        r"I have \$7,350\. It starts THE EARLY BIRD\.", against(seed=1, settings={"by_ear": True}).type("500 Z").say
    )


def test_it_makes_no_remark_on_its_own_luck():
    said = announced(Game(names=("Ann",)), SEATED, a.Pass(), a.Spin(900, 1), a.Call("R"), a.Spin("bankrupt", 2))
    assert said[-1] == "I spin. Bankrupt! Your turn."


def test_it_gives_its_name_when_a_game_opens(against):
    assert "I'm Wanda, and I'm playing too." in against().say
