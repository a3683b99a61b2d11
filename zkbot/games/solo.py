"""Playing alone against the computer, in the private chat."""

from zkbot.games import hands, lobby
from zkbot.games.dealing import deal_round
from zkbot.games.finish import abandon_game
from zkbot.games.room import Refused, hand_key
from zkbot.games.visit import Visit
from zkbot.rules.cards import MAX_SEATS
from zkbot.store import outbox
from zkbot.store.outbox import Kind
from zkbot.values.buttons import Page
from zkbot.values.notes import Word


def offer(visit: Visit) -> None:
    if visit.running:
        hands.bring_hand(visit)
    else:
        visit.show(Page.SOLO)


def begin(visit: Visit) -> None:
    """The tapped menu becomes the game."""
    opponents, strong = visit.number(0), visit.number(1) == 1
    if not 0 < opponents < MAX_SEATS:
        raise Refused(Word.STALE)
    hand = outbox.find(visit.conn, visit.group.id, hand_key(Kind.HAND, visit.me.id))
    if hand and hand.message_id == visit.request.message_id:
        return  # A doubled tap.
    abandon_game(visit)
    hands.follow(visit)
    lobby.open_table(visit)
    for _ in range(opponents):
        lobby.seat_computer(visit.game, strong)
    deal_round(visit, by=visit.me.id)
