"""Everything that is not a move: questions from the table, undo, pause and the like."""

from collections.abc import Callable

from host.dialogue.moves import ask, put_question, sayable_line
from host.dialogue.table import Exchange, Question, Reply, Table
from host.language import readout
from host.language.announce import tell_round
from host.language.intents import Intent, Kind
from host.language.prompts import invite_first_move, prompt
from host.language.speech import Speech
from host.rules import events as e
from host.rules.history import Step
from host.rules.state import Expecting
from host.rules.view import View

ENQUIRIES = frozenset(
    {Kind.REPEAT, Kind.BOARD, Kind.LETTERS, Kind.SCORE, Kind.HELP, Kind.WHERE, Kind.CALLED, Kind.WHOSE_TURN, Kind.MONEY}
)


def answer_enquiry(x: Exchange, intent: Intent) -> Reply[Table]:
    view, out, letter = x.table.view, x.out, intent.letter or ""
    match intent.kind:
        case Kind.REPEAT:
            return Reply(x.table, "accepted", Speech(x.table.last_speech.sentences), x.heard)
        case Kind.BOARD:
            readout.read_board(out, view)
        case Kind.LETTERS:
            readout.read_letters(out, view)
        case Kind.SCORE if view.expecting is Expecting.OVER:
            readout.read_standings(out, view)
        case Kind.SCORE:
            readout.read_score(out, view, view.players)
        case Kind.MONEY:
            name = intent.player or view.player.name
            readout.read_score(out, view, tuple(player for player in view.players if player.name == name))
        case Kind.WHERE:
            readout.tell_where(out, view, letter)
        case Kind.CALLED:
            out.say("was_called" if letter in view.called else "not_called", letter=letter)
        case Kind.WHOSE_TURN if view.expecting in (Expecting.OVER, Expecting.SECRET):
            prompt(out, view)
        case Kind.WHOSE_TURN:
            out.say("whose_turn", name=view.player.name)
        case _:
            hint(x)
            out.say("help_commands")
    if not out.speech().sentences:
        prompt(out, view)
    return x.reply("accepted")


def hint(x: Exchange) -> None:
    if x.table.paused:
        x.out.say("paused")
    elif question := x.table.question:
        x.out.say(
            "help_word" if question.wants_word else "help_solution" if question.wants_solution else "help_question"
        )
    else:
        x.out.say(f"help_{x.table.state.expecting}")


def recap(x: Exchange) -> None:
    """Where the game stands, for a table that has been away."""
    view = x.table.view
    if view.expecting is not Expecting.OPENING:
        tell_round(x.out, view)
        readout.read_board(x.out, view)
        readout.read_letters(x.out, view)
        readout.read_score(x.out, view, view.players)
    if view.expecting in (Expecting.CONSONANT, Expecting.VOWEL, Expecting.SOLUTION, Expecting.POSITIONS):
        x.out.say("whose_turn", name=view.player.name)
    if view.expecting is Expecting.CONSONANT:
        x.out.say("spun", amount=view.stake)
    prompt(x.out, view)


def drop_question(x: Exchange) -> Reply[Table]:
    x.update(question=None, declined=frozenset())
    x.out.say("all_right")
    prompt(x.out, x.table.view)
    return x.reply("accepted")


def _undo(x: Exchange) -> Reply[Table]:
    history = x.table.history
    if x.table.question or x.table.first_secret or x.table.in_head:
        x.update(first_secret="", in_head=False)
        return drop_question(x)
    if history.before is None:
        return x.refuse("nothing_to_undo")
    was = x.table.view
    x.update(history=history.before, waiting=False, declined=frozenset())
    x.out.say("undone", line=sayable_line(history.step.line))
    _tell_what_to_put_back(x, history.step, was)
    prompt(x.out, x.table.view)
    return x.reply("accepted")


def _tell_what_to_put_back(x: Exchange, step: Step, was: View) -> None:
    view, out = x.table.view, x.out
    for event in step.events:
        match event:
            case e.LetterResolved(find) if find.count:
                out.say(
                    "letter_seen", letter=find.letter, many=find.count > 1, have="have" if find.count > 1 else "has"
                )
            case e.PartDrawn(part):
                out.say("rub_out", part=part)
            case e.RoundEnded():
                out.say("answer_seen")
    if was.round != view.round:
        tell_round(out, view)
    if view.rules.is_wheel:
        readout.read_score(
            out, view, tuple(now for now, then in zip(view.players, was.players, strict=True) if now != then)
        )


def _pause(x: Exchange) -> Reply[Table]:
    x.update(paused=True)
    x.out.say("paused")
    return x.reply("accepted")


def _resume(x: Exchange) -> Reply[Table]:
    if not x.table.paused:
        return x.refuse("not_paused")
    x.update(paused=False)
    x.out.say("resumed")
    if x.table.question:
        put_question(x, x.table.question)
    else:
        prompt(x.out, x.table.view)
    return x.reply("accepted")


def _ready(x: Exchange) -> Reply[Table]:
    if x.table.paused:
        return _resume(x)
    (invite_first_move if x.table.waiting else prompt)(x.out, x.table.view)
    x.update(waiting=False, question=None)
    return x.reply("accepted")


def _in_my_head(x: Exchange) -> Reply[Table]:
    x.update(in_head=True, first_secret="")
    x.out.say("ask_lengths")
    return x.reply("accepted")


def _rematch(x: Exchange) -> Reply[Table]:
    if x.table.state.expecting is not Expecting.OVER:
        return x.refuse("game_not_over")
    return x.reply("accepted")._replace(wish="rematch")


def leave(x: Exchange, confirmed: bool = False) -> Reply[Table]:
    over = x.table.state.expecting is Expecting.OVER
    if x.spoken and not confirmed and not over:
        x.update(paused=False)
        return ask(x, Question(Intent(Kind.QUIT), doubted=True))
    x.update(question=None)
    x.out.say("goodbye" if over or not x.table.saved else "goodbye_saved")
    return x.reply("accepted")._replace(wish="quit")


COMMANDS: dict[Kind, Callable[[Exchange], Reply[Table]]] = {
    Kind.UNDO: _undo,
    Kind.PAUSE: _pause,
    Kind.RESUME: _resume,
    Kind.READY: _ready,
    Kind.IN_MY_HEAD: _in_my_head,
    Kind.REMATCH: _rematch,
}
