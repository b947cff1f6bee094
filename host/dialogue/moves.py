"""Making a move and announcing it, and putting a question about one."""

from dataclasses import replace

from host.dialogue.consent import ask_about_correction, ask_consent, costs_something, may_mean_own_token
from host.dialogue.plans import PLACES, WEDGES, changes_the_spin, correction_for, is_offer_to_buy, plan
from host.dialogue.recall import before_own_moves
from host.dialogue.stage import Exchange, Form, GameStage, Question, Reply
from host.requests import Intent, Kind, Role
from host.rules.events import RoundEnded
from host.rules.history import Step
from host.rules.state import Expecting
from host.saying import readout
from host.saying.announce import announce, opens_play
from host.saying.highlights import highlights_of
from host.saying.introduce import invite_next_round, needs_ready, tell_heading, tell_puzzle, tell_start
from host.saying.narrator import listed, money
from host.saying.prompts import prompt
from host.saying.speech import SPIN_SECONDS, named
from host.understanding.phrasebook import phrasebook

_CHECKS = {
    Kind.PASS: "check_pass",
    Kind.QUIT: "check_quit",
    Kind.ENOUGH: "check_quit",
    Kind.YES: "check_yes_or_no",
    Kind.NO: "check_yes_or_no",
    Kind.PAUSE: "check_pause",
    Kind.SOLVE: "check_solve",
    Kind.BUY: "check_buy_a_vowel",
    Kind.SPIN_FOR_ME: "check_own_spin",
    Kind.AMOUNT: "check_amount",
    Kind.HINT: "check_clue",
    Kind.GO_EASY: "check_go_easy",
    Kind.STARTS: "check_starts",
    Kind.LAST_ROUND: "check_last_round",
}
_ASKED_AS = {
    Form.WORD: "give_a_word",
    Form.READ_BACK: "check_solution",
    Form.AGAIN: "solution_again",
    Form.SPELL: "spell_solution",
    Form.REVEAL: "offer_answer",
    Form.VERDICT: "check_answer",
    Form.BLURT: "check_blurt",
    Form.WHERE: "ask_where",
}
_SETTER_MAY_INSIST = ("contradicts_board", "matches_board")


def make_move(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    if intent.lacks_player:
        return exchange.refuse(
            "needs_player", line=sayable_line(replace(intent, player=exchange.stage.state.player.name).line)
        )
    if intent.kind is Kind.STARTS and exchange.stage.state.round.begun:
        intent = replace(intent, kind=Kind.TURN)
    planned = plan(exchange.stage, intent, insists=exchange.confirmed)
    assert not planned.replaces  # or the steps that it stands in for would count twice
    refusal = planned.refusal
    if refusal and refusal.reason in _SETTER_MAY_INSIST:
        exchange.open(Question(intent))
        exchange.out.say(refusal.reason)
        return exchange.reply("asked")
    if refusal and planned.refused:
        return exchange.refuse(refusal.reason, **refusal.details)
    if intent.kind is Kind.SPIN_FOR_ME and exchange.stage.settings.screen:
        exchange.out.delay = SPIN_SECONDS
    step = Step(_label(intent), planned.events)
    if intent.kind is Kind.USE_SETTER and intent.player and exchange.stage.state.round.begun:
        exchange.out.say("sets_next", name=intent.player)
    commit(exchange, step, is_move=intent.kind.role is not Role.CHANGE, quietly=refusal is not None)
    if intent.kind is Kind.GO_EASY:
        offer_childrens_puzzles(exchange)
    if refusal:
        exchange.out.say("spun", amount=intent.amount)
        exchange.out.say(refusal.reason, **{"name": exchange.stage.state.player.name, **refusal.details})
    return exchange.reply("accepted")


def commit(exchange: Exchange, step: Step, is_move: bool = True, quietly: bool = False) -> None:
    history = exchange.stage.history
    ended = any(isinstance(event, RoundEnded) for event in step.events)
    if exchange.stage.withholds_puzzle and is_move and not ended:
        start_round(exchange, waits=False, with_a_move=True)
    was, before = exchange.stage, exchange.stage.view
    exchange.update(
        history=history.then(step), question=None, declined=frozenset(), clock_held=was.clock_held and not is_move
    )
    after = exchange.stage.view
    exchange.update(
        between_rounds=after.expecting is not Expecting.OVER and (ended or (was.between_rounds and not is_move))
    )
    still_waits = was.waiting and not is_move and not after.begun and after.expecting is before.expecting
    opens = opens_play(step.events, after) and needs_ready(exchange.out, after)
    exchange.update(waiting=opens or exchange.stage.withholds_puzzle or still_waits)
    if after.expecting is not Expecting.SECRET or after.setter != before.setter:
        exchange.update(first_secret="", in_head=False, secret_was_typed=False)
    if not quietly:
        announce(
            exchange.out,
            step.events,
            before,
            after,
            withhold=exchange.stage.withholds_puzzle,
            highlights=highlights_of(exchange.stage.history),
        )


def start_round(exchange: Exchange, waits: bool, with_a_move: bool = False) -> None:
    """Reads out the puzzle that was kept back between rounds."""
    view = exchange.stage.view
    tell_heading(exchange.out, view)
    tell_puzzle(exchange.out, view)
    if not with_a_move:
        tell_start(exchange.out, view, waits)
    exchange.update(between_rounds=False, waiting=waits)


def say_what_is_wanted(exchange: Exchange) -> None:
    stage = exchange.stage
    if stage.question:
        put_question(exchange, stage.question)
    elif stage.paused:
        exchange.out.say("paused")
    elif stage.first_secret:
        exchange.out.say("ask_secret_again")
    elif stage.withholds_puzzle:
        invite_next_round(exchange.out, stage.view)
    elif stage.waiting and stage.state.expecting is Expecting.BUZZ:
        exchange.out.say("say_ready_box")
    else:
        if stage.view.attempt:
            exchange.out.say("verdict_is_about", name=stage.state.player.name, text=stage.view.attempt)
        prompt(exchange.out, stage.view)


def offer_childrens_puzzles(exchange: Exchange) -> None:
    """Once, to a table that goes easy on someone and has chosen no pack."""
    view = exchange.stage.view
    has_chosen = view.rules.pack or exchange.stage.settings.pack or not view.source.host_chooses
    if not has_chosen and any(player.lenient and not player.left for player in view.players):
        exchange.out.explain("childrens_puzzles")


def ask(exchange: Exchange, question: Question) -> Reply[GameStage]:
    was, intent = exchange.stage.question, question.intent
    if was and was.form is Form.WHERE and intent.kind in PLACES:  # or a yes would forget which letter they were for
        kind = {Kind.NUMBERS: Kind.MEND, Kind.PLACES: Kind.MEND_PLACES}.get(intent.kind)
        question = Question(replace(intent, kind=kind, letter=was.intent.letter)) if kind else was
    exchange.open(question)
    put_question(exchange, question)
    return exchange.reply("asked")


def put_question(exchange: Exchange, question: Question) -> None:
    intent, out, state = question.intent, exchange.out, exchange.stage.state
    if question.form is Form.BLURT and exchange.meaning.one_of_several:
        out.say("one_answer", text=intent.text)
    elif intent.kind is Kind.HINT and intent.text:
        out.say("cannot_say")
    if question.form in _ASKED_AS:
        out.say(_ASKED_AS[question.form], name=state.player.name, text=intent.text, letter=intent.letter)
    elif question.form is Form.ECHO:
        if "echo" not in out.explained:  # in the brief style too: an echo is safe only if people know to stop it
            out.explained |= {"echo"}
            out.say("about_echo")
        nato = phrasebook().letters["nato"][intent.letter or ""][0]
        out.say("echo_spin" if intent.amount else "echo", letter=intent.letter, word=nato, amount=intent.amount)
    elif changes_the_spin(exchange.stage, intent):
        wedge = intent.kind.title() if intent.amount is None else money(intent.amount, out.currency)
        out.say(
            "check_correction",
            stake=state.stake,
            wedge=wedge + (f" and call {named(intent.letter)}" if intent.letter else ""),
        )
    elif intent.letter and (intent.kind is Kind.BUY or is_offer_to_buy(exchange.stage, intent)):
        out.say("check_buy", letter=intent.letter)
    elif intent.letter and intent.kind in (Kind.LETTER, Kind.AMOUNT):
        out.say("check_spin_letter" if intent.amount else "check_letter", letter=intent.letter, amount=intent.amount)
    elif intent.kind is Kind.LENGTHS:
        out.say("check_lengths", list=listed([str(length) for length in intent.numbers]))
    elif intent.kind is Kind.NUMBERS and state.expecting is Expecting.POSITIONS:
        out.say("check_positions", list=listed([str(position) for position in intent.numbers]))
    elif correction_for(exchange.stage, intent):
        ask_about_correction(exchange, intent, sayable_line(intent.line))
    elif intent.kind is Kind.PICKS:
        out.say("check_picks", list=readout.spelled_list((intent.text or "").split()))
    elif may_mean_own_token(exchange.stage, intent):
        out.say("check_second_token")
    elif intent.kind is Kind.UNDO and exchange.stage.takes_secret:
        out.say("check_leave_secret")
    elif intent.kind is Kind.UNDO and (history := before_own_moves(exchange.stage.history)).before:
        out.say("check_undo", line=sayable_line(history.step.line))
    elif costs_something(exchange.stage, intent):
        ask_consent(exchange, intent)
    elif intent.kind in _CHECKS:
        out.say(_CHECKS[intent.kind], name=intent.player, amount=intent.amount, line=intent.line)
    elif intent.kind in WEDGES:
        out.say("check_wedge", wedge=intent.kind.title())
    else:
        out.say("check_line", line=sayable_line(intent.line))


def sayable_line(line: str) -> str:
    """A typed line with its lone letters marked, ready to be spoken."""
    return " ".join(named(word) if len(word) == 1 and "A" <= word <= "Z" else word for word in line.split())


def _label(intent: Intent) -> str:
    # The label is saved in the clear and spoken on undo, so it never holds a solution.
    return "the solution" if intent.kind is Kind.SOLVE and intent.text else intent.line
