"""Opening a cup, entering it and withdrawing from it."""

import secrets

from zkbot.cup.state import Menu, OpenCup
from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import PlayerGone
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.rights import require_asker
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup import online, planning, real_cards
from zkbot.games.cup.events import CupOpened, CupSought
from zkbot.games.cup.keeping import changed, hold, open_cup, organised, stamped, the_cup
from zkbot.games.cup.planning import without_start
from zkbot.games.league.events import GuestChanged
from zkbot.store import players
from zkbot.values import actions
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase

_SECRET_BYTES = 18

cases = UseCases()
on = Reactions()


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


def _may_leave(visit: Visit, action: actions.LeaveCup) -> None:
    if visit.my_id not in stamped(visit, action.cup).expected:
        raise Refused(Phrase.CUP_NOT_IN)


@cases.takes(actions.LeaveCup, _may_leave)
def leave_cup(visit: Visit, _: actions.Action) -> Done | Confirm:
    """Take the actor's name off the list or, once they have been drawn, ask whether they withdraw."""
    cup, me = the_cup(visit), visit.me
    if cup.stages and me in cup.entrants:
        return yes_or_no(NO_TABLE, Note(Phrase.ASK_WITHDRAW), actions.Withdraw(cup.stamp, me))
    withdraw(visit, cup, me)
    return Done(Note(Phrase.CUP_LEFT))


def _may_withdraw(visit: Visit, yes: actions.Withdraw) -> None:
    require_asker(visit, yes)
    _may_leave(visit, actions.LeaveCup(yes.subject))


@cases.takes(actions.Withdraw, _may_withdraw)
def withdraw_myself(visit: Visit, _: actions.Withdraw) -> Done:
    withdraw(visit, the_cup(visit), visit.me)
    return Done(Note(Phrase.CUP_LEFT))


def _may_drop(visit: Visit, stamp: int, player: int) -> None:
    if player not in organised(visit, stamp).expected:
        raise Refused(Phrase.STALE)


@cases.takes(
    actions.DropFromCup, lambda at, drop: _may_drop(at, drop.cup, drop.player), admins=Admins.MAY_MORE
)
def drop(visit: Visit, action: actions.DropFromCup) -> Done | Confirm:
    """Take someone off the list, as a guest cannot. Asks first if they have been drawn."""
    cup, player = the_cup(visit), action.player
    if cup.stages and player in cup.entrants:
        question = Note(Phrase.ASK_CUP_DROP, people={"player": player})
        return yes_or_no(visit.table, question, actions.DropAnyway(cup.stamp, visit.sign(), player))
    withdraw(visit, cup, player)
    return Done()


@cases.takes(
    actions.DropAnyway, lambda at, yes: _may_drop(at, yes.subject, yes.player), admins=Admins.MAY_MORE
)
def drop_anyway(visit: Visit, yes: actions.DropAnyway) -> Done:
    cup = the_cup(visit)
    cup.menu = Menu.CLOSED
    withdraw(visit, cup, yes.player)
    return Done()


def withdraw(room: Room, cup: OpenCup, player: int) -> None:
    """Draw a player no more. They resign any round of theirs, and keep what they have earned."""
    if player in cup.late or not cup.stages:
        (cup.late if cup.stages else cup.entrants).remove(player)
        real_cards.dismiss_guests(room, cup, [player])
    else:
        cup.withdrawn.append(player)
        (real_cards.resign if cup.real_cards else online.resign)(room, cup, player)
    changed(room)


@on(PlayerGone)
def _let_go(room: Room, gone: PlayerGone) -> None:
    if cup := open_cup(room):
        if gone.player in cup.expected:
            withdraw(room, cup, gone.player)
        if cup.opener == gone.player and cup.expected:
            cup.opener = cup.expected[0]
        changed(room)


@on(GuestChanged)
def _follow_guest(room: Room, event: GuestChanged) -> None:
    if cup := open_cup(room):
        if event.heir != event.guest:
            cup.hand_over(event.guest, event.heir)
        elif event.guest in cup.expected:
            withdraw(room, cup, event.guest)
        changed(room)
