"""What a request to change the game asks of the rules."""

from host.dialogue import stock
from host.dialogue.options import ANSWERS, DRAWINGS, PACKS, Options, minutes_in, names_in, rival_in, rounds_in
from host.dialogue.stage import GameStage
from host.requests import Intent, Kind
from host.rules import actions as a
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import BONUS, FINAL_SPIN, MOST_ROUNDS, TOSS_UP

_ABOUT_THE_PUZZLE = (Kind.HINT, Kind.GIVE_UP, Kind.SKIP)
_ROUNDS = {Kind.TOSS_UP: TOSS_UP, Kind.BONUS_ROUND: BONUS}


def actions_for(stage: GameStage, intent: Intent) -> list[a.Action]:
    state, kind, library = stage.state, intent.kind, stage.settings.library
    rules, source = state.rules, SOURCES[state.rules.answers]
    if stage.between_rounds and kind in _ABOUT_THE_PUZZLE:
        raise Refusal("not_read_yet" if stage.withholds_puzzle else "not_begun")
    match kind:
        case Kind.EASIER | Kind.HARDER:
            return stock.choose_level(state, library, easier=kind is Kind.EASIER)
        case Kind.TOPIC:
            return stock.choose_topic(state, library, intent.text)
        case Kind.CHILDREN | Kind.MEMORIES:
            return stock.choose_pack(state, library, PACKS[kind])
        case Kind.SKIP | Kind.SHOUTED:
            more = stock.top_up(state, library, rules.answers, rules.rounds) if stage.view.source.host_chooses else []
            return [*more, a.Skip(keeps_money=kind is Kind.SHOUTED)]
        case Kind.MINUTES:
            lengthens = intent.numbers and rules.rounds == 1 and source.host_chooses
            more = stock.top_up(state, library, "pack", MOST_ROUNDS) if lengthens else []
            return [*more, a.SetMinutes(minutes_in(intent))]
        case Kind.RIVAL:
            lenient = any(state.players[seat].lenient for seat in state.people)
            more = stock.top_up(state, library, "pack", rules.rounds) if source.has_setter else []
            return [*more, a.SeatHost(stage.settings.host_name, rival_in(intent, rules.rival, lenient))]
        case Kind.USE_SETTER:
            more = stock.top_up(state, library, "pack", rules.rounds) if rules.rival else []
            more += [] if intent.player and source.has_setter else [a.SetAnswers("setter")]
            return [*more, *([a.ChooseSetter(stage.seat_of(intent.player))] if intent.player else [])]
        case Kind.ROUNDS:
            if problem := Options(answers=rules.answers, rounds=rounds_in(intent), pack="any").problem:
                raise problem
            more = stock.top_up(state, library, "pack", rounds_in(intent)) if source.host_chooses else []
            return [*more, a.SetRounds(rounds_in(intent))]
        case Kind.USE_PACK:
            return [*stock.top_up(state, library, "pack", rules.rounds), a.SetAnswers("pack")]
        case Kind.USE_CARDS:
            return [*stock.cards_for(state, library), a.SetAnswers("card")]
        case Kind.TOSS_UP | Kind.BONUS_ROUND:
            return [*stock.top_up(state, library, rules.answers, rules.rounds), a.CallRound(_ROUNDS[kind])]
        case Kind.ADD if intent.text:
            children = {name.casefold() for name in stage.settings.lenient}
            return [a.AddPlayer(name, name.casefold() in children) for name in names_in(intent)]
    return [_action(stage, intent)]


def _action(stage: GameStage, intent: Intent) -> a.Action:
    kind, seat = intent.kind, stage.seat_of(intent.player)
    sign = -1 if kind in (Kind.TAKE, Kind.TAKE_POINT) else 1
    match kind:
        case Kind.HINT:
            return a.Hint()
        case Kind.GIVE_UP:
            return a.GiveUp()
        case Kind.GIVE | Kind.TAKE:
            return a.Adjust(seat, sign * (intent.amount or 0), in_bank=stage.between_rounds or bool(intent.text))
        case Kind.GIVE_POINT | Kind.TAKE_POINT:
            return a.GivePoints(seat, sign * (*intent.numbers, 1)[0])
        case Kind.TURN:
            return a.GiveTurn(seat)
        case Kind.STARTS:
            return a.ChooseStarter(seat)
        case Kind.ADD:
            raise Refusal("needs_a_name")
        case Kind.REMOVE:
            return a.RemovePlayer(seat)
        case Kind.RENAME:
            return a.Rename(seat, " and ".join(names_in(intent)))
        case Kind.GO_EASY:
            return a.GoEasy(seat)
        case Kind.LAST_ROUND:
            return a.LastRound()
        case Kind.END_GAME:
            return a.EndGame()
        case Kind.FINAL_SPIN:
            return a.CallRound(FINAL_SPIN)
        case Kind.TEAMS | Kind.TOGETHER:
            return a.SetTeams(kind is Kind.TEAMS)
        case Kind.CLOCK_OFF | Kind.CLOCK_ON:
            running = stage.state.rules.clock if stage.state.rules.clock != "off" else stage.settings.clock_when_on
            return a.SetClock("off" if kind is Kind.CLOCK_OFF else running)
        case Kind.SNOWMAN | Kind.GALLOWS:
            return a.SetDrawing(DRAWINGS[kind])
        case Kind.BANKRUPTS | Kind.NO_BANKRUPTS:
            return a.SetBankrupts(kind is Kind.BANKRUPTS)
        case Kind.CURRENCY if intent.text:
            return a.SetCurrency(intent.text)
        case Kind.USE_BOOKLET:
            return a.SetAnswers(ANSWERS[kind])
    raise Refusal(f"owes_{stage.state.expecting}")
