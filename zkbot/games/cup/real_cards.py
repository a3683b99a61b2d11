"""A cup with real cards: a sheet for each table, and the guests who came for it."""

from collections.abc import Iterable
from dataclasses import replace

from zkbot.cup.state import OpenCup
from zkbot.cup.tags import tag_of
from zkbot.games.core.room import Room
from zkbot.games.league import sheets
from zkbot.league.sheets import Fate, Sheet
from zkbot.rules.cards import MIN_SEATS
from zkbot.store import guests, leagues, players
from zkbot.values.buttons import ALL_TIME


def hand_out_sheets(room: Room, cup: OpenCup) -> None:
    present = players.present(room.conn, room.group.id)
    for table in cup.playing:
        # A sheet takes one member to place it and another to confirm it, and guests have no buttons.
        short_handed = len({cup.opener, *table.players}.intersection(present)) < 2
        helping = (each for each in cup.active if short_handed and each != cup.opener)
        keepers = [each for each in (cup.opener, *helping) if each in present and each not in table.players]
        sheets.open_for(room, tag_of(cup.stage, table.number), table.players, keepers, cup.rules.deal_size)


def _its_sheets(room: Room) -> list[Sheet]:
    return [sheet for sheet in sheets.waiting(room) if sheet.tag]


def resign(room: Room, player: int) -> None:
    """Give a player the last place on their sheet, unless its places have all been written down."""
    for sheet in _its_sheets(room):
        if player in sheet.line_up and sheet.picking:
            staying = tuple(each for each in sheet.line_up if each != player)
            if len(staying) < MIN_SEATS:
                sheets.drop(room, sheet, Fate.CALLED_OFF)
            else:
                left = replace(sheet, rows=((),), line_up=staying, resigned=(player, *sheet.resigned))
                sheets.change(room, sheet, left)


def withdraw_sheets(room: Room) -> None:
    for sheet in _its_sheets(room):
        sheets.drop(room, sheet, Fate.CALLED_OFF)


def dismiss_guests(room: Room, cup: OpenCup, leaving: Iterable[int]) -> None:
    """Erase those of them who were first named for this cup and have played nothing, such as a typo."""
    conn, group = room.conn, room.group.id
    named = leagues.standings_of(conn, group, ALL_TIME).tallies.keys() | {
        player for sheet in sheets.waiting(room) for player in sheet.players
    }
    for guest in (set(leaving) & set(cup.new_guests) & guests.of_group(conn, group).keys()) - named:
        if not guests.first_round(conn, group, [guest]):
            players.forget(conn, guest)
