"""The commands and buttons of a table that need more than passing an action on."""

import re

from zkbot.chat.core import paging
from zkbot.chat.core.posting import announce, find, hand_key, post, touch_table, withdraw
from zkbot.chat.core.questions import answer_yes, question_key
from zkbot.chat.core.request import ChatVisit
from zkbot.chat.core.route import say_result, stamp_meant
from zkbot.chat.table import covering, picking_up
from zkbot.games import gate
from zkbot.games.clock.slow_play import my_slow_seat
from zkbot.games.core.answers import Answer, Done, Refused
from zkbot.games.core.rights import require_between_rounds, require_opener
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.buttons import Page, SetupMenu
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import LONGEST_ABSENCE
from zkbot.values.typed import fold
from zkbot.wording.catalogue import spellings

_COUNTED = re.compile(r"([0-9]{1,3}) ?(.*)")
_ABSENCES = {"week": LONGEST_ABSENCE, "one-day": 1, "back": 0}


def new(visit: ChatVisit) -> Answer | None:
    if visit.actor.person is None:
        announce(visit, Note(Phrase.ANONYMOUS, buttons=(actions.NewTable().data(visit),)))
        return None
    kind = fold(visit.request.text)
    if kind and not _means(kind, "practice"):
        raise Refused(Phrase.BAD_TABLE)
    return gate.perform(visit, actions.AskForTable(practice=bool(kind)))


def table(visit: ChatVisit) -> Answer:
    return gate.perform(visit, actions.SeekTable())


def join(visit: ChatVisit) -> Answer:
    # An anonymous sender is told to tap a button, which must then be in sight.
    if visit.actor.person is None and isinstance(shown := table(visit), Refused):
        return shown
    return gate.perform(visit, actions.Join(stamp_meant(visit)))


def deal(visit: ChatVisit) -> Answer:
    covering.note_chatter(visit, visit.request.typed_id)
    return say_result(visit, gate.perform(visit, actions.DealNext(stamp_meant(visit))))


def deal_next(visit: ChatVisit, action: actions.DealNext) -> Answer:
    """Deal, and confirm that by a toast, as the table may be seconds behind the first hands."""
    answer = gate.perform(visit, action)
    waits = visit.world.paced and not visit.request.private
    return Done(Note(Phrase.DEALING)) if waits and isinstance(answer, Done) and not answer.note else answer


def set_up(visit: ChatVisit, action: actions.SetUp) -> None:
    """Open or close one of the lobby's menus."""
    game = require_between_rounds(visit, action)
    if action.menu is not SetupMenu.CLOSED:
        require_opener(visit)
    game.menu = action.menu
    touch_table(visit)


def more(visit: ChatVisit, action: actions.More) -> None:
    """Offer a player of a slow round the nudge and an absence, in a message of their own."""
    my_slow_seat(visit, action)
    me, absences = visit.me, [each for each in gate.offers_to(visit) if isinstance(each, actions.Away)]
    buttons = tuple(each.data(visit) for each in (actions.Nudge(visit.stamp), *absences))
    payload = Payload(note=Note(Phrase.MORE, people={"name": me}, buttons=buttons))
    private_chat = visit.request.chat_id if visit.request.private else None
    key = question_key(Act.MORE, me)
    post(visit, Kind.QUESTION, key, Priority.HAND, payload, player=me, private_chat=private_chat)


def away(visit: ChatVisit) -> Answer | None:
    typed, stamp = fold(visit.request.text), stamp_meant(visit)
    if not typed:
        more(visit, actions.More(stamp))
        return None
    return say_result(visit, gate.perform(visit, actions.Away(stamp, _days(typed))))


def _days(typed: str) -> int:
    """Reads the length of an absence. What is not understood is -1, which the use case refuses."""
    if (counted := _COUNTED.fullmatch(typed)) and (not counted[2] or _means(counted[2], "days")):
        return int(counted[1])
    return next((days for name, days in _ABSENCES.items() if _means(typed, name)), -1)


def _means(typed: str, name: str) -> bool:
    return typed in map(fold, spellings(f"spelt-{name}"))


def solo(visit: ChatVisit) -> None:
    if visit.running:
        picking_up.bring_hand(visit)
    else:
        paging.show(visit, Page.SOLO)


def begin_solo(visit: ChatVisit, chosen: actions.Solo) -> Answer | None:
    """Deal a solo game into the tapped menu."""
    key = hand_key(Kind.HAND, visit.register())
    if (hand := find(visit, key)) and hand.message_id == visit.request.message_id:
        return None  # A doubled tap.
    answer = gate.perform(visit, chosen)
    if isinstance(answer, Done):
        withdraw(visit, key)  # The deal may have asked for a new message.
        picking_up.follow(visit)
    return answer


def begin_solo_anew(visit: ChatVisit, yes: actions.SoloAnew) -> Answer:
    answer = answer_yes(visit, yes)
    if isinstance(answer, Done):
        picking_up.bring_hand(visit)
    return answer
