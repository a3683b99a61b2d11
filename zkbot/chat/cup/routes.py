"""/turnaj and the cup's buttons."""

from zkbot.chat.core.posting import announce
from zkbot.chat.core.request import ChatVisit, Link, Reply, Where
from zkbot.chat.core.route import Route, button
from zkbot.chat.cup.reactions import KEY, show_watched_table
from zkbot.games import gate
from zkbot.games.core.answers import Refused
from zkbot.games.cup import online
from zkbot.games.cup.keeping import open_cup, stamped
from zkbot.games.cup.planning import without_start
from zkbot.store import cups, groups, outbox
from zkbot.store.outbox import Priority, Touch
from zkbot.values import actions
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase


def _cup(visit: ChatVisit) -> Reply:
    """Open or show the cup. Names after the command are entered in it, if it is played with real cards."""
    if not visit.request.text or not open_cup(visit):
        answer = gate.perform(visit, actions.AskForCup())
        if not visit.request.text or isinstance(answer, Refused):
            return answer
    return gate.perform(visit, actions.NameEntrants(visit.request.text))


def _enter(visit: ChatVisit, action: actions.EnterCup) -> Reply:
    """Enter the sender, and lead them through Start if their cards will come in private."""
    answer = gate.perform(visit, action)
    needs_start = visit.my_id in without_start(visit, stamped(visit, action.cup))
    return Link(visit.group.id, NO_TABLE) if needs_start else answer


def _lead_to_cards(visit: ChatVisit, action: actions.CupCards) -> Link:
    cup = stamped(visit, action.cup)
    if visit.my_id not in cup.expected:
        raise Refused(Phrase.CUP_NOT_IN)
    if cup.stages and cup.stage.final and visit.my_id not in cup.stages[-1].tables[0].players:
        raise Refused(Phrase.NOT_PLAYING)
    seated = (each.table for each in online.its_tables(visit) if visit.my_id in each.game.queue)
    return Link(visit.group.id, next(seated, NO_TABLE))


def _watch(visit: ChatVisit, action: actions.WatchTable) -> Reply:
    answer = gate.perform(visit, action)
    if not isinstance(answer, Refused):
        show_watched_table(visit.at(action.table), visit.me)
    return answer


def welcome_entrant(visit: ChatVisit) -> bool:
    """Tell the sender's cups of a private /start. True if it came by a cup's link, and has been answered."""
    answered = False
    for group in groups.of_player(visit.conn, visit.me) if visit.my_id and visit.request.private else ():
        cup = cups.open_in(group)
        if cup and visit.me in cup.expected and not cup.real_cards:
            outbox.touch(visit.conn, group.id, [Touch(KEY, Priority.HAND, 0)], visit.now)
            answered |= visit.group.solo and visit.request.group == group.id
    if answered:
        announce(visit, Note(Phrase.CUP_CARDS_TO_COME))
    return answered


COMMAND = Route(_cup, Where.GROUP, concerns_admins=True, perishable=True)

_STRAIGHT_TO_THE_GATE: tuple[type[actions.Action], ...] = (
    actions.LeaveCup,
    actions.Withdraw,
    actions.TurnCupMenu,
    actions.SetCup,
    actions.AddToCup,
    actions.SayWhoEnters,
    actions.DropFromCup,
    actions.DropAnyway,
    actions.StartCup,
    actions.StartWithout,
    actions.AskToEndCup,
    actions.EndCup,
)
BUTTONS = {
    **button(actions.EnterCup, Where.GROUP, _enter),
    **button(actions.CupCards, Where.GROUP, _lead_to_cards),
    **button(actions.WatchTable, Where.FROM_A_SEAT, _watch, at_table=True),
    **{shape: button(shape, Where.GROUP)[shape] for shape in _STRAIGHT_TO_THE_GATE},
}
