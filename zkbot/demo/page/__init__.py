"""The demo page: one group on several phones. It shows what the bot sent and knows nothing of the game."""

from ..server import LocalTelegram
from .guard import only_from_this_page
from .routes import Routes
from .stage import Stage

__all__ = ["Stage", "mount"]


def mount(tg: LocalTelegram, language: str = "cs") -> Stage:
    """Add the page at "/" and a group that has just added the bot. Call it before `tg.start`."""
    stage = Stage(tg, language)
    tg.app.middlewares.append(only_from_this_page)
    Routes(stage).add_to(tg.app)
    return stage
