"""Sheets, the rounds that came of them, guests and opening balances."""

from sqlalchemy import Connection

from zkbot.games.views.game_views import everyone
from zkbot.games.views.pagination import paged
from zkbot.store import guests, leagues, players, rounds
from zkbot.store.groups import Group
from zkbot.values import pages
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.sheets import MOST_BALANCES, Sheet

_OFFERED = 12


def sheet(conn: Connection, group: Group, sheet: Sheet) -> pages.SheetView:
    among = () if sheet.asking is None else sheet.entries[sheet.asking].among
    offer = [] if sheet.complete else _keenest_first(conn, group, sheet.line_up)
    if among:
        offer = [player for player in players.members_of(conn, group.id) if player in among]
    count = paged(offer, 0, _OFFERED)[1].pages
    offered, _ = paged(offer, sheet.page % count, _OFFERED)
    venue = everyone(conn, group, sheet.author, *sheet.players)
    return pages.SheetView(venue, sheet, offered, count > 1, frozenset(players.gone(conn, group.id)))


def written(conn: Connection, group: Group, round_id: int, history: bool) -> pages.WrittenView:
    round, match = rounds.by_id(conn, round_id), leagues.match(conn, group.id)
    in_match = group.options.rules.has_match
    return pages.WrittenView(
        venue=everyone(conn, group),
        number=round.number,
        placed=round.by_place,
        voided=round.voided,
        ending=leagues.ending(conn, group.id, round.number),
        history=history,
        sizes={player: match.size(player) for player in round.by_place} if in_match else {},
        dealer=match.dealer_among(round.by_place) if in_match else None,
    )


def balances(conn: Connection, group: Group, number: int) -> pages.BalancesView:
    tallies = leagues.standings_of(conn, group.id, ALL_TIME).tallies
    held = [(player, *tally.balance) for player, tally in tallies.items() if any(tally.balance)]
    rows, paging = paged(sorted(held, key=lambda row: -row[1]), number, MOST_BALANCES)
    return pages.BalancesView(everyone(conn, group), rows, paging)


def guest_page(conn: Connection, group: Group, which: Page, first: int, second: int) -> pages.GuestsView:
    """The list of them stands in for a page about one who is no more."""
    venue, all_guests = everyone(conn, group), list(guests.of_group(conn, group.id))
    if which is Page.GUESTS or first not in all_guests:
        return pages.GuestsView(venue, Page.GUESTS, *paged(all_guests, first if which is Page.GUESTS else 0))
    heirs = [player for player in (*players.present(conn, group.id), *all_guests) if player != first]
    if which is Page.HAND_OVER and second in heirs:
        return pages.GuestsView(venue, which, *paged([second], 0), first)
    if which is Page.HAND_OVER:
        which, second = Page.HEIRS, 0
    return pages.GuestsView(venue, which, *paged(heirs, second), first)


def _keenest_first(conn: Connection, group: Group, line_up: tuple[int, ...]) -> list[int]:
    """The line-up is in a fixed order, so that the buttons stay where they are from round to round."""
    tallies = leagues.standings_of(conn, group.id, ALL_TIME).tallies
    here = [*players.present(conn, group.id), *guests.of_group(conn, group.id)]
    played = {player: tally.rounds for player, tally in tallies.items()}
    return sorted(
        here, key=lambda each: (each not in line_up, 0 if each in line_up else -played.get(each, 0), each)
    )
