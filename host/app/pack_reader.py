"""Reads the pack that the table has named before its game starts, so that any question about it comes first."""

from dataclasses import replace

from host.app.dealing import pack_name
from host.dialogue.lobby import Lobby, PackQuestion
from host.dialogue.options import Options
from host.packs import AmbiguousPack, Pack, open_pack, remember
from host.packs.options import ReadOptions
from host.storage.saves import Warn

_PROBLEMS_SHOWN = 10


class PackReader:
    """Its methods raise UserError for a pack that cannot be read."""

    def __init__(self, warn: Warn, can_ask: bool, name: str | None, pack: Pack | None) -> None:
        """`pack` is the one called `name`, if it has been read already."""
        self._warn = warn
        self._can_ask = can_ask
        self._read = {name: pack} if pack else {}
        self._choices: dict[str, ReadOptions] = {}

    def read_ahead(self, asking: Lobby) -> Lobby:
        """Return the lobby, with a question if its pack can be read in several ways."""
        try:
            self._read = {asking.options.pack: self._checked(asking.options)}
        except AmbiguousPack as doubt:
            if not self._can_ask:
                raise
            self._choices = doubt.choices
            return replace(asking, pack_question=PackQuestion(doubt.question, tuple(doubt.choices)))
        return replace(asking, pack_question=None)

    def read_as_chosen(self, asking: Lobby) -> Lobby:
        assert asking.options.pack and asking.pack_question
        remember(asking.options.pack, self._choices[asking.pack_question.chosen])
        return self.read_ahead(asking)

    def take(self, options: Options, last_pack: str | None) -> Pack | None:
        """Return the pack of these options if it was read ahead, or is new and so has warnings still to give."""
        pack, is_new = self._read.get(options.pack), options.pack and pack_name(options.pack) != last_pack
        self.forget()
        return self._checked(options) if pack is None and is_new and options.answers == "pack" else pack

    def forget(self) -> None:
        self._read = {}

    def _checked(self, options: Options) -> Pack:
        pack = open_pack(options.pack, options.game or "wheel")
        for note in (*pack.notes, *pack.problems[:_PROBLEMS_SHOWN]):
            self._warn(note)
        if (more := len(pack.problems) - _PROBLEMS_SHOWN) > 0:
            self._warn(f"{more} more were skipped. `wofhost puzzles check` lists them all.")
        return pack
