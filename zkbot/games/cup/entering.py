"""Opening a cup, and entering it."""

import secrets

from zkbot.cup.state import Menu, OpenCup
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup import planning
from zkbot.games.cup.events import CupOpened, CupSought
from zkbot.games.cup.keeping import changed, hold, open_cup, stamped, the_cup
from zkbot.games.cup.planning import without_start
from zkbot.store import players
from zkbot.values import actions
from zkbot.values.notes import Note, Phrase

_SECRET_BYTES = 18

cases = UseCases()


@cases.takes(actions.AskForCup)
def open_or_show(visit: Visit, _: actions.AskForCup) -> Done:
    """Open a cup with the actor in it, or have the open one shown."""
    if cup := open_cup(visit):
        cup.thread, cup.menu = visit.thread, Menu.CLOSED
        visit.tell(CupSought())
        return Done()
    group, me = visit.group, visit.register()
    group.stamp += 1
    rules = planning.rule_choices(group)[planning.USUAL_RULES]
    secret = secrets.token_urlsafe(_SECRET_BYTES)
    hold(visit, OpenCup(group.stamp, me, visit.thread, secret, rules, visit.now, entrants=[me]))
    players.enrol(visit.conn, group.id, me)
    visit.tell(CupOpened())
    return Done()


def require_room(cup: OpenCup, more: int = 1) -> None:
    """Refuse newcomers if it is too late for them, or they are too many."""
    if not cup.stages_to_come:
        raise Refused(Phrase.CUP_TOO_LATE)
    if len(cup.expected) + more > cup.most:
        raise Refused(Phrase.CUP_FULL, most=cup.most, real=int(cup.real_cards))


def admit(room: Room, cup: OpenCup, player: int) -> None:
    """Enter a player, from the next stage on if the cup has started."""
    (cup.late if cup.stages else cup.entrants).append(player)
    players.enrol(room.conn, room.group.id, player)
    changed(room)


def _may_enter(visit: Visit, action: actions.EnterCup) -> None:
    cup = stamped(visit, action.cup)
    if visit.my_id in cup.withdrawn:
        raise Refused(Phrase.CUP_WITHDRAWN)
    if visit.my_id in cup.expected:
        raise Refused(Phrase.CUP_ALREADY_IN)
    require_room(cup)


@cases.takes(actions.EnterCup, _may_enter)
def enter_cup(visit: Visit, _: actions.EnterCup) -> Done:
    cup, me = the_cup(visit), visit.register()
    before = without_start(visit, cup)
    admit(visit, cup, me)
    # With this one the others need a private chat too. In mid-round, saying so waits for the break.
    if set(without_start(visit, cup)) - {me, *before} and not cup.playing:
        visit.tell(CupSought(urgently=True))
    return Done(Note(Phrase.CUP_ENTERED, {"late": int(bool(cup.stages))}))
