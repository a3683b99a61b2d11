"""Who plays in the Mini App.

It goes by what a player last did, never by an open socket, and it holds back no reminder.
"""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import WentToApp
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.values.actions import EnterApp, TurnSeen
from zkbot.values.notes import Phrase

cases = UseCases()


def _at_the_table(visit: Visit, _: EnterApp) -> None:
    if not visit.game.has(visit.me):
        raise Refused(Phrase.NOT_PLAYING)


@cases.takes(EnterApp, _at_the_table)
def enter_app(visit: Visit, _: EnterApp) -> Done:
    """Note that the actor has opened the app, come back to it or tapped in it."""
    game, me = visit.game, visit.me
    if me not in game.in_app:
        game.in_app.append(me)
        visit.tell(WentToApp(me))
    return Done()


@cases.takes(TurnSeen)
def turn_seen(visit: Visit, seen: TurnSeen) -> Done:
    """Let the clock run although the chat is behind, as the app has shown the player their turn."""
    deal, shown = visit.running, (seen.stamp, visit.my_id, seen.revision)
    if deal and (visit.stamp, deal.on_turn.player, deal.on_turn.revision) == shown:
        deal.clock.shown = True
    return Done()


def leave(room: Room, player: int | None) -> None:
    if (game := room.open_game) and player in game.in_app:
        game.in_app = [each for each in game.in_app if each != player]


def has_everyone(room: Room) -> bool:
    """Whether nobody who is still playing follows the round in the chat."""
    seats = (room.deal.seats[seat] for seat in room.deal.round.still_in())
    return all(seat.by_computer or seat.player in room.game.in_app for seat in seats)
