"""A cup, narrowed to what its message and its pages show."""

from sqlalchemy import Connection

from zkbot.cup import ranking
from zkbot.cup.state import Menu, OpenCup
from zkbot.games.core.app_links import link_to
from zkbot.games.core.world import World
from zkbot.games.cup import planning
from zkbot.games.cup.naming import not_entered
from zkbot.games.views.game_views import everyone, local_time, onlooker
from zkbot.games.views.pagination import paged
from zkbot.rules.cards import MIN_SEATS
from zkbot.store import cups
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values import cup as views
from zkbot.values.typed import name_key

_PEOPLE_A_PAGE = 15
_CUPS_A_PAGE = 9


def message(conn: Connection, world: World, group: Group) -> views.CupView | None:
    if (cup := cups.open_in(group)) is None:
        return None
    venue, rounds = everyone(conn, group), cups.rounds_of(conn, group.id, cup.stages)
    by_name = sorted(_for_the_menu(conn, group, cup), key=lambda each: name_key(venue.names[each].first))
    listed, paging = paged(by_name, cup.page, _PEOPLE_A_PAGE)
    waiting = cup.late or not cup.stages or (cup.break_until and cup.stages_to_come)
    links = (link_to(world, group, game) for game in group.games.values() if game.cup)
    return views.CupView(
        venue=venue,
        cup=cup,
        standings=ranking.standings(cup.stages, rounds),
        rounds=rounds,
        plan=None if cup.stages or len(cup.entrants) < MIN_SEATS else planning.plan(group, cup),
        obstacles=planning.obstacles(conn, world, group, cup, cup.expected, world.clock())
        if waiting
        else views.Obstacles(),
        rule_choices=planning.rule_choices(group),
        listed=listed,
        paging=paging,
        private=planning.in_private(world, group, cup, len(cup.active)),
        app=next(links, None),
    )


def _for_the_menu(conn: Connection, group: Group, cup: OpenCup) -> list[int]:
    return not_entered(conn, group.id, cup) if cup.menu is Menu.ADD else cup.expected


def watched(conn: Connection, world: World, group: Group, game: Game) -> views.WatchView | None:
    return views.WatchView(*onlooker(conn, world, group, game, game.deal)) if game.deal else None


def standings(conn: Connection, group: Group, number: int) -> views.CupStandingsView:
    """Show all of an ended cup or, for number 0, of the open one."""
    archived = cups.numbered(conn, group.id, number)
    cup = archived.cup if archived else cups.open_in(group)
    return views.CupStandingsView(
        everyone(conn, group),
        _ended(group, archived) if archived else None,
        cups.standings(conn, group.id, cup.stages) if cup else [],
        cup.withdrawn if cup else [],
    )


def podium(conn: Connection, group: Group, number: int, changed: bool) -> views.CupPodiumView:
    archived = cups.numbered(conn, group.id, number)
    assert archived is not None
    return views.CupPodiumView(everyone(conn, group), _ended(group, archived), changed)


def archive(conn: Connection, group: Group, page: int) -> views.CupsView:
    shown, paging = paged(cups.of_group(conn, group.id)[::-1], page, _CUPS_A_PAGE)
    return views.CupsView(everyone(conn, group), [_ended(group, each) for each in shown], paging)


def for_a_file(conn: Connection, group: Group) -> views.CupsFileView:
    ranked = [
        (_ended(group, each), cups.standings(conn, group.id, each.cup.stages))
        for each in cups.of_group(conn, group.id)
    ]
    return views.CupsFileView(everyone(conn, group), ranked)


def _ended(group: Group, archived: cups.Archived) -> views.Ended:
    return views.Ended(archived.number, local_time(group, archived.ended), archived.cup)
