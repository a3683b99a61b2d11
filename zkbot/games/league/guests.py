"""An admin's care of guests and nicknames, and finding the guest who may be a member."""

from sqlalchemy import Connection

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting, sheets
from zkbot.games.league.events import GuestChanged
from zkbot.games.league.trail import correct, signed
from zkbot.league.ledger import ABOUT_A_PLAYER, Detail, Fix
from zkbot.league.sheets import Fate, Purpose
from zkbot.league.tally import Tally
from zkbot.store import guests, leagues, moments, nicknames, players
from zkbot.store.derivations import Change
from zkbot.store.groups import Group
from zkbot.typed.names import roster_of
from zkbot.values.actions import AboutAGuest, ClaimGuest, EraseGuest, ForgetNicknames, HandOver
from zkbot.values.buttons import ALL_TIME
from zkbot.values.notes import Phrase
from zkbot.values.typed import name_key
from zkbot.values.views import Name

cases = UseCases()


def namesake(conn: Connection, group: int, name: Name, player: int | None) -> int | None:
    """The guest who is likeliest to be this person: one with such a name, whom they have never played."""
    its_guests, roster = guests.of_group(conn, group), roster_of(name)
    fitting = [guest for guest, called in its_guests.items() if roster.plainly(called)]
    fitting += [guest for guest, called in its_guests.items() if roster.resembling(called)]
    if not fitting or player is None:
        return next(iter(fitting), None)
    tallies = leagues.standings_of(conn, group, ALL_TIME).tallies

    def beat(one: int, other: int) -> bool:
        return one in tallies and other in tallies[one].ahead_of

    return next((each for each in fitting if not beat(each, player) and not beat(player, each)), None)


def _require_guest(visit: Visit, action: AboutAGuest) -> None:
    if action.guest not in guests.of_group(visit.conn, visit.group.id):
        raise Refused(Phrase.STALE)


@cases.takes(ClaimGuest, _require_guest)
def claim(visit: Visit, _: ClaimGuest) -> Done:
    """Take in someone who says that they are a guest, so that an admin can hand the results over."""
    if visit.actor.person is None:
        raise Refused(Phrase.ANONYMOUS)
    visit.enrol()
    return Done()


@cases.takes(EraseGuest, _require_guest, admins=Admins.ONLY)
def erase(visit: Visit, action: EraseGuest) -> Done:
    """Forget a guest's name. As after /forgetme, the rounds stay under a bare number.

    One who has played none leaves the table, balance and all.
    """
    conn, group = visit.conn, visit.group
    if any(_balance(conn, group, action.guest)) and not guests.first_round(conn, group.id, (action.guest,)):
        leagues.correct(conn, group.id, signed(visit, Fix.BALANCE, action.guest))
    players.forget(visit.conn, action.guest)
    correct(visit, signed(visit, Fix.GUEST_ERASED, action.guest))
    follow_in_sheets(visit, action.guest, action.guest)
    return Done()


@cases.takes(ForgetNicknames, admins=Admins.ONLY)
def forget_nicknames(visit: Visit, action: ForgetNicknames) -> Done:
    nicknames.forget(visit.conn, visit.group.id, action.player)
    return Done()


@cases.takes(HandOver, _require_guest, admins=Admins.ONLY)
def hand_over(visit: Visit, wanted: HandOver) -> Done:
    """Make a guest's results, balance and names another player's."""
    conn, group, guest, heir = visit.conn, visit.group, wanted.guest, wanted.heir
    plan = rewriting.plan(visit, _change(conn, group, guest, heir))
    both = _sum(_balance(conn, group, guest), _balance(conn, group, heir))
    name = players.get(conn, guest).first_name

    guests.hand_over(conn, group.id, guest, heir)
    nicknames.remember(conn, group.id, name_key(name), heir)
    dethroned = rewriting.apply(visit, plan)
    correct(visit, signed(visit, Fix.HAND_OVER, heir, detail=Detail(name=name)))
    if _balance(conn, group, heir) != both:  # Each balance replaces the one before it.
        leagues.correct(conn, group.id, signed(visit, Fix.BALANCE, heir, *both))
    rewriting.tell_new_champions(visit, dethroned)
    follow_in_sheets(visit, guest, heir)
    return Done()


def _change(conn: Connection, group: Group, guest: int, heir: int) -> Change:
    if heir == guest or heir not in (*players.present(conn, group.id), *guests.of_group(conn, group.id)):
        raise Refused(Phrase.STALE)
    if shared := guests.first_round(conn, group.id, (guest, heir)):
        raise Refused(Phrase.PLAYED_TOGETHER, number=str(shared.number))
    trail = leagues.trail(conn, group.id)
    touched = [each.moment for each in trail if each.fix in ABOUT_A_PLAYER and each.subject == guest]
    if first := guests.first_round(conn, group.id, (guest,)):
        touched.append(first.moment)
    return Change(min(touched, default=moments.last_counted(conn, group.id)) - 1, guest=guest, heir=heir)


def _balance(conn: Connection, group: Group, player: int) -> tuple[int, int]:
    return leagues.standings_of(conn, group.id, ALL_TIME).tallies.get(player, Tally()).balance


def _sum(*balances: tuple[int, int]) -> tuple[int, int]:
    """Add balances up. If the rounds of one are unknown, so are those of the sum."""
    known = all(rounds or not lesni for lesni, rounds in balances)
    return sum(lesni for lesni, _ in balances), sum(rounds for _, rounds in balances) if known else 0


def follow_in_sheets(visit: Visit, guest: int, heir: int) -> None:
    """Put the heir in the guest's place on the waiting sheets, and drop those that then make no sense."""
    for sheet in sheets.waiting(visit):
        twice = guest != heir and any({guest, heir} <= {each.player for each in row} for row in sheet.rows)
        if twice or (sheet.purpose is Purpose.RENAME and guest in sheet.players):
            sheets.drop(visit, sheet, Fate.GUEST_GONE)
        else:
            sheets.save(visit, sheet.with_player(guest, heir))
    visit.tell(GuestChanged(guest, heir))
