"""The unguessable parameter by which the Mini App finds a table."""

import hmac

from sqlalchemy import Connection

from zkbot.games.core.world import World
from zkbot.store import groups
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.app_links import AppLink, group_in, parameter_of


def link_to(world: World, group: Group, game: Game) -> AppLink | None:
    if not world.app_url or not game.secret:
        return None
    return AppLink(world.app_url, world.app_name, parameter_of(group.id, game.secret))


def table_named(conn: Connection, world: World, parameter: str) -> tuple[Group, Game] | None:
    """The group and game that a link's parameter names, unlocked and so only to look at."""
    number = group_in(parameter)
    group = None if number is None else groups.get(conn, number)
    game = game_named(world, group, parameter) if group else None
    return (group, game) if group and game else None


def game_named(world: World, group: Group, parameter: str) -> Game | None:
    for game in group.games.values() if world.serves(*group.chat_ids) else ():
        if (link := link_to(world, group, game)) and hmac.compare_digest(link.parameter, parameter):
            return game
    return None
