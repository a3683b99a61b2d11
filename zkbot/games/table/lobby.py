"""Sitting down and getting up."""

from itertools import count

from zkbot.games.core.arguments import pressed, require_between_rounds, require_this_round, require_this_table
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.notices import naming_the_table
from zkbot.games.core.rights import require_opener, require_seat
from zkbot.games.core.room import Refused, Room, question_key
from zkbot.games.core.schedule import gone_home, keep_open
from zkbot.games.core.visit import Visit
from zkbot.games.table.play import make_move
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.moves import Move, Verb
from zkbot.store import outbox, players
from zkbot.store.snapshot import Game
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import NO_TABLE, is_computer, is_person
from zkbot.values.notes import Note, Phrase

MAX_QUEUE = 15


def bring_table(visit: Visit) -> None:
    game = visit.game
    if visit.request.thread != game.thread:
        if not game.topic_closed:
            raise Refused(Phrase.OTHER_TOPIC, **naming_the_table(visit))
        move_to_topic(visit, visit.request.thread)
    game.lobby = not game.running
    visit.post_table()


def move_to_topic(room: Room, thread: int | None) -> None:
    old, room.game.thread = room.game.thread, thread
    room.game.topic_closed = False
    for screen in room.screens():
        if screen.thread_id == old and screen.chat_id == room.group.chat_id:
            outbox.move_to_topic(room.conn, screen, thread, room.now)


def join(visit: Visit) -> Note:
    require_this_table(visit)
    game, me = visit.game, visit.my_id
    if me in game.waiting:
        raise Refused(Phrase.WAITING, place=game.waiting.index(me) + 1)
    if me in game.seated:
        raise Refused(Phrase.ALREADY_SEATED)
    return sit_down(visit)


def sit_down(visit: Visit) -> Note:
    if visit.request.person is None:
        bring_table(visit)  # With the button that the refusal speaks of.
    game, me = visit.game, visit.register().id
    returning = me in game.unsure
    if len(game.queue) >= MAX_QUEUE and not returning:
        raise Refused(Phrase.TABLE_FULL)
    computers = [player for player in game.queue if is_computer(player)]
    if computers and len(game.seated) >= MAX_SEATS:
        game.queue.remove(computers[-1])  # People come first.
    if returning:
        game.unsure.remove(me)
    if returning and game.running:
        game.queue.remove(me)  # Too late for the old place: it would push out someone who is playing.
    if me not in game.queue:
        game.queue.append(me)
    visit.at(NO_TABLE).withdraw(question_key(Act.ANOTHER_TABLE, me))
    players.enrol(visit.conn, visit.group.id, me)
    _ask_who_is_here(visit)
    seats_changed(visit)
    if me not in game.seated:
        return Note(Phrase.WAITING, {"place": game.waiting.index(me) + 1})
    if returning and not game.running:
        return Note(Phrase.STILL_HERE)
    return Note(Phrase.JOINED_NEXT if game.running else Phrase.JOINED)


def leave(visit: Visit) -> Note | None:
    require_this_table(visit)
    require_seat(visit)
    game, me = visit.game, visit.sender.id
    if game.running and game.running.seat_still_in(me) is not None:
        ask(visit, Phrase.ASK_RESIGN, actions.Resign(visit.stamp, me))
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
        seats_changed(room)
    else:
        note = Note(Phrase.ALL_LEFT, naming_the_table(room))
        room.clear_table()
        if not room.group.solo:
            room.announce(note)


def call_the_roll(visit: Visit) -> None:
    if _ask_who_is_here(visit):
        visit.game.opener = visit.sender.id
        raise Refused(Phrase.GONE_HOME)
    if visit.my_id in visit.game.unsure:
        sit_down(visit)


def _ask_who_is_here(visit: Visit) -> bool:
    """After a long break, the others keep their places, but are not dealt in until they say they are here."""
    game = visit.game
    if not gone_home(visit.group, visit.now, visit.table):
        return False
    game.active_at = visit.now
    game.unsure = [player for player in game.queue if is_person(player) and player != visit.my_id]
    if game.unsure:
        game.lobby = True
        visit.post_table(loud=True)
        visit.touch_outlook()
    return bool(game.unsure)


def unseat(visit: Visit) -> None:
    """Between rounds, so it costs the player nothing."""
    game, player = require_between_rounds(visit), pressed(visit, actions.Unseat).player
    require_opener(visit)
    if player not in game.queue or not is_person(player):
        raise Refused(Phrase.STALE)
    game.menu = SetupMenu.CLOSED
    visit.announce(Note(Phrase.UNSEATED, people={"name": visit.sign(), "called": player}), about=player)
    get_up(visit, player)


def add_computer(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_seat(visit)
    if len(game.seated) >= MAX_SEATS:
        raise Refused(Phrase.TABLE_FULL)
    seat_computer(game, pressed(visit, actions.AddComputer).strong)
    seats_changed(visit)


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
    seats_changed(visit)


def set_practice(visit: Visit) -> None:
    game = require_between_rounds(visit)
    require_opener(visit)
    game.practice = pressed(visit, actions.SetPractice).practice
    seats_changed(visit)


def seats_changed(room: Room) -> None:
    game = room.game
    if not game.running:
        keep_open(room.group, room.now, room.table)
        if not game.lobby:
            game.lobby = True
            room.post_table()
    room.touch_outlook()
