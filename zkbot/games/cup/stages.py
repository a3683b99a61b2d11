"""A cup's course: a stage is drawn, its tables finish, and after a break the next one follows."""

from zkbot.cup import ranking
from zkbot.cup.draw import draw_tables
from zkbot.cup.state import ONLINE_BREAK, REAL_BREAK, Menu, OpenCup, Stage, Table
from zkbot.cup.tags import read_tag
from zkbot.games.core.events import Event, RoundDealt, RoundEnded, TableClosing, TableOpened
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.cup import ending, online, planning, real_cards
from zkbot.games.cup.events import CupChanged, CupSought, StageBegan, StageDrawn
from zkbot.games.cup.keeping import changed, open_cup
from zkbot.games.league.events import RoundScored, SheetDropped
from zkbot.rules.cards import MIN_SEATS
from zkbot.store import cups
from zkbot.values.ids import NO_TABLE

_BEFORE_THE_PODIUM = 8  # Seconds to read the last round's result.
_UNPACED = 4  # With no budget to wait for, a result is shown at once, and a break is so many times shorter.

on = Reactions()


def attend(room: Room) -> None:
    """Draw the next stage or end the cup, if that is due. The lock lets only one worker find it so."""
    due = room.group.cup_due
    if due is None or due > room.now or (cup := open_cup(room)) is None:
        return
    if cup.break_until is None or online.deserted(room, cup):
        ending.end(room, cup, by=None)
        return
    if cup.stages_to_come:
        _admit_latecomers(room, cup)
    if len(cup.active) < MIN_SEATS or not cup.goes_on:
        ending.end(room, cup, by=None)
    else:
        draw_stage(room, cup)


def draw_stage(room: Room, cup: OpenCup) -> None:
    """Draw the next stage and begin it, or prolong the break if the group has too few tables for it."""
    lots, final = room.world.lots, not cup.stages_to_come
    if final:
        ranked = cups.standings(room.conn, room.group.id, cup.stages)
        line_ups = [ranking.finalists(ranked, cup.active, lots)]
    else:
        earlier = [table.players for stage in cup.stages for table in stage.tables]
        line_ups = draw_tables(cup.active, earlier, planning.most_tables(cup), lots)
    numbers = list(range(1, len(line_ups) + 1)) if cup.real_cards else planning.tables_to_use(room.group)
    if len(numbers) < len(line_ups):
        cup.break_until = room.now + ONLINE_BREAK
        return
    tables = [Table(*each) for each in zip(sorted(numbers[: len(line_ups)]), line_ups, strict=True)]
    cup.stages.append(Stage(tables, final))
    cup.break_until, cup.menu, cup.active_at = None, Menu.CLOSED, room.now
    if not cup.stages_to_come:
        real_cards.dismiss_guests(room, cup, cup.late)
        cup.late, cup.unsure = [], []
    room.tell(StageDrawn())
    (real_cards.hand_out_sheets if cup.real_cards else online.deal_stage)(room, cup)
    room.tell(StageBegan())


def _admit_latecomers(room: Room, cup: OpenCup) -> None:
    """Let each latecomer in, unless someone would then lack a table or a way to get their cards."""
    for player in list(cup.late):
        found = planning.obstacles(room.conn, room.world, room.group, cup, [*cup.active, player], room.now)
        if not (found.tables or found.unreachable or player in found.busy):
            cup.late.remove(player)
            cup.entrants.append(player)


def _table_over(room: Room, cup: OpenCup, number: int, played: int) -> None:
    """Note that a table is over, with this round of the league or with none. The last begins the break."""
    if (table := next((each for each in cup.playing if each.number == number), None)) is None:
        return
    table.round = played
    changed(room)
    if not cup.playing:
        cup.break_until = room.now + _break(cup, room.world.paced)
        if set(planning.without_start(room, cup)) & set(cup.active):
            room.at(NO_TABLE).tell(CupSought(urgently=True))  # A latecomer is waiting for them.


def _break(cup: OpenCup, paced: bool) -> float:
    if cup.real_cards:
        return REAL_BREAK if cup.goes_on else 0
    return (ONLINE_BREAK if cup.goes_on else _BEFORE_THE_PODIUM) / (1 if paced else _UNPACED)


@on(RoundEnded)
def _count_round(room: Room, ended: RoundEnded) -> None:
    if room.game.cup and (outcome := ended.deal.outcome) and (cup := open_cup(room)):
        _table_over(room, cup, room.table, outcome.number or 0)
        online.note_scores(room, cup)


@on(RoundScored)
def _count_sheet(room: Room, scored: RoundScored) -> None:
    if scored.tag and (cup := open_cup(room)):
        _table_over(room, cup, read_tag(scored.tag)[1], scored.number)


@on(SheetDropped)
def _do_without_sheet(room: Room, event: SheetDropped) -> None:
    if (tag := event.dropped.sheet.tag) and (cup := open_cup(room)):
        _table_over(room, cup, read_tag(tag)[1], 0)


@on(TableClosing)
def _do_without_table(room: Room, _: Event) -> None:
    """Go on without a table whose game was set aside."""
    if room.group.cup and (cup := open_cup(room)) and not cup.real_cards:
        _table_over(room, cup, room.table, 0)


@on(TableOpened, TableClosing, RoundDealt, RoundEnded)
def _look_at_obstacles(room: Room, _: Event) -> None:
    if room.group.cup and open_cup(room):
        room.at(NO_TABLE).tell(CupChanged())
