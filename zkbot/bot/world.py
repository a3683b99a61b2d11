"""The world that a running bot gives its use cases."""

from zkbot.bot.slips import DOUBLE_TAP
from zkbot.chat import listener
from zkbot.chat.table.audience import ChatAudience
from zkbot.games.core.world import World
from zkbot.games.cup import listener as cup
from zkbot.games.league import scoring, sheets
from zkbot.settings import Settings

# The chat comes first, so that it shows a cause before what another listener makes of it.
LISTENERS = (listener.listen, scoring.on.listen, sheets.on.listen, cup.listen)


def world_for(settings: Settings) -> World:
    return World(
        listeners=LISTENERS,
        audience=ChatAudience(),
        paced=settings.rate > 0,
        language=settings.language,
        private_hands=settings.hands == "private",
        allowed_chats=settings.allowed_chats,
        double_tap=DOUBLE_TAP if settings.rate else 0,
        app_url=settings.app_url,
        app_name=settings.app_name,
    )
