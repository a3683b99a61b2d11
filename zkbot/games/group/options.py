"""Changing a group's options, and with them a table's."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import OptionChanged, OutlookChanged
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import bank_time
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league.seasons import season_end
from zkbot.games.table import set_up
from zkbot.values.actions import ChangeOption
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.option_changes import NOT_IN_SOLO, OPENER_MAY_SET, changed
from zkbot.values.options import GroupOptions

cases = UseCases()


def _may_change(visit: Visit, change: ChangeOption) -> None:
    set_up.require_right_to_set(visit, change.name)
    if visit.group.solo and change.name in NOT_IN_SOLO:
        raise Refused(Phrase.GROUP_ONLY)


@cases.takes(ChangeOption, _may_change, admins=Admins.MAY_MORE)
def change_option(visit: Visit, change: ChangeOption) -> Done:
    """Set an option: an admin for the group and the visit's table, and an opener for their table alone."""
    name, typed, group = change.name, change.typed, visit.group
    default, here = (changed(each, name, change.value) for each in (group.options, visit.options))
    if default is None or here is None:
        raise Refused(Phrase.BAD_VALUE, option=name) if typed else Refused(Phrase.BAD_SETTING)
    if not is_admin(visit):
        if name == "pace" and visit.running and not visit.running.practice:
            raise Refused(Phrase.NOT_IN_MID_ROUND)  # It would be a way to stall.
        default = group.options
    elif _keeps_its_own(visit, change) and not (typed and default == group.options):
        here = visit.options
    if (default, here) == (group.options, visit.options):
        return Done(Note(Phrase.UNCHANGED, {"option": name}))

    _set_default(visit, default)
    if visit.open_game:
        set_up.apply_options(visit, here)
    concerned = visit.at(NO_TABLE) if is_admin(visit) else visit
    concerned.tell(OptionChanged(name, visit.sign(), typed))
    return Done()


def _keeps_its_own(visit: Visit, change: ChangeOption) -> bool:
    """Whether the table's own choice outlasts a new default: unless the admin sits there or points at it."""
    game, default = visit.open_game, visit.group.options
    if game is None or change.name not in OPENER_MAY_SET:
        return False
    chosen = game.pace != default.pace if change.name == "pace" else game.rules != default.rules
    return chosen and visit.my_id not in game.queue and not change.pointing


def _set_default(room: Room, new: GroupOptions) -> None:
    group = room.group
    if (new.quiet, new.zone) != (group.options.quiet, group.options.zone):
        for each in room.tables():
            if each.running:
                bank_time(each.running, room.now, each.options)
    group.options, group.season_ends = new, season_end(room.now, new)
    room.tell(OutlookChanged())
