"""An admin's care of guests: renaming one, erasing one, or handing their results to a member."""

from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core import paging
from zkbot.games.core.arguments import pressed
from zkbot.games.core.request import Request
from zkbot.games.core.rights import require_admin
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting, seasons, sheets
from zkbot.games.league.corrections import announce, signed
from zkbot.league.ledger import ABOUT_A_PLAYER, Fix
from zkbot.league.tally import Tally
from zkbot.store import guests, leagues, outbox, players
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group
from zkbot.values import actions
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.notes import Phrase


def rename(visit: Visit, guest: int, name: str) -> None:
    players.change(visit.conn, guest, first_name=name)
    announce(visit, signed(visit, Fix.GUEST_RENAMED, guest))
    _redraw_sheets(visit)


def erase(visit: Visit) -> None:
    """As /forgetme does: the results stay under a bare number."""
    require_admin(visit)
    guest = _tapped_guest(visit)
    paging.show(visit, Page.GUESTS, in_place=True)
    players.forget(visit.conn, guest)
    announce(visit, signed(visit, Fix.GUEST_ERASED, guest))
    _redraw_sheets(visit)


def claim(visit: Visit) -> None:
    """Someone who has joined since, and whom the bot may not know yet, puts the question to the admins."""
    guest = _tapped_guest(visit)
    sheets.enrol(visit)
    paging.show(visit, Page.HAND_OVER, guest, visit.sender.id, in_place=True)


def foresee(conn: Connection, request: Request) -> Derivation | None:
    try:
        wanted = actions.HandOver.read(request.args)
        group = rewriting.group_to_correct(conn, request)
        return rewriting.foresee(conn, group, _change(conn, group, wanted)) if group else None
    except (ValueError, Refused):
        return None


def hand_over(visit: Visit) -> None:
    require_admin(visit)
    conn, group = visit.conn, visit.group
    change = _change(conn, group, pressed(visit, actions.HandOver))
    paging.show(visit, Page.GUESTS, in_place=True)
    tallies = leagues.standings_of(conn, group.id, ALL_TIME).tallies
    theirs, own = (tallies.get(player, Tally()).balance for player in (change.guest, change.heir))

    guests.hand_over(conn, group.id, change.guest, change.heir)
    dethroned = rewriting.apply(visit, change)
    announce(visit, signed(visit, Fix.HAND_OVER, change.heir))
    # Each balance replaces the one before it, so of the two only the later is left.
    both = theirs[0] + own[0], theirs[1] + own[1]
    if leagues.standings_of(conn, group.id, ALL_TIME).tallies.get(change.heir, Tally()).balance != both:
        leagues.correct(conn, group.id, signed(visit, Fix.BALANCE, change.heir, *both))
    seasons.announce_new_champions(visit, dethroned)
    _redraw_sheets(visit, change.guest, change.heir)


def _tapped_guest(visit: Visit) -> int:
    guest = pressed(visit, actions.AboutAGuest).guest
    if guest not in guests.of_group(visit.conn, visit.group.id):
        raise Refused(Phrase.STALE)
    return guest


def _change(conn: Connection, group: Group, wanted: actions.HandOver) -> Change:
    guest, heir, its_guests = wanted.guest, wanted.heir, guests.of_group(conn, group.id)
    if (
        guest not in its_guests
        or heir == guest
        or heir not in (*players.present(conn, group.id), *its_guests)
    ):
        raise Refused(Phrase.STALE)
    if shared := guests.first_round(conn, group.id, (guest, heir)):
        raise Refused(Phrase.PLAYED_TOGETHER, number=str(shared))
    first = guests.first_round(conn, group.id, (guest,))
    trail = leagues.trail(conn, group.id)
    corrected = [each.after for each in trail if each.fix in ABOUT_A_PLAYER and each.subject == guest]
    return Change(min([first - 1 if first else group.rounds, *corrected]), guest=guest, heir=heir)


def _redraw_sheets(visit: Visit, guest: int | None = None, heir: int = 0) -> None:
    for screen, sheet in sheets.pending(visit):
        if guest in sheet.players and heir in sheet.players:
            outbox.withdraw(visit.conn, screen, visit.now)
        else:
            entries = (replace(each, player=heir) if each.player == guest else each for each in sheet.entries)
            sheets.save(visit, screen, replace(sheet, entries=tuple(entries)))
