"""The frames that take more reading than a table's view: sheets, and what follows a closed table."""

import asyncio
from collections.abc import AsyncIterator

from zkbot.miniapp import frames, sights
from zkbot.miniapp.frames import Json
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.messages import Asked
from zkbot.miniapp.views import Sight, Viewer


async def sheet(tables: LiveTables, viewer: Viewer, sight: Sight, asked: Asked) -> Json:
    match asked.type:
        case "rules":
            return frames.rules(sight)
        case "setup":
            return frames.setup(sight)
        case "standings":
            if board := await tables.read(sights.standings, viewer, asked.scope, asked.page, asked.order):
                return frames.standings(board, viewer.person.user_id)
        case "result":
            if last := await tables.read(sights.last_result, viewer):
                return frames.last_result(last, sight.player)
        case "replay":
            if replay := await tables.read(sights.replay, viewer):
                return await asyncio.to_thread(frames.replay, replay)
    return frames.nothing_yet(sight.venue)


async def last_words(tables: LiveTables, viewer: Viewer, last_seen: Sight | None) -> AsyncIterator[Json]:
    """Tell who has stopped a table that is gone, and how its cup or its evening came out."""
    stopper, user = tables.changes.who_stopped(viewer), viewer.person.user_id
    if stopper and (venue := await tables.read(sights.venue_naming, viewer, stopper)):
        yield frames.stopped(venue, stopper)
    maybe_a_cup = last_seen is None or last_seen.venue.cup
    if maybe_a_cup and (cup := await tables.read(sights.cup_result, viewer)):
        yield frames.cup_result(cup, user)
        return
    outcome = last_seen and ((last_seen.round and last_seen.round.outcome) or last_seen.previous)
    if recap := await tables.read(sights.recap, viewer, outcome.evening if outcome else None):
        yield frames.recap(recap, user)
