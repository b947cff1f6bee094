from dataclasses import replace
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.requests import UNWORDED, Intent, Kind
from host.text import sanitize
from host.understanding import templates
from host.understanding.moment import Moment
from host.understanding.parser import attempts, doubtful_letters, near_miss, parse

PLAYERS = ("Ann", "Bob", "Zoë", "Player 4", "李明", "Mary Jane")
MOVE = Moment("wheel", "move", "booklet", PLAYERS, "Ann")
HANGMAN = Moment("hangman", "letter", "pack", PLAYERS, "Ann")
POSITIONS = replace(MOVE, expecting="positions")
SOLUTION = replace(MOVE, expecting="solution")
SECRET = replace(MOVE, expecting="secret", answers="setter")
ASKED = replace(HANGMAN, asking=True, about_letter=True)
WANTS_WORD = replace(HANGMAN, wants_word=True)
SEATING = Moment("", "players")
IN_A_GAME = ("opening", "move", "consonant", "vowel", "token", "positions", "verdict", "card", "secret", "over")
EVERY_MOMENT = [
    *(replace(MOVE, expecting=expecting) for expecting in IN_A_GAME),
    *(Moment("", expecting) for expecting in ("resume", "game", "players")),
    *(HANGMAN, SOLUTION, SECRET, ASKED, WANTS_WORD, replace(MOVE, paused=True)),
]
FLOOR = (
    *("300", "bankrupt", "lose a turn", "free spin", "R", "300 R", "buy E", "buy a vowel", "solve"),
    *("solve rain or shine", "use token", "yes", "no", "pass", "cancel", "ready", "undo", "repeat", "board"),
    *("letters", "score", "help", "pause", "resume", "quit", "card 12"),
)


def typed(text, moment=MOVE):
    return [intent.line for intent in parse(text, moment)]


def spoken(text, moment=MOVE):
    return [intent.line for intent in parse(text, moment, spoken=True)]


@pytest.mark.parametrize("line", FLOOR)
def test_the_lines_that_always_work(line):
    for moment in (MOVE, SOLUTION, ASKED, replace(MOVE, expecting="consonant"), replace(MOVE, paused=True)):
        moment = replace(moment, game="wheel", answers="booklet")
        assert typed(line, moment) == spoken(line, moment) == typed(line.lower(), moment) == [line]


def intents_of(kind):
    letters = [Intent(kind, letter=letter) for letter in ascii_uppercase]
    match kind:
        case Kind.LETTER | Kind.WHERE | Kind.CALLED | Kind.CORRECT:
            return letters
        case Kind.BUY:
            return [Intent(kind), *letters]
        case Kind.AMOUNT:
            return [Intent(kind, amount, letter) for amount in (5, 300, 12345) for letter in (None, *"AIKSR")]
        case Kind.SOLVE:
            texts = ("it's a small world", "HELP", "check please", "101 Dalmatians", "thank you", "B as in boy")
            texts += ("no money", "sorry no", "the word is out", "guess who")
            return [Intent(kind, text=text) for text in (None, *texts)]
        case Kind.CARD | Kind.COUNT | Kind.READ_WORD | Kind.ROUNDS:
            return [Intent(kind, numbers=(number,)) for number in (1, 12, 105)]
        case Kind.NUMBERS | Kind.LENGTHS:
            return [Intent(kind, numbers=numbers) for numbers in ((4,), (20, 4), (4, 4, 1), (100, 5))]
        case Kind.PLACES:
            return [Intent(kind, numbers=numbers) for numbers in ((2, 3), (1, 20, 4, 1, 4, 2))]
        case Kind.CATEGORY:
            return [Intent(kind, text=text) for text in ("Phrase", "Before & After")]
        case Kind.NAMES:
            return [Intent(kind, text=text) for text in ("Mary Jane", ", ".join(PLAYERS))]
        case Kind.TRANSFER:
            return [Intent(kind, amount, player=player) for player in PLAYERS for amount in (50, 333)]
        case Kind.POINTS:
            return [Intent(kind, numbers=numbers, player=player) for player in PLAYERS for numbers in ((), (3,))]
        case Kind.ADD:
            return [Intent(kind, text=text) for text in (None, "Team A", "A.J.", "So-yeon", "The Lions", *PLAYERS)]
        case Kind.MEND:
            return [Intent(kind, letter="R", numbers=(4, 19), text=text) for text in (None, "also")] + [
                Intent(kind, letter="A")
            ]
        case Kind.MEND_PLACES:
            return [Intent(kind, letter="R", numbers=(2, 1, 3, 4), text=text) for text in (None, "also")]
        case Kind.CURRENCY:
            return [Intent(kind, text="pounds")]
        case Kind.RENAME:
            return [Intent(kind, text="Aunt Jo", player=player) for player in PLAYERS]
        case Kind.TOPIC | Kind.NEW_GAME | Kind.TEAMS:
            return [Intent(kind, text=text) for text in (None, "Lions, Tigers")]
        case Kind.PICKS:
            return [Intent(kind, text=text) for text in ("C M P A", "A C M P", "B C D F I", "W Y K U")]
        case (
            Kind.TURN
            | Kind.MONEY
            | Kind.REMOVE
            | Kind.GO_EASY
            | Kind.STARTS
            | Kind.BUZZ
            | Kind.WAS_PLAYER
            | Kind.CHILD
            | Kind.SKIP_TURN
            | Kind.DID_NOT_LOOK
        ):
            return [Intent(kind, player=player) for player in PLAYERS] + [Intent(kind)] * (kind is Kind.MONEY)
    return [Intent(kind)]


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind not in UNWORDED])
def test_every_intent_parses_back_from_its_line(kind):
    television = [
        Moment("wheel", "buzz", players=PLAYERS, round_kind="toss_up"),
        Moment("wheel", "picks", players=PLAYERS, round_kind="bonus"),
        Moment("wheel", "solve_or_pass", players=PLAYERS, round_kind="final_spin", after_letter=True),
    ]
    moments = [moment for moment in (*EVERY_MOMENT, *television) if kind in moment.understood]
    assert moments
    for moment in moments:
        for intent in (replace(each, choice=choice) for each in intents_of(kind) for choice in kind.lines):
            if kind is Kind.AMOUNT and not intent.letter and Kind.NUMBERS in moment.awaited:
                continue  # a bare number is then a window, a card or a length
            if moment.expecting == "solution" and parse(intent.line, moment)[0].kind is Kind.SOLVE is not kind:
                assert not kind.row.awaited_as or kind is Kind.CATEGORY  # beside a booklet, it may be the answer
                continue
            if kind is Kind.MEND and moment.expecting == "positions":
                moment = replace(moment, earlier=intent.letter)  # or it would place the letter that is being looked up
            if moment.expecting == "buzz" and len(intent.numbers) > 1:
                continue
            if kind is Kind.FREE_SPIN and moment.expecting == "token":
                continue  # it then means the token
            assert parse(intent.line, moment)[-1:] == (intent,), (intent.line, moment)


@pytest.mark.parametrize(
    "remark",
    [
        *("why not", "come on, five thousand", "is there any cake", "is there any tea", "try T!", "stop", "go"),
        *("right", "start", "okay", "I see", "you too", "see you", "thank you", "Thank you.", "tea for two"),
        *("I like ice cream", "you like umbrellas", "I'd love a tea", "why don't we try T", "is there a T S"),
        *("A for effort", "how about you", "and you", "so I", "well, gee", "pass the salt", "help yourself"),
        *("I'm bored", "by the way", "I'll have a", "is there a", "guess what", "I guess we should go", "elephant"),
        *("I think it's your turn", "is it dinner time yet", "R or S", "C A T", "a hundred percent", "Bob, T", ""),
    ],
)
def test_a_remark_is_not_a_move(remark):
    assert spoken(remark, MOVE) == spoken(remark, HANGMAN) == []


@pytest.mark.parametrize(("word", "letter"), [("oh", "O"), ("see", "C"), ("you", "U"), ("tea", "T")])
def test_a_word_that_sounds_like_a_letter_is_one_only_by_voice(word, letter):
    assert typed(word) == []
    assert spoken(word) == [letter]


def test_a_spoken_why_is_the_letter_only_while_that_can_be_called():
    assert spoken("Why?", HANGMAN) == spoken("Why?", replace(MOVE, expecting="consonant")) == ["Y"]
    assert spoken("Why?", MOVE) == spoken("Why?", replace(HANGMAN, called="EY")) == ["why"]
    assert typed("why", HANGMAN) == spoken("Why's that?", HANGMAN) == ["why"]


@pytest.mark.parametrize(
    ("moment", "said", "meant"),
    [
        (MOVE, "3.50", "350"),
        (MOVE, "£1,250", "1250"),
        (MOVE, "two and a half thousand", "2500"),
        (MOVE, "It's 500. Is there an S?", "500 S"),
        (MOVE, "five hundred K", "500 K"),
        (MOVE, "300 T, sorry, 400", "400 T"),
        (MOVE, "S, no wait, T, no, R", "R"),
        (MOVE, "Bankrupt! Bankrupt!", "bankrupt"),
        (MOVE, "I'd like to buy a", "buy a vowel"),
        (MOVE, "I'd like to buy an eye", "buy I"),
        (MOVE, "give Anne two fifty", "give Ann 250"),
        (MOVE, "give ZOE 200", "give Zoë 200"),
        (MOVE, "it's player four's turn", "it's Player 4's turn"),
        (MOVE, "For 500, I'd like a T.", "500 T"),
        (MOVE, "Ugh, I've lost my turn.", "lose a turn"),
        (MOVE, "I think I can solve it.", "solve"),
        (HANGMAN, "Does the word have an E?", "E"),
        (HANGMAN, "I know the word, it's elephant!", "solve elephant"),
        (HANGMAN, "How many lives do we have left?", "score"),
        (POSITIONS, "No, there isn't.", "none"),
        (POSITIONS, "In the first word it's the second letter.", "word 1 letter 2"),
        (HANGMAN, "is it tea", "T"),
        (HANGMAN, "could it be T", "T"),
        (POSITIONS, "419", "4 and 19"),
        (POSITIONS, "4-19", "4 and 19"),
        (POSITIONS, "4.19", "4 and 19"),
        (POSITIONS, "twenty, four", "20 and 4"),
        (POSITIONS, "19, 4, 4", "19 and 4 and 4"),
        (POSITIONS, "For.", "4"),
        (POSITIONS, "no, 4 and 20", "4 and 20"),
        (POSITIONS, "there's 4, 19 and 22", "4 and 19 and 22"),
        (POSITIONS, "nope", "no"),
        (SECRET, "425", "4 and 2 and 5"),
        (ASKED, "no, D", "D"),
        (ASKED, "Yes, B.", "B"),
        (ASKED, "no, I said D as in dog", "D"),
        (ASKED, "no I didn't", "no"),
        (WANTS_WORD, "undo", "undo"),
        (SOLUTION, "Hotel.", "solve Hotel"),
        (SOLUTION, "Say that again?", "repeat"),
        (SEATING, "ann bob and cy", "names ann, bob, cy"),
        (SEATING, "Mary-Jane, Grandma Jo and प्रिया.", "names Mary-Jane, Grandma Jo, प्रिया"),
    ],
)
def test_transcripts(moment, said, meant):
    assert spoken(said, moment) == [meant]


@pytest.mark.parametrize(
    ("moment", "said"),
    [
        (HANGMAN, "no, T"),
        (HANGMAN, "T... sorry"),
        (HANGMAN, "Maybe a T?"),
        (HANGMAN, "I think it's a T."),
        (HANGMAN, "buy E"),
        (POSITIONS, "four to six"),
        (POSITIONS, "three of them, 4 and 19"),
        (WANTS_WORD, "okay"),
        (WANTS_WORD, "um"),
        (SOLUTION, "Um..."),
        (SOLUTION, "let me think"),
        (replace(SOLUTION, paused=True), "who wants cake"),
        (SEATING, "Nice weather today."),
    ],
)
def test_what_is_not_understood(moment, said):
    assert spoken(said, moment) == []


def test_typed_any_number_is_an_amount_and_spoken_only_a_spin():
    assert (typed("333"), spoken("333")) == (["333"], [])
    assert typed("-300") == typed("300.5") == typed("3 50") == []
    wheel = replace(MOVE, amounts=(110, 300))
    assert (spoken("one ten", wheel), spoken("325", wheel)) == (["110"], [])


def test_a_letter_and_a_word_that_disagree_give_both_readings():
    assert typed("B as in dog") == ["B", "D"]
    assert spoken("300, B as in dog") == ["300 D", "300 B"]
    assert spoken("sea", WANTS_WORD) == ["S", "C"]


@pytest.mark.parametrize("line", ["T for ten", "S for six", "Y for yes", "N, like no"])
def test_a_number_or_a_small_word_can_be_a_letters_word(line):
    assert spoken(line, HANGMAN) == typed(line, HANGMAN) == [line[0]]


def test_a_number_after_a_letter_is_still_its_amount():
    assert spoken("S for six hundred", MOVE) == ["600 S"]


def test_a_players_name_alone_is_not_a_letter():
    table = replace(HANGMAN, players=("Jay", "Kay", "Bea", "Mike"))
    for name, letter in zip(table.players, "JKBM", strict=True):
        assert spoken(name, HANGMAN) == spoken(f"the letter {name}", table) == typed(letter, table) == [letter]
        assert spoken(f"{name}!", table) == typed(name, table) == []
        assert spoken(name, replace(table, asking=True, about_letter=True)) == [letter]
    assert doubtful_letters(table) == set("JKBOY")
    assert doubtful_letters(HANGMAN) == set("KOY")


def test_moves_may_have_to_begin_with_the_hosts_name():
    party = replace(MOVE, by_name=True)
    assert spoken("300", party) == spoken("Wendy, 300", party) == []
    assert spoken("Wanda, 300", party) == spoken("Hey, Wonder. 300.", party) == typed("300", party) == ["300"]
    assert spoken("yes", replace(party, asking=True)) == ["yes"]
    assert spoken("Robo Host, none", replace(POSITIONS, host_name="Robo Host", by_name=True)) == ["none"]
    assert not near_miss("is there a banana", party)


def test_near_misses_are_told_from_chatter():
    assert all(near_miss(text, MOVE) for text in ("333", "buy a banana", "R or S", "is there a", "I spun the thing"))
    assert not any(near_miss(text, MOVE) for text in ("300", "why not", "come on, five thousand", "no I doubt it"))


def test_attempts_leave_it_to_the_answer_which_words_are_carriers():
    found = attempts("I'd like to solve, it's a small world, please", MOVE)
    assert {"it's a small world", "a small world", "a small world, please"} <= set(found)
    assert "small world" not in found
    assert "cat" in attempts("is it a cat?", HANGMAN)


def test_attempts_do_not_forgive_an_extra_word():
    assert attempts("solve right now", MOVE) == ("solve right now", "right now")
    assert attempts("oh happy day", SOLUTION) == ("oh happy day",)


def test_markup_controls_and_overlong_lines_are_harmless():
    assert typed("<b>R</b>") == typed("[red]R") == typed("\x1b[31mR") == typed("R" + "." * 600 + "S") == []
    assert typed("\x00 300\tR\u202e\n") == ["300 R"]
    assert typed("9" * 5000) == []


@pytest.mark.parametrize(
    "words", ["um ", "no ", "no T ", "T ", "1 ", "first word ", "word 1 2 ", "123 ", "sorry ", "a "]
)
def test_the_work_of_matching_is_bounded(words, monkeypatch):
    steps = 0
    match = templates.Matcher._match

    def counted(*arguments):
        nonlocal steps
        steps += 1
        assert steps < 1_000_000
        return match(*arguments)

    monkeypatch.setattr(templates.Matcher, "_match", counted)
    for repeats in (14, 490 // len(words)):
        for moment in (MOVE, POSITIONS):
            assert parse(words * repeats + "%", moment, True) == ()


WORDS = "no yes um T a an buy solve 300 4 3.50 and word letter first , as in for Ann give hundred sorry it's Wanda"
lines = st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join)


@given(lines, st.sampled_from(EVERY_MOMENT), st.booleans())
def test_any_line_gives_only_distinct_harmless_intents_that_are_understood(text, moment, by_voice):
    found = parse(text, moment, by_voice)
    assert len(set(found)) == len(found)
    assert all(intent.kind in moment.understood and intent.line == sanitize(intent.line, 600) for intent in found)
    assert not (near_miss(text, moment) and parse(text, moment, True))


@given(st.sampled_from(FLOOR), st.sampled_from(["", "Um, ", "  ", "okay "]), st.sampled_from(["", ".", "!", " ?"]))
def test_case_fillers_and_punctuation_change_nothing(line, before, after):
    assert [found.lower() for found in spoken(before + line.upper() + after)] == [line.lower()]
