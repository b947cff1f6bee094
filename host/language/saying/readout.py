"""Reading the game aloud: the blanks to draw, the board, the letters and the score."""

import re
from collections.abc import Iterable
from itertools import groupby

from host.language.saying.narrator import Narrator, counted, in_words, listed, money, plural, sentences, spelled
from host.language.saying.speech import named
from host.rules.blanks import places
from host.rules.evening import Tally
from host.rules.puzzle import ALPHABET, BLANK, VOWELS, letter_of
from host.rules.state import Expecting, Find, Player
from host.rules.view import View

SECONDS_TO_DRAW_A_BLANK = 0.4
SECONDS_TO_WRITE_A_LETTER = 0.5
LONGEST_PAUSE = 4.0


def dictate(out: Narrator, view: View) -> None:
    """The shape of a new puzzle, word by word, at the pace of a pencil."""
    words = (view.shape or "").split()
    if len(words) > 1:
        out.say("word_count", words=counted(len(words), "word").capitalize())
    if out.screen and not view.layout:
        return
    windows = iter(view.layout)
    for number, word in enumerate(words, 1):
        contents = ", ".join(_run_in_shape(run) for run in re.findall(r"_+|\d+|.", word))
        if view.layout:
            spots = [(next(windows), character) for character in word]
            out.say("word_at_window", number=number, contents=contents, window=spots[0][0])
            for window, character in spots:
                if character != BLANK:
                    out.say("open_window", window=window, mark=_mark(character))
        else:
            being_drawn = number < len(words) and view.rules.answers in ("pack", "setter")
            pause = min(len(word) * SECONDS_TO_DRAW_A_BLANK, LONGEST_PAUSE) if being_drawn else 0.0
            out.say("word" if len(words) > 1 else "only_word", pause, number=number, contents=contents)


def tell_find(out: Narrator, view: View, find: Find, with_places: bool = True) -> None:
    if not find.count:
        out.say("miss", letter=find.letter)
        return
    out.say("hit", count=in_words(find.count).capitalize(), letter=find.letter, many=find.count > 1)
    if not with_places:
        return
    if windows := view.windows_of(find):
        out.say("at_windows", Windows=plural("Window", len(windows)), numbers=listed(windows))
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
    for number, word in enumerate(words, 1):
        out.say("word" if len(words) > 1 else "only_word", 0.3, number=number, contents=_word_on_board(word))
    hits = [find for find in view.finds if find.count]
    if view.rules.answers == "booklet" and view.expecting is not Expecting.OVER:
        for find in hits:
            tell_find(out, view, find)
    if not words and not hits:
        out.say("nothing_showing")
    if view.clue and view.expecting is not Expecting.OVER:
        out.say("clue", clue=view.clue)


def read_word(out: Narrator, view: View, number: int) -> None:
    words = (view.board or "").split()
    if 1 <= number <= len(words):
        out.say("word", number=number, contents=_word_on_board(words[number - 1]))
    else:
        out.say("no_such_word" if words else "nothing_showing", number=number, words=counted(len(words), "word"))


def spell(out: Narrator, answer: str) -> None:
    out.say("answer", answer=answer)
    for word in answer.split():
        out.say("answer", 0.3, answer=", ".join(_run_on_board(run) for run in re.findall(r"\d+|.", word)))


def letter_list(letters: Iterable[str]) -> str:
    return listed(map(named, letters))


def spelled_list(letters: Iterable[str]) -> str:
    return listed(map(spelled, letters))


def read_letters_left(out: Narrator, view: View) -> None:
    """Those that nobody has called, whether or not they are in the puzzle."""
    left = [letter for letter in ALPHABET if letter not in view.called]
    for sort, letters in (("consonants", [c for c in left if c not in VOWELS]), ("vowels", sorted(VOWELS & {*left}))):
        if letters and sort not in view.ran_out:
            out.say(f"{sort}_left", list=letter_list(letters))
        else:
            out.say(f"no_{sort}_left")


def read_letters(out: Narrator, view: View) -> None:
    if not view.called:
        out.say("none_called")
        return
    out.say("called", list=letter_list(sorted(view.called)))
    if view.misses and not view.rules.is_wheel:
        out.say("misses", list=letter_list(sorted(view.misses)))


def read_score(out: Narrator, view: View, players: Iterable[Player] | None = None) -> None:
    """Everyone's, unless `players` says whose."""
    for player in (view.players[seat] for seat in view.standing) if players is None else players:
        if view.rules.is_wheel:
            _read_money(out, player)
        elif view.results or view.rules.teams or player.wins:
            out.say("wins", name=player.name, wins=_wins(view, player.wins))
    if players is None and view.results and view.host_wins is not None:
        out.say("host_has", wins=_wins(view, view.host_wins))
    if not view.rules.is_wheel and view.expecting is not Expecting.OVER:
        out.say("chances", chances=counted(len(view.rules.parts) - len(view.parts), "chance").capitalize())


def read_standings(out: Narrator, view: View) -> None:
    players = [view.players[seat] for seat in view.standing]
    if view.host_wins is not None and len({player.wins for player in players}) == 1:
        out.say("against_host", yours=players[0].wins, mine=view.host_wins)
        return
    for player in sorted(players, key=lambda p: -(p.bank if view.rules.is_wheel else p.wins)):
        score = money(player.bank, out.preferences.currency) if view.rules.is_wheel else _wins(view, player.wins)
        out.say("standing", name=player.name, score=score)
    if view.host_wins is not None:
        out.say("host_has", wins=_wins(view, view.host_wins))


def read_tally(out: Narrator, tally: Tally) -> None:
    wins = sorted((*tally.wins, ("me", tally.host)), key=lambda row: -row[1])
    if wins[0][1]:
        out.say("evening", tally=listed(f"{name} {count}" for name, count in wins if count))


def _wins(view: View, count: int) -> str:
    return counted(count, "point" if view.rules.teams else "win")


def _read_money(out: Narrator, player: Player) -> None:
    key = "money" if not player.bank else "money_and_bank" if player.money else "bank_only"
    out.say(key, name=player.name, amount=player.money, bank=player.bank)
    if player.tokens:
        out.say("tokens", tokens=counted(player.tokens, "Free Spin"))
    if player.wild_cards:
        out.say("tokens", tokens=counted(player.wild_cards, "Wild Card"))


def _tell_blanks(out: Narrator, shape: str, positions: tuple[int, ...]) -> None:
    everywhere = places(shape)
    for word, found in groupby((everywhere[position - 1] for position in positions), key=lambda place: place[0]):
        numbers = [number for _, number in found]
        blanks = plural("letter", len(numbers))
        if " " in shape:
            out.say("at_word", SECONDS_TO_WRITE_A_LETTER, word=word, blanks=blanks, numbers=listed(numbers))
        else:
            out.say("at_blanks", Blanks=blanks.capitalize(), numbers=listed(numbers))


def _run_in_shape(run: str) -> str:
    return f"{len(run)} {plural('letter', len(run))}" if run[0] == BLANK else _mark(run)


def _mark(text: str) -> str:
    return f"the number {text}" if text.isdigit() else str(sentences()["marks"].get(text, f"the sign {text}"))


def _word_on_board(word: str) -> str:
    if BLANK not in word and sum(map(str.isalnum, word)) > 1:
        return word
    return ", ".join(_run_on_board(run) for run in re.findall(r"_+|\d+|.", word))


def _run_on_board(run: str) -> str:
    if run[0] == BLANK:
        return "blank" if len(run) == 1 else f"{len(run)} blanks"
    letter = letter_of(run[0])
    return named(letter) if letter else _mark(run)
