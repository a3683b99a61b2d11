"""The world of a bot at the shipped settings, for tests that call a use case themselves."""

from zkbot.bot.world import LISTENERS
from zkbot.chat.table.audience import ChatAudience
from zkbot.games.core.world import World


def a_world(**how):
    return World(LISTENERS, ChatAudience(), **how)
