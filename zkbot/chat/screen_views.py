"""The newest view for a stored screen."""

from sqlalchemy import Connection

from zkbot.chat.pages import league
from zkbot.chat.pages.declaring import Lookup
from zkbot.chat.pages.index import PAGES
from zkbot.chat.table import views as table_views
from zkbot.games.core.world import World
from zkbot.games.views import cup_views, game_views, sheet_views
from zkbot.games.views.table_choices import table_choice
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Screen
from zkbot.store.payloads import Payload
from zkbot.values.cup import AnyCupView
from zkbot.values.pages import PageView
from zkbot.values.table_choice import CHOICES_OF_TABLES, TableChoiceView
from zkbot.values.views import GameView, NoteView


def view_of(
    conn: Connection, world: World, group: Group, screen: Screen, payload: Payload
) -> GameView | TableChoiceView | PageView | AnyCupView | None:
    """Build the view that a screen is to show now. None if there is no longer anything to show."""
    table, game = screen.table, group.games.get(screen.table)
    if note := payload.note:
        if note.word in CHOICES_OF_TABLES:
            return table_choice(conn, group, note)
        if note.people:
            return NoteView(game_views.everyone(conn, group, *note.people.values(), table=table), note)
        return NoteView(game_views.venue(conn, group, table=table), note)
    if outcome := payload.outcome:
        return table_views.result(conn, world, group, screen, outcome, payload.short)
    if payload.evening:
        return game_views.recap(conn, group, payload.evening)
    if screen.kind == Kind.SHEET:
        return sheet_views.sheet(conn, group, payload.numbers[0])
    if payload.dropped:
        return sheet_views.dropped(conn, group, payload.dropped)
    if payload.written:
        return sheet_views.written(conn, group, payload.written, payload.history)
    if payload.page:
        return PAGES[payload.page].build(Lookup(conn, group, payload.page, *payload.numbers, table))
    if screen.kind == Kind.CHAMPION:
        return league.champion(conn, group, payload.numbers[0], bool(payload.numbers[1]))
    if screen.kind == Kind.CUP:
        return cup_views.watched(conn, world, group, game) if game else cup_views.message(conn, world, group)
    if game is None:
        return None
    if screen.kind == Kind.TABLE:
        return table_views.table(conn, world, group, game, screen)
    if screen.kind == Kind.REMINDER:
        return table_views.reminder(conn, world, group, game)
    assert screen.kind in (Kind.HAND, Kind.PANEL) and screen.player_id is not None
    return game_views.hand(conn, world, group, game, screen.player_id, private=screen.kind == Kind.HAND)
