"""Reading a table for the app. Each function checks the table's parameter for itself."""

from collections import ChainMap, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games import gate
from zkbot.games.core.actor import Actor
from zkbot.games.core.app_links import followed, link_to, table_named
from zkbot.games.core.evening import LEAST_ROUNDS
from zkbot.games.core.visit import onlooking
from zkbot.games.core.world import World
from zkbot.games.views import board_views, cup_views, game_views
from zkbot.miniapp.views import Company, Replay, RoundSight, Sight
from zkbot.store import cups, groups, players, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values.app_links import group_in
from zkbot.values.buttons import Page
from zkbot.values.cup import CupStandingsView
from zkbot.values.pages import LeaderboardView
from zkbot.values.views import Evening, LobbyView, Outcome, RecapView, ResultView, TableView, Venue

_SUPERGROUPS = -(10**12)  # Their ids count down from here.
_JUST_ENDED = 600  # Seconds.
_PAST_THE_NEWEST = 999_999_999  # A link must name a message.


def of_table(conn: Connection, world: World, parameter: str, actors: Iterable[Actor]) -> dict[Actor, Sight]:
    """What each of these sees of a table. Empty if the parameter names no open table."""
    found = table_named(conn, world, parameter)
    if found is None:
        return {}
    group, named = found
    by_table = defaultdict(list)
    for actor in actors:
        assert actor.person is not None
        by_table[_shown_to(conn, group, named, actor.person.user_id).table].append(actor)
    seen = (_of_game(conn, world, group, group.games[table], there) for table, there in by_table.items())
    return dict(ChainMap(*seen))


def parameter_for(conn: Connection, world: World, parameter: str, user: int) -> str:
    """The parameter of the table that a link shows this person now."""
    found = table_named(conn, world, parameter)
    link = found and link_to(world, found[0], _shown_to(conn, *found, user))
    return link.parameter if link else parameter


def _shown_to(conn: Connection, group: Group, named: Game, user: int) -> Game:
    known = players.find(conn, user) if named.cup else None
    return followed(group, named, known.id if known else None)


def _of_game(
    conn: Connection, world: World, group: Group, game: Game, actors: Iterable[Actor]
) -> dict[Actor, Sight]:
    deal, running = game.deal, game.running
    public = game_views.onlooker(conn, world, group, game, deal) if deal else None
    lobby = None if running else _lobby(conn, world, group, game)
    shown = public[0] if public else lobby
    assert shown is not None
    venue = shown.venue
    if game.unsure or game.elsewhere:
        venue = game_views.venue(conn, group, (*venue.names, *game.queue), game.table)
    cup = cup_views.standings(conn, group, 0) if game.cup and not running else None
    company = Company(
        players=(*game.seated, *game.waiting, *game.unsure, *game.elsewhere),
        stoppers=tuple(running.stoppers) if running else (),
    )
    at_the_table = {name.user_id: player for player, name in venue.names.items() if player in game.queue}

    def sight(actor: Actor) -> Sight:
        assert actor.person is not None
        me = at_the_table.get(actor.person.user_id) or _member(conn, group, actor.person.user_id)
        round = _round(game, deal, *public, me) if deal and public else None
        offers = gate.offers_to(onlooking(conn, world, group, game, actor, me))
        return Sight(venue, me, round, lobby, game.previous, company, offers, cup)

    return {actor: sight(actor) for actor in actors}


def standings(
    conn: Connection, world: World, parameter: str, scope: int, page: int, order: Page
) -> LeaderboardView | None:
    if (found := table_named(conn, world, parameter)) is None:
        return None
    group, _ = found
    return board_views.leaderboard(conn, group, min(scope, group.season), page, order)


def last_result(conn: Connection, world: World, parameter: str) -> ResultView | None:
    found = table_named(conn, world, parameter)
    return game_views.last_result(conn, world, *found) if found else None


def replay(conn: Connection, world: World, parameter: str) -> Replay | None:
    """The table's last finished round with its record, also once the next has been dealt."""
    last = last_result(conn, world, parameter)
    if last is None or not last.outcome.round_id:
        return None
    return Replay(last.venue, last.outcome, rounds.record_so_far(conn, last.outcome.round_id))


def group_named(conn: Connection, world: World, parameter: str) -> Group | None:
    """The group that a parameter points to. That proves nothing: anyone can type its number."""
    number = group_in(parameter)
    group = None if number is None else groups.get(conn, number)
    return group if group and world.serves(*group.chat_ids) else None


def link_to_group(conn: Connection, world: World, parameter: str) -> str | None:
    """The address of the table's topic, which only members can open. A basic group has none."""
    found = table_named(conn, world, parameter)
    if found is None or found[0].chat_id > _SUPERGROUPS:
        return None
    group, game = found
    return f"https://t.me/c/{_SUPERGROUPS - group.chat_id}/{game.thread or _PAST_THE_NEWEST}"


def venue_naming(conn: Connection, world: World, parameter: str, player: int) -> Venue | None:
    group = group_named(conn, world, parameter)
    return game_views.venue(conn, group, [player]) if group else None


def recap(conn: Connection, world: World, parameter: str, seen: Evening | None) -> RecapView | None:
    """Sum up a closed table's evening. A practice score went with the table, so it is the one last `seen`."""
    if (group := group_named(conn, world, parameter)) is None:
        return None
    if seen and seen.practice and seen.rounds >= LEAST_ROUNDS:
        return game_views.recap(conn, group, seen)
    return game_views.tonights_recap(conn, group, world.clock())


def cup_result(conn: Connection, world: World, parameter: str) -> CupStandingsView | None:
    """The standings of a cup that has only just ended, and has closed its tables."""
    if (group := group_named(conn, world, parameter)) is None:
        return None
    last = cups.numbered(conn, group.id, cups.count(conn, group.id))
    recent = last is not None and world.clock() - last.ended < _JUST_ENDED
    return cup_views.standings(conn, group, last.number) if last and recent else None


def _lobby(conn: Connection, world: World, group: Group, game: Game) -> LobbyView:
    """The chairs for the next round, which the app shows under a result whatever the chat's message shows."""
    view = game_views.table_or_lobby(conn, world, group, replace(game, lobby=True))
    assert isinstance(view, LobbyView)
    return view


def _round(game: Game, deal: Deal, table: TableView, outcome: Outcome | None, me: int | None) -> RoundSight:
    seat = deal.seat_still_in(me) if me and not outcome else None
    hand = game_views.hand_at(game, table, outcome, me) if me else None
    missed = 0 if seat is None else deal.seats[seat].strikes
    return RoundSight(table, hand, deal.dealer, deal.logged, missed, outcome)


def _member(conn: Connection, group: Group, user: int) -> int | None:
    known = players.find(conn, user)
    return known.id if known and known.id in players.present(conn, group.id) else None
