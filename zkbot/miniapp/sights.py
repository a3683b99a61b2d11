"""What a viewer may read of a table. Each function checks the table's parameter for itself."""

from collections.abc import Iterable

from sqlalchemy import Connection

from zkbot.games import gate
from zkbot.games.core.actor import Actor
from zkbot.games.core.app_links import table_named
from zkbot.games.core.visit import onlooking
from zkbot.games.core.world import World
from zkbot.games.views import board_views, game_views
from zkbot.miniapp.tables import Finished, Sight, Viewer
from zkbot.store import players, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.buttons import Page
from zkbot.values.pages import LeaderboardView
from zkbot.values.views import LobbyView, TableView


def of_table(conn: Connection, world: World, parameter: str, actors: Iterable[Actor]) -> dict[Actor, Sight]:
    """What each of these sees of a table. Empty if the parameter names no open table."""
    found = table_named(conn, world, parameter)
    if found is None:
        return {}
    group, game = found
    deal, outcome = None if game.lobby else game.deal, None
    public: TableView | LobbyView
    if deal is None:
        public = game_views.table_or_lobby(conn, world, group, game)
    else:
        public, outcome = game_views.onlooker(conn, world, group, game, deal)
    at_the_table = {
        name.user_id: player for player, name in public.venue.names.items() if player in game.queue
    }

    def sight(actor: Actor) -> Sight:
        assert actor.person is not None
        me = at_the_table.get(actor.person.user_id) or _member(conn, group, actor.person.user_id)
        hand = game_views.hand_at(game, public, outcome, me) if isinstance(public, TableView) and me else None
        offers = gate.offers_to(onlooking(conn, world, group, game, actor, me)) if me else ()
        return Sight(hand or public, me, deal.logged if deal else 0, outcome, offers)

    return {actor: sight(actor) for actor in actors}


def standings(
    conn: Connection, world: World, viewer: Viewer, scope: int, page: int, order: Page
) -> LeaderboardView | None:
    found = _as_a_member(conn, world, viewer)
    if found is None:
        return None
    group, _ = found
    return board_views.leaderboard(conn, group, min(scope, group.season), page, order)


def finished(conn: Connection, world: World, viewer: Viewer) -> Finished | None:
    found = _as_a_member(conn, world, viewer)
    if found is None:
        return None
    group, game = found
    if game.deal is None or game.running:
        return None
    seated = tuple(seat.player for seat in game.deal.seats)
    venue = game_views.venue(conn, group, seated, game.table)
    return Finished(venue, seated, rounds.record_so_far(conn, game.deal.id))


def _as_a_member(conn: Connection, world: World, viewer: Viewer) -> tuple[Group, Game] | None:
    found = table_named(conn, world, viewer.table)
    return found if found and _member(conn, found[0], viewer.person.user_id) else None


def _member(conn: Connection, group: Group, user: int) -> int | None:
    known = players.find(conn, user)
    return known.id if known and known.id in players.present(conn, group.id) else None
