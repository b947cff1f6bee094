"""The options of the next game: what the table asked for so far, and what it asks for now."""

from host.dialogue.options import Options
from host.dialogue.stage import GameStage
from host.requests import Intent, Kind
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, Expecting


def same_again(stage: GameStage) -> Options:
    state = stage.state
    rules, source = state.rules, SOURCES[state.rules.answers]
    return Options(
        game=rules.game,
        players=tuple(state.names[seat] for seat in state.people),
        rounds=rules.rounds_wanted if rules.rounds_wanted != ALL_ROUNDS or source.is_a_stock else None,
        pack=rules.pack or stage.settings.pack,
        category=rules.category if source.host_chooses else None,
        level=rules.level if source.host_chooses else None,
        answers=rules.answers,
        teams=rules.teams and not rules.host_is_a_side,
        show=rules.show,
        rival=rules.rival,
        minutes=rules.minutes,
        currency=rules.currency,
        bankrupts=rules.bankrupts,
    )


def options_for(stage: GameStage, intent: Intent) -> Options:
    state, same = stage.state, same_again(stage)
    asked = same.with_game("hangman") if any(each.kind is Kind.TEAMS for each in intent.each) else same
    options = asked.changed_by(intent, stage.settings.clock_when_on)
    if options.game != same.game:  # each game has its own length, topics and cards
        answers = "pack" if options.answers == "card" else options.answers
        options = options._replace(rounds=None, category=None, answers=answers)
    never_started = state.expecting is Expecting.OPENING
    return options if never_started else options._replace(first=state.names[state.seat_after(state.round.starter)])
