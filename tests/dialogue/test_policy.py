import pytest

from host.app.trial import MOMENTS, table_at
from host.dialogue import policy
from host.dialogue.handlers import Trial
from host.dialogue.resolve import resolve
from host.dialogue.stage import Exchange, Form, Question
from host.requests import Intent, Kind
from host.understanding.moment import Moment
from host.understanding.readings import Reading, Understanding, Wording
from tests.game import Game, hangman

MOVE = Moment("wheel", "move")
B, D, V, G = (Intent(Kind.LETTER, letter=letter) for letter in "BDVG")


def heard(*readings, **flags):
    """What the chances leave over is table talk."""
    whole = sum(chance for _, chance in readings)
    return Understanding(tuple(Reading(intent, chance / whole) for intent, chance in readings), for_host=whole, **flags)


def weigh(meaning, moment, confirm_letters=False, is_refused=False):
    table = table_at(moment, confirm_letters=confirm_letters) if isinstance(moment, Moment) else moment.table
    exchange = Exchange(table, "", spoken=True, meaning=meaning)
    result = exchange.copy().refuse("not_now") if is_refused else exchange.copy().reply("accepted")
    decision = policy.choose(exchange, meaning.best and Trial(resolve(table, meaning.best), exchange, result))
    if isinstance(decision, Question):
        return "echo" if decision.form is Form.ECHO else "ask"
    return {"silence": "ignore"}.get(decision.name.lower(), decision.name.lower())


def test_nothing_and_likely_table_talk_are_ignored():
    assert weigh(heard(), MOVE) == weigh(heard((B, 0.1), (D, 0.05)), MOVE) == "ignore"


def test_doubt_between_letters_is_a_question_and_not_silence():
    assert weigh(heard((B, 0.25), (D, 0.25), (V, 0.25), (G, 0.2)), Moment("hangman", "letter")) == "ask"


def test_a_sound_that_is_a_little_like_every_letter_makes_no_question():
    faint = [(Intent(Kind.LETTER, letter=letter), 0.1) for letter in "ABCDEFGHIJ"]
    assert weigh(heard(*faint), Moment("hangman", "letter")) == "sorry"


@pytest.mark.parametrize(
    ("intent", "decision"),
    [
        (Intent(Kind.AMOUNT, 300), "act"),
        (Intent(Kind.AMOUNT, 300, "T"), "ask"),
        (Intent(Kind.BUY, letter="E"), "ask"),
        (Intent.labelled("LOSING_WEDGE bankrupt"), "ask"),
        (Intent.labelled("LOSING_WEDGE lose a turn"), "ask"),
        (Intent(Kind.PASS), "ask"),
        (Intent(Kind.WHERE, letter="T"), "act"),
    ],
)
def test_what_cannot_be_taken_back_needs_more_certainty(intent, decision):
    assert weigh(heard((intent, 0.78), (Intent(Kind.HELP), 0.22)), MOVE) == decision
    assert weigh(heard((intent, 0.999)), MOVE) == ("ask" if intent.kind is Kind.PASS else "act")


@pytest.mark.parametrize(("chance", "decision"), [(0.96, "act"), (0.95, "echo"), (0.81, "echo"), (0.79, "ask")])
def test_a_letter_that_is_fairly_sure_is_echoed(chance, decision):
    assert weigh(heard((B, chance), (D, 1 - chance)), Moment("hangman", "letter")) == decision


def test_what_may_have_been_table_talk_is_never_echoed():
    assert weigh(heard((B, 0.92)), Moment("hangman", "letter")) == "ask"


@pytest.mark.parametrize(
    ("moment", "intent"),
    [
        (Moment("wheel", "consonant", called="RB"), B),
        (Moment("wheel", "consonant"), Intent(Kind.LETTER, letter="E")),
        (Moment("wheel", "vowel"), B),
        (Moment("wheel", "move"), Intent(Kind.AMOUNT, 300, "E")),
    ],
)
def test_a_foul_is_asked_about_however_sure(moment, intent):
    assert weigh(heard((intent, 1.0)), moment) == "ask"


def test_a_doubtful_hearing_asks_however_likely():
    assert weigh(heard((B, 1.0), doubtful=True), MOMENTS["letter"]) == "ask"


def test_confirming_letters_asks_about_letters_only():
    assert weigh(heard((B, 1.0)), MOMENTS["letter"], confirm_letters=True) == "ask"
    assert weigh(heard((Intent(Kind.AMOUNT, 300), 1.0)), MOVE, confirm_letters=True) == "act"
    assert weigh(heard((Intent(Kind.CALLED, letter="T"), 1.0)), MOVE, confirm_letters=True) == "act"


def test_yes_is_table_talk_until_the_host_asks():
    assert Game().type("300 R").hear("yes").outcome == "ignored"
    assert Game().type("300 R", "E").hear("yes").state["called"] == "RE"


def test_only_plausible_readings_are_offered():
    assert policy.offers(heard((B, 0.6), (D, 0.3), (V, 0.05), (G, 0.04))) == (B, D, V)
    assert policy.offers(heard((B, 0.998), (D, 0.001))) == (B,)
    assert policy.offers(heard()) == ()


@pytest.mark.parametrize(
    ("expecting", "numbers", "decision"),
    [("positions", (2, 9, 14), "act"), ("positions", (20, 14), "ask"), ("secret", (5, 3), "act")],
)
def test_windows_heard_out_of_order_are_asked_about_but_word_lengths_are_not(expecting, numbers, decision):
    game = hangman(answers="setter").type("in my head", *["20 letters", "T"] * (expecting == "positions"))
    assert weigh(heard((Intent(Kind.NUMBERS, numbers=numbers), 0.99)), game) == decision


def test_doubt_about_the_amount_alone_costs_less_than_doubt_about_the_letter():
    move, other_amount, other_letter = (Intent(Kind.AMOUNT, *each) for each in ((300, "T"), (200, "T"), (300, "P")))
    assert weigh(heard((move, 0.75), (other_amount, 0.25)), MOVE) == "echo"
    assert weigh(heard((move, 0.75), (other_letter, 0.25)), MOVE) == "ask"


@pytest.mark.parametrize(("chance", "course"), [(0.95, "act"), (0.6, "ignore")])
def test_a_refusal_has_its_price(chance, course):
    assert weigh(heard((B, chance)), MOVE, is_refused=True) == course


@pytest.mark.parametrize(("chance", "course"), [(0.95, "sorry"), (0.8, "ignore")])
def test_so_has_sorry(chance, course):
    assert weigh(Understanding(for_host=chance), MOVE) == course


def test_no_change_is_made_on_what_may_have_been_talk():
    assert weigh(heard((Intent(Kind.AMOUNT, 300), 0.9)), MOVE) == "ask"


def test_a_childs_letter_is_echoed_however_sure_and_played_when_it_is_said_again():
    game = hangman(children=("Ann",))
    assert game.hear("T").table.echoing
    assert game.hear("T").state["called"] == "T"


@pytest.mark.parametrize(("has_wheel", "course"), [(True, "ask"), (False, "act")])
def test_a_loosely_worded_spin_is_asked_about_only_where_there_is_a_wheel(has_wheel, course):
    meaning = Understanding((Reading(Intent(Kind.SPIN_FOR_ME), 1.0),), Wording.LOOSE)
    assert weigh(meaning, Game(has_wheel=has_wheel)) == course
