"""Who plays in the Mini App, and what the chat is spared for it.

It goes by what a player last did, never by an open socket, and it holds back no reminder.
"""

from zkbot.games.core.app_links import link_to, table_named
from zkbot.games.core.request import Reply
from zkbot.games.core.room import Refused, Room, hand_key
from zkbot.games.core.visit import UseCase, Visit
from zkbot.store.outbox import Kind
from zkbot.values.notes import Note, Phrase


def arrive(visit: Visit) -> None:
    """On opening the app, or coming back to it."""
    game, me = visit.game, visit.sender.id
    if me not in game.in_app:
        game.in_app.append(me)
        # A private hand stays, and stays true: it has a budget of its own.
        visit.withdraw(hand_key(Kind.PANEL, me))


def arriving(use_case: UseCase) -> UseCase:
    """For a tap in the app."""

    def both(visit: Visit) -> Reply:
        arrive(visit)
        return use_case(visit)

    return both


def leave(room: Room, player: int | None) -> None:
    if (game := room.open_game) and player in game.in_app:
        game.in_app = [each for each in game.in_app if each != player]


def has_everyone(room: Room) -> bool:
    """Whether nobody who is still playing follows the round in the chat."""
    seats = (room.deal.seats[seat] for seat in room.deal.round.still_in())
    return all(seat.by_computer or seat.player in room.game.in_app for seat in seats)


def turn_shown(visit: Visit, stamp: int, revision: int) -> None:
    deal = visit.running
    if deal and (visit.stamp, deal.on_turn.player, deal.on_turn.revision) == (stamp, visit.my_id, revision):
        deal.clock.shown = True


def offer(visit: Visit, parameter: str) -> None:
    """In the private chat: the only place where a button can open an app that has no name."""
    found = table_named(visit.conn, visit.world, parameter)
    link = found and link_to(visit.world, *found)
    if link is None:
        raise Refused(Phrase.APP_TABLE_CLOSED)
    visit.announce(Note(Phrase.OPEN_APP, {"app": link.in_private}))
