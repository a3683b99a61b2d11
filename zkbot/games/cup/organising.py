"""What a cup's opener or an admin decides: its form, its start and an early end."""

from zkbot.cup.state import MOST_ONLINE, STAGE_COUNTS, Menu, OpenCup
from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup import ending, planning, stages
from zkbot.games.cup.keeping import changed, organised
from zkbot.games.cup.planning import without_start
from zkbot.rules.cards import MIN_SEATS
from zkbot.store import guests
from zkbot.values import actions
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import SWITCH

cases = UseCases()


def _before_the_start(visit: Visit, stamp: int) -> OpenCup:
    cup = organised(visit, stamp)
    if cup.stages:
        raise Refused(Phrase.CUP_STARTED)
    return cup


@cases.takes(actions.TurnCupMenu, admins=Admins.MAY_MORE)
def turn_menu(visit: Visit, action: actions.TurnCupMenu) -> Done:
    cup = organised(visit, action.cup)
    cup.menu, cup.page = action.menu, action.page
    changed(visit)
    return Done()


@cases.takes(actions.SetCup, admins=Admins.MAY_MORE)
def set_cup(visit: Visit, action: actions.SetCup) -> Done:
    cup, value = _before_the_start(visit, action.cup), action.value
    choices = planning.rule_choices(visit.group)
    match action.name:
        case "stages" if value in map(str, STAGE_COUNTS):
            cup.planned = int(value)
        case "rules" if value in choices:
            cup.rules = choices[value]
        case "real" if value in SWITCH:
            _require_possible(visit, cup, real_cards=SWITCH[value])
            cup.real_cards = SWITCH[value]
        case _:
            raise Refused(Phrase.STALE)
    changed(visit)
    return Done()


def _require_possible(visit: Visit, cup: OpenCup, real_cards: bool) -> None:
    if real_cards:
        if not visit.group.options.real_cards:
            raise Refused(Phrase.SHEETS_OFF)
    elif cup.unsure or guests.of_group(visit.conn, visit.group.id).keys() & cup.entrants:
        raise Refused(Phrase.CUP_HAS_GUESTS)
    elif len(cup.entrants) > MOST_ONLINE:
        raise Refused(Phrase.CUP_FULL, most=MOST_ONLINE, real=0)


@cases.takes(actions.StartCup, admins=Admins.MAY_MORE)
def start(visit: Visit, action: actions.StartCup) -> Done | Confirm:
    """Draw the first stage, or ask whether to leave out those who have no way to get their cards."""
    cup = _before_the_start(visit, action.cup)
    missing = without_start(visit, cup)
    if missing and len(cup.entrants) - len(missing) >= MIN_SEATS:
        _require_ready(visit, cup, [each for each in cup.entrants if each not in missing])
        question = Note(Phrase.ASK_START_WITHOUT, people={f"called{each}": each for each in missing})
        return yes_or_no(visit.table, question, actions.StartWithout(cup.stamp, visit.sign()))
    return _start(visit, cup, cup.entrants)


@cases.takes(actions.StartWithout, admins=Admins.MAY_MORE)
def start_without(visit: Visit, yes: actions.StartWithout) -> Done:
    """Start with those who are ready. The others come in as latecomers, once they have pressed Start."""
    cup = _before_the_start(visit, yes.subject)
    missing = without_start(visit, cup)
    return _start(visit, cup, [each for each in cup.entrants if each not in missing])


def _start(visit: Visit, cup: OpenCup, ready: list[int]) -> Done:
    _require_ready(visit, cup, ready)
    cup.entrants, cup.late = ready, [each for each in cup.entrants if each not in ready]
    stages.draw_stage(visit, cup)
    return Done()


def _require_ready(visit: Visit, cup: OpenCup, ready: list[int]) -> None:
    _require_possible(visit, cup, cup.real_cards)
    if cup.unsure:
        raise Refused(Phrase.CUP_UNSURE)
    if len(ready) < MIN_SEATS:
        raise Refused(Phrase.CUP_TOO_FEW)
    found = planning.obstacles(visit.conn, visit.world, visit.group, cup, ready, visit.now)
    if found.tables:
        raise Refused(Phrase.CUP_TABLE_IN_USE, table=found.tables[0], missing=found.missing_tables)
    if found.busy:
        at = next(each for each in visit.tables() if each.running and each.game.has(found.busy[0]))
        raise Refused(Phrase.CUP_PLAYER_BUSY, table=at.table)
    if found.unreachable:
        raise Refused(Phrase.CUP_NO_START)


@cases.takes(actions.AskToEndCup, admins=Admins.MAY_MORE)
def ask_to_end(visit: Visit, action: actions.AskToEndCup) -> Confirm:
    cup = organised(visit, action.cup)
    cup.menu = Menu.CLOSED
    changed(visit)
    question = Note(Phrase.ASK_END_CUP, {"played": int(any(stage.rounds for stage in cup.stages))})
    return yes_or_no(NO_TABLE, question, actions.EndCup(cup.stamp, visit.sign()))


@cases.takes(actions.EndCup, lambda visit, yes: organised(visit, yes.subject), admins=Admins.MAY_MORE)
def end_early(visit: Visit, yes: actions.EndCup) -> Done:
    ending.end(visit, organised(visit, yes.subject), by=visit.sign())
    return Done()
