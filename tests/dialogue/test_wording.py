"""What typed lines mean, kind by kind. The rules that then apply have tests of their own."""

import pytest

from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.dialogue.understanding import understand_line
from host.requests import Intent, Kind
from host.understanding.readings import Wording
from tests.game import Game, hangman, in_lobby

THREE = ("Ann", "Tom", "Dave")


def in_head(lengths):
    return hangman(answers="setter").type("in my head", f"lengths {lengths}", "E")


GAMES = {
    "wheel": lambda: Game(names=THREE).type("300 R"),
    "booklet": lambda: Game(names=THREE, answers="booklet").type("300 R", "4 and 9"),
    "between rounds": lambda: Game().type("300 R", "solve rain or shine"),
    "over": lambda: Game(rounds=1).type("solve rain or shine"),
    "rival": lambda: Game(names=("Alan",)).type("play against the host", "yes", "300 R"),
    "hangman": lambda: hangman(names=("Mummy", "Poppy")).type("E"),
    "teams": lambda: hangman(names=("Team 1", "Team 2", "Team 3"), teams=True).type("E"),
    "tables": lambda: hangman(names=("Table One", "Table Two", "Group 3"), teams=True).type("E"),
    "initials": lambda: hangman(names=("Ann", "B", "E")).type("T"),
    "secret": lambda: hangman(answers="setter"),
    "five blanks": lambda: in_head("5"),
    "six blanks": lambda: in_head("6"),
    "two words": lambda: in_head("3 4"),
    "asked about S": lambda: hangman().type("sss"),
    "asked to count it": lambda: Game().type("300 R", "solve rain or shin", "that should count"),
    "asked to give up": lambda: Game().type("300 R", "give up"),
    "blurted": lambda: Game().type("300 R", "rain or shine"),
}
MEANINGS = {
    "wheel": {
        "I'll spin again": "I'll spin",
        "spin": "spin for me",
        "let's do hangman by ear against you": "play hangman, play by ear, play against the host",
        "play hangman, Tom is six, and no hanging": "play hangman, Tom is 6, draw a snowman",
        "now hangman with my little girl Poppy, she's six": "play hangman, Poppy is 6",
        "now hangman, just me and Dave": "play hangman, names Ann, Dave",
        "hangman next, there are ten of us now": "play hangman, everyone plays together",
        "Tom's gone to the loo, skip him": "skip Tom",
        "Tom's answering the door so go on to Dave": "skip Tom",
        "Dave didn't look, Grandma's holding the book": "Dave didn't look, someone else holds the booklet",
        "please can you repeat more slowly": "repeat, slower",
        "say it again and a bit louder": "repeat, louder",
        "how much does Zoe have": "how much does Zoe have",
        "how much is Zoe on": "how much does Zoe have",
        "Dad, how much money have I got by now": "how much do I have",
        "give Zoe 200": "give Zoe 200",
        "add Poppy, she's six": "add Poppy, Poppy is 6",
        "how come it's my go again": "why",
        "what's a torso": "explain torso",
        "what do you mean by rhyme time": "explain rhyme time",
        "I don't get the category": "explain the category",
        "what does bankrupt mean": "rules",
        "how much longer do we have": "time left",
        "we don't own a wheel": "we have no wheel",
        "What did you just say?": "repeat",
        "Hint, please": "hint",
        "I don't know": "help",
        "speak up a bit love": "louder",
    },
    "booklet": {
        "oh wait sorry I read the wrong line, it's five and six": "R is at 5 and 6",
        "oops wrong row, it's actually 7 and 12": "R is at 7 and 12",
    },
    "between rounds": {
        "go": "ready",
        "another one please": "ready",
        "that's better": "thank you, host",
        "oh that's a lot easier to hear": "thank you, host",
        "that's enough for this morning, thank you": "that's enough for tonight",
    },
    "over": {"hangman please, and no gallows": "play hangman, draw a snowman"},
    "rival": {
        "go a bit easier on me": "play against the host on easier",
        "don't play so well": "play against the host on easier",
        "you can try harder than that": "play against the host on harder",
        "easier words please": "easier",
        "how much have you got": "how much does Wanda have",
    },
    "hangman": {
        "Mummy's not playing this one, just Poppy": "remove Mummy",
        "Poppy's playing by herself, Mummy is sitting this one out": "remove Mummy",
        "Stan says A and Joyce says T": "A, T",
        "Edna wants an S but Bill wants an R": "S, R",
        "Poppy's playing this one without Mummy": "remove Mummy",
        "Bert said R and Doris said L": "R, L",
        "we've got an A and a T": "A, T",
        "we've had A and E so let's try S": "S",
        "Joyce says E": "E",
        "Poppy's only five you know": "Poppy is 5",
    },
    "teams": {
        "give team three a point": "give Team 3 a point",
        "give the third team a point": "give Team 3 a point",
        "could you award team 2 a point for that": "give Team 2 a point",
        "remove team two": "remove Team 2",
        "remove team five": "remove Team 5",
        "rename team two to Lions": "rename Team 2 to Lions",
        "it's team three's turn": "it's Team 3's turn",
    },
    "tables": {"give table 2 a point": "give Table Two a point", "remove group three": "remove Group 3"},
    "initials": {"that was B": "that was B", "oh, that was E": "that was E", "B": "B"},
    "secret": {
        "it's got five letters": "lengths 5",
        "mine's a seven letter word": "lengths 7",
        "it's two words, four letters and five letters": "lengths 4 5",
    },
    "five blanks": {"in the middle": "3", "at the beginning and in the middle": "1 and 3"},
    "six blanks": {
        "it's 6, the last one": "6",
        "the second, the last one too": "2 and 6",
        "second from last": "5",
        "next to last": "5",
    },
    "two words": {"the last letter of the first word": "3", "at the start of the second word": "4"},
    "asked about S": {"yes like snake": "yes", "yes like dog": "D", "no she means the other one": "no"},
    "asked to count it": {"yes she just spelt it wrong": "yes", "no that's a different word altogether": "no"},
    "asked to give up": {"no we don't want to give up": "no", "yeah we're never going to get it": "yes"},
    "blurted": {"final answer": "yes", "yes that's what I think it is": "yes"},
}


@pytest.mark.parametrize(
    ("game", "line", "meaning"), [(game, *pair) for game, lines in MEANINGS.items() for pair in lines.items()]
)
def test_a_line_in_a_game(game, line, meaning):
    assert understand_line(GAMES[game]().table, line, clicked=False).best.line == meaning


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        (
            "I'm blind and on my own, can I play Wheel against you?",
            ["play by ear", "1", "wheel", "play against the host"],
        ),
        ("a class of twelve, in two teams, the Tigers and the Eagles", ["play in teams with the Tigers, the Eagles"]),
        ("just me, Alan", ["names Alan"]),
        ("Only me tonight. The name's Alan.", ["names Alan"]),
        ("two teams please, Red Team and Blue Team, hangman", ["play in teams with Red Team, Blue Team", "hangman"]),
        ("how do you play hangman", ["rules"]),
        ("but can we not have the hanging", ["draw a snowman"]),
        ("I can't see and there's only me", ["play by ear", "1"]),
        ("we don't want hangman, let's do the wheel", ["wheel"]),
        ("hangman with ann and bob, for half an hour", ["hangman", "names Ann, Bob", "play for 30 minutes"]),
        ("hi, I'm Sam and this is my son Leo, he's five", ["names Sam, Leo", "Leo is 5"]),
        ("Mum and Poppy (6)", ["names Mum, Poppy", "Poppy is 6"]),
        (
            "Wheel for Ann, Bob and Cy, we've got the box and Grandma's holding the book",
            ["wheel", "names Ann, Bob, Cy", "use the booklet", "someone else holds the booklet"],
        ),
        ("we've about twenty residents this afternoon, something from the old days", ["20", "memories puzzles"]),
    ],
)
def test_every_fact_of_a_set_up_sentence_is_taken(line, facts):
    meaning = understand_line(Lobby(Options()), line, clicked=False)
    assert [part.line for part in meaning.best.each] == facts
    assert meaning.wording is Wording.PLAIN


def test_a_child_may_have_no_name_yet():
    meaning = understand_line(Lobby(Options()), "hangman please, with my little girl, she's six", clicked=False)
    assert meaning.best.parts == (Intent(Kind.GAME, choice="hangman"), Intent(Kind.CHILD, numbers=(6,)))


@pytest.mark.parametrize("line", ["We played hangman at school yesterday.", "The wheel came off the trolley."])
def test_talk_that_names_a_game_chooses_none(line):
    assert in_lobby(Lobby(Options()), line, spoken=True).outcome == "ignored"


def test_a_no_with_another_letter_is_that_letter():
    assert hangman().type("B", "kicking k", "no wait I want curly c", "yes").state["called"] == "BC"


@pytest.mark.parametrize("line", ["Yes, Bob, you may have another biscuit", "no she's at the dentist tomorrow"])
def test_a_yes_or_no_to_someone_else_answers_nothing(line):
    game = Game().type("free spin", "300 Z")
    before = game.state
    assert game.type(line).state == before


@pytest.mark.parametrize("line", ['rename Bob to "Smith, Jo"', "rename Bob to Mum and Dad"])
def test_a_new_name_is_kept_as_it_was_typed(line):
    assert Game().type(line, "yes").state["players"][1]["name"] == line.removeprefix("rename Bob to ").strip('"')


def test_a_plain_line_beside_a_remark_needs_no_yes():
    assert Game().type("300 R", "Ooh lovely. Can I buy an E?").state["called"] == "RE"
