import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from host.errors import UserError
from host.rules.puzzle import Puzzle

PAIRS = [("Phrase", "RAIN OR SHINE"), ("Word", "NO")]


def pairs(pack):
    return [(puzzle.category, puzzle.answer) for puzzle in pack.puzzles]


def test_every_field(read):
    pack = read(
        "name: Kitchen\npuzzles:\n- {category: Thing, answer: Garden|hose, number: 12, windows: [3, 15], level: Easy}",
        "yaml",
    )
    assert (pack.name, pack.puzzles) == ("Kitchen", (Puzzle("GARDEN|HOSE", "Thing", 12, (3, 15), "easy"),))


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("yaml", "- {category: Phrase, answer: RAIN OR SHINE}\n- {category: Word, answer: NO}"),
        ("yml", "Puzzles:\n\t- Category: Phrase\n\t\tPuzzle:\u00a0rain or shine # old\n\t- {topic: Word, word: no}"),
        ("yaml", "Phrase: [RAIN OR SHINE]\nWord:\n  - NO"),
        ("yaml", "name: Ours\npuzzles:\n  Phrase: [RAIN OR SHINE]\n  Word: [NO]"),
        ("yaml", "- {category: Phrase, answers: [RAIN OR SHINE]}\n- {name: Word, words: [NO]}"),
        ("yaml", "category: Phrase\npuzzles: [RAIN OR SHINE]\n---\ncategory: Word\nanswer: NO"),
        ("yaml", "- &first {category: Phrase, answer: RAIN OR SHINE}\n- {<<: *first, category: Word, answer: NO}"),
        ("yaml", "- Phrase|RAIN OR SHINE\n- Word|NO"),
        ("yaml", "puzzles:\n  1: {category: Phrase, answer: RAIN OR SHINE}\n  2: {category: Word, answer: NO}"),
        ("txt", "puzzles:\n- category: Phrase\n  answer: RAIN OR SHINE\n- category: Word\n  answer: NO"),
        ("json", '{"puzzles":[{"category":"Phrase","answer":"RAIN OR SHINE"},{"category":"Word","answer":"NO"}]}'),
        ("json", '// ours\n{"Phrase": ["RAIN OR SHINE",], "Word": ["N\\u004f"],}'),
        ("json", '[["category", "answer"], ["Phrase", "RAIN OR SHINE"], ["Word", "NO"]]'),
        ("txt", '{"category":"Phrase","answer":"RAIN OR SHINE","number":null}\n{"category":"Word","answer":"NO"}'),
    ],
)
def test_the_usual_shapes(read, suffix, text):
    pack = read(text, suffix)
    assert (pairs(pack), pack.problems) == (PAIRS, ())


def test_an_empty_field_is_no_fault(read):
    assert pairs(read("- {Category: , answer: cat}\n- Level:\n  answer: dog", "yaml")) == [("", "CAT"), ("", "DOG")]
    assert pairs(read('[{"Category": "", "Answer": "cat"}]', "json")) == [("", "CAT")]


def test_words_stay_words(read):
    assert [p.answer for p in read("[NO, ON, off, Yes, TRUE, NULL]", "yaml").puzzles] == [
        *("NO", "ON", "OFF", "YES", "TRUE", "NULL")
    ]


@pytest.mark.parametrize(
    "row",
    [
        "{answer: ZEBRA, QUOKKA}",
        "{answer: ZEBRA, NO}",
        "{answer: ZEBRA, category}",
        "{answer: ZEBRA, QUOKKA: YES}",
        "{anwser: ZEBRA}",
        "{answer: ZEBRA, answer: QUOKKA}",
        "{answer: ZEBRA, windows: [QUOKKA]}",
        "{answer: ZEBRA",
        "answer: ZEBRA: QUOKKA",
        "answer: 'ZEBRA QUOKKA",
        "answer: ZEBRA #1",
        "answer: *ZEBRA",
        "{<<: *ZEBRA, answer: QUOKKA}",
        "answer: &ZEBRA QUOKKA",
        "answer: !ZEBRA QUOKKA",
        "answer: !!python/name:os.ZEBRA",
        "answer: [ZEBRA]",
        "answer: null",
        "answer:ZEBRA",
        "ZEBRA\n    - QUOKKA",
        "category: Thing",
    ],
)
def test_a_bad_puzzle_is_reported_by_line_with_none_of_its_text(read, row):
    pack = read(
        f"puzzles:\n  - category: Phrase\n    answer: RAIN OR SHINE\n  - {row}\n  - {{category: Word, answer: NO}}\n",
        "yaml",
    )
    assert pairs(pack) == PAIRS
    [problem] = pack.problems
    assert "mine.yaml, line 4: " in problem
    assert "ZEBRA" not in problem
    assert "QUOKKA" not in problem


def test_json_problems_have_a_line_or_on_one_line_an_entry(read):
    assert "line 3: " in read('[\n"cat",\n{"answer": 12}\n]', "json").problems[0]
    assert "line 1: in entry 2" in read('["cat", {"answer": 12}]', "json").problems[0]


@pytest.mark.parametrize(("suffix", "text"), [("json", '[\n"ZEBRA" "QUOKKA"]'), ("yaml", "name: x\npuzzles: ZEBRA: y")])
def test_a_broken_file_is_not_quoted(read, suffix, text):
    with pytest.raises(UserError, match="line 2") as error:
        read(text, suffix)
    assert "ZEBRA" not in str(error.value)
    assert error.value.__suppress_context__


def test_a_newer_version_says_to_upgrade(read):
    with pytest.raises(UserError, match=r"version 2.*Upgrade"):
        read("version: 2\npuzzles: [cat]", "yaml")


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_absurd_nesting_is_refused(read, suffix):
    with pytest.raises(UserError, match="nested"):
        read("[" * 100_000, suffix)


def test_nesting_by_aliases_is_refused(read):
    with pytest.raises(UserError, match="nested"):
        read("\n".join(["a0: &a0 [cat]", *(f"a{n}: &a{n} {{b: *a{n - 1}}}" for n in range(1, 30))]), "yaml")


def test_absurd_aliases_are_refused(read):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    with pytest.raises(UserError, match="aliases"):
        read("\n".join(["a0: &a0 [cat]", *levels, "puzzles: *a9"]), "yaml")


PIECES = [
    *"\n\n\n\t ,;|:\"'[]{}#-*&!",
    ": ",
    "- ",
    "1. ",
    "12",
    "ZEBRA",
    "zebra",
    "é",
    "answer",
    "category",
    "Phrase",
    "puzzles",
]


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(["yaml", "json", "csv", "txt"]))
def test_any_text_gives_a_pack_or_a_message_and_neither_tells(read, text, suffix):
    try:
        pack = read(text, suffix)
        told = " ".join([*pack.problems, *pack.notes])
    except UserError as error:
        told = str(error)
    assert "zebra" not in told.lower()
