"""Every request has a handler in every mode, and means the same however it comes."""

import random

import pytest

from host.dialogue.conversation import respond_to_line
from host.dialogue.handlers import HANDLERS
from host.dialogue.resolve import resolve
from host.dialogue.stage import Form, Mode
from host.requests import Intent, Kind
from host.rules.puzzle import Puzzle
from host.understanding.parser import parse
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS, Game, hangman

BOTH_WAYS = pytest.mark.parametrize("give", [Game.type, Game.overhear])


def confirmed(give, game, line):
    return give(game, "yes") if give(game, line).outcome == "asked" else game


def test_every_mode_has_a_row_and_every_request_an_entry():
    assert HANDLERS.keys() == {*Mode, *Form}
    resolved = {resolve(Game().table, Intent(kind)).kind for kind in Kind}
    assert [kind for kind in resolved if not {kind, kind.role} & HANDLERS[Mode.PLAYING].keys()] == []


@BOTH_WAYS
def test_asking_for_it_again_is_a_yes(give):
    game = Game().type("500 T", "500 R").type("oh dear, that letter was a mistake, can we rewind")
    assert game.say == "Take back 500 R?"
    assert give(game, "Can we take that back?").state["called"] == "T"


@BOTH_WAYS
@pytest.mark.parametrize("line", ["go on then", "ok", "Okay."])
def test_its_own_questions_take_an_everyday_yes(give, line):
    assert give(Game().type("300 R", "add Dad"), line).each("name") == ["Ann", "Bob", "Dad"]
    assert not give(Game(), line).table.waiting


@BOTH_WAYS
def test_a_request_may_follow_a_remark(give):
    assert confirmed(give, Game().type("300 R"), "Ooh lovely. Can I buy an E?").state["called"] == "RE"
    over = confirmed(give, Game(rounds=1).type("solve rain or shine"), "That was fun. Shall we do hangman now?")
    assert (over.reply.effect, over.reply.options.game) == ("next_game", "hangman")


@pytest.mark.parametrize("before", [(), ("300",), ("pause",), ("give up",), ("solve rain or shine",)])
@pytest.mark.parametrize("line", ["the cat is on the table", "hmm", "yeah", "xyzzy", "...", "thanks"])
def test_a_typed_line_never_gets_silence(before, line):
    assert Game().type(*before, line).say


def test_a_player_may_ask_to_choose_the_word(tmp_path):
    options = {"players": ("Tom", "Lily", "Sam"), "rounds": 1, **write_pack(tmp_path, ANSWERS)}
    evening = Evening("hangman", **options).type("solve rain or shine", "Lily wants to choose the word")
    assert (evening.type("yes").at, evening.table.first_secret) == (("Lily", "secret"), "")


@pytest.mark.parametrize("begun", [(), ("zebra",)])
def test_a_plain_line_leaves_the_setting_of_words_but_one_word_is_a_secret(begun):
    evening = Evening("hangman", answers="setter", **ANN_AND_BOB)
    assert "use the pack" in evening.say
    assert evening.type(*begun, "use the pack", "yes").state["expecting"] == "letter"
    assert evening.json["table"]["answers"] == "pack"
    assert hangman(answers="setter").type("hangman", "hangman").state["board"] == "_______"


def test_a_pause_between_a_secrets_entries_starts_it_afresh():
    game = hangman(answers="setter").type("zebra").click("pause", "resume")
    shown = [str(game.type("zebra").json).upper() for _ in range(2)]
    assert (game.state["board"], ["ZEBRA" in each for each in shown]) == ("_____", [False, False])


@BOTH_WAYS
@pytest.mark.parametrize(
    "line",
    [
        "I'll go for C, D, M and an A please",
        "right then, could it be a C, a D, an M and an A?",
        "my consonants will be C, D and M, and my vowel is A",
    ],
)
def test_all_four_picks_in_a_sentence(give, line):
    game = Game(rounds=1, bonus=True).type("solve rain or shine", "ready")
    assert confirmed(give, game, line).state["called"].endswith("CDMA")


@BOTH_WAYS
@pytest.mark.parametrize("spelled", ["w i n d m i l l", "w i n d f a l l", "w i n d m i l"])
def test_a_spelled_word_is_a_solution(give, spelled):
    game = give(hangman("WINDMILL"), spelled)
    assert game.say == "Is that your answer, Ann?"
    assert bool(give(game, "yes").state["winners"]) == (spelled == "w i n d m i l l")


@BOTH_WAYS
def test_the_last_answer_can_be_asked_about_by_name(give):
    assert (
        give(hangman("ENOUGH", "KITE", rounds=2).type("solve enough"), "What does enough mean?").json["understood"]
        == "what does it mean"
    )


@BOTH_WAYS
@pytest.mark.parametrize(
    ("line", "plain"),
    [
        *((f"give Ann {minus}200", "take 200 from Ann") for minus in ("minus ", "-", "negative ")),
        ("one thousand two fifty", "1250"),
        ("give Bob two thousand three fifty", "give Bob 2350"),
    ],
)
def test_amounts_as_people_say_them(give, line, plain):
    assert give(Game().type("300 R"), line).json["understood"] == plain


LINES = (
    "yes",
    "no",
    "ready",
    "quit",
    "pause",
    "resume",
    "cancel",
    "undo",
    "300 R",
    "T",
    "E",
    "solve",
    "give up",
    "none",
)


@pytest.mark.parametrize("options", [{}, {"show": True}, {"answers": "booklet"}, {"game": "hangman", "parts": "ab"}])
def test_whatever_the_host_asks_has_answers_and_they_are_taken(options):
    asked = set()
    for seed in range(40):
        rng, game = random.Random(seed), Game(**options)
        while game.time < 600 and not game.reply.effect:
            lines = [line for line in LINES if parse(line, game.table.moment)]
            game.hear({rng.choice(lines): rng.choice([0.6, 0.8, 0.999])}, doubtful=rng.random() < 0.2)
            if game.outcome == "asked":
                asked.add(game.table.paused)
                assert game.json["question"], game.say
                assert "yes or no" not in game.say or "yes" in game.json["question"]
                assert respond_to_line(game.table, game.json["question"][0]).refusal != "is_paused", game.say
    assert asked == {True, False}


def test_a_question_in_a_pause_can_be_answered_and_leaves_the_earlier_one_alone():
    game = Game().type("300 R", "E", "pause").hear("quit")
    assert (game.say, game.json["question"]) == ("Stop the game?", ["yes", "no"])
    assert respond_to_line(game.table, "yes").effect == "quit"
    assert (game.hear("no").json["table"]["can_say"], game.hear("quit").type("500").outcome) == (["resume"], "refused")
    assert "Buy an E" in game.type("resume").say


def test_a_faint_yes_while_the_table_draws_means_ready():
    game = Game().hear({"yes": 0.8})
    assert (game.outcome, game.table.waiting) == ("accepted", False)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("could you put Maya in the game", "add Maya"),
        ("stop saying dollars, we want pounds", "use pounds"),
        ("can we have it in sterling", "use pounds"),
        ("Bob called out the answer on Ann's go", "Bob shouted it"),
    ],
)
def test_a_loose_line_gives_the_value_that_was_meant(line, meant):
    assert Game().type("300 R", line).json["understood"] == meant


def test_only_a_handful_of_topics_is_read_out():
    puzzles = [Puzzle(f"WORD {letter}", f"Topic {letter}") for letter in "ABCDEFG"]
    said = Game(*puzzles).type("what topics are there").say
    assert (said.count("Topic "), "and others" in said) == (5, True)
