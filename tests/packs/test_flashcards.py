"""Flashcard exports, and other lists whose first reading gives what are not answers."""

import pytest

from host.errors import UserError
from host.packs import AmbiguousPack

CARDS = {"otter": "a river animal, fond of fish", "badger": "a digger; it has stripes", "heron": "a tall, grey bird"}
WORDS = ["OTTER", "BADGER", "HERON"]


def answers(pack):
    return [puzzle.answer for puzzle in pack.puzzles]


def export(inner, between="\n"):
    return "".join(f"{word}{inner}{meaning}{between}" for word, meaning in CARDS.items())


def assert_cards(pack):
    assert (answers(pack), pack.problems) == (WORDS, ())
    assert [(puzzle.category, puzzle.clue) for puzzle in pack.puzzles] == [("", clue) for clue in CARDS.values()]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "inner", ["\t", "-", "/", "/////", " => ", "::", "~", " -- ", "|||", "&&", " → ", "###", ";;", " ... "]
)
def test_quizlet_with_any_mark_between_word_and_meaning(read, inner, between):
    assert_cards(read(export(inner, between)))


@pytest.mark.parametrize(
    ("inner", "between"), [("\t", ";"), ("\t", "%%%"), ("/////", "|||||"), ("::", ";;"), ("\t", "\\n")]
)
def test_quizlet_on_one_line(read, inner, between):
    assert_cards(read(export(inner, between)))


def test_the_second_line_of_a_meaning_is_not_played(read):
    pack = read(export("\t").replace(", fond", "\nfond"))
    assert answers(pack) == WORDS
    assert "line 2: this looks like more of the meaning above" in pack.problems[0]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("#separator:tab\n#html:false", "{}\t{}"),
        ("#separator:Comma\n#html:false\n#columns:Front,Back", '{},"{}"'),
        ("#separator:tab,\n#html:false,", '{},"{}"'),  # as a spreadsheet saves it again
        ("#separator:tab\n#html:true", '{} [sound:a.mp3]\t"<div><span style=""color: red"">{}</span>&nbsp;</div>"'),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6",
            '"f,#Q~x"\tBasic\tAnimals::British\t{}\t{}<br><img src="a.jpg">\twild',
        ),
    ],
)
def test_anki(read, top, row):
    assert_cards(read("\n".join([top, *(row.format(*card) for card in CARDS.items())])))


def test_the_word_of_a_card_is_its_front_or_its_cloze_but_never_a_question(read):
    pack = read("#separator:tab\nperro\tdog\ngato\tcat")
    assert answers(pack) == ["PERRO", "GATO"]
    assert "--columns category,answer" in pack.notes[0]
    pack = read("#separator:tab\nAn {{c1::otter}} swims.\t\nThe {{c1::heron::bird}} wades.\t")
    assert [(p.answer, p.clue) for p in pack.puzzles] == [("OTTER", "A ___ swims."), ("HERON", "The ___ wades.")]
    for top, mark in (("#separator:tab\n", "\t"), ("", "/////")):
        with pytest.raises(AmbiguousPack, match="the word, or its clue") as doubt:
            read(text := f"{top}Who swims?{mark}otter\nWho wades?{mark}heron")
        assert answers(read(text, **doubt.value.choices["Its clue"]._asdict())) == ["OTTER", "HERON"]


def test_a_part_of_speech_is_set_aside(read):
    pack = read("otter (n.) a river animal\nwade (v.) to walk in water")
    assert [(p.answer, p.clue) for p in pack.puzzles] == [
        ("OTTER", "a river animal"),
        ("WADE", "to walk in water"),
    ]


def test_long_lines_that_all_hold_a_hyphen_are_asked_about(read):
    text = "a piece of cake-a thing that is easy\nunder the weather-feeling a little ill"
    with pytest.raises(AmbiguousPack) as doubt:
        read(text)
    assert answers(read(text, **doubt.value.choices["The word"]._asdict())) == ["A PIECE OF CAKE", "UNDER THE WEATHER"]


def test_parting_is_said_and_can_be_refused(read):
    text = "cat~dog\nhen~owl"
    assert answers(read(text)) == ["CAT", "HEN"]
    assert "the first side of each card was read as the word" in read(text).notes[0]
    assert answers(read(text, layout="lines")) == ["CAT~DOG", "HEN~OWL"]


@pytest.mark.parametrize("separator", [" means ", "<sep>", '"', "\t\t", "/////"])
def test_a_separator_is_any_text(read, separator):
    assert_cards(read(export(separator), separator=separator))


@pytest.mark.parametrize(
    "lines",
    [
        ["re-do", "re-make", "re-play"],
        ["hot/cold", "up/down"],
        ["fish & chips", "salt & pepper"],
        ["mr. smith", "dr. jones"],
        ["x-ray machine", "t-shirt shop"],
        ["a $5 bill", "a $10 note"],
        ["wait... what", "oh... no"],
        ["cat", "or else", "dog"],
    ],
)
def test_signs_that_words_have_part_nothing(read, lines):
    assert answers(read("\n".join(lines))) == [line.upper() for line in lines]


@pytest.mark.parametrize(
    "text",
    [
        "Category,Clue\nAnimal,It swims in rivers\nBird,It wades",
        "Clue\nIt swims in rivers\nIt wades in lakes",
        "Question,Hint\nWhat swims?,River\nWhat wades?,Lake",
        "Definition,Part of speech\na river animal,noun\nto run fast,verb",
        "#separator:tab\n#tags column:3\nwild\ta river animal\totter\nwild\ta tall bird\theron\nwild\ta digger\tmole",
        "An _____ swims\nThe _____ wades",
    ],
)
def test_clues_alone_are_not_played(read, text):
    with pytest.raises(UserError, match=r"column.*answer"):
        read(text, "csv")


def test_a_sentence_with_a_gap_is_the_clue_on_either_side(read):
    for text in ("otter|I saw an _____\nheron|See the _____", "I saw an _____,otter\nSee the _____,heron"):
        assert next((p.answer, p.clue) for p in read(text).puzzles) == ("OTTER", "I saw a _____")


def test_an_escaped_quote_is_a_quote(read):
    [puzzle] = read(r"Word,Clue" + "\n" + r"don\'t,It\'s short for do not", "csv").puzzles
    assert (puzzle.answer, puzzle.clue) == ("DON'T", "It's short for do not")
