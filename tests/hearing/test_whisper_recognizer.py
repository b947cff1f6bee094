"""The real model, on clear synthetic speech. Accuracy is measured in benchmarks/."""

from dataclasses import replace

import numpy as np
import pytest

from host.audio.files import RATE, read_audio
from host.dialogue.policy import weigh
from host.hearing.decoder import Decoder
from host.hearing.letters import LetterGuess, LetterModel
from host.hearing.meanings import Meaning
from host.hearing.search import Transcript
from host.hearing.whisper import Whisper
from host.hearing.whisper_recognizer import WhisperRecognizer
from host.language.intents import Intent, Kind
from host.language.moment import Moment

PLAYERS = ("Ann", "Bob")
MOVE = Moment("wheel", "move", players=PLAYERS, turn="Ann")
LETTER = Moment("hangman", "letter", players=PLAYERS, turn="Ann")
ASKED = replace(LETTER, asking=True, about_letter=True)
SOLUTION = replace(MOVE, expecting="solution")
BY_NAME = replace(MOVE, host_name="Wanda")


@pytest.fixture(scope="module")
def whisper(whisper_folder):
    return Whisper(whisper_folder, threads=1)


@pytest.fixture(scope="module")
def recognizer(whisper):
    return WhisperRecognizer(whisper, LetterModel(whisper))


def test_the_tree_decoder_agrees_with_ctranslate2(whisper, spoken):
    decoder, audio = Decoder(whisper), spoken("the garden hose is green")
    texts = ["The garden hose is green.", "The garden house is green.", "The garden"]
    tree = decoder.tree(audio, spare_seconds=12)
    written = [tree.tokens(f" {text}") for text in texts]
    paths = [tree.path(tokens) for tokens in written]
    ours = [tree.after(path[:-1])[range(len(t)), t].sum() for path, t in zip(paths, written, strict=True)]
    assert ours == pytest.approx(whisper.score(whisper.encode(audio, 30), texts), abs=1.5)


@pytest.mark.parametrize(
    ("said", "moment", "line"),
    [
        ("three fifty", MOVE, "350"),
        ("six hundred, L", MOVE, "600 L"),
        ("I'd like to buy an O", MOVE, "buy O"),
        ("bankrupt", MOVE, "bankrupt"),
        ("give Bob two hundred", MOVE, "give Bob 200"),
        ("solve table tennis", MOVE, "solve table tennis"),
        ("Wanda, five hundred", BY_NAME, "500"),
        ("bravo", LETTER, "B"),
        ("M as in monkey", LETTER, "M"),
        ("R as in Romeo", LETTER, "R"),
        ("are there any L's", LETTER, "L"),
        ("D, sorry, K", LETTER, "K"),
        ("no", ASKED, "no"),
        ("yes", ASKED, "yes"),
        ("dinosaur", replace(LETTER, wants_word=True), "D"),
        ("four and nineteen", Moment("wheel", "positions", "booklet"), "4 and 19"),
        ("hangman", Moment("", "game"), "hangman"),
        ("three", Moment("", "players"), "3"),
        ("Mary and Peter", Moment("", "players"), "names Mary, Peter"),
        ("resume", replace(MOVE, paused=True), "resume"),
        ("cancel", SOLUTION, "cancel"),
    ],
)
def test_what_can_be_said_is_heard(recognizer, spoken, said, moment, line):
    hearing = recognizer.hear(spoken(said), moment)
    assert hearing.readings[0].intent.line.lower() == line.lower()
    assert weigh(hearing, moment) != "ignore"


@pytest.mark.parametrize(
    ("said", "moment"),
    [("is there any more juice", LETTER), ("why not", LETTER), ("come on, five thousand", MOVE), ("500", BY_NAME)],
)
def test_table_talk_is_ignored_but_captioned(recognizer, spoken, said, moment):
    hearing = recognizer.hear(spoken(said), moment)
    assert weigh(hearing, moment) == "ignore"
    assert hearing.caption


@pytest.mark.parametrize("seconds", [0, 0.01, 1, 20])
@pytest.mark.parametrize("loudness", [0, 0.1])
def test_silence_and_noise_are_no_move_and_no_answer(recognizer, seconds, loudness):
    audio = np.random.default_rng(1).normal(0, loudness, int(seconds * RATE)).astype(np.float32)
    assert weigh(recognizer.hear(audio, LETTER), LETTER) == "ignore"
    assert not recognizer.is_answer(audio, "YOU", SOLUTION)


@pytest.mark.parametrize("letter", "oy")
def test_a_bare_oh_or_why_always_asks(recognizer, recordings, letter):
    hearing = recognizer.hear(read_audio(recordings / "letter" / "amy-gedgaudas" / f"{letter}.flac"), LETTER)
    assert (hearing.readings[0].intent.letter, weigh(hearing, LETTER)) == (letter.upper(), "ask")


@pytest.mark.parametrize(
    ("said", "chance", "decision"), [("yes", 0.97, "ask"), ("yes", 0.999, "act"), ("no", 0.97, "act")]
)
def test_a_yes_must_be_plainer_than_a_no(recognizer, spoken, monkeypatch, said, chance, decision):
    meaning = Meaning(Intent(Kind(said)), chance, Transcript(said, 0.0))
    monkeypatch.setattr("host.hearing.whisper_recognizer.meanings", lambda *_: [meaning])
    assert weigh(recognizer.hear(spoken(said), ASKED), ASKED) == decision


@pytest.mark.parametrize(("said", "letter"), [("and", "N"), ("and", "M"), ("um", "M")])
def test_a_hesitation_reveals_no_letter_however_sure_the_letter_model_is(recognizer, spoken, monkeypatch, said, letter):
    sure = LetterGuess(np.eye(26, dtype=np.float32)[ord(letter) - ord("A")], lone=0.999, overlap=0.0)
    monkeypatch.setattr(LetterModel, "hear", lambda *_, **__: sure)
    assert weigh(recognizer.hear(spoken(said), LETTER), LETTER) != "act"
    assert weigh(recognizer.hear(spoken(letter), LETTER), LETTER) == "act"


@pytest.mark.parametrize("name", ["Mike", "Jay"])
def test_calling_a_player_reveals_no_letter(recognizer, spoken, name):
    moment = replace(LETTER, players=("Ann", name))
    assert weigh(recognizer.hear(spoken(name), moment), moment) != "act"


def test_captions_and_solutions_are_fit_for_children(recognizer, spoken):
    hearing = recognizer.hear(spoken("this game is bullshit"), SOLUTION)
    assert hearing.caption.startswith("This game is […]")
    assert hearing.readings[0].intent.text == "This game is […]"


@pytest.mark.parametrize(
    ("said", "answer", "moment"),
    [
        ("piece of cake", "PIECE OF CAKE", SOLUTION),
        ("I'd like to solve the puzzle, rain or shine", "RAIN OR SHINE", MOVE),
        ("is it elephant", "ELEPHANT", LETTER),
        ("Wanda, solve table tennis", "TABLE TENNIS", BY_NAME),
        ("good night", "GOOD KNIGHT", SOLUTION),
        ("seven days a week", "7 DAYS A WEEK", SOLUTION),
        ("salt and pepper", "SALT & PEPPER", SOLUTION),
        ("help", "HELP", SOLUTION),
        ("so every cloud has a silver lining", "EVERY CLOUD HAS A SILVER LINING", SOLUTION),
        ("H, O, U, S, E", "HOUSE", SOLUTION),
        ("the quick brown fox jumps over the lazy dog", "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG", SOLUTION),
    ],
)
def test_the_answer_is_accepted(recognizer, spoken, said, answer, moment):
    assert recognizer.is_answer(spoken(said), answer, moment)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("red rover", "RED RIVER"),
        ("rain or", "RAIN OR SHINE"),
        ("sand castle", "CASTLE"),
        ("M, O, U, S, E", "HOUSE"),
        ("the quick brown fox jumps over the lazy cat", "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG"),
        ("who wants a biscuit", "RED RIVER"),
        ("rain or shine", "雨"),
    ],
)
def test_a_miss_is_not_and_is_there_to_be_read_back(recognizer, spoken, said, answer):
    hearing = recognizer.hear(spoken(said), SOLUTION)
    assert not recognizer.is_answer(spoken(said), answer, SOLUTION)
    assert hearing.readings[0].intent.kind is Kind.SOLVE
    assert recognizer.hear(spoken(said), SOLUTION) == hearing  # the judge leaves no trace of the answer
