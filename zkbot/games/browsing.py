"""Commands and buttons that only show a page."""

from zkbot.games.room import Refused
from zkbot.games.visit import UseCase, Visit
from zkbot.store import players
from zkbot.values.buttons import ALL_TIME, THIS_MATCH, Page
from zkbot.values.notes import Note, Word

ROUNDS_A_FILE = 20_000  # About 20 MB, well within what a bot may upload.

_PICTURES = {Page.CRIB, Page.CHART}
_BY_COMMAND_ONLY = {Page.STATS, Page.CSV, Page.RECORDS}
_PRIVATE = {Page.WELCOME, Page.SOLO, Page.GAMES}


def page(which: Page) -> UseCase:
    return lambda visit: visit.show(which)


def turn_page(visit: Visit) -> None:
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
        visit.show(which, first if which is Page.CHART else 0)
    else:
        visit.show(which, first, second, in_place=True)


def stats(visit: Visit) -> None:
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


def export(visit: Visit) -> None:
    if not visit.group.rounds:
        raise Refused(Word.NO_RESULTS)
    visit.show(Page.CSV)
    for part, _ in enumerate(range(0, visit.group.rounds, ROUNDS_A_FILE)):
        visit.show(Page.RECORDS, part)
