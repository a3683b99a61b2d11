"""Opening a table, beside any that are open already."""

from contextlib import suppress
from dataclasses import replace

from zkbot.games.core.arguments import pressed
from zkbot.games.core.dialogs import take_answer
from zkbot.games.core.quiet import is_quiet
from zkbot.games.core.rights import is_opener
from zkbot.games.core.room import Refused, question_key
from zkbot.games.core.schedule import abandoned, gone_home
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby
from zkbot.rules.cards import MAX_SEATS
from zkbot.store import players, watchers
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Game
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import NO_TABLE, TABLES, is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import HOUR, NO_CLOCK
from zkbot.values.typed import fold

WATCHERS_REST = 4 * HOUR  # Between two notices of a new table.
_PRACTICE = {"practice", "practise", "training", "trenink", "trening", "mimo ligu", "trenink mimo ligu"}


def new_table(visit: Visit) -> Note | None:
    if visit.request.person is None:
        visit.announce(Note(Phrase.ANONYMOUS, buttons=(actions.NewTable().data(visit),)))
        return None
    kind = fold(" ".join(visit.request.args))
    practice = kind in _PRACTICE
    if kind and not practice and not visit.request.tapped:
        raise Refused(Phrase.BAD_TABLE)

    visit.register()
    tables = visit.tables()
    lobbies = [each for each in tables if not each.running and _has_room(each)]
    # One idle table each, or a single member could take up all three.
    if mine := next((each for each in tables if not each.running and is_opener(each)), None):
        return _come_to(mine, practice)
    if len(tables) == 1 and lobbies and _suits(lobbies[0], practice):
        return _come_to(lobbies[0], practice)
    if lobbies:
        _offer(visit, lobbies, practice)
    elif stale := next(filter(_may_clear, tables), None):
        _offer_to_clear(stale, practice)
    else:
        _open_next(visit, practice)
    return None


def another_table(visit: Visit) -> None:
    chosen = pressed(visit, actions.AnotherTable)
    if chosen.subject:
        take_answer(visit, Act.CLEAR)
    else:
        take_answer(visit.at(NO_TABLE), Act.ANOTHER_TABLE)
    _open_next(visit, chosen.practice)


def open_table(visit: Visit, practice: bool = False) -> None:
    group, me = visit.group, visit.register().id
    group.stamp += 1
    game = Game(group.stamp, me, visit.request.thread, [me], visit.now, practice, format=2)
    game.table, game.stamp, game.rules, game.pace = (
        visit.table,
        group.stamp,
        group.options.rules,
        group.options.pace,
    )
    group.add_game(game)
    players.enrol(visit.conn, group.id, me)
    visit.touch_outlook()
    _tell_watchers(visit)


def _open_next(visit: Visit, practice: bool) -> None:
    table = next((table for table in TABLES if table not in visit.group.games), None)
    if table is None:
        raise Refused(Phrase.TOO_MANY_TABLES)
    open_table(visit.at(table), practice)
    visit.at(table).post_table(loud=True)


def _has_room(visit: Visit) -> bool:
    """A place in the queue is no seat: those who wait may want a table of their own."""
    game = visit.game
    free = sum(map(is_person, game.queue)) < MAX_SEATS
    mine = visit.my_id in (*game.seated, *game.unsure)
    return free or mine or gone_home(visit.group, visit.now, visit.table)


def _suits(visit: Visit, practice: bool) -> bool:
    game = visit.game
    return (game.thread == visit.thread or game.topic_closed) and (game.practice or not practice)


def _may_clear(visit: Visit) -> bool:
    """Only where it is alone or in the way, and not for its own players, who could so escape a loss."""
    if not abandoned(visit.group, visit.now, visit.table) or 1 < len(visit.group.games) < len(TABLES):
        return False
    return visit.deal.practice or visit.deal.seat_of(visit.my_id) is None


def _come_to(visit: Visit, practice: bool) -> Note | None:
    game = visit.game
    if (
        visit.request.tapped
        and visit.my_id in game.seated
        and not gone_home(visit.group, visit.now, visit.table)
    ):
        raise Refused(Phrase.ALREADY_SEATED)  # Or an old button would send the lobby again at each tap.
    lobby.bring_table(visit)
    game.practice |= practice
    with suppress(Refused):  # The lobby itself asks who is still here.
        lobby.call_the_roll(visit)
    return None if visit.my_id in game.queue else lobby.sit_down(visit)


def _offer(visit: Visit, lobbies: list[Visit], practice: bool) -> None:
    me = visit.register().id
    buttons = [actions.Join(each.stamp).data(each) for each in lobbies]
    if len(visit.group.games) < len(TABLES):
        buttons.append(actions.AnotherTable(0, me, practice).data(visit))
    args = {"several": int(len(visit.group.games) > 1)}
    payload = Payload(note=Note(Phrase.ASK_JOIN_OR_OPEN, args, {"name": me}, tuple(buttons)))
    key = question_key(Act.ANOTHER_TABLE, me)
    visit.at(NO_TABLE).post(Kind.QUESTION, key, Priority.HAND, payload, player=me)


def _offer_to_clear(visit: Visit, practice: bool) -> None:
    """While there is room for another table, nobody has to throw a round away in order to play."""
    me = visit.register().id
    buttons = [
        actions.ClearTable(visit.stamp, me, practice).data(visit),
        actions.No(Act.CLEAR, me).data(visit),
    ]
    if len(visit.group.games) < len(TABLES):
        buttons.append(actions.AnotherTable(visit.stamp, me, practice).data(visit))
    payload = Payload(note=Note(Phrase.ASK_CLEAR, people={"name": me}, buttons=tuple(buttons)))
    visit.post(Kind.QUESTION, question_key(Act.CLEAR, me), Priority.HAND, payload, player=me)


def _tell_watchers(visit: Visit) -> None:
    conn, group = visit.conn, visit.group
    at_night = is_quiet(visit.now, replace(group.options, pace=NO_CLOCK))  # Even if this table is live.
    for number in watchers.untold_since(conn, group.id, visit.now - WATCHERS_REST):
        player = players.get(conn, number)
        if player.reachable and number != visit.my_id:
            watchers.told(conn, group.id, number, visit.now)
            visit.announce(Note(Phrase.TABLE_OPENED), number, private_chat=player.user_id, loud=not at_night)
