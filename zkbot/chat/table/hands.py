"""Keeping hands up to date, in the group and in the private chat."""

from zkbot.chat.core.posting import hand_key, post, screens_at, touch, touch_hands, withdraw
from zkbot.chat.core.questions import question_key
from zkbot.games.core import events
from zkbot.games.core.events import Event
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.table import in_app
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.players import Player
from zkbot.store.snapshot import CALM_TURN
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import is_person
from zkbot.values.notes import Note, Phrase

on = Reactions()


def post_hand(room: Room, player: Player, *, loud: bool = False) -> None:
    """Send a hand anew in its owner's private chat."""
    key = hand_key(Kind.HAND, player.id)
    post(room, Kind.HAND, key, Priority.TURN, loud=loud, player=player.id, private_chat=player.user_id)


@on(events.RoundDealt)
def _hand_out(room: Room, _: Event) -> None:
    """Carry private hands over to the new round, and send one to whoever prefers it."""
    game, open_hands = room.game, set()
    for screen in screens_at(room):
        if screen.kind == Kind.HAND and screen.player_id in game.queue:
            open_hands.add(screen.player_id)
            touch(room, screen.name, Priority.HAND)
        elif screen.kind in (Kind.HAND, Kind.PANEL):
            outbox.withdraw(room.conn, screen, room.now)
    for number in game.seated:
        if is_person(number) and number not in open_hands:
            player = players.get(room.conn, number)
            if player.reachable and (player.private_hand or room.world.private_hands):
                post_hand(room, player)
    if room.options.live and _shares_the_budget(room) and not in_app.has_everyone(room):
        _offer_private(room, Phrase.TWO_LIVE_TABLES)


@on(events.HandChanged)
def _edit_hand(room: Room, changed: events.HandChanged) -> None:
    touch_hands(room, changed.player)


@on(events.TurnBegan)
def _give_cue(room: Room, _: Event) -> None:
    """Tell a hand of its turn: in private always, and in the group while the budget can take it back."""
    deal = room.deal
    if deal.on_turn.by_computer:
        return
    touch(room, hand_key(Kind.HAND, deal.on_turn.player), Priority.TURN)
    if deal.tempo >= min(room.world.unhurried(), CALM_TURN) and not _shares_the_budget(room):
        deal.clock.cued = True
        touch(room, hand_key(Kind.PANEL, deal.on_turn.player), Priority.HAND)


@on(events.TurnEnding)
def _take_cue_back(room: Room, _: Event) -> None:
    if room.deal.clock.cued:
        touch_hands(room, room.deal.on_turn.player)


@on(events.RoundEnded)
def _close_panels(room: Room, ended: events.RoundEnded) -> None:
    """Delete the hands in the group, which the result and the next table will bury."""
    for seat in ended.deal.seats:
        withdraw(room, hand_key(Kind.PANEL, seat.player))


@on(events.WentToApp)
def _close_panel(room: Room, went: events.WentToApp) -> None:
    """Delete the player's hand in the group. A private one stays, as it has a budget of its own."""
    withdraw(room, hand_key(Kind.PANEL, went.player))


def note_slowness(room: Room) -> None:
    """Offer private hands, as the table has had to wait for the group's budget."""
    deal = room.running
    # Picking up the cards makes the first lap slow, however calm the play.
    if (
        deal
        and deal.turns > 2 * len(deal.seats)
        and any(each.kind == Kind.PANEL for each in screens_at(room))
    ):
        _offer_private(room, Phrase.PRIVATE_IS_FASTER)


def _shares_the_budget(room: Room) -> bool:
    """Whether a live round at another table competes for the group's calls."""
    others = (each for each in room.tables() if each.table != room.table and each.options.live)
    return bool(room.world.unhurried()) and any(each.running and not each.running.paused for each in others)


def _offer_private(room: Room, why: Phrase) -> None:
    """Suggest private hands, but only once to a table."""
    if room.world.unhurried() and not room.world.private_hands and not room.game.told_faster:
        room.game.told_faster = True
        note = Note(why, buttons=(actions.GoPrivate().data(room),))
        post(room, Kind.QUESTION, question_key(Act.PRIVATE, 0), Priority.REPLY, Payload(note=note))
