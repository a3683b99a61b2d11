"""Keeping hands up to date, in the group and in the private chat."""

from zkbot.chat.core.posting import find, hand_key, post, put_off, screens_at, touch, touch_hands, withdraw
from zkbot.chat.table import covering
from zkbot.games.core import events
from zkbot.games.core.events import Event
from zkbot.games.core.foot import has_hands_in_group
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.players import Player
from zkbot.store.snapshot import CALM_TURN
from zkbot.values.ids import is_person

on = Reactions()


def post_hand(room: Room, player: Player, priority: Priority = Priority.TURN, *, loud: bool = False) -> None:
    """Send a hand anew in its owner's private chat."""
    key = hand_key(Kind.HAND, player.id)
    post(room, Kind.HAND, key, priority, loud=loud, player=player.id, private_chat=player.user_id)


def are_private(room: Room) -> bool:
    """Whether the table's hands cannot be opened in the group."""
    return room.world.private_hands or not has_hands_in_group(room.group, room.game)


@on(events.RoundDealt)
def _hand_out(room: Room, _: Event) -> None:
    """Carry hands over to the new round, and send a private one to whoever prefers or needs it."""
    game, table, open_hands, panels = room.game, find(room, Kind.TABLE), set(), {}
    in_place = table is not None and not table.fresh and not room.aside
    for screen in screens_at(room):
        if screen.kind == Kind.HAND and screen.player_id in game.queue:
            open_hands.add(screen.player_id)
            touch(room, screen.name, Priority.HAND)
        elif screen.kind == Kind.PANEL and in_place and screen.player_id in game.seated:
            panels[screen.player_id] = screen
        elif screen.kind in (Kind.HAND, Kind.PANEL):
            outbox.withdraw(room.conn, screen, room.now)
    if table and in_place:
        _deal_in_order(room, table, panels)
    for number in game.seated:
        if is_person(number) and number not in open_hands and number not in panels:
            player = players.get(room.conn, number)
            if player.reachable and (player.private_hand or are_private(room)):
                post_hand(room, player)


def _deal_in_order(room: Room, table: Screen, panels: dict[int, Screen]) -> None:
    """Queue the hands in the order of play, and the table before the last of them.

    The table starts the first move. Any sooner, it would be wrong while the other hands took the budget.
    """
    deal = room.deal
    hands = (panels.get(deal.seats[seat].player) for seat in deal.round.still_in(deal.round.turn))
    waiting = [each for each in hands if each and not each.fresh]
    waiting.insert(max(len(waiting) - 1, 1), table)
    outbox.queue_in_order(room.conn, waiting, Priority.DEALT, room.now)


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
    if deal.tempo >= min(room.world.unhurried(), CALM_TURN) and not room.aside:
        deal.clock.cued = True
        touch(room, hand_key(Kind.PANEL, deal.on_turn.player), Priority.HAND)


@on(events.TurnBegan)
def _keep_the_foot_clear(room: Room, _: Event) -> None:
    if not room.aside:
        covering.keep_in_view(room)


@on(events.ReminderDue)
def _cue_late(room: Room, _: Event) -> None:
    """Make a live hand enough to play from, as its reminder may push the table out of sight."""
    if room.options.live and not room.aside:
        room.deal.clock.cued = True
        touch(room, hand_key(Kind.PANEL, room.deal.on_turn.player), Priority.HAND)


@on(events.TurnEnding)
def _take_cue_back(room: Room, _: Event) -> None:
    if room.deal.clock.cued:
        touch_hands(room, room.deal.on_turn.player)


@on(events.RoundEnded)
def _rest_panels(room: Room, ended: events.RoundEnded) -> None:
    """Keep a live table's hands for its next round, and in quick play their budget too."""
    for key in (hand_key(Kind.PANEL, seat.player) for seat in ended.deal.seats):
        if not room.options.live:
            withdraw(room, key)  # The result will bury it.
        elif ended.deal.tempo < room.world.unhurried():
            put_off(room, key)


@on(events.EveningEnded)
def _put_cards_away(room: Room, _: Event) -> None:
    close_old_panels(room)


def close_old_panels(room: Room) -> None:
    """Delete the last round's hands in the group, as the table will no longer be right above them."""
    for screen in () if room.running else screens_at(room):
        if screen.kind == Kind.PANEL:
            outbox.withdraw(room.conn, screen, room.now)


@on(events.WentToApp)
def _close_panel(room: Room, went: events.WentToApp) -> None:
    """Delete the player's hand in the group. A private one stays, as it has a budget of its own."""
    withdraw(room, hand_key(Kind.PANEL, went.player))


def note_slowness(room: Room) -> None:
    """Have the table suggest private hands, once, as it has had to wait for the group's budget."""
    deal, game = room.running, room.open_game
    if game is None or game.told_faster or not room.world.unhurried() or room.aside:
        return
    # Picking up the cards makes the first lap slow, however calm the play.
    if (
        deal
        and deal.turns > 2 * len(deal.seats)
        and any(each.kind == Kind.PANEL for each in screens_at(room))
    ):
        game.told_faster, deal.slowed_at = True, deal.turns
