"""An admin's care of guests: renaming one, erasing one, or handing their results to a member."""

from sqlalchemy import Connection

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting
from zkbot.games.league.corrections import correct, signed
from zkbot.games.league.events import ChampionChanged, GuestChanged
from zkbot.league.ledger import ABOUT_A_PLAYER, Fix
from zkbot.league.tally import Tally
from zkbot.store import guests, leagues, players
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group
from zkbot.values.actions import AboutAGuest, EraseGuest, HandOver, RenameGuest
from zkbot.values.buttons import ALL_TIME
from zkbot.values.notes import Phrase

cases = UseCases()


def require_guest(visit: Visit, action: AboutAGuest) -> None:
    if action.guest not in guests.of_group(visit.conn, visit.group.id):
        raise Refused(Phrase.STALE)


@cases.takes(RenameGuest, require_guest, admins=Admins.ONLY)
def rename(visit: Visit, action: RenameGuest) -> Done:
    players.change(visit.conn, action.guest, first_name=action.name)
    correct(visit, signed(visit, Fix.GUEST_RENAMED, action.guest))
    visit.tell(GuestChanged(action.guest, heir=None))
    return Done()


@cases.takes(EraseGuest, require_guest, admins=Admins.ONLY)
def erase(visit: Visit, action: EraseGuest) -> Done:
    """Forget a guest's name. As after /forgetme, the results stay under a bare number."""
    players.forget(visit.conn, action.guest)
    correct(visit, signed(visit, Fix.GUEST_ERASED, action.guest))
    visit.tell(GuestChanged(action.guest, heir=None))
    return Done()


def _foresee(conn: Connection, group: Group, wanted: HandOver) -> Derivation | None:
    try:
        return rewriting.foresee(conn, group, _change(conn, group, wanted))
    except Refused:
        return None


@cases.takes(HandOver, admins=Admins.ONLY, prepare=_foresee)
def hand_over(visit: Visit, wanted: HandOver) -> Done:
    conn, group = visit.conn, visit.group
    change = _change(conn, group, wanted)
    tallies = leagues.standings_of(conn, group.id, ALL_TIME).tallies
    theirs, own = (tallies.get(player, Tally()).balance for player in (change.guest, change.heir))

    guests.hand_over(conn, group.id, change.guest, change.heir)
    dethroned = rewriting.apply(visit, change)
    correct(visit, signed(visit, Fix.HAND_OVER, change.heir))
    # Each balance replaces the one before it, so of the two only the later is left.
    both = theirs[0] + own[0], theirs[1] + own[1]
    if leagues.standings_of(conn, group.id, ALL_TIME).tallies.get(change.heir, Tally()).balance != both:
        leagues.correct(conn, group.id, signed(visit, Fix.BALANCE, change.heir, *both))
    for season in dethroned:
        visit.tell(ChampionChanged(season))
    visit.tell(GuestChanged(change.guest, change.heir))
    return Done()


def _change(conn: Connection, group: Group, wanted: HandOver) -> Change:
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
