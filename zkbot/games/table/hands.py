"""Opening a hand, in the group or in the private chat."""

from zkbot.games.core import paging
from zkbot.games.core.request import Later, Link, Reply
from zkbot.games.core.room import Refused, Room, hand_key, question_key
from zkbot.games.core.visit import Visit
from zkbot.games.table import turns
from zkbot.rules.cards import spell
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import EphemeralRight, Payload, read_payload
from zkbot.store.players import Player
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase

REOPEN_AFTER = 30  # Opening outranks play, so one member must not be able to repeat it at will.
_REOPEN_IF_NEEDED = 3  # Any sooner is a doubled tap.


def my_seat(visit: Visit) -> tuple[Deal, int]:
    deal = visit.deal
    seat = deal.seat_of(visit.my_id)
    if seat is None:
        raise Refused(Phrase.NOT_PLAYING if visit.request.person else Phrase.ANONYMOUS)
    return deal, seat


def show_up(room: Room, deal: Deal, number: int) -> bool:
    """Note that a seat's owner is here. True if that relieves a stand-in."""
    seat = deal.seats[number]
    seat.active_at, seat.spared_until = room.now, 0
    if number == deal.round.turn:
        turns.mark_active(room)
    # Once a stand-in has gone out, coming back must not claim its LESNÍ.
    relieved = seat.stand_in and deal.round.is_in(number)
    if relieved:
        seat.stand_in = False
        deal.unattended = 0
        if number == deal.round.turn:
            turns.begin_turn(room, deal)
    if relieved or seat.strikes:
        seat.strikes = 0
        room.withdraw_questions(Act.REMOVE)
        room.touch_table()
    return relieved


def open_panel(visit: Visit) -> Reply:
    deal, seat = my_seat(visit)
    show_up(visit, deal, seat)
    me, tapped = visit.sender, visit.request.tapped
    if visit.world.private_hands:
        if tapped:
            return Link(visit.group.id, visit.table)
        ask_for_tap(visit)
        return None

    key = hand_key(Kind.PANEL, me.id)
    panel = visit.find(key)
    opened = panel and read_payload(panel.payload).whisper
    if panel and opened and (panel.fresh or visit.world.paced) and _too_soon(visit, opened, seat):
        repaint(visit)
        if not tapped:
            raise Refused(Phrase.HAND_IS_OPEN)  # Cards may go only in a toast, which a command cannot have.
        return Note(Phrase.YOUR_CARDS, {"cards": spell(deal.round.hands[seat])})

    visit.post(Kind.PANEL, key, Priority.OPENING, Payload(whisper=visit.ephemeral_right), player=me.id)
    if me.private_hand:
        players.change(visit.conn, me.id, private_hand=False)
        visit.withdraw(hand_key(Kind.HAND, me.id))
    return Later.BY_SENDER if tapped else None


def _too_soon(visit: Visit, opened: EphemeralRight, seat: int) -> bool:
    """A hand may be buried or lost. Whoever needs it now, or taps a newer message, need not wait."""
    needed = seat == visit.deal.round.turn or (visit.request.message_id or 0) > (opened.message_id or 0)
    return visit.now - opened.at < (_REOPEN_IF_NEEDED if needed else REOPEN_AFTER)


def note_slowness(room: Room) -> None:
    """The table has had to wait for the group's budget."""
    deal = room.running
    # Picking up the cards makes the first lap slow, however calm the play.
    if deal and deal.turns > 2 * len(deal.seats) and any(each.kind == Kind.PANEL for each in room.screens()):
        offer_private(room, Phrase.PRIVATE_IS_FASTER)


def offer_private(room: Room, why: Phrase) -> None:
    """Once a table."""
    if room.world.unhurried and not room.world.private_hands and not room.game.told_faster:
        room.game.told_faster = True
        note = Note(why, buttons=(actions.GoPrivate().data(room),))
        room.post(Kind.QUESTION, question_key(Act.PRIVATE, 0), Priority.REPLY, Payload(note=note))


def ask_for_tap(room: Room) -> None:
    """An ordinary command gives no right to send an ephemeral message; a tap does."""
    room.announce(
        Note(Phrase.TAP_FOR_HAND, buttons=(actions.OpenPanel().data(room), actions.GoPrivate().data(room)))
    )


def link_to_private(visit: Visit) -> Link:
    if visit.my_id is None or not visit.game.has(visit.my_id):
        raise Refused(Phrase.NOT_SEATED)
    return Link(visit.group.id, visit.table)


def start(visit: Visit) -> None:
    """/start, perhaps by a link to a hand. The gate gives us that group only if the sender sits there."""
    if visit.request.group is None:
        paging.show(visit, Page.WELCOME if visit.request.private else Page.HELP)
    elif visit.request.group != visit.group.id or not visit.request.private:
        raise Refused(Phrase.NOT_PLAYING)
    else:
        players.change(visit.conn, visit.sender.id, private_hand=True)
        visit.withdraw(hand_key(Kind.PANEL, visit.sender.id))
        bring_hand(visit)


def bring_hand(visit: Visit) -> None:
    """A new message in the private chat. Before the deal it says that the cards will come."""
    if not visit.request.private or not visit.game.has(visit.sender.id):
        raise Refused(Phrase.NOT_PLAYING)
    if (deal := visit.running) and (seat := deal.seat_of(visit.sender.id)) is not None:
        show_up(visit, deal, seat)
    post_hand(visit, visit.sender)


def post_hand(room: Room, player: Player, *, loud: bool = False) -> None:
    key = hand_key(Kind.HAND, player.id)
    room.post(Kind.HAND, key, Priority.TURN, loud=loud, player=player.id, private_chat=player.user_id)


def follow(visit: Visit) -> Screen | None:
    """Keep up whichever message the player is tapping. Returns the hand if it is the one we knew."""
    request, me = visit.request, visit.sender.id
    kind, tapped = (Kind.HAND, request.message_id) if request.private else (Kind.PANEL, request.ephemeral_id)
    key = hand_key(kind, me)
    hand = visit.find(key)
    if not request.tapped or not tapped or (hand and (hand.fresh or hand.message_id == tapped)):
        return hand
    if hand:
        outbox.discard(visit.conn, hand, hand.message_id, visit.now)
    private_chat = request.chat_id if request.private else None
    visit.post(kind, key, Priority.HAND, into=tapped, player=me, private_chat=private_chat)
    return None


def repaint(visit: Visit) -> None:
    """The tapped hand showed something old, so draw it again even if we think that it is current."""
    hand = follow(visit)
    if hand and hand.wanted == hand.shown:
        outbox.forget_content(visit.conn, hand)
        visit.touch(hand.name, Priority.HAND)  # Probably a doubled tap, which must not crowd out play.
