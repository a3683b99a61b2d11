"""A round's result, which the table's message turns into, and the recap that ends an evening."""

from zkbot.chat.core.posting import find, post, post_table, screens_at, touch_outlook, touch_table
from zkbot.chat.core.request import Alert, ChatVisit
from zkbot.chat.table import covering
from zkbot.games.core import events
from zkbot.games.core.answers import Refused
from zkbot.games.core.events import Event
from zkbot.games.core.outlook import as_it_stands, is_latest
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.views import past_rounds
from zkbot.screens.result import final_hands
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload, read_payload
from zkbot.values import actions
from zkbot.values.ids import is_person
from zkbot.values.notes import Note, Phrase

_RECAP = "recap"

on = Reactions()


@on(events.RoundEnded)
def _show_result(room: Room, ended: events.RoundEnded) -> None:
    """Edit a live table into its result. A slow one's is sent anew, as nobody may be looking."""
    touch_outlook(room)
    if not room.options.live:
        post_table(room, Priority.RESULT, loud=True)
    elif ended.deal.outcome and (seated := list(filter(is_person, ended.deal.outcome.sitting_down))):
        # A mention in an edit notifies no one.
        note = Note(Phrase.YOU_PLAY_NEXT, {"count": len(seated)}, {f"called{each}": each for each in seated})
        post(room, Kind.REMINDER, Kind.REMINDER, Priority.RESULT, Payload(note=note), loud=True)


@on(events.Dealing)
def _turn_to_the_next_round(room: Room, _: Event) -> None:
    """Have the next round edited into the table's message if that is in sight, and otherwise sent anew."""
    if covering.can_turn_in_place(room):
        touch_table(room)
    else:
        if not room.aside:
            leave_result_behind(room)
        post_table(room, Priority.RESULT)
    _make_history(room)


def leave_result_behind(room: Room) -> None:
    """Let the table's message stay in the chat as the last round's result, unless another message is that."""
    deal, table = room.game.deal, find(room, Kind.TABLE)
    if not (deal and deal.outcome and table) or find(room, name := f"result:{deal.id}"):
        return
    if room.game.lobby and not deal.outcome.round_id:
        return  # An older release sent its result by itself.
    payload = Payload(outcome=deal.outcome, short=room.aside and not table.picture)
    outbox.recast(room.conn, table, Kind.RESULT, name, payload.write(), room.now)
    if room.game.lobby:
        outbox.want(room.conn, table.group_id, outbox.key_at(room.table, name), room.now, fresh=False)


def _make_history(room: Room) -> None:
    """Stop keeping up the table's results and any recap, which a deal makes history."""
    for screen in screens_at(room):
        payload = read_payload(screen.payload)
        outcome = payload.outcome if screen.kind == Kind.RESULT else None
        if outcome and not screen.behind:
            outbox.drop(room.conn, screen.id)
        elif outcome and is_latest(room.group, outcome, room.table):
            final = as_it_stands(room.conn, room.group, outcome, room.table)
            outbox.set_payload(room.conn, screen, Payload(outcome=final, short=payload.short).write())
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.name == _RECAP and not screen.fresh:
            outbox.drop(room.conn, screen.id)


@on(events.EveningEnded)
def _sum_up(room: Room, ended: events.EveningEnded) -> None:
    covering.count_as_buried(room)  # By the time that anyone comes back.
    if ended.evening and room.group.present:
        post(room, Kind.RESULT, _RECAP, Priority.REPLY, Payload(evening=ended.evening))


def show_final_hands(visit: ChatVisit, asked: actions.FinalHands) -> Alert:
    """Answer with a finished round's places and hands, which costs no budget and covers nothing."""
    view = past_rounds.ended(visit.conn, visit.world, visit.group, visit.table, asked.stamp, asked.number)
    if view is None:
        raise Refused(Phrase.STALE)
    return Alert(final_hands(view))
