"""Holds what the server shows against what the database says it should."""

import re

from sqlalchemy import select

from tests.support.worlds import a_world
from zkbot.chat.screen_views import view_of
from zkbot.games.core.foot import is_aside
from zkbot.screens.render import render
from zkbot.store import groups, models, outbox, players
from zkbot.store.outbox import Kind
from zkbot.store.payloads import read_payload

_BOT_LINK = re.compile(r"^https://t\.me/\w+")
_drawn = {}


def all_groups(conn):
    return [groups.get(conn, number) for number in conn.scalars(select(models.groups.c.id)).all()]


def stale_screens(conn, tg, deleted=(), world=None):
    """The bot learns that a member has `deleted` a message only when it next edits it."""
    for group in all_groups(conn):
        screens = outbox.of_group(conn, group.id)
        shown = {screen.table for screen in screens if screen.kind == Kind.TABLE}
        for table in () if group.solo else group.games.keys() - shown:
            if not is_aside(group, group.games[table]):
                yield f"group {group.id} has no table {table}"
        for screen in screens:
            name = f"{screen.key} of group {group.id}"
            if screen.wanted != screen.shown:
                yield f"{name} is behind"
            elif screen.kind in (Kind.TABLE, Kind.HAND, Kind.PANEL):
                message = _last_sent(conn, tg, screen)
                if message is None or (message.deleted and message not in deleted):
                    yield f"{name} is missing"
                elif not message.deleted and _shown(message) != _wanted(
                    conn, world or a_world(), group, screen
                ):
                    yield f"{name} shows something else"


def _last_sent(conn, tg, screen):
    receiver = players.get(conn, screen.player_id).user_id if screen.kind == Kind.PANEL else None
    wanted = (screen.chat_id, receiver, screen.message_id)
    for message in filter(None, (exposure.message for exposure in reversed(tg.exposures))):
        if (
            message.chat_id,
            message.receiver and message.receiver.id,
            message.ephemeral_id or message.id,
        ) == wanted:
            return message
    return None


def _shown(message):
    return (
        message.html,
        [
            [(b.label, b.data or b.web_app or _BOT_LINK.sub("", b.url), b.style) for b in row]
            for row in message.buttons
        ],
        message.photo,
    )


def _wanted(conn, world, group, screen):
    content = render(view_of(conn, world, group, screen, read_payload(screen.payload)))
    picture = content.picture
    if picture and picture.key not in _drawn:
        _drawn[picture.key] = picture.draw()
    return (
        str(content.text),
        [list(map(tuple, row)) for row in content.keyboard],
        picture and _drawn[picture.key],
    )
