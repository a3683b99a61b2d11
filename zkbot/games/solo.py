"""Playing alone against the computer, in the private chat."""

from zkbot.games import hands, lobby
from zkbot.games.dealing import deal_round
from zkbot.games.finish import abandon_game
from zkbot.games.room import Refused, hand_key
from zkbot.games.visit import Visit
from zkbot.rules.cards import MAX_SEATS
from zkbot.store import outbox
from zkbot.store.outbox import Kind
from zkbot.values.buttons import Act, Page
from zkbot.values.notes import Word


def offer(visit: Visit) -> None:
    if visit.running:
        hands.bring_hand(visit)
    else:
        visit.show(Page.SOLO)


def begin(visit: Visit) -> None:
    """The tapped menu becomes the game."""
    opponents, strong = _opponents(visit, first=0)
    hand = outbox.find(visit.conn, visit.group.id, hand_key(Kind.HAND, visit.me.id))
    if hand and hand.message_id == visit.request.message_id:
        return  # A doubled tap.
    if visit.running:
        visit.ask(Word.ASK_SOLO_ANEW, Act.SOLO_ANEW, visit.group.stamp, opponents, int(strong))
        return
    abandon_game(visit)
    hands.follow(visit)
    _deal(visit, opponents, strong)


def begin_anew(visit: Visit) -> None:
    opponents, strong = _opponents(visit, first=2)
    visit.take_answer(Act.SOLO_ANEW)
    abandon_game(visit)
    hands.post_hand(visit, visit.me)
    _deal(visit, opponents, strong)


def _opponents(visit: Visit, first: int) -> tuple[int, bool]:
    if not 0 < visit.number(first) < MAX_SEATS:
        raise Refused(Word.STALE)
    return visit.number(first), visit.number(first + 1) == 1


def _deal(visit: Visit, opponents: int, strong: bool) -> None:
    lobby.open_table(visit)
    for _ in range(opponents):
        lobby.seat_computer(visit.game, strong)
    deal_round(visit, by=visit.me.id)
