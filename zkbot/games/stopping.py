"""Ending a game before its time: /stop, and clearing an abandoned table."""

from zkbot.games import lobby, seasons
from zkbot.games.finish import abandon_game
from zkbot.games.play import make_move
from zkbot.games.room import Refused, Room
from zkbot.games.schedule import abandoned
from zkbot.games.visit import Visit
from zkbot.rules.moves import Move, Verb
from zkbot.store import outbox
from zkbot.store.outbox import Kind
from zkbot.values.buttons import Act
from zkbot.values.notes import Note, Word


def ask_to_stop(visit: Visit) -> None:
    opened = visit.game.opened
    visit.require_opener()
    visit.ask(Word.ASK_STOP_SOLO if visit.group.solo else Word.ASK_STOP, Act.STOP, opened)


def stop(visit: Visit) -> None:
    if visit.group.game:
        visit.require_opener()
    visit.take_answer(Act.STOP, anyone=True)
    visit.require_this_table()
    by = {"name": visit.signature}
    if not visit.group.solo:
        _tell_private_hands(visit, Note(Word.STOPPED_THERE, people=by))
    _end_game(visit)
    visit.announce(Note(Word.STOPPED_SOLO) if visit.group.solo else Note(Word.STOPPED, people=by))


def clear_abandoned(visit: Visit) -> None:
    visit.take_answer(Act.CLEAR, anyone=True)
    visit.require_this_round()
    if visit.group.game and not abandoned(visit.group, visit.now):
        raise Refused(Word.STALE)
    practice = visit.number(2) == 1
    _end_game(visit)
    lobby.open_table(visit, practice)
    visit.post_table(loud=True)


def _tell_private_hands(room: Room, note: Note) -> None:
    """They are about to be deleted, and their owners may never look into the group."""
    for hand in outbox.of_group(room.conn, room.group.id):
        if hand.kind == Kind.HAND and hand.message_id:
            room.announce(note, about=hand.player_id, private_chat=hand.chat_id)


def _end_game(room: Room) -> None:
    if deal := room.running:
        round = deal.round
        if round.can_agree:
            # A LESNÍ that has been shouted stands. With the worst hand shuffling, the rest go by points.
            worst = round.by_points(round.turn)[-1]
            make_move(room, deal, Move(Verb.AGREE, seat=worst))
        elif not deal.practice and deal.season != room.group.season:
            seasons.announce_champion(room, deal.season)
    abandon_game(room)
