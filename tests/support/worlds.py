"""The world of a bot at the shipped settings, for tests that call a use case themselves."""

from dataclasses import replace

from zkbot.bot.world import world_for
from zkbot.settings import Settings


def a_world(**how):
    return replace(world_for(Settings.model_construct()), **how)
