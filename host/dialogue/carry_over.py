"""The options of the next game: what the table has asked for so far, and what it asks for now."""

from host.dialogue.options import Options
from host.dialogue.stage import GameStage
from host.requests import Intent, Kind
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, Expecting, State


def same_again(state: State, pack: str | None) -> Options:
    """Return the options as they were asked for, and not what was worked out from them. The game began with `pack`."""
    rules, source = state.rules, SOURCES[state.rules.answers]
    return Options(
        game=rules.game,
        players=tuple(state.names[seat] for seat in state.people),
        rounds=rules.rounds_asked if rules.rounds_asked != ALL_ROUNDS or source.is_a_stock else None,
        pack=rules.pack or pack,
        category=rules.category if source.host_chooses else None,
        level=rules.level if source.host_chooses else None,
        answers=rules.answers,
        teams=rules.teams and not rules.host_is_a_side,
        show=rules.show,
        drawing=rules.drawing_asked,
        rival=rules.rival,
        minutes=rules.minutes,
        currency=rules.currency,
        bankrupts=rules.bankrupts,
        children=tuple(state.names[seat] for seat in state.people if state.players[seat].child),
        everyone=state.everyone,
        has_wheel=rules.has_wheel,
        booklet_holder=rules.booklet_holder,
    )


def without_last_games(options: Options, last: Options) -> Options:
    """Return the options without what belonged to the last game alone, if the game or its players have changed."""
    if options.game != last.game:  # each game has its own length, topics and cards
        options = options._replace(rounds=None, category=None)
        options = options._replace(answers="pack", pack=None) if options.answers == last.answers == "card" else options
    if options.players != last.players and len(options.players) > 1 and last.everyone:
        options = options._replace(everyone=False)
    return options


def options_for(stage: GameStage, intent: Intent) -> Options:
    state, same = stage.state, same_again(stage.state, stage.settings.pack)
    asked = same.with_game("hangman") if any(each.kind is Kind.TEAMS for each in intent.each) else same
    options = without_last_games(asked.changed_by(intent, stage.settings.clock_when_on), same)
    never_started = state.expecting is Expecting.OPENING
    return options if never_started else options._replace(first=state.names[state.seat_after(state.round.starter)])
