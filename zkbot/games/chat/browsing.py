"""Commands and buttons that only show a page."""

from zkbot.games.chat import members
from zkbot.games.core import paging, repeats
from zkbot.games.core.arguments import pressed
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import UseCase, Visit
from zkbot.games.table import hands, in_app
from zkbot.store import leagues, players, rounds
from zkbot.values import actions
from zkbot.values.app_links import BY_START
from zkbot.values.boards import board_named
from zkbot.values.buttons import ADDED_BY_LINK, ALL_TIME, THIS_EVENING, Page
from zkbot.values.notes import Note, Phrase
from zkbot.values.pages import ROUNDS_A_FILE, rounds_in_file
from zkbot.values.typed import match_name

_PICTURES = {Page.CRIB, Page.CHART}
_BY_COMMAND_ONLY = {Page.STATS, Page.CSV, Page.RECORDS, Page.RESULTS, Page.WRITTEN}
_SCOPED = {Page.LEADERBOARD, Page.BY_WIN_RATE, Page.BY_RATING, Page.CHART}
_PRIVATE = {Page.WELCOME, Page.SOLO, Page.GAMES, Page.LEAGUE}


def page(which: Page) -> UseCase:
    if which in (Page.LEADERBOARD, Page.LEAGUE):
        return _leaderboard
    return lambda visit: repeats.show(visit, which)


def _leaderboard(visit: Visit) -> None:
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


def start(visit: Visit) -> None:
    if visit.request.args == (ADDED_BY_LINK,) and not visit.request.private:
        repeats.show_once(visit, Page.WELCOME)
    elif visit.request.private and visit.world.app_url and visit.request.text.startswith(BY_START):
        in_app.offer(visit, visit.request.text.removeprefix(BY_START))
    else:
        hands.start(visit)


def turn_page(visit: Visit) -> Note | None:
    turn = pressed(visit, actions.TurnPage)
    which, first = turn.page, turn.first
    if which in _BY_COMMAND_ONLY or (which in _PRIVATE and not visit.group.solo):
        raise Refused(Phrase.STALE)
    if which in _SCOPED and not THIS_EVENING <= first <= visit.group.season:
        raise Refused(Phrase.STALE)
    if which is Page.FINAL and not leagues.ending(visit.conn, visit.group.id, first):
        raise Refused(Phrase.STALE)
    if which in _PICTURES or turn.apart:
        # Replies merge by their first number, which a made-up button must not be free to vary.
        return repeats.show_once(visit, which, first if which in _SCOPED or which is Page.FINAL else 0)
    repeats.turned(visit, visit.request.message_id)
    paging.show(visit, which, first, turn.second, in_place=True)
    return None


def stats(visit: Visit) -> None:
    typed = visit.request.text
    if typed and not visit.group.solo:
        _stats_by_name(visit, typed)
        return
    if typed and not match_name(typed, players.names(visit.conn, [visit.sender.id])):
        raise Refused(Phrase.OWN_STATS_ONLY)
    about = visit.request.about if not visit.group.solo else None
    if about is None and visit.request.person is None:
        raise Refused(Phrase.ANONYMOUS)
    player = players.find(visit.conn, about.user_id) if about else visit.known
    if player is None or not (
        visit.group.solo or player.id in players.members_of(visit.conn, visit.group.id)
    ):
        visit.announce(Note(Phrase.NO_STATS))
    else:
        paging.show(visit, Page.STATS, player.id)


def _stats_by_name(visit: Visit, typed: str) -> None:
    found = members.named(visit, typed, lambda player: actions.PickStats(player).data(visit))
    if isinstance(found, Note):
        visit.announce(found, about=min(found.people.values(), default=0))
    else:
        paging.show(visit, Page.STATS, found)


def pick_stats(visit: Visit) -> None:
    """The offer of members turns into the figures of the one tapped."""
    player = pressed(visit, actions.PickStats).player
    if player not in players.members_of(visit.conn, visit.group.id):
        raise Refused(Phrase.STALE)
    paging.show(visit, Page.STATS, player, in_place=True)


def export(visit: Visit) -> None:
    conn, group = visit.conn, visit.group
    if not group.rounds and not leagues.standings_of(conn, group.id, ALL_TIME).tallies:
        raise Refused(Phrase.NO_RESULTS)
    paging.show(visit, Page.CSV)
    for part, _ in enumerate(range(0, group.rounds, ROUNDS_A_FILE)):
        paging.show(visit, Page.RESULTS, part)
        if rounds.any_replays(conn, group.id, rounds_in_file(part)):
            paging.show(visit, Page.RECORDS, part)
