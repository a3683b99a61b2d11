"""A league that moves in from a file, and its people, who get their results back as they show up."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import OutlookChanged
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league.guests import follow_in_sheets
from zkbot.league.ledger import Correction, Fix
from zkbot.league.renumbering import Renumbering
from zkbot.store import awaited, guests, imports, leagues, players, sheets
from zkbot.store.league_file import staging
from zkbot.store.league_file.staging import Stage
from zkbot.store.renumbering import renumber
from zkbot.values.actions import ImportLeague
from zkbot.values.buttons import ALL_TIME
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def require_no_league(room: Room) -> None:
    """Refuse a group that has results, or is about to get some."""
    conn, group = room.conn, room.group
    if group.rounds or leagues.standings_of(conn, group.id, ALL_TIME).tallies:
        raise Refused(Phrase.IMPORT_HAS_LEAGUE)
    if group.league_deals or sheets.of_group(conn, group.id):
        raise Refused(Phrase.IMPORT_BUSY)


@cases.takes(ImportLeague, admins=Admins.ONLY)
def confirm(visit: Visit, yes: ImportLeague) -> Done:
    """Have the file that was checked taken in. That takes a while, and so is done in the background."""
    job = imports.of_group(visit.conn, visit.group.id)
    if job is None or job.id != yes.subject or job.due_at is not None:
        raise Refused(Phrase.STALE)
    require_no_league(visit)
    imports.confirm(visit.conn, job, visit.sign(), visit.now)
    return Done(Note(Phrase.IMPORT_RUNNING))


def move_in(room: Room, stage: Stage, admin: int) -> None:
    """Make a staged league the group's."""
    require_no_league(room)
    staging.hand_over(room.conn, stage, room.group)
    arrived = Correction(Fix.IMPORTED, room.now, admin, rounds=room.group.rounds)
    leagues.add_correction(room.conn, room.group.id, arrived)
    room.tell(OutlookChanged())


def recognise(visit: Visit) -> None:
    """Give the actor the results that an imported league holds for them, if it does."""
    conn, group, person = visit.conn, visit.group, visit.actor.person
    if not (group.awaits_people and person and (guest := awaited.guest_for(conn, group.id, person.user_id))):
        return
    awaited.remove(conn, guest)
    group.awaits_people = awaited.anyone(conn, group.id)
    if visit.my_id is None:
        players.change(
            conn, guest, user_id=person.user_id, first_name=person.first_name, last_name=person.last_name
        )
        visit.my_id = guest
    elif not _has_results(visit, visit.me):  # Two records are an admin's to merge, as any guest's are.
        _inherit(visit, guest, visit.me)
    players.enrol(conn, group.id, visit.me)
    visit.tell(OutlookChanged())


def _has_results(room: Room, player: int) -> bool:
    tallies = leagues.standings_of(room.conn, room.group.id, ALL_TIME).tallies
    return player in tallies or guests.first_round(room.conn, room.group.id, (player,)) is not None


def _inherit(visit: Visit, guest: int, heir: int) -> None:
    renumber(visit.conn, visit.group, Renumbering(guest, heir))
    leagues.add_correction(visit.conn, visit.group.id, Correction(Fix.RECOGNISED, visit.now, heir, heir))
    follow_in_sheets(visit, guest, heir)
