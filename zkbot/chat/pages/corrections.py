"""The pages on which the league is corrected. Anyone may look; their buttons take an admin."""

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Lookup, Pages, Who
from zkbot.games.views import sheet_views
from zkbot.games.views.game_views import everyone, local_time
from zkbot.games.views.pagination import paged
from zkbot.store import leagues, players, rounds
from zkbot.values import pages as views
from zkbot.values.buttons import Page
from zkbot.values.trail import describe

pages = Pages()


@pages.declare(Page.CORRECTIONS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _trail(asked: Lookup) -> views.TrailView:
    conn, group, number = asked.conn, asked.group, asked.first
    trail, paging = paged(leagues.trail(conn, group.id)[::-1], number)
    entries = [(local_time(group, each.at), describe(each)) for each in trail]
    return views.TrailView(everyone(conn, group, *(each.admin for each in trail)), entries, paging)


@pages.declare(Page.ROUNDS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _rounds(asked: Lookup) -> views.RoundsView:
    conn, group, number = asked.conn, asked.group, asked.first
    numbers, paging = paged(range(group.rounds, 0, -1), number)
    past = [
        views.PastRound(
            each.number,
            local_time(group, each.finished_at),
            each.by_place[0],
            each.by_place[-1],
            each.voided,
            each.real_cards,
        )
        for each in rounds.finished(
            conn, group.id, range(min(numbers, default=0), max(numbers, default=0) + 1)
        )
    ]
    return views.RoundsView(everyone(conn, group), past[::-1], paging)


@pages.declare(Page.SIZES, who=Who.ANY_MEMBER, where=Where.GROUP)
def _sizes(asked: Lookup) -> views.SizesView:
    conn, group, number, chosen = asked.conn, asked.group, asked.first, asked.second
    members, paging = paged(players.members_of(conn, group.id), number)
    match = leagues.match(conn, group.id)
    sizes = {player: match.size(player) for player in members}
    return views.SizesView(everyone(conn, group), sizes, chosen if chosen in sizes else None, paging)


@pages.declare(Page.BALANCES, who=Who.ANY_MEMBER, where=Where.GROUP)
def _balances(asked: Lookup) -> views.BalancesView:
    return sheet_views.balances(asked.conn, asked.group, asked.first)


@pages.declare(
    Page.GUESTS,
    Page.GUEST,
    Page.HEIRS,
    Page.HAND_OVER,
    Page.ERASE_GUEST,
    who=Who.ANY_MEMBER,
    where=Where.GROUP,
)
def _guests(asked: Lookup) -> views.GuestsView:
    return sheet_views.guest_page(asked.conn, asked.group, asked.page, asked.first, asked.second)
