"""Which plain lines the screen may offer. Each is tried on the conversation, and nothing is kept."""

from collections.abc import Callable
from functools import cache

from host.app import dealing
from host.app.evening import Evening
from host.dialogue.conversation import try_a_tap
from host.dialogue.options import Options
from host.dialogue.stage import GameStage, Stage
from host.errors import UserError
from host.requests import Intent, Kind, Role
from host.rules.puzzle import BLANK
from host.storage.settings import Settings
from host.understanding.parser import parse


def checker(stage: Stage, evening: Evening, settings: Settings, has_last_game: bool) -> Callable[[str | Intent], bool]:
    """It answers for this moment, from any thread."""
    setup, told = evening.game and evening.game.setup, evening.told

    def has_puzzles(options: Options) -> bool:
        if not (setup and isinstance(stage, GameStage) and (options.missed or options.show)):
            return True
        try:
            dealing.dealt(dealing.setup_after(setup, stage.state), options, settings, None, told)
        except UserError:
            return False
        return True

    @cache
    def works(request: str | Intent) -> bool:
        if not (intents := parse(request, stage.moment) if isinstance(request, str) else (request,)):
            return False
        if intents[0].kind is Kind.SOLVE and intents[0].text:  # while an answer is owed, most lines would be one
            return False
        reply = try_a_tap(stage, intents[0])
        if refusal := reply.refusal:
            # To withdraw the hint would tell that the blanks are all alike.
            return refusal == "no_more_hints" and (stage.moment.board or "").count(BLANK) > 1
        if intents[0].kind.role in (Role.MOVE, Role.ANSWER, Role.ENQUIRY):
            return True
        if reply.effect == "last_game":
            return has_last_game
        if reply.effect == "next_game" and reply.options:
            return has_puzzles(reply.options)
        is_a_setting = intents[0].kind.role in (Role.CHANGE, Role.PREFERENCE)
        return not is_a_setting or reply.outcome == "asked" or _differ(stage, reply.stage)

    return works


def _differ(before: Stage, after: Stage) -> bool:
    if isinstance(before, GameStage) and isinstance(after, GameStage):
        return (before.state, before.settings.preferences) != (after.state, after.settings.preferences)
    return True
