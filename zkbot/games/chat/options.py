"""Changing a group's options, and one's own."""

import re
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from zkbot.games.core import paging
from zkbot.games.core.arguments import pressed
from zkbot.games.core.rights import require_admin, require_opener
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.games.league.seasons import season_end
from zkbot.games.table import turns
from zkbot.rules.house import CHOICES, PRESETS, HouseRules
from zkbot.store import players
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import (
    DAY,
    LANGUAGES,
    LIVE_PACES,
    NO_CLOCK,
    SLOW_PACES,
    GroupOptions,
    Notices,
    SeasonLength,
)

_SWITCH = {"on": True, "off": False}
_ADMINS_ONLY = {"beer", "opener", "season"}
_PAGES = dict.fromkeys([*CHOICES, "preset"], Page.HOUSE) | {
    "season": Page.SEASONS,
    "pace": Page.PACE,
    "quiet": Page.QUIET,
    "zone": Page.QUIET,
}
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


def set_mine(visit: Visit) -> Note:
    chosen = pressed(visit, actions.SetMine)
    name, value = chosen.name, chosen.value
    if name == "notices" and value in set(Notices):
        players.change(visit.conn, visit.register().id, notices=value)
    elif name in ("forced_moves", "private_hand") and value in _SWITCH:
        players.change(visit.conn, visit.register().id, **{name: _SWITCH[value]})
    else:
        raise Refused(Phrase.STALE)
    if name == "forced_moves" and (deal := visit.running) and deal.on_turn.player == visit.sender.id:
        deal.clock.forced &= _SWITCH[value]
    if visit.group.solo:
        paging.show(visit, Page.MINE, in_place=True)
    return Note(Phrase.SAVED_MINE, {"option": name, "value": value})


def _set(visit: Visit, name: str, value: str) -> None:
    group, old = visit.group, visit.group.options
    if name in _ADMINS_ONLY or not old.opener_may_set:
        require_admin(visit)
    require_opener(visit)
    new = _changed(old, name, value)
    typed = not visit.request.tapped
    if new is None:
        raise Refused(Phrase.BAD_VALUE, option=name) if typed else Refused(Phrase.BAD_SETTING)
    if new == old:
        if typed:
            visit.announce(Note(Phrase.UNCHANGED, {"option": name}), about=name)
        return

    group.options = new
    group.season_ends = season_end(visit.now, new)
    if deal := visit.running:
        if new.pace != old.pace:
            turns.restart_turn(visit, deal)
            if new.live and not old.live:
                for seat in deal.seats:
                    seat.spared_until = visit.now + DAY
        elif (new.quiet, new.zone) != (old.quiet, old.zone):
            # Hours that were quiet must not count against the player after the fact.
            deal.clock.started, deal.clock.not_before = visit.now, 0
    visit.touch_outlook()
    if not group.solo or not visit.request.tapped:
        args = {"option": name, "when": "next" if _PAGES.get(name) is Page.HOUSE else "now"}
        visit.announce(Note(Phrase.CHANGED, args, {"name": visit.sign()}), about=name)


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
        case "pictures" if value in _SWITCH:
            return replace(options, pictures=_SWITCH[value], pictures_refused=False)
        case "opener" if value in _SWITCH:
            return replace(options, opener_may_set=_SWITCH[value])
        case "season" if value in set(SeasonLength):
            return replace(options, season=SeasonLength(value))
    return None


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() if zone != "localtime"}
