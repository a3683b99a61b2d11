"""Which view a table's messages in the group show, and whether in full or as a line."""

from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core.foot import has_hands_in_group, is_aside
from zkbot.games.core.world import World
from zkbot.games.views import game_views
from zkbot.store.groups import Group
from zkbot.store.outbox import Screen
from zkbot.store.snapshot import Game
from zkbot.values.buttons import SetupMenu
from zkbot.values.views import AsideView, GameView, LobbyView, Outcome, ResultView, TableView


def table(conn: Connection, world: World, group: Group, game: Game, screen: Screen) -> GameView:
    """The lobby, the round, or between rounds the result."""
    view: LobbyView | TableView | ResultView
    # An older release's result has a message of its own.
    if game.deal and game.deal.outcome and game.deal.outcome.round_id and not game.lobby:
        result = game_views.result(conn, world, group, game.deal.outcome, game.table)
        view = replace(result, pictured=group.options.pictures)
    else:
        view = game_views.table_or_lobby(conn, world, group, game)
    # A photo cannot be edited into text, and where it stands it covers nothing.
    stands = bool(screen.picture) and not screen.fresh and group.options.pictures
    if isinstance(view, LobbyView):
        view = replace(view, pictured=stands)
        if view.menu is not SetupMenu.CLOSED:
            return replace(view, menu=SetupMenu.CLOSED) if view.menu is SetupMenu.UNFOLDED else view
    return AsideView(view) if is_aside(group, game) and not stands else view


def result(
    conn: Connection, world: World, group: Group, screen: Screen, outcome: Outcome, short: bool
) -> GameView:
    """A result that its table has left behind, in the form that its message has."""
    view = game_views.result(conn, world, group, outcome, screen.table)
    pictured = bool(screen.picture) if screen.message_id else group.options.pictures
    return AsideView(view) if short else replace(view, pictured=pictured)


def reminder(conn: Connection, world: World, group: Group, game: Game) -> GameView | None:
    if game.running is None:
        return None
    view = game_views.reminder(conn, world, group, game.running)
    if not has_hands_in_group(group, game):
        view = replace(view, private_hands=True)
    return AsideView(view) if is_aside(group, game) else view
