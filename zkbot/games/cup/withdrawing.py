"""Leaving a cup: withdrawing, being taken off the list, or leaving the group."""

from zkbot.cup.state import Menu, OpenCup
from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import PlayerGone
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.rights import require_asker
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup import ending, online, real_cards
from zkbot.games.cup.keeping import changed, open_cup, organised, stamped, the_cup
from zkbot.games.league.events import GuestChanged
from zkbot.store import players
from zkbot.values import actions
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase

cases = UseCases()
on = Reactions()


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
    """Take a member or a guest off the list, or ask first if they have been drawn."""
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
        (real_cards.resign if cup.real_cards else online.resign)(room, player)
    changed(room)


@on(PlayerGone)
def _let_go(room: Room, gone: PlayerGone) -> None:
    """Withdraw someone who has left the group or is forgotten, and find another opener if need be."""
    if (cup := open_cup(room)) is None:
        return
    if gone.player in cup.expected:
        withdraw(room, cup, gone.player)
    changed(room)
    if cup.opener == gone.player:
        present = players.present(room.conn, room.group.id)
        if members := [each for each in cup.expected if each in present]:
            cup.opener = members[0]
        elif not cup.stages:
            ending.end(room, cup, by=None)  # Or nobody but an admin could start it, or open another.


@on(GuestChanged)
def _follow_guest(room: Room, event: GuestChanged) -> None:
    if cup := open_cup(room):
        if event.heir != event.guest:
            cup.hand_over(event.guest, event.heir)
        elif event.guest in cup.expected:
            withdraw(room, cup, event.guest)
        changed(room)
