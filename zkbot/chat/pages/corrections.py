"""The pages on which the league is corrected. Anyone may look; their buttons take an admin."""

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Lookup, Pages, Who
from zkbot.games.views import sheet_views
from zkbot.games.views.game_views import everyone, local_time
from zkbot.games.views.pagination import paged
from zkbot.store import leagues, rounds
from zkbot.values import pages as views
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.trail import describe

_ROUNDS = 8  # Each may take a row of buttons.

pages = Pages()


@pages.declare(Page.CORRECTIONS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _trail(asked: Lookup) -> views.TrailView:
    conn, group, number = asked.conn, asked.group, asked.first
    trail, paging = paged(leagues.trail(conn, group.id)[::-1], number)
    entries = [(local_time(group, each.at), describe(each)) for each in trail]
    named = (player for _, note in entries for player in note.people.values())
    return views.TrailView(everyone(conn, group, *named), entries, paging)


@pages.declare(Page.ROUNDS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _rounds(asked: Lookup) -> views.RoundsView:
    conn, group, number = asked.conn, asked.group, asked.first
    numbers, paging = paged(range(group.rounds, 0, -1), number, _ROUNDS)
    shown = rounds.finished(conn, group.id, range(min(numbers, default=0), max(numbers, default=0) + 1))
    past = [sheet_views.past_round(group, each) for each in reversed(shown)]
    return views.RoundsView(everyone(conn, group), past, paging)


@pages.declare(Page.SIZES, who=Who.ANY_MEMBER, where=Where.GROUP)
def _sizes(asked: Lookup) -> views.SizesView:
    conn, group, number, chosen = asked.conn, asked.group, asked.first, asked.second
    venue, tallies = everyone(conn, group), leagues.standings_of(conn, group.id, ALL_TIME).tallies
    listed = [
        each for each, name in sorted(venue.names.items()) if name.user_id or name.first or each in tallies
    ]
    members, paging = paged(listed, number)
    match = leagues.match(conn, group.id)
    sizes = {player: match.size(player) for player in members}
    return views.SizesView(venue, sizes, chosen if chosen in sizes else None, paging)


@pages.declare(Page.BALANCES, who=Who.ANY_MEMBER, where=Where.GROUP)
def _balances(asked: Lookup) -> views.BalancesView:
    return sheet_views.balances(asked.conn, asked.group, asked.first)


@pages.declare(Page.NICKNAMES, who=Who.ANY_MEMBER, where=Where.GROUP)
def _nicknames(asked: Lookup) -> views.NicknamesView:
    return sheet_views.nickname_page(asked.conn, asked.group, asked.first)


@pages.declare(
    Page.GUESTS,
    Page.GUEST,
    Page.HEIRS,
    Page.HAND_OVER,
    Page.CLAIM,
    Page.ERASE_GUEST,
    who=Who.ANY_MEMBER,
    where=Where.GROUP,
)
def _guests(asked: Lookup) -> views.GuestsView:
    return sheet_views.guest_page(asked.conn, asked.group, asked.page, asked.first, asked.second)
