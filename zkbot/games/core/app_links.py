"""The unguessable parameter by which the Mini App finds a table."""

import hmac
from itertools import chain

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
    """The game that a parameter names. That of a cup's table holds for as long as the cup has any."""
    games = list(group.games.values()) if world.serves(*group.chat_ids) else []
    links = [(game, link.parameter) for game in games if (link := link_to(world, group, game))]
    own = (game for game, link in links if hmac.compare_digest(link, parameter))
    # A cup's differ only in their last character.
    of_its_cup = (game for game, link in links if game.cup and hmac.compare_digest(link[:-1], parameter[:-1]))
    return next(chain(own, of_its_cup), None)


def followed(group: Group, named: Game, player: int | None) -> Game:
    """The game that a link shows this player. A cup's leads to the table that they watch, or to their own."""
    its_tables = [game for game in group.games.values() if game.cup] if named.cup and player else []
    watched = (game for game in its_tables if player in game.watchers)
    return next(chain(watched, (game for game in its_tables if game.has(player or 0))), named)
