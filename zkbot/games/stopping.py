"""Ending a game before its time: /stop, and clearing an abandoned table."""

from zkbot.games import lobby, seasons
from zkbot.games.finish import abandon_game
from zkbot.games.play import make_move
from zkbot.games.room import Refused, Room
from zkbot.games.schedule import abandoned
from zkbot.games.visit import Visit
from zkbot.rules.cards import points
from zkbot.rules.moves import Move, Verb
from zkbot.values.buttons import Act
from zkbot.values.notes import Note, Word


def ask_to_stop(visit: Visit) -> None:
    opened = visit.game.opened
    visit.require_opener()
    visit.ask(Word.ASK_STOP, Act.STOP, opened)


def stop(visit: Visit) -> None:
    if visit.group.game:
        visit.require_opener()
    visit.take_answer(Act.STOP, anyone=True)
    visit.require_this_table()
    _end_game(visit)
    visit.announce(Note(Word.STOPPED, people={"name": visit.signature}))


def clear_abandoned(visit: Visit) -> None:
    visit.take_answer(Act.CLEAR, anyone=True)
    visit.require_this_round()
    if visit.group.game and not abandoned(visit.group, visit.now):
        raise Refused(Word.STALE)
    practice = visit.number(2) == 1
    _end_game(visit)
    lobby.open_table(visit, practice)
    visit.post_table(loud=True)


def cancel(visit: Visit) -> None:
    """No to any question. Whoever plays at a table may refuse to have it cleared."""
    act, game = visit.text(0), visit.group.game
    if act not in set(Act):
        raise Refused(Word.STALE)
    at_stake = act == Act.CLEAR and game is not None and visit.my_id in game.queue
    visit.take_answer(Act(act), anyone=visit.is_admin or at_stake)


def _end_game(room: Room) -> None:
    if deal := room.running:
        round = deal.round
        if round.can_agree:
            # A LESNÍ that has been shouted stands. With the worst hand shuffling, the rest go by points.
            last_first = reversed(round.still_in(round.turn))
            worst = max(last_first, key=lambda seat: (points(round.hands[seat]), len(round.hands[seat])))
            make_move(room, deal, Move(Verb.AGREE, seat=worst))
        elif not deal.practice and deal.season != room.group.season:
            seasons.announce_champion(room, deal.season)
    abandon_game(room)
