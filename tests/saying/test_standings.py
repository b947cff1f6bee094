import pytest

from host.rules.evening import Tally
from host.saying import standings
from host.saying.narrator import Narrator, Preferences, money
from host.saying.pronunciation import pronounce
from tests.game import Game, hangman

THREE = ("Ann", "Bob", "Cy")


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        ((), "Nobody has scored yet."),
        (("300 S", "pass", "500 R"), "Bob leads, with $1,000. Ann has $300. Cy has nothing yet."),
        (("300 S", "pass", "300 H"), "Ann and Bob are level, on $300. Cy has nothing yet."),
        (
            ("solve rain or shine", "free spin", "900 G"),
            "Bob leads, with $900 this round. And one Free Spin. Ann has $500 banked. Cy has nothing yet.",
        ),
    ],
)
def test_whos_winning_names_the_leader_first(lines, answer):
    assert Game(names=THREE).type(*lines, "who's winning").say == answer


def test_a_big_table_does_not_hear_everyone_who_has_nothing():
    game = Game(names=(*THREE, "Di", "Ed")).type("pass", "300 S", "who's winning")
    assert game.say == "Bob leads, with $300. The others have nothing yet."


def test_whos_winning_in_hangman():
    game = hangman("HI", "NO", "UP", "ME", rounds=4).type("solve hi", "Z", "who's winning")
    assert game.say == "You lead, 1 to 0. Five chances left."
    teams = hangman("HI", "NO", names=("Lions", "Bears"), teams=True, rounds=2).type(
        "Z", "solve hi", "ready", "who's winning"
    )
    assert teams.say.startswith("Bears lead, with one point. Lions have nothing yet.")


def test_nobody_hears_that_they_have_nothing_after_a_round():
    game = Game(names=THREE, rounds=3)
    said = [
        game.type(line).say for line in ("solve rain or shine", "900 G", "solve garden hose", "ready", "give up", "yes")
    ]
    assert "So far: Bob $900 and Ann $500." in said[2]
    assert "Final scores: Bob $900 and Ann $500." in said[-1]
    assert [each for each in said if "$0" in each] == []


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        (Tally(), ""),
        (Tally(2, (("Ann", 2), ("Bob", 0))), "Tonight it's two games to Ann."),
        (Tally(1, (("Ann", 0),), host=1), "Tonight it's one game to me."),
        (Tally(4, (("Ann", 1), ("Bob", 2), ("Cy", 0)), host=1), "Games won tonight: Bob 2, Ann 1 and me 1."),
    ],
)
def test_the_evenings_standings(tally, words):
    out = Narrator(Preferences())
    standings.tell_evening(out, tally)
    assert out.speech().shown == words


def test_a_game_that_is_left_unfinished_is_part_of_the_evenings_standings():
    out, view = Narrator(Preferences()), Game().type("solve rain or shine").table.view
    standings.tell_evening(out, view.tally, view)
    assert out.speech().shown == "Ann has $500."


@pytest.mark.parametrize(
    ("amount", "currency", "shown", "spoken"),
    [
        (1200, "pounds", "£1,200", "1200 pounds"),
        (1, "euros", "€1", "1 euro"),
        (2500, "points", "2,500 points", "2500 points"),
        (1, "gold coins", "1 gold coin", "1 gold coin"),
        (1, "pennies", "1 penny", "1 penny"),
        (1, "cookies", "1 cookie", "1 cookie"),
        (300, "kroner", "300 kroner", "300 kroner"),
        (-200, "dollars", "-$200", "minus 200 dollars"),
        (300, "¥", "¥300", "300 yen"),
    ],
)
def test_money_in_any_currency(amount, currency, shown, spoken):
    assert money(amount, currency) == shown
    assert pronounce(shown) == spoken
