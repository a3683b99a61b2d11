"""Changing a group's options, and a table's."""

import re
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from zkbot.games.core import choosing, paging, repeats
from zkbot.games.core.arguments import pressed, require_between_rounds
from zkbot.games.core.rights import is_admin, require_admin, require_opener
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.schedule import bank_time, keep_open
from zkbot.games.core.visit import Visit
from zkbot.games.league import sheets
from zkbot.games.league.seasons import season_end
from zkbot.games.table import turns
from zkbot.rules.house import CHOICES, PRESETS, HouseRules
from zkbot.values import actions
from zkbot.values.buttons import Page, SetupMenu
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import (
    DAY,
    LIVE_PACES,
    NO_CLOCK,
    SLOW_PACES,
    SWITCH,
    GroupOptions,
    SeasonLength,
)
from zkbot.wording.catalogue import LANGUAGES

_ADMINS_ONLY = {"beer", "opener", "season"}
_PAGES = dict.fromkeys([*CHOICES, "preset"], Page.HOUSE) | {
    "season": Page.SEASONS,
    "pace": Page.PACE,
    "quiet": Page.QUIET,
    "zone": Page.QUIET,
    "record": Page.CORRECTIONS,
}
_OF_A_TABLE = {*CHOICES, "preset", "pace"}
_OF_A_GROUP = {"pace", "quiet", "season", "opener", "record"}
_NAMES = {*_PAGES, "language", "pictures", "opener"}


def settings(visit: Visit) -> None:
    """The menu, or `/settings zone Europe/London` for values that have no button."""
    match visit.request.args:
        case ():
            paging.show(visit, Page.SETTINGS)
        case (name, value) if name.lower() in _NAMES:
            _set(visit, name.lower(), value)
        case _:
            raise Refused(Phrase.BAD_SETTING)


def set_option(visit: Visit) -> Note:
    chosen = pressed(visit, actions.SetOption)
    _set(visit, chosen.name, chosen.value)
    paging.show(visit, _PAGES.get(chosen.name, Page.SETTINGS), in_place=True)
    return Note(Phrase.SAVED)


def set_up(visit: Visit) -> None:
    """Open or close one of the lobby's menus."""
    game, menu = require_between_rounds(visit), pressed(visit, actions.SetUp).menu
    if menu is not SetupMenu.CLOSED:
        require_opener(visit)
    game.menu = menu
    visit.touch_table()


def set_table(visit: Visit) -> Note:
    """In the lobby, which shows the choice. Not even an admin's goes beyond this table."""
    require_between_rounds(visit)
    chosen = pressed(visit, actions.SetTable)
    _require_right(visit, chosen.name)
    if chosen.name not in _OF_A_TABLE or not (new := _changed(visit.options, chosen.name, chosen.value)):
        raise Refused(Phrase.STALE)
    _set_at_table(visit, new)
    return Note(Phrase.SAVED)


def show_rules(visit: Visit) -> None:
    repeats.show(choosing.if_clear(visit), Page.RULES)


def _require_right(visit: Visit, name: str) -> None:
    if name in _ADMINS_ONLY or name not in _OF_A_TABLE or not visit.group.options.opener_may_set:
        require_admin(visit)
    require_opener(visit)


def _set(visit: Visit, name: str, value: str) -> None:
    """An admin sets the group's default, and the table meant with it. An opener sets only their table."""
    table, typed = choosing.if_clear(visit), not visit.request.tapped
    _require_right(table, name)
    if visit.group.solo and name in _OF_A_GROUP:
        raise Refused(Phrase.GROUP_ONLY)
    default, here = (_changed(each, name, value) for each in (visit.group.options, table.options))
    if default is None or here is None:
        raise Refused(Phrase.BAD_VALUE, option=name) if typed else Refused(Phrase.BAD_SETTING)
    if not is_admin(visit):
        if name == "pace" and table.running and not table.running.practice:
            raise Refused(Phrase.NOT_IN_MID_ROUND)  # It would be a way to stall.
        default = visit.group.options
    elif _keeps_its_own(table, name) and not (typed and default == visit.group.options):
        here = table.options
    speaker = visit.at(NO_TABLE) if is_admin(visit) else table
    if (default, here) == (visit.group.options, table.options):
        if typed:
            speaker.announce(Note(Phrase.UNCHANGED, {"option": name}), about=name)
        return

    _set_default(visit, default)
    if table.open_game:
        _set_at_table(table, here)
    if typed or not visit.group.solo:
        args = {"option": name, "when": "next" if _PAGES.get(name) is Page.HOUSE else "now"}
        phrase = Phrase.CHANGED if is_admin(visit) else Phrase.TABLE_CHANGED
        speaker.announce(Note(phrase, args, {"name": visit.sign()}), about=name)


def _keeps_its_own(visit: Visit, name: str) -> bool:
    """What a table has chosen outlasts a new default, unless the admin sits there or replies to it."""
    game, default = visit.open_game, visit.group.options
    if game is None or name not in _OF_A_TABLE - _ADMINS_ONLY:
        return False
    chosen = game.pace != default.pace if name == "pace" else game.rules != default.rules
    return chosen and visit.my_id not in game.queue and not choosing.replied_to(visit)


def _set_default(room: Room, new: GroupOptions) -> None:
    group = room.group
    if (new.quiet, new.zone) != (group.options.quiet, group.options.zone):
        for each in room.tables():
            if each.running:
                bank_time(each.running, room.now, each.options)
    group.options, group.season_ends = new, season_end(room.now, new)
    if not new.real_cards:
        sheets.withdraw_rounds(room)
    room.touch_outlook()


def _set_at_table(room: Room, new: GroupOptions) -> None:
    game, old = room.game, room.options
    game.rules, game.pace = new.rules, new.pace
    if (deal := game.running) and new.pace != old.pace:
        turns.restart_turn(room, deal)
        if new.live and not old.live:
            for seat in deal.seats:
                seat.spared_until = room.now + DAY
                seat.come_back(room.now)
    elif new.live and not old.live:
        keep_open(room.group, room.now, room.table)  # A live lobby closes much sooner.
    room.touch_outlook()


def _changed(options: GroupOptions, name: str, value: str) -> GroupOptions | None:
    hours = re.fullmatch(r"([01]?\d|2[0-3])-([01]?\d|2[0-3])", value, re.ASCII)
    match name:
        case "preset" if value in PRESETS:
            # Beer is the admins' own choice, whatever the game.
            return replace(options, rules=replace(PRESETS[value], beer=options.rules.beer))
        case _ if value in CHOICES.get(name, ()):
            return replace(options, rules=HouseRules.parse(options.rules.named() | {name: value}))
        case "language" if value in LANGUAGES:
            return replace(options, language=value)
        case "pace" if value in map(str, (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)):
            return replace(options, pace=int(value))
        case "quiet" if hours:
            return replace(options, quiet=(int(hours[1]), int(hours[2])))
        case "zone" if value.lower() in _zones():
            return replace(options, zone=_zones()[value.lower()])
        case "pictures" if value in SWITCH:
            return replace(options, pictures=SWITCH[value], pictures_refused=False)
        case "opener" if value in SWITCH:
            return replace(options, opener_may_set=SWITCH[value])
        case "record" if value in SWITCH:
            return replace(options, real_cards=SWITCH[value])
        case "season" if value in set(SeasonLength):
            return replace(options, season=SeasonLength(value))
    return None


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() if zone != "localtime"}
