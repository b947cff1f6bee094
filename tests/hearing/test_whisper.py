"""The real model, on clear synthetic speech. Accuracy is measured in benchmarks/."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from host.audio.files import RATE, read_audio
from host.hearing.recognizer import Recognizer
from host.hearing.whisper.decoder import Tree
from host.hearing.whisper.engine import WhisperEngine
from host.hearing.whisper.model import padded_mel
from host.hearing.whisper.search import scores
from host.requests import Kind
from host.understanding.moment import Moment
from tests.game import course
from tests.table import synthetic

PLAYERS = ("Ann", "Bob")
MOVE = Moment("wheel", "move", players=PLAYERS, turn="Ann")
LETTER = Moment("hangman", "letter", players=PLAYERS, turn="Ann")
ASKED = replace(LETTER, asking=True, about_letter=True)
SOLUTION = replace(MOVE, expecting="solution")
BY_NAME = replace(MOVE, by_name=True)


@pytest.fixture(scope="module")
def engine(whisper_folder):
    return WhisperEngine()


@pytest.fixture(scope="module")
def recognizer(engine):
    return Recognizer(engine)


def test_the_decoder_gives_the_scores_of_whisper_as_it_comes(engine, spoken):
    """The transformers library gave these, in full precision on a 30 s window."""
    frames = engine.whisper.encode(padded_mel(spoken("the garden hose is green"), padding_seconds=12))
    tree = Tree(engine.decoder, engine.decoder.memory(frames))
    assert scores(tree, ["The garden hose is green", "The garden house is green"]) == pytest.approx(
        [-0.3, -6.4], abs=1.5
    )


@pytest.mark.parametrize("said", ["K", "I'd like to solve the puzzle, rain or shine"])
def test_no_sound_is_encoded_twice(engine, spoken, said):
    engine.whisper._encoded.cache_clear()
    quick = engine.listen(spoken(said))
    engine.letters.hear(spoken(said), again_in_doubt=False)
    assert all(each.transcripts for each in (quick, engine.listen(spoken(said), thorough=True), quick.as_spelled))
    assert engine.whisper._encoded.cache_info().misses == 1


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
    assert course(hearing, moment) != "ignore"


@pytest.mark.parametrize(
    ("said", "moment"),
    [("is there any more juice", LETTER), ("why not", LETTER), ("come on, five thousand", MOVE), ("500", BY_NAME)],
)
def test_table_talk_is_ignored_but_captioned(recognizer, spoken, said, moment):
    hearing = recognizer.hear(spoken(said), moment)
    assert course(hearing, moment) == "ignore"
    assert hearing.caption


@pytest.mark.parametrize("seconds", [0, 0.01, 1, 20])
@pytest.mark.parametrize("loudness", [0, 0.1])
def test_silence_and_noise_are_no_move_and_no_answer(recognizer, seconds, loudness):
    audio = np.random.default_rng(1).normal(0, loudness, int(seconds * RATE)).astype(np.float32)
    assert course(recognizer.hear(audio, LETTER), LETTER) == "ignore"
    assert not recognizer.hear(audio, SOLUTION, "YOU").solved


@pytest.mark.parametrize("letter", "oy")
def test_a_bare_oh_or_why_always_asks(recognizer, recordings, letter):
    hearing = recognizer.hear(read_audio(recordings / "letter" / "amy-gedgaudas" / f"{letter}.flac"), LETTER)
    assert (hearing.readings[0].intent.letter, course(hearing, LETTER)) == (letter.upper(), "ask")


@pytest.mark.parametrize("said", ["um", "and", "ah", "I'm not bankrupt", "I don't want to solve", "I'll try again"])
@pytest.mark.parametrize("moment", [LETTER, MOVE])
def test_a_hesitation_or_a_denial_makes_no_move(recognizer, spoken, said, moment):
    assert course(recognizer.hear(spoken(said), moment), moment) in ("ask", "refuse", "ignore")


@pytest.mark.parametrize("name", ["Mike", "Jay"])
def test_calling_a_player_reveals_no_letter(recognizer, spoken, name):
    moment = replace(LETTER, players=("Ann", name))
    assert course(recognizer.hear(spoken(name), moment), moment) in ("ask", "ignore")


def test_captions_and_solutions_are_fit_for_children(recognizer, spoken):
    hearing = recognizer.hear(spoken("this game is bullshit"), SOLUTION)
    assert hearing.caption.endswith(" is […].")
    assert hearing.readings[0].intent.text.endswith(" is […]")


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
    assert recognizer.hear(spoken(said), moment, answer).solved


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
    hearing = recognizer.hear(spoken(said), SOLUTION, answer)
    assert not hearing.solved
    assert hearing.readings[0].intent.kind is Kind.SOLVE


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize("said", ["Grandma", "Add Grandma", "and Grandpa"])
def test_a_grandparent_is_not_a_grand(recognizer, said, voice):
    if not shutil.which("flite"):
        pytest.skip("needs flite")
    hearing = recognizer.hear(np.pad(synthetic(said, voice), RATE // 4), MOVE)
    assert sum(reading.probability for reading in hearing.readings if reading.intent.amount == 1000) < 0.5
