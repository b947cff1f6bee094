"""What a request asks of the rules. Its row says so, unless that depends on the state of the game or on the pack."""

import random
from collections.abc import Callable

from host.dialogue import stock
from host.dialogue.options import Options, value_of
from host.dialogue.stage import Form, GameStage
from host.requests import Intent, Kind
from host.rival.dictionary import english
from host.rules import actions as a
from host.rules.puzzle import BLANK
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import EVERYONE, FINAL_SPIN, MOST_ROUNDS, OLDEST_CHILD, Expecting

PLACES = (Kind.NUMBERS, Kind.PLACES, Kind.COUNT, Kind.NONE, Kind.NO)
"""The requests that can say where a letter is."""
_MOST_MISCOUNTED = 2
_SHORTEST_SECRET = 3  # that anyone is likely to set
_ABOUT_THE_PUZZLE = (Kind.HINT, Kind.GIVE_UP, Kind.SKIP)


def actions_for(stage: GameStage, intent: Intent) -> list[a.Action]:
    """Return the actions in their order. Raises Refusal if the request cannot be put to the rules."""
    if stage.between_rounds and intent.kind in _ABOUT_THE_PUZZLE:
        raise Refusal("not_read_yet" if stage.withholds_puzzle else "not_begun")
    if action := intent.kind.row.action:
        return [action(intent, stage.seat_of(intent.player))]
    if intent.kind not in _BY_THE_STATE:
        raise Refusal(f"owes_{stage.state.expecting}")
    return _BY_THE_STATE[intent.kind](stage, intent)


def correction_for(stage: GameStage, intent: Intent) -> a.Correction | None:
    """Return the correction that a request asks for, or None if it changes nothing that was done earlier."""
    state, has_ended = stage.state, stage.between_rounds or stage.state.expecting is Expecting.OVER
    being_looked_up = state.round.called[-1] if state.expecting is Expecting.POSITIONS else None
    match intent.kind:
        case Kind.CORRECT:
            return a.FixLetter(intent.letter or "") if intent.amount is None else a.FixSpin(intent.amount)
        case Kind.MEND | Kind.MEND_PLACES if intent.letter != being_looked_up:
            return a.Mend(intent.letter or "", intent.places, adds=bool(intent.text))
        case kind if kind in PLACES and stage.question and stage.form is Form.WHERE:
            return a.Mend(stage.question.intent.letter or "", intent.places)
        case Kind.LENGTHS if _mends_lengths(stage, intent.numbers):
            return a.FixLengths(intent.numbers)
        case Kind.SHOULD_COUNT:
            return a.AcceptSolution()
        case Kind.WAS_PLAYER:
            return a.FixPlayer(stage.seat_of(intent.player))
        case Kind.SHOUTED if has_ended:
            return a.VoidSolution()
    return None


def own_spin(stage: GameStage) -> a.Spin:
    """Spin the host's wheel. Neither undo nor resume buys another go."""
    wheel = stage.settings.wheel
    stop = random.Random(f"{stage.settings.seed}:{len(stage.state.own_spins)}").randrange(len(wheel))
    return a.Spin(wheel[stop], stop)


def _mends_lengths(stage: GameStage, lengths: tuple[int, ...]) -> bool:
    """Return True if these lengths are for a word that has been played on, and not for the next secret."""
    if not stage.takes_secret:
        return stage.view.source.has_setter
    last = stage.state.finished
    if not stage.between_rounds or last is None or last.puzzle or not last.shape:
        return False
    told, shown = last.shape.split(), (stage.state.results[-1].board or "").split()
    if not len(told) == len(shown) == len(lengths):
        return False
    return any(_was_miscounted(*word) for word in zip(shown, map(len, told), lengths, strict=True))


def _was_miscounted(word: str, told: int, length: int) -> bool:
    """Return True if the way that a word ended makes sense only with this length."""
    if len(word) != told:  # the setter accepted a solution that did not fit
        return length == len(word) != told
    if BLANK in word:
        return length < told and not word[length:].strip(BLANK) and word[:length] in english()
    return told < length <= told + _MOST_MISCOUNTED and (told < _SHORTEST_SECRET or word not in english())


def _spin(stage: GameStage, intent: Intent) -> list[a.Action]:
    state, wedge = stage.state, intent.line if intent.amount is None else intent.amount
    call: list[a.Action] = [a.Call(intent.letter)] if intent.letter else []
    if state.expecting is not Expecting.CONSONANT:
        return [a.Spin(wedge)] if state.expecting is Expecting.OPENING else [a.Spin(wedge), *call]
    if wedge != state.stake:
        return [a.CorrectSpin(wedge), *call]
    if not call:
        raise Refusal("same_spin", amount=state.stake)
    return call


def _yes_or_no(stage: GameStage, intent: Intent) -> list[a.Action]:
    yes, expecting = intent.kind is Kind.YES, stage.state.expecting
    if expecting is Expecting.TOKEN:
        return [a.DecideToken(yes)]
    if expecting is Expecting.VERDICT:
        return [a.Judge(yes)]
    if expecting is Expecting.POSITIONS and not yes:
        return [a.Locate()]
    raise Refusal("owes_positions" if expecting is Expecting.POSITIONS else "nothing_asked")


def _numbers(stage: GameStage, intent: Intent) -> list[a.Action]:
    expecting, shown, numbers = stage.state.expecting, stage.view.standing, intent.numbers
    if expecting is Expecting.BUZZ and 1 <= numbers[0] <= len(shown):
        return [a.Buzz(shown[numbers[0] - 1])]
    if expecting is Expecting.SECRET:
        return [a.GiveLengths(numbers)]
    if expecting is Expecting.CARD and len(numbers) == 1:
        return [a.PickCard(numbers[0])]
    return [a.Locate(numbers)]


def _places_of_this_letter(_: GameStage, intent: Intent) -> list[a.Action]:
    if not intent.numbers:
        raise Refusal("owes_positions")
    return [intent.places]


def _transfer(stage: GameStage, intent: Intent) -> list[a.Action]:
    in_bank = stage.between_rounds or bool(intent.text)
    return [a.Adjust(stage.seat_of(intent.player), intent.sign * (intent.amount or 0), in_bank)]


def _add(stage: GameStage, intent: Intent) -> list[a.Action]:
    if not intent.names:
        raise Refusal("needs_a_name")
    lenient = {name.casefold() for name in stage.settings.lenient}
    return [a.AddPlayer(name, name.casefold() in lenient) for name in intent.names]


def _skip(stage: GameStage, intent: Intent) -> list[a.Action]:
    more = _top_up(stage, stage.state.rules.answers) if stage.view.source.host_chooses else []
    return [*more, a.Skip(keeps_money=intent.kind is Kind.SHOUTED)]


def _television_round(stage: GameStage, intent: Intent) -> list[a.Action]:
    more = [] if intent.choice == FINAL_SPIN else _top_up(stage, stage.state.rules.answers)
    return [*more, a.CallRound(intent.choice)]


def _rounds(stage: GameStage, intent: Intent) -> list[a.Action]:
    answers, rounds = stage.state.rules.answers, value_of(intent)
    if problem := Options(answers=answers, rounds=rounds, pack="any").problem:
        raise problem
    return [*(_top_up(stage, rounds=rounds) if SOURCES[answers].host_chooses else []), a.SetRounds(rounds)]


def _minutes(stage: GameStage, intent: Intent) -> list[a.Action]:
    rules = stage.state.rules
    lengthens = intent.numbers and rules.rounds == 1 and SOURCES[rules.answers].host_chooses
    return [*(_top_up(stage, rounds=MOST_ROUNDS) if lengthens else []), a.SetMinutes(value_of(intent))]


def _rival(stage: GameStage, intent: Intent) -> list[a.Action]:
    state = stage.state
    usual = "easy" if any(state.players[seat].lenient for seat in state.people) else "medium"
    more = _top_up(stage) if SOURCES[state.rules.answers].has_setter else []
    return [*more, a.SeatHost(stage.settings.host_name, value_of(intent) or state.rules.rival or usual)]


def _answers(stage: GameStage, intent: Intent) -> list[a.Action]:
    rules, switch = stage.state.rules, a.SetAnswers(intent.choice)
    if intent.choice == "card":
        return [*stock.cards_for(stage.state, stage.settings.library), switch]
    more = _top_up(stage) if intent.choice == "pack" or (intent.choice == "setter" and rules.rival) else []
    if intent.player is None:
        return [*more, switch]
    setter = a.ChooseSetter(stage.seat_of(intent.player))
    return [*more, setter] if SOURCES[rules.answers].has_setter else [*more, switch, setter]


def _child(stage: GameStage, intent: Intent) -> list[a.Action]:
    name = intent.player or stage.state.names[stage.state.people[0]]
    if intent.player is None and len(stage.state.people) > 1:
        raise Refusal("needs_player", line=f"{name} is six")
    if max(intent.numbers, default=0) > OLDEST_CHILD:
        raise Refusal("not_a_child", name=name)
    return stock.make_child(stage.state, stage.settings.library, stage.seat_of(name))


def _everyone(stage: GameStage, intent: Intent) -> list[a.Action]:
    return stock.seat_everyone(stage.state, stage.settings.library, intent.text or EVERYONE)


def _clock(stage: GameStage, intent: Intent) -> list[a.Action]:
    now = stage.state.rules.clock
    return [a.SetClock(value_of(intent, clock=stage.settings.clock_when_on if now == "off" else now))]


def _top_up(stage: GameStage, answers: str = "pack", rounds: int | None = None) -> list[a.Action]:
    return stock.top_up(stage.state, stage.settings.library, answers, rounds or stage.state.rules.rounds)


_BY_THE_STATE: dict[Kind, Callable[[GameStage, Intent], list[a.Action]]] = {
    **dict.fromkeys((Kind.AMOUNT, Kind.LOSING_WEDGE, Kind.FREE_SPIN, Kind.SHOW_WEDGE), _spin),
    Kind.SPIN_FOR_ME: lambda stage, _: [own_spin(stage)],
    **dict.fromkeys((Kind.YES, Kind.NO), _yes_or_no),
    Kind.NUMBERS: _numbers,
    **dict.fromkeys((Kind.MEND, Kind.MEND_PLACES), _places_of_this_letter),
    Kind.TRANSFER: _transfer,
    Kind.ADD: _add,
    **dict.fromkeys((Kind.SKIP, Kind.SHOUTED), _skip),
    Kind.TELEVISION_ROUND: _television_round,
    Kind.LEVEL: lambda stage, it: stock.choose_level(stage.state, stage.settings.library, easier=it.choice == "easy"),
    Kind.TOPIC: lambda stage, it: stock.choose_topic(stage.state, stage.settings.library, it.text),
    Kind.PACK: lambda stage, it: stock.choose_pack(stage.state, stage.settings.library, it.choice),
    Kind.ROUNDS: _rounds,
    Kind.MINUTES: _minutes,
    Kind.RIVAL: _rival,
    Kind.ANSWERS: _answers,
    Kind.CLOCK: _clock,
    Kind.CHILD: _child,
    Kind.EVERYONE: _everyone,
}
