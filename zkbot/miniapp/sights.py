"""What a guest may read of a table. Each function checks the table's parameter for itself."""

from sqlalchemy import Connection

from zkbot.games.core.app_links import table_named
from zkbot.games.core.world import World
from zkbot.games.views import game_views, page_views
from zkbot.miniapp.tables import Finished, Guest, Sight
from zkbot.store import players, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.buttons import Page
from zkbot.values.pages import LeaderboardView
from zkbot.values.views import HandView


def sight(conn: Connection, world: World, guest: Guest) -> Sight | None:
    found = table_named(conn, world, guest.table)
    if found is None:
        return None
    group, game = found
    known = players.find(conn, guest.user.id)
    me = known.id if known and (game.has(known.id) or known.id in players.present(conn, group.id)) else None
    deal = game.deal
    if deal is None or game.lobby:
        return Sight(game_views.table_or_lobby(conn, world, group, game), me)
    if me is None or deal.seat_of(me) is None:
        table, outcome = game_views.onlooker(conn, world, group, game, deal)
        return Sight(table, me, deal.logged, outcome)
    hand = game_views.hand(conn, world, group, game, me, private=True)
    assert isinstance(hand, HandView)
    return Sight(hand, me, deal.logged, hand.outcome)


def standings(
    conn: Connection, world: World, guest: Guest, scope: int | None, page: int
) -> LeaderboardView | None:
    found = _as_a_member(conn, world, guest)
    if found is None:
        return None
    group, _ = found
    scope = group.season if scope is None else min(scope, group.season)
    board = page_views.page(conn, group, Page.LEADERBOARD, scope, page)
    assert isinstance(board, LeaderboardView)
    return board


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
    found, known = table_named(conn, world, guest.table), players.find(conn, guest.user.id)
    return found if found and known and known.id in players.present(conn, found[0].id) else None
