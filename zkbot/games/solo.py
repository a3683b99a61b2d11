"""Playing alone against the computer, in the private chat."""

from zkbot.games import hands, lobby
from zkbot.games.dealing import deal_round
from zkbot.games.room import Refused
from zkbot.games.visit import Visit
from zkbot.rules.cards import MAX_SEATS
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
    hands.follow(visit)
    if visit.running:
        return
    lobby.open_table(visit)
    for _ in range(opponents):
        lobby.seat_computer(visit.game, strong)
    deal_round(visit, by=visit.me.id)
