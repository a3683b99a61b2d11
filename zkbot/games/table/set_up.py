"""Setting a table up between rounds: computers, practice, pace and rules."""

from itertools import count

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.elsewhere import has_a_spare_seat, would_clash
from zkbot.games.core.events import OptionChanged, OutlookChanged
from zkbot.games.core.rights import (
    is_admin,
    require_admin,
    require_between_rounds,
    require_opener,
    require_seat,
    require_this_round,
)
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import keep_open
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby, turns
from zkbot.store.snapshot import Game
from zkbot.values.actions import AddComputer, DropComputer, SetPractice, SetTable
from zkbot.values.ids import is_computer
from zkbot.values.notes import Note, Phrase
from zkbot.values.option_changes import OF_A_TABLE, OPENER_MAY_SET, changed
from zkbot.values.options import DAY, GroupOptions

cases = UseCases()


def _may_add(visit: Visit, action: AddComputer) -> None:
    game = require_between_rounds(visit, action)
    require_seat(visit)
    if not has_a_spare_seat(game):
        raise Refused(Phrase.TABLE_FULL)


@cases.takes(AddComputer, _may_add)
def add_computer(visit: Visit, action: AddComputer) -> Done:
    seat_computer(visit.game, action.strong)
    lobby.seats_changed(visit)
    return Done()


def seat_computer(game: Game, strong: bool) -> None:
    computer = next(number for number in count(-1, -1) if number not in game.queue)
    game.queue.append(computer)
    game.strong = [other for other in game.strong if other != computer] + [computer] * strong


def _may_drop(visit: Visit, action: DropComputer) -> None:
    game = require_between_rounds(visit, action)
    require_seat(visit)
    if not is_computer(action.player) or action.player not in game.queue:
        raise Refused(Phrase.STALE)


@cases.takes(DropComputer, _may_drop)
def drop_computer(visit: Visit, action: DropComputer) -> Done:
    visit.game.queue.remove(action.player)
    lobby.seats_changed(visit)
    return Done()


def _may_set_practice(visit: Visit, action: SetPractice) -> None:
    require_between_rounds(visit, action)
    require_opener(visit)


@cases.takes(SetPractice, _may_set_practice, admins=Admins.MAY_MORE)
def set_practice(visit: Visit, action: SetPractice) -> Done:
    visit.game.practice = action.practice
    lobby.seats_changed(visit)
    return Done()


def require_right_to_set(visit: Visit, option: str) -> None:
    if option not in OPENER_MAY_SET or not visit.group.options.opener_may_set:
        require_admin(visit)
    require_opener(visit)


def require_no_stalling(visit: Visit) -> None:
    """Refuse a change of pace during a league round to all but admins."""
    if visit.running and not visit.running.practice and not is_admin(visit):
        raise Refused(Phrase.NOT_IN_MID_ROUND)


def _chosen_options(visit: Visit, action: SetTable) -> GroupOptions:
    if action.name == "pace":
        require_this_round(visit, action.stamp)
        require_no_stalling(visit)
    else:
        require_between_rounds(visit, action)
    require_right_to_set(visit, action.name)
    if action.name not in OF_A_TABLE or not (chosen := changed(visit.options, action.name, action.value)):
        raise Refused(Phrase.STALE)
    require_no_clash(visit, chosen)
    return chosen


@cases.takes(SetTable, _chosen_options, admins=Admins.MAY_MORE)
def set_table(visit: Visit, action: SetTable) -> Done:
    """Set the pace or a rule for this table alone, even if an admin asks."""
    chosen = _chosen_options(visit, action)
    news = visit.running is not None and chosen != visit.options  # Only a lobby shows the pace.
    apply_options(visit, chosen)
    if news:
        visit.tell(OptionChanged(action.name, visit.sign(), typed=False, default=False, at_a_table=True))
    return Done(Note(Phrase.SAVED))


def require_no_clash(room: Room, new: GroupOptions) -> None:
    """Refuse a pace that would put someone into two live rounds at once."""
    game = room.open_game
    if game and new.live and not room.options.live and would_clash(room.group, room.now, game):
        raise Refused(Phrase.ONE_LIVE_ROUND)


def apply_options(room: Room, new: GroupOptions) -> None:
    """Give the table these rules from its next deal, and this pace at once."""
    game, old = room.game, room.options
    game.rules, game.pace = new.rules, new.pace
    if (deal := game.running) and new.pace != old.pace:
        turns.restart_turn(room, deal)
        if new.live and not old.live:
            turns.go_live(room)
            for seat in deal.seats:
                seat.spared_until = room.now + DAY
                seat.come_back(room.now)
    elif new.live and not old.live:
        keep_open(room.group, room.now, room.table)  # A live lobby closes much sooner.
    room.tell(OutlookChanged())
