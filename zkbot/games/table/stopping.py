"""Ending a game before its time: /stop, and clearing an abandoned table."""

from zkbot.games.core.arguments import pressed, require_this_round, require_this_table
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.notices import naming_the_table
from zkbot.games.core.rights import is_admin, require_admin, require_opener
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.schedule import abandoned
from zkbot.games.core.seats import voters
from zkbot.games.core.visit import Visit
from zkbot.games.league import seasons
from zkbot.games.table import hands, opening
from zkbot.games.table.finish import abandon_game
from zkbot.games.table.play import make_move
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.moves import Move, Verb
from zkbot.store import leagues
from zkbot.store.outbox import Kind
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Note, Phrase


def ask_to_stop(visit: Visit) -> None:
    opened = visit.game.opened
    _require_a_say(visit)
    if visit.group.solo:
        phrase = Phrase.ASK_STOP_SOLO
    else:
        phrase = Phrase.ASK_PROPOSE_STOP if _needs_consent(visit) else Phrase.ASK_STOP
    ask(visit, phrase, actions.Stop(opened, visit.sign()))


def stop(visit: Visit) -> None:
    if visit.open_game:
        _require_a_say(visit)
    # One member's yes must not answer what was put to another as a mere proposal, or the other way round.
    take_answer(visit, Act.STOP, anyone=is_admin(visit) or not _is_league_round(visit))
    require_this_table(visit)
    me = visit.sign()
    if not _needs_consent(visit):
        _stop(visit, me, Phrase.STOPPED_SOLO if visit.group.solo else Phrase.STOPPED)
    elif not _vote(visit, me):
        note = Note(Phrase.STOP_PROPOSED, people={"name": me})
        visit.announce(note, about=me)


def consent(visit: Visit) -> None:
    """To a proposal to stop the round. One no ends it."""
    require_this_round(visit)
    deal, seat = hands.my_seat(visit)
    hands.show_up(visit, deal, seat)
    if not deal.round.is_in(seat):
        raise Refused(Phrase.NOT_PLAYING)
    if not deal.stoppers:
        raise Refused(Phrase.STALE)
    if pressed(visit, actions.Consent).to_stop:
        _vote(visit, visit.sender.id)
    else:
        deal.stoppers = []
        visit.touch_table()


def _is_league_round(room: Room) -> bool:
    return room.running is not None and not room.running.practice


def _require_a_say(visit: Visit) -> None:
    if not (_is_league_round(visit) and visit.my_id in voters(visit.deal)):
        require_opener(visit)


def _needs_consent(visit: Visit) -> bool:
    return _is_league_round(visit) and not is_admin(visit) and bool(voters(visit.deal) - {visit.my_id})


def _vote(visit: Visit, player: int) -> bool:
    """True if that was the last consent needed."""
    visit.deal.stoppers = list(dict.fromkeys([*visit.deal.stoppers, player]))
    visit.touch_table()
    return count_votes(visit)


def count_votes(room: Room) -> bool:
    """Stop the round if all consent, as they also do once the last to hold out is absent."""
    deal = room.running
    if deal is None or not (needed := voters(deal)) or not needed <= set(deal.stoppers):
        return False
    _stop(room, deal.stoppers[0], Phrase.STOPPED_BY_CONSENT)
    return True


def _stop(room: Room, by: int, phrase: Phrase) -> None:
    named = naming_the_table(room)
    if not room.group.solo:
        _tell_private_hands(room, Note(Phrase.STOPPED_THERE, named, {"name": by}))
    _end_game(room, by, agreed=phrase is Phrase.STOPPED_BY_CONSENT)
    room.announce(Note(phrase, named, {"name": by}))


def clear_abandoned(visit: Visit) -> None:
    if _is_league_round(visit) and visit.deal.seat_of(visit.my_id) is not None:
        require_admin(visit)
    take_answer(visit, Act.CLEAR, anyone=True)
    require_this_round(visit)
    if not abandoned(visit.group, visit.now, visit.table):
        raise Refused(Phrase.STALE)
    practice = pressed(visit, actions.ClearTable).practice
    _end_game(visit, visit.sign())
    opening.open_table(visit, practice)
    visit.post_table(loud=True)


def _tell_private_hands(room: Room, note: Note) -> None:
    """They are about to be deleted, and their owners may never look into the group."""
    for hand in room.screens():
        if hand.kind == Kind.HAND and hand.message_id:
            room.announce(note, about=hand.player_id, private_chat=hand.chat_id)


def _end_game(room: Room, by: int, agreed: bool = False) -> None:
    if deal := room.running:
        round = deal.round
        if round.can_agree:
            # A LESNÍ that has been shouted stands. With the worst hand shuffling, the rest go by points.
            worst = round.by_points(round.turn)[-1]
            make_move(room, deal, Move(Verb.AGREE, seat=worst))
        elif not deal.practice:
            stopped = Correction(Fix.STOP, room.group.rounds, room.now, by, subject=int(agreed))
            leagues.add_correction(room.conn, room.group.id, stopped)
            if deal.season != room.group.season:
                seasons.announce_champion(room, deal.season)
    abandon_game(room)
