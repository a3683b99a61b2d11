"""Commands and buttons that only show a page."""

import re
from collections.abc import Callable

from zkbot.chat.core import paging, repeats
from zkbot.chat.core.posting import announce
from zkbot.chat.core.request import ChatVisit
from zkbot.chat.cup.routes import welcome_entrant
from zkbot.chat.group import members
from zkbot.chat.league import copies, namesakes
from zkbot.chat.pages.declaring import Form, Lookup, Who
from zkbot.chat.pages.index import PAGES
from zkbot.chat.table import picking_up
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.app_links import link_to, table_named
from zkbot.store import cups, leagues, players, rounds
from zkbot.values import actions
from zkbot.values.app_links import BY_START
from zkbot.values.boards import board_named
from zkbot.values.buttons import ADDED_BY_LINK, ALL_TIME, Page
from zkbot.values.ids import NO_TABLE
from zkbot.values.league_file import COPIES_BY_START
from zkbot.values.notes import Note, Phrase
from zkbot.values.pages import ROUNDS_A_FILE, rounds_in_file
from zkbot.values.typed import match_name


def page(which: Page) -> Callable[[ChatVisit], None]:
    return lambda visit: repeats.show(visit, which)


def leaderboard(visit: ChatVisit) -> None:
    typed, season = board_named(visit.request.text, visit.group.season), visit.group.season
    if visit.group.solo:
        if typed != (Page.LEADERBOARD, ALL_TIME):
            raise Refused(Phrase.ALL_TIME_ONLY)
        repeats.show(visit, Page.LEAGUE)
    elif typed is None:
        raise Refused(Phrase.BAD_BOARD)
    elif typed.scope > season:
        raise Refused(Phrase.NO_SUCH_SEASON, season=season)
    else:
        repeats.show(visit, typed.order, typed.scope)


def start(visit: ChatVisit) -> None:
    """/start, by itself or by one of the bot's links."""
    request = visit.request
    if welcome_entrant(visit):
        return
    if request.text == ADDED_BY_LINK and not request.private:
        repeats.show_once(visit, Page.WELCOME)
    elif request.private and visit.world.app_url and request.text.startswith(BY_START):
        _offer_app(visit, request.text.removeprefix(BY_START))
    elif request.private and (league := re.fullmatch(COPIES_BY_START + "([0-9]{1,9})", request.text)):
        copies.start(visit, int(league[1]))
    elif request.group is not None:
        picking_up.start_by_link(visit)
    else:
        paging.show(visit, Page.WELCOME if request.private else Page.HELP)


def _offer_app(visit: ChatVisit, parameter: str) -> None:
    """Send the app's button. Only in a private chat can one open an app that has no name."""
    found = table_named(visit.conn, visit.world, parameter)
    link = found and link_to(visit.world, *found)
    if link is None:
        raise Refused(Phrase.APP_TABLE_CLOSED)
    announce(visit, Note(Phrase.OPEN_APP, {"app": link.in_private}))


def turn_page(visit: ChatVisit, turn: actions.TurnPage) -> Done:
    """Open the page that a button names, if its declaration allows that."""
    declared = PAGES[turn.page]
    if declared.who is not Who.ANY_MEMBER or not declared.where.allows(visit.group.solo):
        raise Refused(Phrase.STALE)
    if declared.at_table:
        visit = visit.at(visit.request.table or NO_TABLE)
    names_something = declared.names_something
    asked = Lookup(visit.conn, visit.group, turn.page, turn.first, turn.second, visit.table)
    if names_something and not names_something(asked):
        raise Refused(Phrase.STALE)
    if declared.form is not Form.TEXT or turn.apart:
        # Replies merge by their first number, which a made-up button must not be free to vary.
        return Done(repeats.show_once(visit, turn.page, turn.first if names_something else 0))
    repeats.turned(visit, visit.request.message_id)
    paging.show(visit, turn.page, turn.first, turn.second, in_place=True)
    return Done()


def stats(visit: ChatVisit) -> None:
    typed = visit.request.text
    if typed and not visit.group.solo:
        _stats_by_name(visit, typed)
        return
    if typed and not match_name(typed, players.names(visit.conn, [visit.me])):
        raise Refused(Phrase.OWN_STATS_ONLY)
    about = visit.request.about if not visit.group.solo else None
    if about is None and visit.actor.person is None:
        raise Refused(Phrase.ANONYMOUS)
    replied_to = about and players.find(visit.conn, about.user_id)
    player = (replied_to and replied_to.id) if about else visit.my_id
    if about is None and not _has_figures(visit) and namesakes.offer(visit):
        return
    if player is None or not (visit.group.solo or player in players.members_of(visit.conn, visit.group.id)):
        announce(visit, Note(Phrase.NO_STATS))
    else:
        paging.show(visit, Page.STATS, player, int(about is None))


def _has_figures(visit: ChatVisit) -> bool:
    return visit.my_id in leagues.standings_of(visit.conn, visit.group.id, ALL_TIME).tallies


def _stats_by_name(visit: ChatVisit, typed: str) -> None:
    found = members.named(visit, typed, lambda player: actions.PickStats(player).data(visit))
    if isinstance(found, Note):
        announce(visit, found, about=min(found.people.values(), default=0))
    else:
        paging.show(visit, Page.STATS, found)


def pick_stats(visit: ChatVisit, picked: actions.PickStats) -> None:
    """Turn the offer of members into the figures of the one tapped."""
    player = picked.player
    if player not in players.members_of(visit.conn, visit.group.id):
        raise Refused(Phrase.STALE)
    paging.show(visit, Page.STATS, player, in_place=True)


def export(visit: ChatVisit) -> None:
    conn, group = visit.conn, visit.group
    if not group.rounds and not leagues.standings_of(conn, group.id, ALL_TIME).tallies:
        raise Refused(Phrase.NO_RESULTS)
    if visit.actor.admin:
        copies.post_file(visit, group.id)
    paging.show(visit, Page.CSV)
    if cups.count(conn, group.id):
        paging.show(visit, Page.CUPS_CSV)
    for part, _ in enumerate(range(0, group.rounds, ROUNDS_A_FILE)):
        paging.show(visit, Page.RESULTS, part)
        if rounds.any_replays(conn, group.id, rounds_in_file(part)):
            paging.show(visit, Page.RECORDS, part)
