"""Sitting down and getting up."""

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import (
    Closure,
    LobbyReopened,
    OutlookChanged,
    RollCalled,
    SatDown,
    TableMoved,
    TableSought,
    Unseated,
)
from zkbot.games.core.rights import (
    is_admin,
    require_asker,
    require_between_rounds,
    require_opener,
    require_seat,
    require_this_round,
    require_this_table,
)
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import gone_home, keep_open
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table.play import make_move
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.moves import Move, Verb
from zkbot.store import players
from zkbot.values.actions import FreeSeat, Join, Leave, OpenLobby, Resign, SeekTable, Unseat
from zkbot.values.ids import is_computer, is_person
from zkbot.values.notes import Note, Phrase

MAX_QUEUE = 15

cases = UseCases()


@cases.takes(SeekTable)
def seek_table(visit: Visit, _: SeekTable) -> Done:
    """Have the table shown. It stays in its topic, unless that has been closed."""
    _bring_here(visit)
    visit.tell(TableSought())
    return Done()


def seek_lobby(visit: Visit) -> None:
    """Have the lobby of a table shown that is between rounds."""
    _bring_here(visit)
    reopen(visit)
    visit.tell(TableSought())


def _bring_here(visit: Visit) -> None:
    game = visit.game
    if visit.thread != game.thread:
        if not game.topic_closed:
            raise Refused(Phrase.OTHER_TOPIC, **visit.table_named)
        move_to_topic(visit, visit.thread)


def move_to_topic(room: Room, thread: int | None) -> None:
    former, room.game.thread = room.game.thread, thread
    room.game.topic_closed = False
    room.tell(TableMoved(former))


def _may_reopen(visit: Visit, action: OpenLobby) -> None:
    require_between_rounds(visit, action)
    if not is_admin(visit):
        require_seat(visit)


@cases.takes(OpenLobby, _may_reopen, admins=Admins.MAY_MORE)
def open_lobby(visit: Visit, _: OpenLobby) -> Done:
    reopen(visit)
    return Done()


def reopen(room: Room) -> None:
    """Have the table show its lobby, where it is set up, rather than the last result."""
    if not room.game.lobby:
        room.game.lobby = True
        room.tell(LobbyReopened())


def _may_join(visit: Visit, action: Join) -> None:
    require_this_table(visit, action.stamp)
    game, me = visit.game, visit.my_id
    if me in game.waiting:
        raise Refused(Phrase.WAITING, place=game.waiting.index(me) + 1)
    if me in game.seated:
        raise Refused(Phrase.ALREADY_SEATED)
    if me in game.elsewhere and me not in game.unsure:
        raise Refused(Phrase.AFTER_YOUR_ROUND)
    if visit.actor.person is None:
        raise Refused(Phrase.ANONYMOUS)
    require_room_in_queue(visit)


def require_room_in_queue(visit: Visit) -> None:
    if len(visit.game.queue) >= MAX_QUEUE and visit.my_id not in visit.game.unsure:
        raise Refused(Phrase.TABLE_FULL)


@cases.takes(Join, _may_join)
def join(visit: Visit, _: Join) -> Done:
    return Done(sit_down(visit))


def sit_down(visit: Visit) -> Note:
    """Give the actor a seat, or a place in the queue, and say which."""
    game, me = visit.game, visit.register()
    returning = me in game.unsure
    computers = [player for player in game.queue if is_computer(player)]
    if computers and len({*game.seated, *game.elsewhere} - {me}) >= MAX_SEATS:
        game.queue.remove(computers[-1])  # People come first.
    if returning:
        game.unsure.remove(me)
    if returning and game.running:
        game.queue.remove(me)  # Too late for the old place: it would push out someone who is playing.
    if me not in game.queue:
        game.queue.append(me)
    players.enrol(visit.conn, visit.group.id, me)
    visit.tell(SatDown(me))
    _ask_who_is_here(visit)
    seats_changed(visit)
    visit.pass_over_the_busy()
    if me in game.elsewhere:
        return Note(Phrase.AFTER_YOUR_ROUND)
    if me not in game.seated:
        return Note(Phrase.WAITING, {"place": game.waiting.index(me) + 1})
    if returning and not game.running:
        return Note(Phrase.STILL_HERE)
    return Note(Phrase.JOINED_NEXT if game.running else Phrase.JOINED)


def _may_leave(visit: Visit, action: Leave) -> None:
    require_this_table(visit, action.stamp)
    require_seat(visit)


@cases.takes(Leave, _may_leave)
def leave(visit: Visit, _: Leave) -> Done | Confirm:
    """Get up, or ask first if that would be resigning."""
    me = visit.me
    if visit.running and visit.running.seat_still_in(me) is not None:
        return yes_or_no(visit.table, Note(Phrase.ASK_RESIGN), Resign(visit.stamp, me))
    get_up(visit, me)
    return Done(Note(Phrase.LEFT))


def _may_resign(visit: Visit, yes: Resign) -> None:
    require_asker(visit, yes)
    require_this_round(visit, yes.subject)
    if not visit.running or visit.running.seat_still_in(yes.asker) is None:
        raise Refused(Phrase.STALE)


@cases.takes(Resign, _may_resign)
def resign(visit: Visit, _: Resign) -> Done:
    get_up(visit, visit.me)
    return Done(Note(Phrase.LEFT))


def get_up(room: Room, player: int) -> None:
    """Take a player from the table, which in mid-round is resigning."""
    game, deal = room.game, room.running
    game.unseat({player})
    if deal and (seat := deal.seat_still_in(player)) is not None:
        make_move(room, deal, Move(Verb.RESIGN, seat=seat))
        room.tell(OutlookChanged())
    elif deal or any(map(is_person, game.queue)):
        seats_changed(room)
    else:
        room.close_table(Closure.ALL_LEFT)


def call_the_roll(visit: Visit) -> bool:
    """After a long break, ask the others whether they still play. True if there is anyone to wait for."""
    if _ask_who_is_here(visit):
        visit.game.opener = visit.me
        return True
    if visit.my_id in visit.game.unsure:
        sit_down(visit)
    return False


def to_be_asked(visit: Visit) -> list[int]:
    """Those who, after a long break, keep their places but are not dealt in until they say they are here."""
    if not gone_home(visit.group, visit.now, visit.table):
        return []
    return [player for player in visit.game.queue if is_person(player) and player != visit.my_id]


def _ask_who_is_here(visit: Visit) -> bool:
    game = visit.game
    if not gone_home(visit.group, visit.now, visit.table):
        return False
    game.unsure, game.active_at = to_be_asked(visit), visit.now
    if game.unsure:
        reopen(visit)
        visit.tell(RollCalled())
    return bool(game.unsure)


def _may_unseat(visit: Visit, action: Unseat) -> None:
    game = require_between_rounds(visit, action)
    require_opener(visit)
    if action.player not in game.queue or not is_person(action.player):
        raise Refused(Phrase.STALE)


@cases.takes(Unseat, _may_unseat, admins=Admins.MAY_MORE)
def ask_to_unseat(visit: Visit, action: Unseat) -> Confirm:
    question = Note(Phrase.ASK_UNSEAT, people={"player": action.player})
    return yes_or_no(visit.table, question, FreeSeat(visit.stamp, visit.sign(), action.player))


def _may_free(visit: Visit, yes: FreeSeat) -> None:
    _may_unseat(visit, Unseat(yes.subject, yes.player))


@cases.takes(FreeSeat, _may_free, admins=Admins.MAY_MORE)
def free_seat(visit: Visit, yes: FreeSeat) -> Done:
    """Free someone's seat. That is possible only between rounds, where it costs them nothing."""
    visit.tell(Unseated(yes.player, by=visit.sign()))
    get_up(visit, yes.player)
    return Done()


def seats_changed(room: Room) -> None:
    if not room.running:
        keep_open(room.group, room.now, room.table)
    room.tell(OutlookChanged())
