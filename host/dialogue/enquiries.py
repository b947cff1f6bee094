"""Answers questions from the table. Between two rounds they are about the one that is still on the board."""

from typing import Any

from host.dialogue import lobby, stock
from host.dialogue.stage import Exchange, ExchangeAt, GameStage, Reply
from host.dialogue.steps import say_what_is_wanted
from host.requests import Intent, Kind
from host.rules.puzzle import BLANK
from host.rules.state import REGULAR, Expecting
from host.rules.view import View, public_view
from host.saying import readout, standings
from host.saying.explanations import explain_term, tell_why, tell_why_refused
from host.saying.introduce import tell_round
from host.saying.narrator import Narrator, counted, sentences


def answer(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    stage, out, letter = exchange.stage, exchange.out, intent.letter or ""
    view, shown = stage.view, stage.finished or stage.view
    match intent.kind:
        case Kind.REPEAT:
            exchange.out = stage.narrator()  # "repeat that more slowly" needs no "How's this?"
            return exchange.reply("accepted")._replace(speech=stage.last_speech.in_full())
        case Kind.WHY:
            _tell_why(out, stage)
        case Kind.EXPLAIN if not explain_term(out, intent.text or shown.category, stage.settings.host_name):
            out.say("no_such_term" if intent.text or shown.category else "no_category")
        case Kind.READ_OUT:
            _read_out(out, stage, intent.choice)
        case Kind.READ_WORD:
            readout.read_word(out, shown, intent.numbers[0])
        case Kind.WHERE:
            readout.tell_where(out, shown, letter)
        case Kind.CALLED:
            out.say("was_called" if letter in shown.called else "not_called", letter=letter)
        case Kind.MONEY:
            standings.read_player(out, shown, view.players[stage.seat_of(intent.player)])
        case Kind.TOPICS:
            topics = stock.topics_on_offer(stage.state, stage.settings.library)
            out.say("topics" if topics else "no_topics", topics=stock.a_handful(topics) if topics else "")
        case Kind.RULES:
            _tell_rules(out, view, intent.text)
        case Kind.THANKS:
            out.say("thanks")
        case Kind.LAST_ANSWER:
            _tell_about_last_answer(out, view, intent.choice)
        case Kind.HELLO:
            out.say("hello")
            say_what_is_wanted(exchange)
        case Kind.HELP:
            offer_help(exchange)
            _list_commands(exchange.out)
    if not out.speech().sentences:
        say_what_is_wanted(exchange)
    return exchange.reply("accepted")


def not_understood(exchange: ExchangeAt[Any]) -> Reply[Any]:
    """Say so, with more help for each miss in a row. A typist can skim, and so gets more help sooner."""
    exchange.update(misses=exchange.stage.misses + 1)
    stage, step = exchange.stage, exchange.stage.misses + (not exchange.spoken)
    if exchange.heard != "":
        exchange.out.say("not_understood" if step > 1 else "say_it_again")
    in_play = isinstance(stage, GameStage) and not stage.paused and not stage.between_rounds
    if step > 2 and in_play and stage.view.acting is not None:
        exchange.out.say("whose_turn", name=stage.view.players[stage.view.acting].name)
    if step > 1 or stage.paused:
        offer_help(exchange)
    if step > 2 and isinstance(stage, GameStage):
        _list_commands(exchange.out)
    if step > 3:
        exchange.out.say("help_hearing" if exchange.spoken else "help_typing")
    return exchange.reply("ignored")


def offer_help(exchange: ExchangeAt[Any]) -> None:
    if not isinstance(exchange.stage, GameStage):
        lobby.offer_help(exchange)
    elif exchange.stage.paused:
        exchange.out.say("paused")
    elif (question := exchange.stage.question) and question.expecting:
        exchange.out.say(f"help_{question.expecting}")
    elif question:
        exchange.out.say("help_word" if question.wants_word else "help_question")
    else:
        exchange.out.say(
            "help_between" if exchange.stage.withholds_puzzle else f"help_{exchange.stage.state.expecting}"
        )


def _list_commands(out: Narrator) -> None:
    *others, last = (line for kind in Kind for line in kind.row.help)
    out.say("help_commands", others=", ".join(others), last=last)


def _tell_why(out: Narrator, stage: GameStage) -> None:
    """Give the rule behind the last refusal or, if there is none, behind the last step that held a ruling."""
    if refusal := stage.refusal:
        if not tell_why_refused(out, refusal.reason):
            out.say(refusal.reason, **refusal.details)
        return
    point = stage.history
    while point.base:
        if tell_why(out, point.step.events, public_view(point.base.state), public_view(point.state)):
            return
        point = point.base
    out.say("no_ruling_yet")


def _read_out(out: Narrator, stage: GameStage, what: str) -> None:
    view, shown = stage.view, stage.finished or stage.view
    match what:
        case "board":
            readout.read_board(out, shown)
        case "letters":
            readout.read_letters(out, shown)
        case "letters left":
            readout.read_letters_left(out, shown)
        case "score":
            standings.tell_who_leads(out, view)
        case "whose turn" if view.acting == view.turn:
            out.say("whose_turn", name=view.player.name)
        case "which round":
            _tell_which_round(out, view, stage.between_rounds)


def _tell_which_round(out: Narrator, view: View, between_rounds: bool) -> None:
    if view.expecting is Expecting.OVER:
        out.say("game_is_over")
    elif between_rounds and view.is_regular:
        out.say("next_is", number=view.round, rounds=view.rules.rounds)
    elif view.is_regular and view.rules.rounds == 1:
        out.say("only_round")
    else:
        tell_round(out, view)


def _tell_rules(out: Narrator, view: View, topic: str | None) -> None:
    rules = view.rules
    if topic == "vowel_cost" and not rules.is_wheel:
        topic = "vowel_is_free"
    whole = rules.game if view.round_kind == REGULAR else view.round_kind
    out.say(
        next(key for each in (f"{topic}_{rules.game}", topic, whole) if (key := f"rules_{each}") in sentences()["say"]),
        cost=rules.vowel_cost,
        amount=rules.toss_up_prize,
        wedge=rules.wedge_value,
        parts=counted(len(rules.parts), "part"),
    )
    if topic == "vowel_cost" and view.expecting is Expecting.MOVE:
        out.say("money", name=view.player.name, amount=view.player.money)
    if rules.teams and not rules.is_wheel and not topic:
        out.say("rules_teams")


def _tell_about_last_answer(out: Narrator, view: View, choice: str) -> None:
    result = view.results[-1] if view.results else None
    if result is None:
        out.say("no_answer_yet")
    elif not result.board or BLANK in result.board:
        out.say("answer_not_told")
    elif choice == "spell":
        readout.spell(out, result.board)
    elif choice == "say":
        out.say("last_answer", answer=result.board)
    else:
        out.say("meaning" if result.definition else "no_meaning", answer=result.board, clue=result.definition)
        if result.example:
            out.say("example", text=result.example)
