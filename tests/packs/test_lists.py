import pytest

from host.errors import UserError
from host.packs import AmbiguousPack

WORDS = ["BECAUSE", "FRIEND", "SCHOOL", "PEOPLE"]


def answers(pack):
    return [puzzle.answer for puzzle in pack.puzzles]


@pytest.mark.parametrize("suffix", ["txt", "csv"])
@pytest.mark.parametrize(
    "text",
    [
        "because\nfriend\nschool\npeople",
        "\n\nBecause\n\nFriend\n\nSchool\n\nPeople\n\n",
        "because\n\nfriend\nschool\npeople",
        "1. because\n2. friend\n3. school\n4. people",
        "1.because\n2.friend\n3.school\n4.people",
        "1) because\n2) friend\n(3) school\n4 - people",
        "1 because\n2 friend\n3 school\n4 people",
        "1.\tbecause\n2.\tfriend\n3.\tschool\n4.\tpeople",
        "1,because\n2,friend\n3,school\n4,people",
        "a) because\nb) friend\nc) school\nd) people",
        "- because\n* friend\n• school\n\uf0b7\tpeople",
        "•\tbecause\n•\tfriend\n•\tschool\n•\tpeople",
        "1. because      2. friend\n3. school\t4. people",
        "1. because, 2. friend, 3. school, 4. people",
        "because, friend, school, people",
        "because; friend; school; and people.",
        "because,\nfriend,\nschool,\npeople",
        '"because"\n"friend"\n"school"\n"people"',
        "Word\nbecause\nfriend\nschool\npeople",
        "word,\nbecause,\nfriend,\nschool,\npeople,",
        "ANSWER\nBECAUSE\nFRIEND\nSCHOOL\nPEOPLE",
        "Week 3 Spelling\nbecause\nfriend\nschool\npeople",
        "Spelling words, week 3\nbecause\nfriend\nschool\npeople",
        "Spelling List\nName: ________\n\n1. because\n2. friend\n3. school\n4. people",
        "Room Nine\n1. because\n2. friend\n3. school\n4. people",
        "Room Nine\n\nbecause\nfriend\nschool\npeople",
        "Room Nine\n\nword\nbecause\nfriend\nschool\npeople",
        "Room Nine\nWord\nbecause\nfriend\nschool\npeople",
        "Room Nine\n\nBECAUSE\nFRIEND\nSCHOOL\nPEOPLE",
        "Room Nine\nWeek of March 3\n\nbecause\nfriend\nschool\npeople",
        "Tricky\n======\nbecause\nfriend\nschool\npeople",
        "# Tricky ones\n\n- **because**\n- friend\n- school\n- people",
        "This week's words:\nbecause, friend, school, people",
        "Week 3: because, friend, school, people",
        "Room Nine\n\nbecause, friend, school, people",
        "Week 1\nbecause\nfriend\n\nWeek 2\nschool\npeople",
        "Week 1\nbecause\nfriend\nWeek 2\nschool\npeople",
        "1. because\n2. friend\nChallenge words\n1. school\n2. people",
        "```\nbecause\nfriend\nschool\npeople\n```",
    ],
)
def test_a_teachers_list_is_read_as_it_comes(read, text, suffix):
    pack = read(text, suffix)
    assert (answers(pack), pack.problems) == (WORDS, ())


@pytest.mark.parametrize(
    "lines",
    [
        ["RAIN OR SHINE", "READY, SET, GO", "GARDEN|HOSE"],
        ["RAIN OR SHINE", "READY, SET, GO"],
        ["GARDEN|HOSE", "RAIN OR SHINE"],
        ["3 BLIND MICE", "4 LEAF CLOVER", "7 SEAS"],
        ["FAMOUS LAST WORDS", "BUCKET LIST", "SPELLING BEE"],
        ["ICE CREAM", "CAT", "DOG", "HEN"],
        ["CAT", "WORD", "ANSWER", "PUZZLE"],
        ["1.5 MILES", "24-HOUR CLOCK", "A. A. MILNE", "#1 FAN"],
        ['"HELLO" SHE SAID', "THIS&NOT THAT", "R&D"],
        ["NO", "ON", "NULL", "TRUE"],
    ],
)
def test_answers_that_look_like_something_else_stay_whole(read, lines):
    pack = read("\n".join(lines))
    assert (answers(pack), pack.problems) == (lines, ())


def test_a_line_of_words_may_hold_a_headers_name(read):
    assert len(read("because, word, friend, school").puzzles) == 4
    assert len(read("answer, friend, number, school, people\nhouse, mouse, grouse, louse, blouse").puzzles) == 10


def test_a_lists_numbers_are_kept_until_they_start_again(read):
    assert [p.number for p in read("1. cat\n2. dog\n5. hen").puzzles] == [1, 2, 5]
    assert [p.number for p in read("1. cat\n2. dog\n1. hen").puzzles] == [1, 2, None]


@pytest.mark.parametrize(
    "text",
    [
        "Pets:\ncat\ndog\nTrees:\noak",
        "## Pets\n- cat\n- dog\n## Trees\n- oak",
        "[Pets]\ncat\ndog\n\n[Trees]\noak",
        "Category: Pets\ncat\nAnswer: dog\nCategory: Trees\nAnswer: oak",
    ],
)
def test_headings_give_categories(read, text):
    assert [(p.category, p.answer) for p in read(text).puzzles] == [("Pets", "CAT"), ("Pets", "DOG"), ("Trees", "OAK")]


def test_groups_of_words_under_their_categories(read):
    assert [(p.category, p.answer) for p in read("Animals\ncat\n\nFruit\n\nfig").puzzles] == [
        ("Animals", "CAT"),
        ("Fruit", "FIG"),
    ]
    pack = read("Animals: cat, dog, hen, owl\nFruit: fig, pear, plum, lime")
    assert [p.category for p in pack.puzzles] == ["Animals"] * 4 + ["Fruit"] * 4
    short = "Animals: cat, dog, hen\nFruit: fig, pear"
    with pytest.raises(UserError, match="--layout words"):
        read(short)
    assert answers(read(short, layout="words")) == ["CAT", "DOG", "HEN", "FIG", "PEAR"]
    assert answers(read(short, columns="category,answer")) == ["CAT, DOG, HEN", "FIG, PEAR"]


def test_a_doubtful_title_is_reported_with_the_option_that_plays_it(read):
    text = "New York\ncat\ndog\nhen"
    assert answers(read(text)) == ["CAT", "DOG", "HEN"]
    assert "line 1" in read(text).notes[0]
    assert "--skip 0" in read(text).notes[0]
    assert answers(read(text, skip=0))[0] == "NEW YORK"
    assert read(text, skip=1).notes == ()


def test_a_short_line_with_commas_is_asked_about(read):
    with pytest.raises(UserError, match=r"--layout words.*--layout lines"):
        read("ready, set, go")
    assert answers(read("ready, set, go", layout="words")) == ["READY", "SET", "GO"]
    assert answers(read("ready, set, go", layout="lines")) == ["READY, SET, GO"]
    assert answers(read("ready set go", layout="words", separator="space")) == ["READY", "SET", "GO"]


def test_a_run_of_words_among_single_ones_is_not_taken_for_one_answer(read):
    text = "cat\ndog\nhen\nowl, pig, cow, ant, bee"
    assert "line 4: this looks like several answers" in read(text).problems[0]
    assert len(read(text, layout="words").puzzles) == 8


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_usual_encoding(read, encoding, ending):
    text = ending.join(["café", "don\u2019t", "fish &amp; chips", "caf&eacute; &#8220;noir&#8221;"])
    assert answers(read(text.encode(encoding))) == ["CAFÉ", "DON'T", "FISH & CHIPS", 'CAFÉ "NOIR"']


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("café", "mac-roman"), ("crème", "mac-roman"), ("don\u2019t", "mac-roman"), ("mały", "cp1250")],
)
def test_another_code_page_is_asked_about(read, word, encoding):
    with pytest.raises(AmbiguousPack, match=f"line 2: .*--encoding {encoding}"):
        read(f"cat\n{word}".encode(encoding))
    assert answers(read(word.encode(encoding), encoding=encoding)) == [word.upper().replace("\u2019", "'")]


@pytest.mark.parametrize("word", ["café", "piñata", "é", "crème brûlée"])
def test_a_very_short_file_is_not_taken_for_another_encoding(read, word):
    assert answers(read(word.encode("cp1252"))) == answers(read(word)) == [word.upper()]
    assert read(word).notes == ()


def test_a_list_that_grew_in_two_editors(read):
    assert answers(read("café\n".encode() + "piñata".encode("cp1252"))) == ["CAFÉ", "PIÑATA"]


def test_twice_encoded_text_is_mended(read):
    assert answers(read("café".encode().decode("cp1252"))) == ["CAFÉ"]


@pytest.mark.parametrize(
    ("row", "why"),
    [("1234", "no letters"), ("кошка", "cannot be called"), ("x" * 300, "too long"), ("caf\ufffd", "lost")],
)
def test_a_bad_row_costs_only_itself(read, row, why):
    pack = read(f"cat\n\n{row}\ndog")
    assert answers(pack) == ["CAT", "DOG"]
    [problem] = pack.problems
    assert "mine.txt, line 3: " in problem
    assert why in problem


def test_controls_never_reach_a_puzzle(read):
    [puzzle] = read("Th\x07ing\u202e|\x1b[31mRED\x1b[0m <b>HAT</b>\ue000").puzzles
    assert (puzzle.category, puzzle.answer) == ("Thing", "RED HAT")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "nothing playable"),
        (b"12\n34", "nothing playable"),
        (b"%PDF-1.4", "PDF"),
        (bytes(range(256)), "not a text"),
    ],
)
def test_what_is_no_pack_is_refused(read, content, why):
    with pytest.raises(UserError, match=why):
        read(content)
