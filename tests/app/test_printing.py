from host.app.printing import sheet_for
from host.rules.layout import Board
from host.rules.puzzle import Puzzle


def test_a_wheel_sheet_has_the_windows_that_the_game_names():
    sheet = sheet_for(12, Puzzle("IT'S|ON", "Phrase", windows=(3, 15)), Board())
    assert sheet.windows == {3: "_", 4: "_", 5: "'", 6: "_", 15: "_", 16: "_"}
    assert list(sheet_for(1, Puzzle("GO ON"), Board(by_columns=True)).windows) == [1, 4, 10, 13]


def test_a_hangman_sheet_has_words_of_blanks():
    assert sheet_for(1, Puzzle("CAFÉ|NO. 9"), None).words == ("____", "__.", "9")
