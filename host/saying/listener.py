"""What is read out after a move in play by ear."""

from host.rules.puzzle import BLANK
from host.rules.view import View
from host.saying import readout
from host.saying.narrator import Narrator


def tell_changes(out: Narrator, before: View, after: View) -> None:
    """Read the words that changed and, now and then, the whole board or the letters left."""
    was, now = (before.board or "").split(), (after.board or "").split()
    changed = [number for number, (old, new) in enumerate(zip(was, now, strict=False), 1) if old != new]
    awaits_a_person = after.expecting is after.choosing and after.player.name != out.me
    has_a_letter = any(find.count for find in after.finds)
    board_is_due = awaits_a_person and has_a_letter and readout.is_stale(out, after, readout.BOARD)
    unchanged_with_blanks = [word for number, word in enumerate(now, 1) if BLANK in word and number not in changed]
    if changed and not unchanged_with_blanks:
        readout.read_words(out, after)
    elif board_is_due and now:
        out.say("whole_board" if len(now) > 1 else "word_again")
        readout.read_words(out, after)
    else:
        for number in changed:
            readout.read_word(out, after, number)
        if awaits_a_person and not changed and readout.is_stale(out, after, readout.LETTERS_LEFT):
            with out.later():
                readout.read_letters_left(out, after)
