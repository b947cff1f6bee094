import pytest

from host.app.timer import Timer
from host.dialogue import policy
from host.dialogue.clock import time_out
from host.dialogue.handlers import Trial
from host.dialogue.stage import Exchange, Question
from host.requests import UNWORDED, Intent, Kind
from host.understanding import classifier
from host.understanding.readings import Reading, Understanding, Wording
from tests.game import Game, hangman
from training.train_requests.reading import digest

EVERY_REQUEST = [
    Intent(kind, numbers=(1,), choice=choice) for kind in Kind if kind not in UNWORDED for choice in kind.lines
]
BOTH_WAYS = pytest.mark.parametrize("give", [Game.type, Game.overhear])


def test_the_weights_come_from_these_examples():
    assert classifier.weights().trained_on == digest(), "run python -m training.train_requests"


def test_every_label_is_a_request():
    others = {classifier.CHATTER, classifier.GUESS, classifier.OTHER}
    labels = {label.split("/")[0] for label in classifier.weights().labels}
    assert labels - others <= {each.label for each in EVERY_REQUEST}


@pytest.mark.parametrize(
    "intent",
    [each for each in EVERY_REQUEST if each.kind.changes_game and each.kind not in (Kind.YES, Kind.NO, Kind.CANCEL)],
)
def test_however_sure_it_is_the_classifier_changes_no_game_unasked(intent):
    meaning = Understanding((Reading(intent, 1.0),), Wording.LOOSE)
    exchange = Exchange(Game().type("ready").table, "", meaning=meaning)
    allowed = Trial(intent, exchange, exchange.copy().reply("accepted"))
    assert isinstance(policy.choose(exchange, allowed), Question)


@BOTH_WAYS
@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("the arrow has stopped at seven hundred", "700"),
        ("I've ended up with 650 and I fancy an N", "650 N"),
        ("let me splash out on an E", "buy E"),
        ("ugh, I've gone bust", "bankrupt"),
        ("can Priya join in with us as well", "add Priya"),
        ("dock Ann two hundred for that", "take 200 from Ann"),
    ],
)
def test_a_loose_request_does_what_its_plain_line_does_after_one_yes(give, line, plain):
    game, twin = Game().type("300 R"), Game().type("300 R", plain)
    before = game.state
    assert (give(game, line).outcome, game.json["understood"], game.state) == ("asked", plain, before)
    assert give(game, "yes").state == (twin.type("yes") if twin.outcome == "asked" else twin).state


def test_a_loose_request_for_another_game_is_asked_about_too():
    game = Game(rounds=1).type("solve rain or shine", "this time let's only do three rounds")
    assert (game.outcome, game.json["understood"], game.reply.effect) == ("asked", "play 3 rounds", None)


@BOTH_WAYS
def test_a_question_is_answered_and_the_volume_changed_at_once(give):
    assert "Ann leads, with $600" in give(Game().type("300 R"), "how are we all doing for money").say
    assert give(Game(), "we can hardly hear you").table.settings.preferences.volume > 1


def test_chatter_gets_silence_but_a_typed_line_never_does():
    game = Game().type("300 R")
    for line in ("who wants more tea", "you should buy a vowel, Ann", "the cat is on the table again", "no wonder"):
        assert (game.overhear(line).outcome, game.say, game.json["understood"]) == ("ignored", "", None)
        assert game.type(line).outcome == "ignored"
        assert game.say
        assert game.json["understood"] is None


@pytest.mark.parametrize("line", ["Wanda?", "Wonder, the cat is on the table", "the cat is on the table, Wander."])
def test_the_hosts_name_always_gets_an_answer(line):
    assert Game().overhear(line).say


def test_the_name_may_come_last_or_be_another():
    assert Game(settings={"host_name": "Max"}).type("300", "R, Max").state["called"] == "R"
    party = Game(settings={"listening": "name"})
    assert party.overhear("how are we all doing for money").say == ""
    assert party.overhear("how are we all doing for money, Wanda?").json["understood"] == "score"


def test_each_miss_gets_more_help_until_something_is_understood():
    game = Game().type("300")
    replies = [game.overhear("Wanda, can you play some music").say for _ in range(4)]
    assert replies[0] == "Sorry?"
    assert "Say a consonant" in replies[1]
    assert sorted(map(len, replies)) == [*dict.fromkeys(map(len, replies))]
    assert game.type("R").overhear("Wanda, can you play some music").say == "Sorry?"


@pytest.mark.parametrize(
    ("game", "line", "answer"),
    [
        (Game, "what's a consonant?", "The vowels are A, E, I, O and U."),
        (Game, "how much is a vowel?", "A vowel costs $250"),
        (hangman, "how much is a vowel?", "vowels are free"),
        (Game, "what does bankrupt mean", "What you've banked is safe"),
        (Game, "what does a free spin do", "gives you a token"),
    ],
)
def test_one_rule_is_explained(game, line, answer):
    assert answer in game().type(line).say


@BOTH_WAYS
@pytest.mark.parametrize(("line", "letter"), [("Sssss", "S"), ("buh", "B"), ("curly C", "C"), ("kicking K", "K")])
def test_a_childs_letter_is_offered(give, line, letter):
    game = give(hangman(), line)
    assert (game.outcome, game.state["called"]) == ("asked", "")
    assert give(game, "yes").state["called"] == letter


@BOTH_WAYS
def test_someone_may_speak_for_a_child(give):
    assert give(hangman(), "she says T").state["called"] == "T"


def test_a_request_that_needs_a_name_asks_for_it():
    game = Game().type("please remove a player")
    assert (game.outcome, game.say) == ("refused", "Who? Say it with the name, like this: remove Ann.")


def test_a_quiet_table_is_reminded_whose_turn_it_is():
    table, timer = Game().type("300 Z").table, Timer()
    timer.set(table, by_voice=True, now=0)
    assert not timer.is_up(30)
    assert timer.is_up(61)
    assert timer.reading(30) is None
    reply = time_out(table)
    assert "Bob" in reply.speech.shown
    assert reply.stage.state == table.state
    timer.set(table, by_voice=False, now=0)
    assert not timer.is_up(1000)


def test_understood_is_the_same_for_two_wordings_and_is_given_for_a_refusal():
    assert {Game().type("300 R", line).json["understood"] for line in ("E", "buy E", "can I buy an E")} == {"buy E"}
    assert (Game().type("buy E").outcome, Game().type("buy E").json["understood"]) == ("refused", "buy E")


def test_a_secret_is_never_understood():
    game = hangman(answers="setter")
    assert [game.overhear("zebra").json["understood"], game.type("zebra").json["understood"]] == [None, None]
