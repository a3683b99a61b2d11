"""Ending a game before its time: /stop, and clearing an abandoned table."""

from zkbot.games.core.arguments import pressed, require_this_round, require_this_table
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.rights import require_opener
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.schedule import abandoned
from zkbot.games.core.visit import Visit
from zkbot.games.league import seasons
from zkbot.games.table import lobby
from zkbot.games.table.finish import abandon_game
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.store import outbox
from zkbot.store.outbox import Kind
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Note, Phrase


def ask_to_stop(visit: Visit) -> None:
    opened = visit.game.opened
    require_opener(visit)
    ask(
        visit,
        Phrase.ASK_STOP_SOLO if visit.group.solo else Phrase.ASK_STOP,
        actions.Stop(opened, visit.sign()),
    )


def stop(visit: Visit) -> None:
    if visit.group.game:
        require_opener(visit)
    take_answer(visit, Act.STOP, anyone=True)
    require_this_table(visit)
    by = {"name": visit.sign()}
    if not visit.group.solo:
        _tell_private_hands(visit, Note(Phrase.STOPPED_THERE, people=by))
    _end_game(visit)
    visit.announce(Note(Phrase.STOPPED_SOLO) if visit.group.solo else Note(Phrase.STOPPED, people=by))


def clear_abandoned(visit: Visit) -> None:
    take_answer(visit, Act.CLEAR, anyone=True)
    require_this_round(visit)
    if visit.group.game and not abandoned(visit.group, visit.now):
        raise Refused(Phrase.STALE)
    practice = pressed(visit, actions.ClearTable).practice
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
