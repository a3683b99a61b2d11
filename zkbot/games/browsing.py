"""Commands and buttons that only show a page."""

from zkbot.games import hands, members, repeats
from zkbot.games.room import Refused
from zkbot.games.visit import UseCase, Visit
from zkbot.store import players
from zkbot.values.buttons import ADDED_BY_LINK, ALL_TIME, THIS_MATCH, Act, Page, pack
from zkbot.values.notes import Note, Word
from zkbot.values.typed import match_name

ROUNDS_A_FILE = 20_000  # About 20 MB, well within what a bot may upload.

_PICTURES = {Page.CRIB, Page.CHART}
_BY_COMMAND_ONLY = {Page.STATS, Page.CSV, Page.RECORDS}
_PRIVATE = {Page.WELCOME, Page.SOLO, Page.GAMES, Page.LEAGUE}


def page(which: Page) -> UseCase:
    return lambda visit: repeats.show(visit, which)


def start(visit: Visit) -> None:
    if visit.request.args == (ADDED_BY_LINK,) and not visit.request.private:
        repeats.show_once(visit, Page.WELCOME)
    else:
        hands.start(visit)


def turn_page(visit: Visit) -> Note | None:
    """A button's arguments: the page, its two numbers, and 1 if it wants a message of its own."""
    name, first, second = visit.text(0), visit.number(1), visit.number(2)
    if name not in set(Page) - _BY_COMMAND_ONLY or (name in _PRIVATE and not visit.group.solo):
        raise Refused(Word.STALE)
    which = Page(name)
    if which in (Page.LEADERBOARD, Page.CHART) and not THIS_MATCH <= first <= visit.group.season:
        raise Refused(Word.STALE)
    if which is Page.CHART and first <= ALL_TIME:
        raise Refused(Word.STALE)
    if which in _PICTURES or visit.number(3):
        # Replies merge by their first number, which a made-up button must not be free to vary.
        return repeats.show_once(visit, which, first if which is Page.CHART else 0)
    repeats.turned(visit, visit.request.message_id)
    visit.show(which, first, second, in_place=True)
    return None


def stats(visit: Visit) -> None:
    typed = visit.request.text
    if typed and not visit.group.solo:
        _stats_by_name(visit, typed)
        return
    if typed and not match_name(typed, players.names(visit.conn, [visit.me.id])):
        raise Refused(Word.OWN_STATS_ONLY)
    about = visit.request.about if not visit.group.solo else None
    if about is None and visit.request.person is None:
        raise Refused(Word.ANONYMOUS)
    player = players.find(visit.conn, about.user_id) if about else visit.known
    if player is None or not (
        visit.group.solo or player.id in players.members_of(visit.conn, visit.group.id)
    ):
        visit.announce(Note(Word.NO_STATS))
    else:
        visit.show(Page.STATS, player.id)


def _stats_by_name(visit: Visit, typed: str) -> None:
    found = members.named(visit, typed, lambda player: pack(Act.STATS, visit.group.id, player))
    if isinstance(found, Note):
        visit.announce(found, about=min(found.people.values(), default=0))
    else:
        visit.show(Page.STATS, found)


def pick_stats(visit: Visit) -> None:
    """The offer of members turns into the figures of the one tapped."""
    player = visit.number(0)
    if player not in players.members_of(visit.conn, visit.group.id):
        raise Refused(Word.STALE)
    visit.show(Page.STATS, player, in_place=True)


def export(visit: Visit) -> None:
    if not visit.group.rounds:
        raise Refused(Word.NO_RESULTS)
    visit.show(Page.CSV)
    for part, _ in enumerate(range(0, visit.group.rounds, ROUNDS_A_FILE)):
        visit.show(Page.RECORDS, part)
