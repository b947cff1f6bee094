"""Before a game: lines that fit no template, and chatter that looks like a list of names."""

from host.dialogue.lobby import Lobby, ask_about, offer_help, take_answer
from host.dialogue.options import names_in
from host.dialogue.policy import decide_loosely
from host.dialogue.table import Reply
from host.language import classifier
from host.language.address import without_host_name
from host.language.intents import Intent, Kind
from host.language.loose import read_loosely
from host.language.parser import parse
from host.language.phrasebook import phrasebook
from host.language.saying.narrator import Narrator
from host.language.saying.speech import Speech
from host.language.slots import Line
from host.language.tokens import fold


def is_talk(intent: Intent, text: str) -> bool:
    """ "Oliver, sit down" has the shape of names, but for two everyday words that have no capitals."""
    if intent.kind is not Kind.NAMES or text.casefold().startswith("names "):
        return False
    lists, names = phrasebook().lists, names_in(intent)
    groups = [name.split() for name in names] if "," in text or " and " in text else [" ".join(names).split()]
    plain = [[fold(word) for word in group if word.islower()] for group in groups]
    of_a_name = lists["titles"] | lists["family"] | {"the", "of", "a", "me"}
    return any(len(words) > 1 and len({*words} & classifier.weights().ordinary - of_a_name) > 1 for words in plain)


def respond(lobby: Lobby, heard: str, spoken: bool) -> Reply[Lobby]:
    moment = lobby.moment
    rest = without_host_name(Line.of(heard, moment, spoken), lobby.host_name)
    addressed, text = rest is not None, heard if rest is None else rest
    parsed = [each for each in parse(text or Kind.HELLO.value, moment, spoken) if not is_talk(each, text)]
    if addressed and parsed:
        return (ask_about if spoken and parsed[0].kind.changes_game else take_answer)(lobby, parsed[0], heard)

    def likelihood(intent: Intent) -> float:
        is_idle = (intent.kind is Kind.THANKS and not addressed) or (lobby.pack_question and intent.kind.changes_game)
        return 0 if is_idle or intent.lacks_player else 1

    loose = read_loosely(text, moment, spoken, likelihood)
    decision = "ignore" if parsed and heard else decide_loosely(loose, spoken, addressed)
    if decision == "ignore":
        return Reply(lobby, "ignored", Speech(), heard)
    if decision == "help" or (decision == "ask" and loose.readings[0].intent.kind in (Kind.YES, Kind.NO)):
        return _not_understood(lobby._replace(misses=lobby.misses + 1), heard, spoken)
    return (take_answer if decision == "act" else ask_about)(lobby, loose.readings[0].intent, heard)


def _not_understood(lobby: Lobby, heard: str, spoken: bool) -> Reply[Lobby]:
    if lobby.misses > 1 or not spoken:
        return offer_help(lobby, "ignored", heard)
    out = Narrator(lobby.preferences)
    out.say("say_it_again")
    return Reply(lobby, "ignored", out.speech(), heard)
