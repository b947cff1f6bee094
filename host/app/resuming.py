"""What `--resume` and `same as last time` find in the saved evenings."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from host.app.evening import Game
from host.dialogue import carry_over
from host.dialogue.options import Options
from host.errors import UserError
from host.rules.evening import EveningSoFar
from host.rules.scores import evening_so_far
from host.storage import evenings
from host.storage.evenings import EveningRecord, SavedEvening
from host.storage.records import from_json
from host.storage.saves import Saved, Warn


class Waiting(NamedTuple):
    evening: SavedEvening | None = None
    game: Saved | None = None
    """The one to go back to, unless the table is wanted where it was."""
    first_lobby: EveningRecord = EveningRecord()
    """With no evening, what had been said before the first game."""


def waiting(warn: Warn) -> Waiting:
    """Return what there is to resume. Raises UserError if there is nothing."""
    troubles = list[str]()
    found, lobby = evenings.to_resume(troubles.append), evenings.first_lobby(troubles.append)
    if not (found or lobby):
        raise UserError(troubles[0] if troubles else "No unfinished game is waiting. Start a new one.")
    for trouble in dict.fromkeys(troubles):
        warn(trouble)
    return Waiting(first_lobby=lobby) if lobby and not (found and found[0].unfinished) else Waiting(*found or ())


def options_in(record: EveningRecord) -> Options | None:
    """Return the options that had been chosen for the next game, if the record has any that can be played."""
    with suppress(ValueError, KeyError):
        if record.lobby is not None:
            options = from_json(Options, [record.lobby.get(*each) for each in Options._field_defaults.items()])
            return None if options.problem else options
    return None


def as_last_time(last: Game, asked: Options) -> Options:
    """Return the options of the last game, but for those that have been `asked` for today."""
    same = carry_over.same_again(last.history.state, last.setup.pack)
    same = same._replace(clock=last.history.state.rules.clock, in_order=last.setup.first_in_order is not None)
    today = {name: value for name, value in asked._asdict().items() if value != Options._field_defaults[name]}
    options = same._replace(category=None, level=None) if asked.pack else same
    options = options._replace(**today).with_game(asked.game or last.setup.rules.game)
    return carry_over.without_last_games(options, same)._replace(**today)


def people_of(last: Game) -> EveningSoFar:
    """Return a new evening that knows the last game's people and their needs."""
    return EveningSoFar(people=tuple(replace(each, wins=0) for each in evening_so_far(last.history.state).people))
