"""How the host runs one game: from its save where that has a say, and else from today's config."""

from host.app.dealing import PackLibrary
from host.dialogue.settings import HostSettings
from host.rules.state import FREE_PLAY, FREE_SPIN, WILD_CARD, Wedge
from host.saying.narrator import Preferences
from host.storage.settings import Settings
from host.storage.setup import Setup


def host_settings(
    setup: Setup, settings: Settings, preferences: Preferences, screen: bool, told: frozenset[str]
) -> HostSettings:
    return HostSettings(
        preferences=preferences._replace(currency=setup.rules.currency),
        wheel=_television_wheel(setup.wheel) if setup.rules.show and not setup.rules.amounts else setup.wheel,
        seed=setup.seed,
        clock_when_on=clock_when_on(settings),
        letter_seconds=setup.letter_seconds,
        solve_seconds=setup.solve_seconds,
        toss_up_seconds=setup.toss_up_seconds,
        bonus_seconds=setup.bonus_seconds,
        confirm_letters=settings.confirm_letters,
        listening=settings.listening,
        host_name=settings.host_name,
        lenient=settings.lenient,
        screen=screen,
        pack=setup.pack,
        library=PackLibrary(setup, told),
    )


def clock_when_on(settings: Settings) -> str:
    return "nudge" if settings.clock == "off" else settings.clock


def _television_wheel(wheel: tuple[Wedge, ...]) -> tuple[Wedge, ...]:
    """Return the wheel with Free Play in place of Free Spin, and Wild Card in place of the last amount."""
    wedges = [FREE_PLAY if wedge == FREE_SPIN else wedge for wedge in wheel]
    amounts = [place for place, wedge in enumerate(wedges) if isinstance(wedge, int)]
    if WILD_CARD not in wedges:
        wedges[amounts[-1]] = WILD_CARD
    return tuple(wedges)
