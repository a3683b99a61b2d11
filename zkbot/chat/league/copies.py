"""The league's file in an admin's private chat, weekly: the copy that outlives the bot's machine."""

from sqlalchemy import Connection

from zkbot.chat.core.posting import announce, post
from zkbot.chat.core.request import ChatVisit
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import Event
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room, enter
from zkbot.games.core.world import World
from zkbot.games.league.events import RoundScored
from zkbot.store import copies, groups
from zkbot.store.copies import Copy
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.actions import StopCopies
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import DAY, HOUR

OFFERED_AT = 20  # Rounds.
EVERY = 7 * DAY

on = Reactions()


@on(RoundScored)
def _offer(room: Room, _: Event) -> None:
    """Offer the copies once, at a moment when the message pushes no running table away."""
    group = room.group
    playing = any(game.running for game in group.games.values())
    if group.rounds >= OFFERED_AT and not (group.copy_offered or playing):
        group.copy_offered = True
        post(room, Kind.PAGE, f"page:{Page.COPY_OFFER}", Priority.REPLY, Payload(page=Page.COPY_OFFER))


def post_file(room: Room, league: int) -> None:
    """Send a group's league file to the room's chat."""
    payload = Payload(page=Page.LEAGUE_FILE, numbers=(league, int(room.now)))
    post(room, Kind.PAGE, f"page:{Page.LEAGUE_FILE}:{league}", Priority.REPLY, payload)


def start(visit: ChatVisit, league: int) -> None:
    """/start by the link under the offer or the file. Telegram is asked about the sender before each copy."""
    group = groups.get(visit.conn, league)
    if group is None or group.solo or not visit.world.serves(*group.chat_ids):
        raise Refused(Phrase.COPIES_ADMINS_ONLY)
    copies.add(visit.conn, league, visit.me, visit.now)


def stop(visit: ChatVisit, action: StopCopies) -> Done:
    copies.remove(visit.conn, action.league, visit.me)
    return Done(Note(Phrase.COPIES_STOPPED))


def send(conn: Connection, world: World, copy: Copy, digest: str) -> None:
    """Send the file unless it is the last one over again, and look again in a week."""
    private = groups.lock_chat(conn, copy.user_id)
    if private and copies.postpone(conn, copy, world.clock() + EVERY, digest) and digest != copy.digest:
        with enter(conn, world, private) as room:
            post_file(room, copy.group_id)


def undelivered(room: Room, screen: Screen) -> None:
    """If the screen that the sender has given up was a weekly copy, try again in an hour."""
    payload = read_payload(screen.payload)
    if payload.page is Page.LEAGUE_FILE and room.group.solo:
        copies.owe(room.conn, payload.numbers[0], room.group.chat_id, room.now + HOUR)


def cancel(conn: Connection, world: World, copy: Copy) -> None:
    """Stop the copies of someone who is no admin of that group, and tell them."""
    private = groups.lock_chat(conn, copy.user_id)
    copies.remove(conn, copy.group_id, copy.player_id)
    if private:
        with enter(conn, world, private) as room:
            announce(room, Note(Phrase.COPIES_ADMINS_ONLY))
