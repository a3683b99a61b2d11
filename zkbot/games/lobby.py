"""Opening a table, sitting down and getting up."""

from itertools import count

from zkbot.games.play import make_move
from zkbot.games.room import Refused, Room
from zkbot.games.schedule import abandoned, gone_home
from zkbot.games.visit import Visit
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.moves import Move, Verb
from zkbot.store import outbox, players
from zkbot.store.snapshot import Game
from zkbot.values.buttons import Act, pack
from zkbot.values.notes import Note, Word
from zkbot.values.typed import fold

MAX_QUEUE = 15
_PRACTICE = {"practice", "practise", "training", "trenink", "trening", "mimo ligu", "trenink mimo ligu"}


def new_table(visit: Visit) -> Note | None:
    if visit.request.person is None:
        visit.announce(Note(Word.ANONYMOUS, buttons=(pack(Act.NEW, visit.group.id),)))
        return None
    group, game = visit.group, visit.group.game
    kind = fold(" ".join(visit.request.args))
    practice = kind in _PRACTICE
    if kind and not practice and not visit.request.query_id:
        raise Refused(Word.BAD_TABLE)
    if game is None or gone_home(group, visit.now):
        visit.clear_table()
        open_table(visit, practice)
        visit.post_table(loud=True)
    elif abandoned(group, visit.now):
        visit.ask(Word.ASK_CLEAR, Act.CLEAR, group.stamp, int(practice))
    elif game.running:
        raise Refused(Word.ROUND_RUNNING)
    else:
        bring_table(visit)
        if practice and not game.practice and not visit.is_opener:
            raise Refused(Word.ALREADY_OPEN)
        game.practice |= practice
        return None if visit.me.id in game.queue else _sit_down(visit)
    return None


def open_table(visit: Visit, practice: bool = False) -> None:
    group, me = visit.group, visit.me.id
    group.stamp += 1
    group.game = Game(group.stamp, me, visit.request.thread, [me], visit.now, practice)
    players.enrol(visit.conn, group.id, me)
    visit.touch_outlook()


def bring_table(visit: Visit) -> None:
    game = visit.game
    if visit.request.thread != game.thread:
        if not game.topic_closed:
            raise Refused(Word.OTHER_TOPIC)
        move_to_topic(visit, visit.request.thread)
    game.lobby = not game.running
    visit.post_table()


def move_to_topic(room: Room, thread: int | None) -> None:
    old, room.game.thread = room.game.thread, thread
    room.game.topic_closed = False
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.thread_id == old and screen.chat_id == room.group.chat_id:
            outbox.change(room.conn, screen.id, thread_id=thread, due_at=screen.due_at and room.now)


def join(visit: Visit) -> Note:
    visit.require_this_table()
    if visit.my_id in visit.game.queue:
        raise Refused(Word.ALREADY_SEATED)
    return _sit_down(visit)


def _sit_down(visit: Visit) -> Note:
    if visit.request.person is None:
        bring_table(visit)  # With the button that the refusal speaks of.
    game, me = visit.game, visit.me.id
    if len(game.queue) >= MAX_QUEUE:
        raise Refused(Word.TABLE_FULL)
    computers = [player for player in game.queue if player < 0]
    if computers and len(game.queue) >= MAX_SEATS:
        game.queue.remove(computers[-1])  # People come first.
    game.queue.append(me)
    players.enrol(visit.conn, visit.group.id, me)
    _seats_changed(visit)
    if me not in game.seated:
        return Note(Word.WAITING)
    return Note(Word.JOINED_NEXT if game.running else Word.JOINED)


def leave(visit: Visit) -> Note | None:
    visit.require_this_table()
    visit.require_seat()
    game, me = visit.game, visit.me.id
    if game.running and game.running.seat_still_in(me) is not None:
        visit.ask(Word.ASK_RESIGN, Act.RESIGN, visit.group.stamp)
        return None
    get_up(visit, me)
    return Note(Word.LEFT)


def resign(visit: Visit) -> Note:
    visit.take_answer(Act.RESIGN)
    visit.require_this_round()
    get_up(visit, visit.me.id)
    return Note(Word.LEFT)


def get_up(room: Room, player: int) -> None:
    """Leave the table, which in mid-round is resigning."""
    game, deal = room.game, room.running
    game.unseat({player})
    if deal and (seat := deal.seat_still_in(player)) is not None:
        make_move(room, deal, Move(Verb.RESIGN, seat=seat))
        room.touch_outlook()
    elif deal or any(other > 0 for other in game.queue):
        _seats_changed(room)
    else:
        room.clear_table()
        if not room.group.solo:
            room.announce(Note(Word.ALL_LEFT))


def call_the_roll(visit: Visit) -> None:
    """After a long break, the others must sit down again before they are dealt in."""
    others = {player for player in visit.game.queue if player > 0 and player != visit.my_id}
    if others and gone_home(visit.group, visit.now):
        visit.game.unseat(others)
        _seats_changed(visit)
        raise Refused(Word.GONE_HOME)


def add_computer(visit: Visit) -> None:
    game = visit.require_between_rounds()
    visit.require_seat()
    if len(game.queue) >= MAX_SEATS:
        raise Refused(Word.TABLE_FULL)
    seat_computer(game, strong=visit.number(1) == 1)
    _seats_changed(visit)


def seat_computer(game: Game, strong: bool) -> None:
    computer = next(number for number in count(-1, -1) if number not in game.queue)
    game.queue.append(computer)
    game.strong = [other for other in game.strong if other != computer] + [computer] * strong


def drop_computer(visit: Visit) -> None:
    game = visit.require_between_rounds()
    visit.require_seat()
    computer = visit.number(1)
    if computer > 0 or computer not in game.queue:
        raise Refused(Word.STALE)
    game.queue.remove(computer)
    _seats_changed(visit)


def set_practice(visit: Visit) -> None:
    game = visit.require_between_rounds()
    visit.require_opener()
    game.practice = visit.number(1) == 1
    _seats_changed(visit)


def _seats_changed(room: Room) -> None:
    game = room.game
    if not game.running:
        game.active_at = room.now
        if not game.lobby:
            game.lobby = True
            room.post_table()
    room.touch_outlook()
