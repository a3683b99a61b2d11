"""The demo page: one group on several phones. It shows what the bot sent and knows nothing of the game."""

from collections.abc import Callable

from ..server import LocalTelegram
from .guard import only_from_this_page
from .routes import Routes
from .stage import Stage

__all__ = ["Stage", "mount"]


def mount(
    tg: LocalTelegram, language: str = "cs", switch_limits: Callable[[bool], object] | None = None
) -> Stage:
    """Add the page at "/" and a group that has just added the bot. Call it before `tg.start`.

    With `switch_limits`, the page has a switch that asks it for Telegram's limits (True) or for none.
    """
    stage = Stage(tg, language, switch_limits)
    tg.app.middlewares.append(only_from_this_page)
    Routes(stage).add_to(tg.app)
    return stage
