"""The buttons of the pages on which the league is corrected. Each turns its page after its use case."""

from dataclasses import replace

from zkbot.chat.core import paging
from zkbot.chat.core.questions import answer_yes
from zkbot.chat.core.request import ChatVisit
from zkbot.games import gate
from zkbot.games.core.answers import Answer, Choice, Confirm, Done
from zkbot.games.core.rights import is_admin
from zkbot.values import actions
from zkbot.values.actions import Action
from zkbot.values.buttons import Page


def void(visit: ChatVisit, action: actions.Void) -> Answer:
    if is_admin(visit):  # Even if the list turns out to have been stale.
        paging.show(visit, Page.ROUNDS, action.page, in_place=True)
    answer = gate.perform(visit, action)
    if not isinstance(answer, Confirm):
        return answer
    (yes, table), no = answer.choices
    assert isinstance(yes, actions.VoidAnyway)
    return replace(answer, choices=(Choice(replace(yes, menu=visit.request.message_id or 0), table), no))


def void_anyway(visit: ChatVisit, yes: actions.VoidAnyway) -> Answer:
    answer = answer_yes(visit, yes)
    if isinstance(answer, Done) and yes.menu and visit.request.message_id:
        paging.turn(visit, yes.menu, Page.ROUNDS, yes.page, 0)
    return answer


def set_size(visit: ChatVisit, action: actions.SetSize) -> Answer:
    return _then_show(visit, action, Page.SIZES, action.page)


def restart_match(visit: ChatVisit, action: actions.RestartMatch) -> Answer:
    return _then_show(visit, action, Page.CORRECTIONS, 0)


def erase_guest(visit: ChatVisit, action: actions.EraseGuest) -> Answer:
    return _then_show(visit, action, Page.GUESTS, 0)


def hand_over(visit: ChatVisit, action: actions.HandOver) -> Answer:
    if action.claimed:
        return _then_show(visit, action, Page.STATS, action.heir)
    return _then_show(visit, action, Page.GUESTS, 0)


def claim_guest(visit: ChatVisit, action: actions.ClaimGuest) -> Answer:
    """Put it to the admins that a guest is the sender."""
    answer = gate.perform(visit, action)
    if isinstance(answer, Done):
        paging.show(visit, Page.CLAIM, action.guest, visit.me, in_place=True)
    return answer


def forget_nicknames(visit: ChatVisit, action: actions.ForgetNicknames) -> Answer:
    return _then_show(visit, action, Page.NICKNAMES, 0)


def _then_show(visit: ChatVisit, action: Action, page: Page, first: int) -> Answer:
    answer = gate.perform(visit, action)
    if isinstance(answer, Done):
        paging.show(visit, page, first, in_place=True)
    return answer
