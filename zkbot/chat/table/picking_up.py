"""Opening a hand, in the group or in the private chat, and tapping it."""

from zkbot.chat.core.posting import announce, find, hand_key, note_key, post, touch, withdraw
from zkbot.chat.core.request import ChatVisit, Later, Link, Reply
from zkbot.chat.table.hands import are_private, post_hand
from zkbot.games import gate
from zkbot.games.core.answers import Answer, Confirm, Done, Refused
from zkbot.games.core.foot import live_table
from zkbot.games.core.rights import my_seat
from zkbot.games.core.room import Room
from zkbot.games.table import in_app
from zkbot.games.table.presence import show_up
from zkbot.rules.cards import spell
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import EphemeralRight, Payload, read_payload
from zkbot.values import actions
from zkbot.values.actions import Action
from zkbot.values.buttons import GiveIn
from zkbot.values.ids import FIRST_TABLE
from zkbot.values.notes import Note, Phrase

REOPEN_AFTER = 30  # Opening outranks play, so one member must not be able to repeat it at will.
_REOPEN_IF_NEEDED = 3  # Any sooner is a doubled tap.


def open_panel(visit: ChatVisit, _: Action | None = None) -> Reply:
    """Open the sender's hand in the group, or lead them to the private chat where there are none."""
    if visit.deal.seat_of(visit.my_id) is None and not gate.objection(visit, actions.Join(visit.stamp)):
        raise Refused(Phrase.JOIN_FIRST)
    deal, seat = my_seat(visit)
    show_up(visit, deal, seat)
    me, tapped = visit.me, visit.request.tapped
    if are_private(visit) or _would_cover_live_hand(visit):
        if tapped:
            return Link(visit.group.id, visit.table)
        ask_for_tap(visit)
        return None

    deal.clock.cued |= seat == deal.round.turn  # Opened on its turn, it must be enough to play from.
    key = hand_key(Kind.PANEL, me)
    panel = find(visit, key)
    opened = panel and read_payload(panel.payload).whisper
    if panel and opened and (panel.fresh or visit.world.paced) and _too_soon(visit, opened, seat):
        _repaint(visit, follow(visit))
        if not tapped:
            raise Refused(Phrase.HAND_IS_OPEN)  # Cards may go only in a toast, which a command cannot have.
        return Done(Note(Phrase.YOUR_CARDS, {"cards": spell(deal.round.hands[seat])}))

    post(visit, Kind.PANEL, key, Priority.OPENING, Payload(whisper=visit.ephemeral_right), player=me)
    if players.get(visit.conn, me).private_hand:
        players.change(visit.conn, me, private_hand=False)
        _leave_private(visit, seat)
    return Later.BY_SENDER if tapped else None


def _leave_private(visit: ChatVisit, number: int) -> None:
    """Delete the sender's private hand, and say both there and on the new hand where the cards now are."""
    seat, key = visit.deal.seats[number], hand_key(Kind.HAND, visit.me)
    seat.left_private_at = seat.revision
    if hand := find(visit, key):
        withdraw(visit, key)
        announce(visit, Note(Phrase.HAND_MOVED), about=visit.me, private_chat=hand.chat_id)


def _would_cover_live_hand(visit: ChatVisit) -> bool:
    game = live_table(visit.group)
    return (
        game is not None
        and visit.aside
        and find(visit.at(game.table), hand_key(Kind.PANEL, visit.me)) is not None
    )


def _too_soon(visit: ChatVisit, opened: EphemeralRight, seat: int) -> bool:
    """Whether to refuse opening a hand again. Whoever is on turn, or taps a newer message, need not wait."""
    needed = seat == visit.deal.round.turn or (visit.request.message_id or 0) > (opened.message_id or 0)
    return visit.now - opened.at < (_REOPEN_IF_NEEDED if needed else REOPEN_AFTER)


def ask_for_tap(room: Room) -> None:
    """Offer the buttons for a hand: an ordinary command gives no right to send an ephemeral message."""
    buttons = (actions.OpenPanel().data(room), actions.GoPrivate().data(room))
    announce(room, Note(Phrase.TAP_FOR_HAND, buttons=buttons))


def link_to_private(visit: ChatVisit, _: Action) -> Link:
    if visit.my_id is None or not visit.game.has(visit.my_id):
        raise Refused(Phrase.NOT_SEATED)
    return Link(visit.group.id, visit.table)


def start_by_link(visit: ChatVisit) -> None:
    """Move a hand to the private chat. The visit is to the link's group only if the sender sits there."""
    if visit.request.group != visit.group.id:
        raise Refused(Phrase.NOT_PLAYING)
    visit = visit.at(visit.request.table or FIRST_TABLE)
    in_app.leave(visit, visit.my_id)
    players.change(visit.conn, visit.me, private_hand=True)
    withdraw(visit, hand_key(Kind.PANEL, visit.me))
    bring_hand(visit)


def bring_hand(visit: ChatVisit, _: Action | None = None) -> None:
    """Send the hand anew in the private chat. Before the deal it says that the cards will come."""
    if not visit.request.private or not visit.game.has(visit.me):
        raise Refused(Phrase.NOT_PLAYING)
    if (deal := visit.running) and (seat := deal.seat_of(visit.me)) is not None:
        show_up(visit, deal, seat)
    withdraw(visit, note_key(Phrase.HAND_MOVED, visit.me))  # If it is still waiting, it is no longer true.
    post_hand(visit, players.get(visit.conn, visit.me), Priority.OPENING)


def tap_hand(visit: ChatVisit, action: actions.OnHand) -> Answer:
    """Do what a hand's button asks, and draw that hand again if the button was out of date."""
    deal = game.deal if (game := visit.open_game) else None
    hand = follow(visit) if deal and deal.seat_of(visit.my_id) is not None else None
    answer = make_move(visit, action)
    said = None if isinstance(answer, Confirm) else answer.note
    old_draw = isinstance(answer, Refused) and getattr(action, "move", None) == GiveIn.DRAW
    if said and (said.word in (Phrase.STALE, Phrase.WELCOME_BACK) or (old_draw and _on_turn(visit))):
        _repaint(visit, hand)
    return answer


def make_move(visit: ChatVisit, action: Action) -> Answer:
    """Do a move's action. A toast costs no budget, so it confirms what the screens may be slow to show."""
    answer = gate.perform(visit, action)
    evident = visit.request.private or not visit.world.paced
    moved = isinstance(answer, Done) and answer.note and answer.note.word is Phrase.MOVED
    return Done() if moved and evident else answer


def follow(visit: ChatVisit) -> Screen | None:
    """Make the tapped message the player's hand. Returns the hand if it already was that."""
    request, me = visit.request, visit.me
    kind, tapped = (Kind.HAND, request.message_id) if request.private else (Kind.PANEL, request.ephemeral_id)
    key = hand_key(kind, me)
    hand = find(visit, key)
    if not request.tapped or not tapped or (hand and (hand.fresh or hand.message_id == tapped)):
        return hand
    if hand:
        outbox.discard(visit.conn, hand, hand.message_id, visit.now)
    private_chat = request.chat_id if request.private else None
    post(visit, kind, key, Priority.HAND, into=tapped, player=me, private_chat=private_chat)
    return None


def _on_turn(visit: ChatVisit) -> bool:
    return visit.running is not None and visit.running.on_turn.player == visit.my_id


def _repaint(visit: ChatVisit, hand: Screen | None) -> None:
    """Draw a hand again even if we think that it is current, as a tap says that it showed something old."""
    if hand and not hand.behind:
        outbox.forget_content(visit.conn, hand)
        touch(visit, hand.name, Priority.HAND)  # Probably a doubled tap, which must not crowd out play.
