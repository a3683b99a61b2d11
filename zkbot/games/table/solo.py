"""Playing alone against the computer, in the private chat."""

from zkbot.games.core import paging
from zkbot.games.core.arguments import pressed
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.room import Refused, hand_key
from zkbot.games.core.visit import Visit
from zkbot.games.table import hands, lobby, opening
from zkbot.games.table.dealing import deal_round
from zkbot.games.table.finish import abandon_game
from zkbot.rules.cards import MAX_SEATS
from zkbot.store import outbox
from zkbot.store.outbox import Kind
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase


def offer(visit: Visit) -> None:
    if visit.running:
        hands.bring_hand(visit)
    else:
        paging.show(visit, Page.SOLO)


def begin(visit: Visit) -> None:
    """The tapped menu becomes the game."""
    opponents, strong = _opponents(pressed(visit, actions.Solo))
    hand = outbox.find(visit.conn, visit.group.id, hand_key(Kind.HAND, visit.register().id))
    if hand and hand.message_id == visit.request.message_id:
        return  # A doubled tap.
    if visit.running:
        ask(visit, Phrase.ASK_SOLO_ANEW, actions.SoloAnew(visit.stamp, visit.sign(), opponents, strong))
        return
    abandon_game(visit)
    hands.follow(visit)
    _deal(visit, opponents, strong)


def begin_anew(visit: Visit) -> None:
    opponents, strong = _opponents(pressed(visit, actions.SoloAnew))
    take_answer(visit, Act.SOLO_ANEW)
    abandon_game(visit)
    hands.post_hand(visit, visit.sender)
    _deal(visit, opponents, strong)


def _opponents(chosen: actions.Solo | actions.SoloAnew) -> tuple[int, bool]:
    if not 0 < chosen.opponents < MAX_SEATS:
        raise Refused(Phrase.STALE)
    return chosen.opponents, chosen.strong


def _deal(visit: Visit, opponents: int, strong: bool) -> None:
    opening.open_table(visit)
    for _ in range(opponents):
        lobby.seat_computer(visit.game, strong)
    deal_round(visit, by=visit.sender.id)
