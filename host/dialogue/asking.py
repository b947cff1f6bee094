"""The words of each question in a game, with what a yes would cost."""

from functools import reduce

from host.dialogue.carry_over import options_for
from host.dialogue.consent import costs_something, may_mean_own_token
from host.dialogue.plans import Plan, plan
from host.dialogue.recall import before_own_moves
from host.dialogue.stage import Exchange, Form, Mode, Question
from host.requests import Intent, Kind, Role
from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.history import Step
from host.rules.replay import last_move
from host.rules.state import EVERYONE, Expecting
from host.rules.view import public_view
from host.saying import readout
from host.saying.corrections import tell_scores
from host.saying.narrator import counted, listed, money, spelled
from host.saying.speech import named
from host.understanding.phrasebook import phrasebook

_BY_FORM = {
    Form.WORD: "give_a_word",
    Form.READ_BACK: "check_solution",
    Form.AGAIN: "solution_again",
    Form.SPELL: "spell_solution",
    Form.REVEAL: "offer_answer",
    Form.VERDICT: "check_answer",
    Form.BLURT: "check_blurt",
    Form.WHERE: "ask_where",
}


def say_question(exchange: Exchange, question: Question) -> None:
    intent, out = question.intent, exchange.out
    if question.form is Form.BLURT and exchange.meaning.one_of_several:
        out.say("one_answer", text=intent.text)
    elif intent.kind is Kind.HINT and intent.text:
        out.say("cannot_say")
    if question.form in _BY_FORM:
        out.say(_BY_FORM[question.form], name=exchange.stage.state.player.name, text=intent.text, letter=intent.letter)
    elif question.form is Form.WHICH:
        letters = (spelled(each.letter or "") for each in (question.intent, *question.others))
        out.say("ask_which", list=", or ".join(letters))
    elif question.form is Form.ECHO:
        _echo(exchange, intent)
    elif intent.kind.role is Role.NEW_GAME:
        _ask_about_next_game(exchange, intent)
    else:
        _ask_yes_or_no(exchange, intent)


def sayable_line(line: str) -> str:
    """Return a typed line with its lone letters marked, ready to be spoken."""
    return " ".join(named(word) if len(word) == 1 and "A" <= word <= "Z" else word for word in line.split())


def _echo(exchange: Exchange, intent: Intent) -> None:
    out = exchange.out
    if "echo" not in out.explained:  # in the brief style too: an echo is safe only if people know to stop it
        out.explained |= {"echo"}
        out.say("about_echo")
    nato = phrasebook().letters["nato"][intent.letter or ""][0]
    out.say("echo_spin" if intent.amount else "echo", letter=intent.letter, word=nato, amount=intent.amount)


def _ask_yes_or_no(exchange: Exchange, intent: Intent) -> None:
    stage, row = exchange.before, intent.kind.row
    planned = plan(stage, intent) if intent.kind.goes_to_the_rules else Plan()
    details, key = _details(exchange, intent), _special_question(exchange, intent, planned)
    if planned.correction and key is None:
        if planned.replaces:
            after = stage.history.then(Step("", planned.events, planned.replaces)).state
            tell_scores(exchange.out, stage.view, public_view(after), would=True)
        move = last_move(stage.history)
        key, details["text"] = row.consent or row.question, move and move.wrong_solution
    elif key is None and costs_something(stage, intent):
        _tell_costs(exchange, intent, planned.events)
        in_bank = any(isinstance(event, e.BankMoved) for event in planned.events)
        key = row.consent + "_bank" * (in_bank and intent.kind is Kind.TRANSFER)
    exchange.out.say((key or row.question).format(intent.choice), **details)
    if intent.kind is Kind.HINT and any(isinstance(event, e.PartDrawn) for event in planned.events):
        exchange.out.say("costs_part")


def _special_question(exchange: Exchange, intent: Intent, planned: Plan) -> str | None:
    """Return the sentence for a request whose question depends on its values or on the game."""
    stage, kind = exchange.stage, intent.kind
    with_a_letter = {
        Kind.LETTER: "check_letter",
        Kind.AMOUNT: "check_spin_letter",
        Kind.BUY: "check_buy",
        Kind.CORRECT: "check_correct",  # who would gain or lose would tell whether the letter is in the puzzle
    }
    if planned.refusal and planned.setter_may_insist:
        return planned.refusal.reason
    if planned.changes_spin:
        return "check_correction"
    if intent.letter and kind in with_a_letter:
        return with_a_letter[kind]
    if kind is Kind.LENGTHS and planned.correction and stage.takes_secret:
        return "check_last_lengths"
    if kind is Kind.LENGTHS or (kind is Kind.NUMBERS and stage.state.expecting is Expecting.POSITIONS):
        return "check_positions" if kind is Kind.NUMBERS else kind.row.question
    if kind is Kind.UNDO and (stage.takes_secret or before_own_moves(stage.history).before):
        return "check_leave_secret" if stage.takes_secret else "check_undo"
    return "check_second_token" if may_mean_own_token(stage, intent) else None


def _details(exchange: Exchange, intent: Intent) -> dict[str, object]:
    """Return every value that a question may name."""
    stage = exchange.stage
    line = before_own_moves(stage.history).step.line if intent.kind is Kind.UNDO else ""
    wedge = intent.line.title() if intent.amount is None else money(intent.amount, exchange.out.currency)
    picks = (intent.text or "").split() if intent.kind is Kind.PICKS else None
    return {
        "line": sayable_line(line or intent.line),
        "name": intent.player or stage.state.player.name,
        "names": list(intent.names) or ["a player"],
        "amount": intent.amount,
        "letter": intent.letter,
        "text": intent.text,
        "points": counted((*intent.numbers, 1)[0], "point"),
        "list": readout.spelled_list(picks) if picks else listed(intent.numbers or [""]),
        "stake": stage.state.stake,
        "wedge": wedge + (f" and call {named(intent.letter)}" if intent.letter else ""),
    }


def _ask_about_next_game(exchange: Exchange, intent: Intent) -> None:
    options, out = options_for(exchange.stage, intent), exchange.out
    _tell_if_saved(exchange)
    game = "the show" if options.show else (options.game or "").capitalize()
    if options.setter:
        out.say(
            "check_guess_mine" if intent.kind is Kind.GUESS_MINE else "check_setter", game=game, name=options.setter
        )
    else:
        names = list(options.players or [EVERYONE.lower()])
        out.say("check_new_game", game=f"{game} in teams" if options.teams else game, names=names)


def _tell_if_saved(exchange: Exchange) -> None:
    if exchange.stage.mode is not Mode.OVER:
        exchange.out.say("game_stays_saved" if exchange.stage.saved else "game_is_not_saved")


def _tell_costs(exchange: Exchange, intent: Intent, events: tuple[e.Event, ...]) -> None:
    """Say who would lose what, from what is public alone: never which puzzle or letter would come."""
    before, out, kind = exchange.stage.state, exchange.out, intent.kind
    after = reduce(evolve, events, before)
    if not kind.goes_to_the_rules:
        _tell_if_saved(exchange)
    losers = [was for was, now in zip(before.players, after.players, strict=False) if was.money and not now.money]
    if losers and kind is not Kind.TRANSFER:
        out.say(
            "costs_leaver_money" if len(losers) == 1 else "costs_money", name=losers[0].name, amount=losers[0].money
        )
    if kind is Kind.GIVE_UP and not before.rules.is_wheel and after.results[len(before.results) :]:
        to_whom = "costs_to_setter" if after.results[-1].winners else "costs_to_host"
        out.say("costs_the_round" if before.rules.teams else to_whom)
    if after.rules.rounds < before.rules.rounds and kind is not Kind.ROUNDS:
        out.say("costs_rounds", rounds=counted(after.rules.rounds, "round"))
