from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.dialogue.spoken import respond_to_speech_in_lobby
from host.language.parser import parse
from host.language.readings import Hearing, Reading


def hear(lobby, line, probability=0.999):
    return respond_to_speech_in_lobby(lobby, Hearing((Reading(parse(line, lobby.moment)[0], probability),), line))


def test_an_unsure_game_is_asked_about():
    asked = hear(Lobby(), "hangman", 0.5)
    assert (asked.outcome, asked.speech.shown, asked.stage.options.game) == ("asked", "Did you say hangman?", None)
    assert hear(asked.stage, "yes").stage.options.game == "hangman"
    assert hear(asked.stage, "no").speech.shown == "Wheel or Hangman?"


def test_spoken_names_are_always_read_back():
    asked = hear(Lobby(Options("wheel")), "Ann, Bob and Cy")
    assert (asked.speech.shown, asked.effect) == ("Is that Ann, Bob and Cy?", None)
    started = hear(asked.stage, "yes")
    assert (started.stage.options.players, started.effect) == (("Ann", "Bob", "Cy"), "start")


def test_a_setter_needs_somebody_to_guess():
    assert hear(Lobby(Options("hangman", answers="setter")), "one").outcome == "refused"
