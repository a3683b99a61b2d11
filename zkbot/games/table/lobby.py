"""Opening a table, sitting down and getting up."""

from itertools import count

from zkbot.games.core.arguments import pressed, require_between_rounds, require_this_round, require_this_table
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.rights import is_opener, require_opener, require_seat
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.schedule import abandoned, gone_home
from zkbot.games.core.visit import Visit
from zkbot.games.table.play import make_move
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.moves import Move, Verb
from zkbot.store import outbox, players
from zkbot.store.snapshot import Game
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import is_computer, is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.typed import fold

MAX_QUEUE = 15
_PRACTICE = {"practice", "practise", "training", "trenink", "trening", "mimo ligu", "trenink mimo ligu"}


def new_table(visit: Visit) -> Note | None:
    if visit.request.person is None:
        visit.announce(Note(Phrase.ANONYMOUS, buttons=(actions.NewTable().data(visit),)))
        return None
    group, game = visit.group, visit.group.game
    kind = fold(" ".join(visit.request.args))
    practice = kind in _PRACTICE
    if kind and not practice and not visit.request.tapped:
        raise Refused(Phrase.BAD_TABLE)
    if game is None or gone_home(group, visit.now):
        visit.clear_table()
        open_table(visit, practice)
        visit.post_table(loud=True)
    elif abandoned(group, visit.now):
        ask(visit, Phrase.ASK_CLEAR, actions.ClearTable(group.stamp, visit.sign(), practice))
    elif game.running:
        raise Refused(Phrase.ROUND_RUNNING)
    else:
        bring_table(visit)
        if practice and not game.practice and not is_opener(visit):
            raise Refused(Phrase.ALREADY_OPEN)
        game.practice |= practice
        return None if visit.my_id in game.queue else _sit_down(visit)
    return None


def open_table(visit: Visit, practice: bool = False) -> None:
    group, me = visit.group, visit.register().id
    group.stamp += 1
    group.game = Game(group.stamp, me, visit.request.thread, [me], visit.now, practice)
    players.enrol(visit.conn, group.id, me)
    visit.touch_outlook()


def bring_table(visit: Visit) -> None:
    game = visit.game
    if visit.request.thread != game.thread:
        if not game.topic_closed:
            raise Refused(Phrase.OTHER_TOPIC)
        move_to_topic(visit, visit.request.thread)
    game.lobby = not game.running
    visit.post_table()


def move_to_topic(room: Room, thread: int | None) -> None:
    old, room.game.thread = room.game.thread, thread
    room.game.topic_closed = False
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.thread_id == old and screen.chat_id == room.group.chat_id:
            outbox.move_to_topic(room.conn, screen, thread, room.now)


def join(visit: Visit) -> Note:
    require_this_table(visit)
    if visit.my_id in visit.game.queue:
        raise Refused(Phrase.ALREADY_SEATED)
    return _sit_down(visit)


def _sit_down(visit: Visit) -> Note:
    if visit.request.person is None:
        bring_table(visit)  # With the button that the refusal speaks of.
    game, me = visit.game, visit.register().id
    if len(game.queue) >= MAX_QUEUE:
        raise Refused(Phrase.TABLE_FULL)
    computers = [player for player in game.queue if is_computer(player)]
    if computers and len(game.queue) >= MAX_SEATS:
        game.queue.remove(computers[-1])  # People come first.
    game.queue.append(me)
    players.enrol(visit.conn, visit.group.id, me)
    _seats_changed(visit)
    if me not in game.seated:
        return Note(Phrase.WAITING)
    return Note(Phrase.JOINED_NEXT if game.running else Phrase.JOINED)


def leave(visit: Visit) -> Note | None:
    require_this_table(visit)
    require_seat(visit)
    game, me = visit.game, visit.sender.id
    if game.running and game.running.seat_still_in(me) is not None:
        ask(visit, Phrase.ASK_RESIGN, actions.Resign(visit.group.stamp, me))
        return None
    get_up(visit, me)
    return Note(Phrase.LEFT)


def resign(visit: Visit) -> Note:
    take_answer(visit, Act.RESIGN)
    require_this_round(visit)
    get_up(visit, visit.sender.id)
    return Note(Phrase.LEFT)


def get_up(room: Room, player: int) -> None:
    """Leave the table, which in mid-round is resigning."""
    game, deal = room.game, room.running
    game.unseat({player})
    if deal and (seat := deal.seat_still_in(player)) is not None:
        make_move(room, deal, Move(Verb.RESIGN, seat=seat))
        room.touch_outlook()
    elif deal or any(map(is_person, game.queue)):
        _seats_changed(room)
    else:
        room.clear_table()
        if not room.group.solo:
            room.announce(Note(Phrase.ALL_LEFT))


def call_the_roll(visit: Visit) -> None:
    """After a long break, the others must sit down again before they are dealt in."""
    others = {player for player in visit.game.queue if is_person(player) and player != visit.my_id}
    if others and gone_home(visit.group, visit.now):
        visit.game.unseat(others)
        _seats_changed(visit)
        raise Refused(Phrase.GONE_HOME)


def add_computer(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_seat(visit)
    if len(game.queue) >= MAX_SEATS:
        raise Refused(Phrase.TABLE_FULL)
    seat_computer(game, pressed(visit, actions.AddComputer).strong)
    _seats_changed(visit)


def seat_computer(game: Game, strong: bool) -> None:
    computer = next(number for number in count(-1, -1) if number not in game.queue)
    game.queue.append(computer)
    game.strong = [other for other in game.strong if other != computer] + [computer] * strong


def drop_computer(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_seat(visit)
    computer = pressed(visit, actions.DropComputer).player
    if not is_computer(computer) or computer not in game.queue:
        raise Refused(Phrase.STALE)
    game.queue.remove(computer)
    _seats_changed(visit)


def set_practice(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_opener(visit)
    game.practice = pressed(visit, actions.SetPractice).practice
    _seats_changed(visit)


def _seats_changed(room: Room) -> None:
    game = room.game
    if not game.running:
        game.active_at = room.now
        if not game.lobby:
            game.lobby = True
            room.post_table()
    room.touch_outlook()
