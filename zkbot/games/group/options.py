"""Changing a group's options, and with them a table's."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import OptionChanged, OutlookChanged
from zkbot.games.core.rights import is_admin, require_asker, require_this_table
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import bank_time
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league.seasons import season_end
from zkbot.games.table import set_up
from zkbot.values.actions import ChangeOption, PickPace
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.option_changes import NOT_IN_SOLO, OF_A_TABLE, OPENER_MAY_SET, changed
from zkbot.values.options import GroupOptions

cases = UseCases()


def _may_change(visit: Visit, change: ChangeOption) -> None:
    set_up.require_right_to_set(visit, change.name)
    if visit.group.solo and change.name in NOT_IN_SOLO:
        raise Refused(Phrase.GROUP_ONLY)


def _may_pick(visit: Visit, picked: PickPace) -> None:
    if not is_admin(visit):
        require_asker(visit, picked)
    if picked.subject:
        require_this_table(visit, picked.subject)
    set_up.require_right_to_set(visit if picked.subject else visit.at(NO_TABLE), "pace")


@cases.takes(ChangeOption, _may_change, admins=Admins.MAY_MORE)
def change_option(visit: Visit, change: ChangeOption) -> Done:
    """Set an option: an admin for the group and the visit's table, and an opener for their table alone."""
    name, typed, group = change.name, change.typed, visit.group
    default, here = (changed(each, name, change.value) for each in (group.options, visit.options))
    if default is None or here is None:
        raise Refused(Phrase.BAD_VALUE, option=name) if typed else Refused(Phrase.BAD_SETTING)
    if not is_admin(visit):
        default = group.options
    elif _keeps_its_own(visit, change) and not (typed and default == group.options):
        here = visit.options
    return _apply(visit, name, default, here, typed)


@cases.takes(PickPace, _may_pick, admins=Admins.MAY_MORE)
def pick_pace(visit: Visit, picked: PickPace) -> Done:
    """Give a typed pace to the one table that was chosen for it, or to the tables to come."""
    visit = visit if picked.subject else visit.at(NO_TABLE)
    chosen = changed(visit.options, "pace", str(picked.pace))
    if chosen is None:
        raise Refused(Phrase.STALE)
    done = _apply(visit, "pace", visit.group.options if picked.subject else chosen, chosen, typed=True)
    return Done(Note(Phrase.SAME_PACE)) if done.note else done


def _apply(visit: Visit, name: str, default: GroupOptions, here: GroupOptions, typed: bool) -> Done:
    """Give the group the first of these options and the visit's table the second, and say so."""
    if name == "pace":
        set_up.require_no_stalling(visit)
    set_up.require_no_clash(visit, here)
    new_default, new_here = default != visit.group.options, here != visit.options
    if not (new_default or new_here):
        return Done(Note(Phrase.UNCHANGED, {"option": name}))

    if not visit.group.solo:
        visit.enrol()  # Or whoever sets a league up would be a new guest on its first sheet.
    _set_default(visit, default)
    if visit.open_game:
        set_up.apply_options(visit, here)
    at_a_table = new_here and visit.open_game is not None and name in OF_A_TABLE
    named = at_a_table and (len(visit.group.games) > 1 or not is_admin(visit))
    event = OptionChanged(name, visit.sign(), typed, new_default or not named, at_a_table)
    (visit if named else visit.at(NO_TABLE)).tell(event)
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
