"""Telling a player that it is their turn, or that something happened while they were not looking."""

from zkbot.chat.core.posting import announce, find, hand_key, post, touch, withdraw
from zkbot.chat.table import covering
from zkbot.chat.table.hands import post_hand
from zkbot.games.core import events
from zkbot.games.core.events import Event
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import RECENTLY
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload
from zkbot.store.players import Player
from zkbot.values import actions
from zkbot.values.ids import is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import Notices

on = Reactions()


@on(events.ReminderDue)
def _remind(room: Room, _: Event) -> None:
    player = players.get(room.conn, room.deal.on_turn.player)
    if _told_in_private(room, player):
        post_hand(room, player, loud=True)
        return
    touch(room, hand_key(Kind.HAND, player.id), Priority.HAND)  # Its heading calls them too.
    if player.notices != Notices.NONE:
        _mention(room)


@on(events.TurnEnding)
def _take_reminders_back(room: Room, _: Event) -> None:
    """Withdraw the reminders to the player on turn, whether sent or still waiting."""
    if not room.deal.clock.reminders:
        return
    withdraw(room, Kind.REMINDER)
    hand = find(room, hand_key(Kind.HAND, room.deal.on_turn.player))
    if hand and hand.loud:
        outbox.keep_message(room.conn, hand, Priority.TURN)


@on(events.TableLinked, events.CameBack)
def _edit_reminder(room: Room, _: Event) -> None:
    """Have the reminder edited, as it has gained a link or its turn has regained its full time."""
    touch(room, Kind.REMINDER, Priority.HAND)


@on(events.TimedOut)
def _tell_of_the_timeout(room: Room, timed_out: events.TimedOut) -> None:
    if room.options.live:
        return
    player = players.get(room.conn, timed_out.player)
    if player.notices != Notices.NONE:
        private = _told_in_private(room, player)
        note = Note(Phrase.TIMED_OUT, {"private": int(private)}, {"called": player.id})
        announce(room, note, about=player.id, private_chat=player.user_id if private else None, loud=True)


@on(events.EndNoticeDue)
def _tell_of_the_end(room: Room, due: events.EndNoticeDue) -> None:
    """Call those who were not looking, or a slow round would never be followed by another."""
    seats, called = due.deal.seats, {}
    looking = {seat.player for seat in seats if seat.active_at > room.now - RECENTLY}
    concerned = {*(seat.player for seat in seats), *room.game.seated}.intersection(room.game.queue)
    for number in filter(is_person, sorted(concerned - looking)):
        player = players.get(room.conn, number)
        if _told_in_private(room, player):
            post_hand(room, player, loud=True)
        elif player.notices != Notices.NONE:
            called[f"called{number}"] = number
    if called:
        note = Note(Phrase.ROUND_OVER, people=called, buttons=(actions.DealNext(room.stamp).data(room),))
        post(room, Kind.REMINDER, Kind.REMINDER, Priority.RESULT, Payload(note=note), loud=True)


@on(events.RoundDealt)
def _stop_telling_of_the_end(room: Room, _: Event) -> None:
    withdraw(room, Kind.REMINDER)


def mention_instead(room: Room, hand: Screen) -> None:
    """Remind in the group after a private notice has failed. The hand is still tried again, but quietly."""
    outbox.silence(room.conn, hand)
    if room.running and room.running.on_turn.player == hand.player_id:
        _mention(room)


def unbury_table(room: Room, reminder: Screen, message_id: int) -> None:
    """Turn a reminder that was just sent into the table, if the table is far above it.

    In privacy mode the bot sees no chat, so the reminder's own id is the first sign of how much there was.
    """
    table = find(room, Kind.TABLE)
    if room.running is None or table is None or table.fresh or room.aside:
        return
    if covering.is_far_above(room, table, message_id):
        outbox.drop(room.conn, reminder.id)
        outbox.discard(room.conn, table, table.message_id, room.now)
        post(room, Kind.TABLE, Kind.TABLE, Priority.TURN, into=message_id)
        room.running.clock.called = True
        room.game.covered = room.game.passed_by = 0


def _mention(room: Room) -> None:
    post(room, Kind.REMINDER, Kind.REMINDER, Priority.TURN, loud=True)


def _told_in_private(room: Room, player: Player) -> bool:
    away_from_group = room.aside or not room.options.live
    chosen = player.notices == Notices.PRIVATE or (player.notices == Notices.AUTO and away_from_group)
    return chosen and player.reachable
