"""Reads the game aloud: the blanks to draw, the board and the letters."""

import re
from collections.abc import Iterable
from itertools import groupby

from host.rules.blanks import places
from host.rules.puzzle import ALPHABET, BLANK, VOWELS, letter_of
from host.rules.state import Expecting, Find
from host.rules.view import View
from host.saying.narrator import Narrator, in_words, listed, sentences, spelled, term
from host.saying.speech import named

SECONDS_TO_DRAW_A_BLANK = 0.4
SECONDS_TO_WRITE_A_LETTER = 0.5
LONGEST_PAUSE = 4.0
SECONDS_BETWEEN_WORDS = 0.4

BOARD, LETTERS_LEFT = "board", "letters left"
_LETTERS_UNTIL_STALE = {BOARD: 4, LETTERS_LEFT: 8}


def dictate(out: Narrator, view: View) -> None:
    """Say the shape of a new puzzle, word by word, at the pace of a pencil."""
    words = (view.shape or "").split()
    if out.by_ear:
        _tell_lengths(out, words)
        return
    if len(words) > 1:
        with out.unless_shown():
            out.say("word_count", words=len(words))
    if out.screen and not view.layout:
        return
    windows = iter(view.layout)
    for number, word in enumerate(words, 1):
        contents = _word_in_shape(word)
        if view.layout:
            spots = [(next(windows), character) for character in word]
            out.say("word_at_window", number=number, contents=contents, window=spots[0][0])
            for window, character in spots:
                if character != BLANK:
                    out.say("open_window", window=window, mark=_mark(character))
        else:
            being_drawn = number < len(words) and not view.source.has_cards
            pause = min(len(word) * SECONDS_TO_DRAW_A_BLANK, LONGEST_PAUSE) if being_drawn else 0.0
            out.say("word" if len(words) > 1 else "only_word", pause, number=number, contents=contents)


def knows_only_windows(view: View) -> bool:
    """Return True if the host is told where a letter is on the box and not in a word, as with the booklet."""
    return view.source.has_cards and view.source.table_tells


def must_write(out: Narrator, view: View) -> bool:
    """Return True if someone has to put the letters up, and so needs their places."""
    if out.by_ear:
        return knows_only_windows(view)
    return view.on_a_box or not out.screen


def tell_find(out: Narrator, view: View, find: Find, with_places: bool = True, caller: str | None = None) -> None:
    if not find.count:
        out.say("miss", letter=find.letter, name=caller)
        return
    out.say("hit", count=in_words(find.count).capitalize(), letter=find.letter, many=find.count > 1)
    if not with_places:
        return
    # A booklet gives nothing but windows, even by ear.
    if (windows := view.windows_of(find)) and not (out.by_ear and view.layout):
        out.say("at_windows" if len(windows) > 1 else "at_window", numbers=listed(windows))
    elif find.positions and view.shape:
        _tell_blanks(out, view.shape, find.positions)


def tell_where(out: Narrator, view: View, letter: str) -> None:
    if find := next((find for find in view.finds if find.letter == letter), None):
        tell_find(out, view, find)
    else:
        out.say("being_looked_up" if letter in view.called else "not_called", letter=letter)


def read_board(out: Narrator, view: View) -> None:
    if view.category:
        out.say("category", category=view.category)
    words = (view.board or "").split()
    if out.by_ear and view.board == view.shape:
        _tell_lengths(out, words)
    elif out.by_ear:
        _tell_count(out, words)
        read_words(out, view)
    else:
        for number, word in enumerate(words, 1):
            out.say("word" if len(words) > 1 else "only_word", 0.3, number=number, contents=_word_on_board(word))
    hits = [find for find in view.finds if find.count]
    if knows_only_windows(view) and view.expecting is not Expecting.OVER:
        for find in hits:
            tell_find(out, view, find)
    if not words and not hits:
        out.say("nothing_showing")
    if view.clue and view.expecting is not Expecting.OVER:
        out.say("clue", clue=view.clue)


def read_words(out: Narrator, view: View) -> None:
    """Read the whole board, by ear. Finished words that stand together are read together."""
    words = (view.board or "").split()
    for finished, run in groupby(enumerate(words, 1), key=lambda numbered: _is_readable(numbered[1])):
        numbers, texts = zip(*run, strict=True)
        if not finished or len(numbers) == 1:
            for number in numbers:
                read_word(out, view, number)
        else:
            place = "whole_words" if len(numbers) == len(words) else "starts_with" if numbers[0] == 1 else "then_words"
            out.say(place, SECONDS_BETWEEN_WORDS, contents=" ".join(texts))
    _note_heard(out, view, BOARD)


def read_word(out: Narrator, view: View, number: int) -> None:
    words = (view.board or "").split()
    if not 1 <= number <= len(words):
        out.say("no_such_word" if words else "nothing_showing", number=number, words=len(words))
        return
    contents = _word_on_board(words[number - 1])
    if out.by_ear and len(words) == 1:
        out.say("whole_words", SECONDS_BETWEEN_WORDS, contents=contents[0].upper() + contents[1:])
    else:
        out.say("word", SECONDS_BETWEEN_WORDS * out.by_ear, number=number, nth_word=_nth(number), contents=contents)


def is_stale(out: Narrator, view: View, what: str) -> bool:
    """Return True if so many letters have been called since `what` was read that it is worth reading unasked."""
    letters = _LETTERS_UNTIL_STALE[what] * (2 if out.is_brief else 1)
    lately = range(len(view.finds) - letters + 1, len(view.finds) + 1)
    return len(view.finds) >= letters and not any(_heard(view, what, finds) in out.explained for finds in lately)


def spell(out: Narrator, answer: str) -> None:
    out.say("answer", answer=answer)
    for word in answer.split():
        out.say("answer", 0.3, answer=", ".join(_run_on_board(run) for run in re.findall(r"\d+|.", word)))


def letter_list(letters: Iterable[str]) -> str:
    return listed(map(named, letters))


def spelled_list(letters: Iterable[str]) -> str:
    return listed(map(spelled, letters))


def read_letters_left(out: Narrator, view: View) -> None:
    """Read the letters that nobody has called, whether or not they are in the puzzle."""
    left = [letter for letter in ALPHABET if letter not in view.called]
    for sort, letters in (("consonants", [c for c in left if c not in VOWELS]), ("vowels", sorted(VOWELS & {*left}))):
        if letters and sort not in view.ran_out:
            out.say(f"{sort}_left", list=letter_list(letters))
        else:
            out.say(f"no_{sort}_left")
    _note_heard(out, view, LETTERS_LEFT)


def read_letters(out: Narrator, view: View) -> None:
    if not view.called:
        out.say("none_called")
        return
    out.say("called", list=letter_list(sorted(view.called)))
    if view.misses and not view.rules.is_wheel:
        out.say("misses", list=letter_list(sorted(view.misses)))


def _tell_blanks(out: Narrator, shape: str, positions: tuple[int, ...]) -> None:
    everywhere = places(shape)
    for word, found in groupby((everywhere[position - 1] for position in positions), key=lambda place: place[0]):
        numbers = [number for _, number in found]
        blanks = "blanks" if len(numbers) > 1 else "blank"
        if " " in shape:
            out.say(f"at_word_{blanks}", SECONDS_TO_WRITE_A_LETTER, word=word, numbers=listed(numbers))
        else:
            out.say(f"at_{blanks}", numbers=listed(numbers))


def _note_heard(out: Narrator, view: View, what: str) -> None:
    out.explained |= {_heard(view, what, len(view.finds))}


def _heard(view: View, what: str, finds: int) -> str:
    return f"{what} {view.tally.games} {len(view.results)} {view.called[:finds]}"


def _tell_lengths(out: Narrator, words: list[str]) -> None:
    """Say the shape of a puzzle in one breath, unless it has punctuation."""
    if len(words) > 1 and {*"".join(words)} == {BLANK}:
        out.say("words_of", words=len(words), lengths=listed(map(len, words)))
        return
    if len(words) > 1:
        _tell_count(out, words)
    for number, word in enumerate(words, 1):
        key = "word" if len(words) > 1 else "only_word"
        out.say(key, SECONDS_BETWEEN_WORDS, nth_word=_nth(number), contents=_word_in_shape(word))


def _tell_count(out: Narrator, words: list[str]) -> None:
    if len(words) > 1:
        out.say("word_count", words=len(words))
    elif words:
        out.say("letter_count", count=sum(c == BLANK or bool(letter_of(c)) for c in words[0]))


def _nth(number: int) -> str:
    return str(sentences()["nth_word"].get(str(number), term("nth_word", number=number)))


def _word_in_shape(word: str) -> str:
    return ", ".join(_run_in_shape(run) for run in re.findall(r"_+|\d+|.", word))


def _run_in_shape(run: str) -> str:
    return term("letters" if len(run) > 1 else "one_letter", count=len(run)) if run[0] == BLANK else _mark(run)


def _mark(text: str) -> str:
    return term("digits", text=text) if text.isdigit() else sentences()["marks"].get(text, term("sign", text=text))


def _is_readable(word: str) -> bool:
    return BLANK not in word and sum(map(str.isalnum, word)) > 1


def _word_on_board(word: str) -> str:
    if _is_readable(word):
        return word
    return ", ".join(_run_on_board(run) for run in re.findall(r"_+|\d+|.", word))


def _run_on_board(run: str) -> str:
    if run[0] == BLANK:
        return term("blank" if len(run) == 1 else "blanks", count=len(run))
    letter = letter_of(run[0])
    return named(letter) if letter else _mark(run)
