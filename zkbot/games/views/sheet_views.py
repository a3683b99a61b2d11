"""Sheets, the rounds that came of them, guests, nicknames and opening balances."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.league import confirming
from zkbot.games.league.timing import evening_at
from zkbot.games.views.game_views import everyone
from zkbot.games.views.pagination import paged
from zkbot.league.sheets import Dropped, Fate, Sheet
from zkbot.store import cups, guests, leagues, nicknames, players, rounds, sheets
from zkbot.store.groups import Group
from zkbot.store.rounds import Finished
from zkbot.values import pages
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.sheets import MOST_BALANCES

_OFFERED = 12


def sheet(conn: Connection, group: Group, number: int) -> pages.SheetView | None:
    sheet = sheets.get(conn, group.id, number)
    if sheet is None:
        return None
    offer = _offer(conn, group, sheet)
    count = paged(offer, 0, _OFFERED)[1].pages
    wrong = rounds.by_number(conn, group.id, sheet.number) if sheet.number else None
    was = past_round(group, wrong) if wrong else None
    return pages.SheetView(
        venue=everyone(conn, group, sheet.author, *sheet.players, *offer, *(was.placed if was else ())),
        sheet=sheet,
        offered=paged(offer, sheet.page % count, _OFFERED)[0],
        more=count > 1,
        witnesses=confirming.witnesses(conn, group, sheet),
        was=was,
        at_stake=confirming.season_at_stake(conn, group, sheet) if sheet.complete else None,
    )


def dropped(conn: Connection, group: Group, dropped: Dropped) -> pages.DroppedView:
    """What a sheet said. One that has lapsed is days old, so it names its evening."""
    if dropped.fate is Fate.LAPSED and (timing := dropped.sheet.timing):
        dropped = replace(dropped, sheet=replace(dropped.sheet, day=evening_at(group, timing.finished_at)))
    people = (dropped.sheet.author, dropped.by or 0, *dropped.sheet.players)
    return pages.DroppedView(everyone(conn, group, *people), dropped)


def past_round(group: Group, round: Finished) -> pages.PastRound:
    evening = evening_at(group, round.finished_at)
    return pages.PastRound(round.number, evening, round.by_place, round.voided, round.real_cards)


def written(conn: Connection, group: Group, round_ids: Sequence[int], history: bool) -> pages.WrittenView:
    entered = [rounds.by_id(conn, each) for each in round_ids]
    match, has_match = leagues.match(conn, group.id), group.options.rules.has_match
    here = _here(conn, group)
    staying = [player for player in entered[-1].by_place if player in here]
    endings = {each.number: leagues.ending(conn, group.id, each.number) for each in entered}
    return pages.WrittenView(
        venue=everyone(conn, group),
        rounds=[past_round(group, each) for each in entered],
        endings={number: ending for number, ending in endings.items() if ending},
        beers=sum(each.results[0].beers for each in entered),
        history=history,
        in_cup=cups.has_round(conn, group, entered[-1].number),
        sizes={player: match.size(player) for player in staying} if has_match else None,
        dealer=match.dealer_among(staying),
    )


def balances(conn: Connection, group: Group, number: int) -> pages.BalancesView:
    tallies = leagues.standings_of(conn, group.id, ALL_TIME).tallies
    held = [(player, *tally.balance) for player, tally in tallies.items() if any(tally.balance)]
    rows, paging = paged(sorted(held, key=lambda row: -row[1]), number, MOST_BALANCES)
    return pages.BalancesView(everyone(conn, group), rows, paging)


def guest_page(conn: Connection, group: Group, which: Page, first: int, second: int) -> pages.GuestsView:
    """A page about guests. Their list stands in for a page about one who is no more."""
    venue, all_guests = everyone(conn, group), list(guests.of_group(conn, group.id))
    if which is Page.GUESTS or first not in all_guests:
        return pages.GuestsView(venue, Page.GUESTS, *paged(all_guests, first if which is Page.GUESTS else 0))
    heirs = [player for player in _here(conn, group) if player != first]
    if which in (Page.HAND_OVER, Page.CLAIM):
        if second in heirs:
            return pages.GuestsView(venue, which, *paged([second], 0), first)
        which, second = Page.HEIRS, 0
    return pages.GuestsView(venue, which, *paged(heirs, second), first)


def nickname_page(conn: Connection, group: Group, number: int) -> pages.NicknamesView:
    called: dict[int, list[str]] = {}
    for nickname, player in nicknames.of_group(conn, group.id).items():
        called.setdefault(player, []).append(nickname)
    rows, paging = paged(sorted(called.items()), number)
    return pages.NicknamesView(everyone(conn, group), rows, paging)


def _here(conn: Connection, group: Group) -> list[int]:
    return [*players.present(conn, group.id), *guests.of_group(conn, group.id)]


def _offer(conn: Connection, group: Group, sheet: Sheet) -> list[int]:
    """The players to choose from: the line-up, always in the same order, and then the keenest."""
    if sheet.complete:
        return []
    if sheet.tag:
        return sorted(sheet.line_up)
    question, line_up = sheet.question, sheet.line_up
    offer = list(question.among) if question else []
    if not offer:
        played = {
            player: tally.rounds
            for player, tally in leagues.standings_of(conn, group.id, ALL_TIME).tallies.items()
        }
        offer = sorted(
            {*_here(conn, group), *(line_up if sheet.number else ())},
            key=lambda each: (each not in line_up, 0 if each in line_up else -played.get(each, 0), each),
        )
    return [player for player in offer if not question or player not in sheet.ruled_out]
