"""The open cup within a transaction: read once, and saved with its group."""

import logging

from zkbot.cup.state import OpenCup
from zkbot.games.core.answers import Refused
from zkbot.games.core.events import Event, Saving
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Room
from zkbot.games.core.visit import Visit
from zkbot.games.cup import real_cards
from zkbot.games.cup.events import CupChanged
from zkbot.store import as_json, cups, groups
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Phrase
from zkbot.values.options import DAY

log = logging.getLogger(__name__)

LAPSES_AFTER = 7 * DAY  # With nothing happening in it.

on = Reactions()


class _Held:
    read = False
    cup: OpenCup | None = None


def open_cup(room: Room) -> OpenCup | None:
    """The group's open cup. One that cannot be read is set aside, and its tables become ordinary ones."""
    held = room.kept(_Held)
    if not held.read:
        try:
            hold(room, cups.open_in(room.group))
        except ValueError:
            log.error("The cup of group %d cannot be read and was set aside.", room.group.id)
            groups.keep_aside(room.conn, room.group.id, room.now, room.group.cup or "")
            hold(room, None)
            for game in room.group.games.values():
                game.cup = None
            real_cards.withdraw_sheets(room.at(NO_TABLE))
    return held.cup


def hold(room: Room, cup: OpenCup | None) -> None:
    held = room.kept(_Held)
    held.read, held.cup = True, cup


def the_cup(room: Room) -> OpenCup:
    if (cup := open_cup(room)) is None:
        raise Refused(Phrase.NO_CUP)
    return cup


def stamped(visit: Visit, stamp: int) -> OpenCup:
    """The open cup, if it is the one that a button was drawn for."""
    if (cup := the_cup(visit)).stamp != stamp:
        raise Refused(Phrase.STALE)
    return cup


def organised(visit: Visit, stamp: int) -> OpenCup:
    """The cup that a button was drawn for. Refuses anyone but its opener or an admin."""
    cup = stamped(visit, stamp)
    if not (is_admin(visit) or visit.my_id == cup.opener):
        raise Refused(Phrase.CUP_ORGANISER_ONLY)
    return cup


def changed(room: Room) -> None:
    """Announce a change to the open cup, which also puts off its lapse."""
    the_cup(room).active_at = room.now
    room.at(NO_TABLE).tell(CupChanged())


@on(Saving)
def _save(room: Room, _: Event) -> None:
    if (held := room.kept(_Held)).read:
        cup = held.cup
        room.group.cup = as_json.write(cup) if cup else None
        room.group.cup_due = (cup.break_until or cup.active_at + LAPSES_AFTER) if cup else None
