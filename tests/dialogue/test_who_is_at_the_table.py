"""What a table says of itself: a child, a whole room, no wheel, and someone who steps out."""

import pytest

from host.dialogue.conversation import try_a_tap
from host.dialogue.handlers import try_request
from host.dialogue.lobby import Lobby, greet
from host.dialogue.options import Options
from host.dialogue.questions import put
from host.dialogue.stage import ExchangeAt, Question
from host.requests import Intent, Kind
from tests.evening import ANN_AND_BOB, Evening
from tests.game import Game, hangman, in_lobby

THREE = ("Ann", "Bob", "Cy")


def told(stage, *parts):
    """The reply to one typed line that holds these requests."""
    result = try_request(ExchangeAt(stage, "a sentence"), Intent.of(*parts)).result
    assert not isinstance(result, Question)
    return result


def test_a_set_up_sentence_is_read_back_and_starts_the_game():
    facts = (Intent.labelled("BY_EAR on"), Intent(Kind.NUMBERS, numbers=(1,)), Intent.labelled("GAME wheel"))
    reply = told(Lobby(), *facts, Intent(Kind.RIVAL))
    assert reply.effect == "start"
    assert reply.stage.options == Options("wheel", ("Player 1",), rival="medium")
    assert reply.stage.settings.preferences.by_ear
    assert "fair match" in reply.speech.shown


def test_only_what_is_missing_is_asked_for():
    reply = told(Lobby(), Intent.labelled("GAME hangman"), Intent(Kind.CHILD, numbers=(6,)))
    assert reply.speech.shown == "Hangman it is. What's the child's name, and who else is playing?"
    named = in_lobby(reply.stage, "Poppy and Mummy")
    assert named.effect == "start"
    assert named.stage.options.children == ("Poppy",)


def test_the_size_of_a_class_is_not_the_number_of_its_teams():
    size = Intent(Kind.NUMBERS, numbers=(12,))
    assert told(Lobby(), size, Intent(Kind.TEAMS, text="Tigers, Eagles")).stage.options.players == ("Tigers", "Eagles")
    assert told(Lobby(), size, Intent(Kind.TEAMS, numbers=(2,))).stage.options.players == ("Team 1", "Team 2")


@pytest.mark.parametrize("line", ["10", "everyone plays together", "Al, Bo, Cy, Di, Ed, Flo, Gus, Hal and Ivy"])
def test_a_whole_room_is_one_seat_at_the_first_asking(line):
    evening = Evening("hangman").type(line)
    assert evening.each("name") == ["Everyone"]
    assert "play together" in evening.say


def test_a_room_can_split_into_teams():
    assert Evening("hangman").type("30", "play in teams", "yes").each("name") == ["Team 1", "Team 2"]


def test_the_facts_of_a_sentence_reach_the_next_game():
    facts = (Intent.labelled("OTHER_GAME hangman"), Intent(Kind.CHILD, player="Poppy"), Intent.labelled("BY_EAR on"))
    reply = told(Game().table, *facts)
    assert reply.options.game == "hangman"
    assert reply.options.players == ("Ann", "Bob", "Poppy")
    assert reply.options.children == ("Poppy",)
    assert reply.stage.settings.preferences.by_ear


def test_the_next_game_can_be_for_the_whole_room():
    request = Intent(Kind.NEW_GAME, parts=(Intent.labelled("OTHER_GAME hangman"), Intent(Kind.EVERYONE)))
    assert put(ExchangeAt(Game().table, ""), Question(request)).speech.shown.endswith("Start Hangman with everyone?")


def test_last_time_is_offered_in_place_of_the_ways_to_play():
    said = greet(Lobby(last_time=("wheel", ("Ann", "Bob")))).speech.shown
    assert said == "Last time it was Wheel, with Ann and Bob. You can say, same as last time. Wheel or Hangman?"


@pytest.mark.parametrize("line", ["help", "I don't know", "xyzzy"])
def test_a_childs_help_is_one_short_sentence(line):
    game = hangman("KITE", names=("Ann",)).type("Z", "Ann is six", "xyzzy", "xyzzy", "xyzzy", line)
    assert "letter" in game.say
    assert len(game.say.split()) < 25


def test_a_childs_answer_may_be_misspelt_if_it_sounds_the_same():
    evening = Evening("hangman", **ANN_AND_BOB, pack="hangman", seed=1).type("Ann is six")
    assert evening.table.state.player.child
    child, adult = hangman("PHONE", pack="hangman").type("Z", "Bob is six"), hangman("PHONE").type("Z")
    assert child.type("solve fone").state["winners"]
    assert not adult.type("solve fone").state["winners"]


def test_an_older_child_keeps_the_usual_rules():
    game = hangman().type("Ann is 9")
    assert game.outcome == "refused"
    assert "go easy on Ann" in game.say


def test_one_turn_is_skipped_and_the_seat_is_kept():
    game = Game(names=THREE).type("skip Bob", "300 Z")
    assert game.at == ("Cy", "move")
    assert game.type("300 Q", "300 X").at == ("Bob", "move")
    assert Game(names=THREE).type("300 Z", "skip Bob").at == ("Cy", "move")
    assert Game(names=THREE).type("300 Z", "skip Bob", "undo").at == ("Bob", "move")


@pytest.mark.parametrize("line", ["Ann didn't look", "add Ann"])
def test_a_wrong_solver_who_did_not_look_plays_on(line):
    game = Game(names=THREE, answers="booklet").type("solve rain or snow", "no")
    assert game.json["table"]["sitting_out"] == ["Ann"]
    assert game.type(line).json["table"]["sitting_out"] == []


def test_two_changes_in_one_line_are_one_step():
    before = Game(names=THREE, answers="booklet").type("solve rain or snow", "no").table
    after = told(before, Intent(Kind.DID_NOT_LOOK, player="Ann"), Intent.labelled("HOLDER on")).stage
    assert not after.state.round.sitting_out
    assert after.state.rules.booklet_holder
    assert after.history.before is before.history


def test_a_player_who_is_about_to_spin_is_waited_for_unless_there_is_no_wheel():
    game = Game().type("300 R")
    before = game.state
    assert game.overhear("I'll spin again").say == "Go ahead."
    assert game.state == before
    assert game.type("we have no wheel").overhear("I'll spin again").json["table"]["wheel"]["spins"] == 1


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (("300 Z",), "isn't in the puzzle"),
        (("buy E",), "Vowels are paid for"),
        (("buy E", "300 R", "score"), "consonant"),
        ((), "haven't ruled"),
    ],
)
def test_why_gives_the_rule_behind_the_last_ruling_or_refusal(lines, rule):
    game = Game().type(*lines)
    before = game.state
    assert rule in game.type("why").say
    assert game.state == before


def test_two_letters_at_once_get_a_question_and_only_the_chosen_one_is_played():
    game = hangman()
    game.reply = try_a_tap(game.table, Intent.of(*(Intent(Kind.LETTER, letter=letter) for letter in "AT")))
    assert game.outcome == "asked"
    assert game.json["question"] == ["A", "T", "cancel"]
    assert game.type("yes").state["called"] == ""
    assert game.type("T").state["called"] == "T"


def test_a_repeat_can_be_slower():
    stage = Game().type("300 R").table
    reply = told(stage, Intent.labelled("MANNER slower"), Intent(Kind.REPEAT))
    assert reply.speech.shown == stage.last_speech.shown
    assert reply.stage.settings.preferences.voice_rate < 1


@pytest.mark.parametrize("declared", ["solve", "buy a vowel"])
def test_no_backs_out_of_what_has_only_been_declared(declared):
    assert Game().type("300 R", declared, "no").at == ("Ann", "move")


def test_an_easier_rival_is_one_level_down():
    stage = Evening("wheel", players=("Ann",), first="Ann", rival="hard").table
    assert told(stage, Intent(Kind.RIVAL, text="easier")).stage.state.rules.rival == "medium"


def test_stopping_for_the_night_in_mid_game_gives_the_standings():
    assert "Ann leads, with $600" in Game().type("300 R", "that's enough for tonight").say


def test_a_request_about_a_stranger_is_refused():
    assert told(Game().table, Intent(Kind.MONEY, player="Zoe")).speech.shown == "Nobody here is called Zoe."


def test_the_age_of_a_class_does_not_replace_its_own_list():
    reply = in_lobby(Lobby(Options(pack="week-3")), "hangman for year four, three teams called Red, Blue and Green")
    assert reply.stage.options.pack == "week-3"
    assert reply.stage.options.players == ("Red", "Blue", "Green")


def test_a_player_with_only_a_number_can_give_their_name():
    assert Game(names=("Player 1",)).type("my name's Ruth", "yes").each("name") == ["Ruth"]
    assert "Ann" in Game().type("my name's Ruth", "yes").each("name")
