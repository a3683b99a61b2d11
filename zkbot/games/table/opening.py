"""Opening a table, beside any that are open already."""

from collections.abc import Sequence

from zkbot.games.core.answers import Choice, Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import TableOpened
from zkbot.games.core.rights import is_opener, require_asker
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import abandoned, gone_home
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby
from zkbot.rules.cards import MAX_SEATS
from zkbot.store import players
from zkbot.store.snapshot import Game
from zkbot.values.actions import Act, AnotherTable, AskForTable, ClearTable, Join, NewTable, No
from zkbot.values.ids import NO_TABLE, TABLES, is_person
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def open_table(room: Room, people: Sequence[int], practice: bool, by: int | None) -> None:
    """Open the room's table with these people seated. `by` is whoever asked for it, if anyone did."""
    group = room.group
    group.stamp += 1
    game = Game(
        opened=group.stamp,
        opener=by or people[0],
        thread=room.thread,
        queue=list(people),
        active_at=room.now,
        practice=practice,
        format=2,
        table=room.table,
        stamp=group.stamp,
        rules=group.options.rules,
        pace=group.options.pace,
    )
    group.add_game(game)
    for player in people:
        players.enrol(room.conn, group.id, player)
    room.tell(TableOpened(by))


def open_for_actor(visit: Visit, practice: bool) -> None:
    me = visit.register()
    open_table(visit, [me], practice, by=me)


@cases.takes(NewTable)
def new_table(visit: Visit, _: NewTable) -> Done | Confirm:
    """Find a table by a button that stays in the chat, and so must not show a lobby again at each tap.

    Its message may be far older than the tables that are open, so it opens another only after asking.
    """
    own = _own_lobby(visit, practice=False)
    if own and own.my_id in own.game.seated and not gone_home(own.group, own.now, own.table):
        raise Refused(Phrase.ALREADY_SEATED)
    if 0 < len(visit.group.games) < len(TABLES) and not (own or _lobbies(visit) or _stale(visit)):
        return _beside_the_others(visit)
    return find_table(visit, AskForTable(practice=False))


@cases.takes(AskForTable)
def find_table(visit: Visit, asked: AskForTable) -> Done | Confirm:
    """Seat the actor in the lobby that is plainly meant, ask if there is a choice, or else open a table."""
    practice = asked.practice
    visit.register()
    if own := _own_lobby(visit, practice):
        return _come_to(own, practice)
    if lobbies := _lobbies(visit):
        return join_or_open(visit, lobbies, practice)
    if stale := _stale(visit):
        return _clear_or_open(stale, practice)
    return _open_next(visit, practice)


@cases.takes(AnotherTable, require_asker)
def another_table(visit: Visit, action: AnotherTable) -> Done:
    return _open_next(visit, action.practice)


def _open_next(visit: Visit, practice: bool) -> Done:
    table = next((table for table in TABLES if table not in visit.group.games), None)
    if table is None:
        in_cup = all(game.cup for game in visit.group.games.values())
        raise Refused(Phrase.CUP_HAS_ALL_TABLES if in_cup else Phrase.TOO_MANY_TABLES)
    open_for_actor(visit.at(table), practice)
    return Done()


def _lobbies(visit: Visit) -> list[Visit]:
    return [each for each in visit.tables() if each.game.takes_players and _has_room(each)]


def _own_lobby(visit: Visit, practice: bool) -> Visit | None:
    """The lobby that the actor opened, or the group's only table if it suits them."""
    # One idle table each, or a single member could take up all three.
    if mine := next((each for each in visit.tables() if not each.running and is_opener(each)), None):
        return mine
    lobbies = _lobbies(visit)
    return lobbies[0] if len(visit.group.games) == 1 and lobbies and _suits(lobbies[0], practice) else None


def _has_room(visit: Visit) -> bool:
    """Whether the actor would get a seat here. Those who could only queue may want a table of their own."""
    game = visit.game
    free = sum(map(is_person, game.queue)) < MAX_SEATS
    mine = visit.my_id in (*game.seated, *game.unsure, *game.elsewhere)
    return free or mine or gone_home(visit.group, visit.now, visit.table)


def _suits(visit: Visit, practice: bool) -> bool:
    game = visit.game
    return (game.thread == visit.thread or game.topic_closed) and (game.practice or not practice)


def _stale(visit: Visit) -> Visit | None:
    return next(filter(_may_clear, visit.tables()), None)


def _may_clear(visit: Visit) -> bool:
    """Whether to offer clearing an abandoned round: it must be the only one, or in the way.

    Its own players are not asked, as they could so escape a loss.
    """
    if visit.game.cup:
        return False
    if not abandoned(visit.group, visit.now, visit.table) or 1 < len(visit.group.games) < len(TABLES):
        return False
    return visit.deal.practice or visit.deal.seat_of(visit.my_id) is None


def _come_to(visit: Visit, practice: bool) -> Done:
    game = visit.game
    lobby.seek_lobby(visit)
    game.practice |= practice
    lobby.call_the_roll(visit)
    if visit.my_id in game.queue:
        return Done()
    lobby.require_room_in_queue(visit)
    return Done(lobby.sit_down(visit))


def join_or_open(visit: Visit, lobbies: list[Visit], practice: bool) -> Confirm:
    """Ask the actor to choose between these lobbies and a table of their own."""
    me, tables = visit.register(), len(visit.group.games)
    choices = [Choice(Join(each.stamp), each.table) for each in lobbies]
    if tables < len(TABLES):
        choices.append(Choice(AnotherTable(0, me, practice), NO_TABLE))
    question = Note(Phrase.ASK_JOIN_OR_OPEN, {"several": int(tables > 1)}, {"name": me})
    return Confirm(question, Act.ANOTHER_TABLE, me, NO_TABLE, tuple(choices))


def _beside_the_others(visit: Visit) -> Confirm:
    """Ask before opening a table while others are in play, and offer a seat at those."""
    me = visit.register()
    joins = (
        Choice(Join(each.stamp), each.table)
        for each in visit.tables()
        if not (me in each.game.queue or each.game.cup)
    )
    answers = (AnotherTable(0, me, practice=False), No(Act.ANOTHER_TABLE, me))
    question = Note(Phrase.ASK_ANOTHER_TABLE, {"several": int(len(visit.group.games) > 1)}, {"name": me})
    choices = (*joins, *(Choice(each, NO_TABLE) for each in answers))
    return Confirm(question, Act.ANOTHER_TABLE, me, NO_TABLE, choices)


def _clear_or_open(visit: Visit, practice: bool) -> Confirm:
    """Ask about clearing. While there is room for another table, nobody has to throw a round away to play."""
    me, stamp = visit.me, visit.stamp
    beside = [AnotherTable(stamp, me, practice)] if len(visit.group.games) < len(TABLES) else []
    return yes_or_no(visit.table, Note(Phrase.ASK_CLEAR), ClearTable(stamp, me, practice), *beside)
