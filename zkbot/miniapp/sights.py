"""What a guest may read of a table. Each function checks the table's parameter for itself."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core.app_links import table_named
from zkbot.games.core.world import World
from zkbot.games.views import board_views, game_views
from zkbot.miniapp.tables import Finished, Guest, Sight
from zkbot.store import players, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.buttons import Page
from zkbot.values.pages import LeaderboardView


def of_table(conn: Connection, world: World, parameter: str, users: Iterable[int]) -> dict[int, Sight]:
    """By user. Empty if the parameter names no open table."""
    found = table_named(conn, world, parameter)
    if found is None:
        return {}
    group, game = found
    deal = None if game.lobby else game.deal
    if deal is None:
        public = Sight(game_views.table_or_lobby(conn, world, group, game), None)
    else:
        table, outcome = game_views.onlooker(conn, world, group, game, deal)
        public = Sight(table, None, deal.logged, outcome)
    at_the_table = {name.user_id: player for player, name in public.venue.names.items() if game.has(player)}

    def sight(user: int) -> Sight:
        me = at_the_table.get(user) or _member(conn, group, user)
        hand = game_views.hand_at(game, table, outcome, me) if deal and me else None
        return replace(public, view=hand or public.view, player=me)

    return {user: sight(user) for user in users}


def standings(
    conn: Connection, world: World, guest: Guest, scope: int, page: int, order: Page
) -> LeaderboardView | None:
    found = _as_a_member(conn, world, guest)
    if found is None:
        return None
    group, _ = found
    return board_views.leaderboard(conn, group, min(scope, group.season), page, order)


def finished(conn: Connection, world: World, guest: Guest) -> Finished | None:
    found = _as_a_member(conn, world, guest)
    if found is None:
        return None
    group, game = found
    if game.deal is None or game.running:
        return None
    seated = tuple(seat.player for seat in game.deal.seats)
    venue = game_views.venue(conn, group, seated, game.table)
    return Finished(venue, seated, rounds.record_so_far(conn, game.deal.id))


def _as_a_member(conn: Connection, world: World, guest: Guest) -> tuple[Group, Game] | None:
    found = table_named(conn, world, guest.table)
    return found if found and _member(conn, found[0], guest.user.id) else None


def _member(conn: Connection, group: Group, user: int) -> int | None:
    known = players.find(conn, user)
    return known.id if known and known.id in players.present(conn, group.id) else None
