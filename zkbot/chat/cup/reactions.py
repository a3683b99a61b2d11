"""What a cup's events do to its one message in the group, and to its entrants' private chats."""

from zkbot.chat.core.posting import ONLOOKER_GAP, announce, find, post, touch, withdraw
from zkbot.chat.core.questions import withdraw_questions
from zkbot.chat.league.sheets import sheet_key
from zkbot.chat.table.hands import post_hand
from zkbot.games.core.events import Event, OptionChanged, RoundChanged
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.cup import events, online
from zkbot.games.cup.keeping import open_cup, the_cup
from zkbot.games.league import sheets
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase

KEY = outbox.key_at(NO_TABLE, Kind.CUP)
_ITS_QUESTIONS = (Act.START_WITHOUT, Act.WITHDRAW, Act.DROP_ANYWAY, Act.END_CUP)

on = Reactions()


def _send(room: Room, thread: int | None, priority: Priority, loud: bool, payload: str = "") -> None:
    """Send the cup's message anew at the foot of its topic, in place of the old one."""
    where: outbox.Wanted = {"kind": Kind.CUP, "chat_id": room.group.chat_id, "thread_id": thread}
    how: outbox.Wanted = {"priority": priority, "payload": payload, "loud": loud}
    outbox.want(room.conn, room.group.id, KEY, room.now, fresh=True, **(where | how))


def _podium(number: int, corrected: bool) -> Payload:
    return Payload(page=Page.CUP_PODIUM, numbers=(number, corrected))


@on(events.CupOpened)
def _invite(room: Room, _: Event) -> None:
    """Send the new cup's message. The last cup's podium stays in the chat, or still gets there."""
    if (last := find(room, Kind.CUP)) and not last.fresh:
        outbox.drop(room.conn, last.id)
    elif last and last.payload:
        podium = read_payload(last.payload)
        post(room, Kind.PAGE, f"podium:{podium.numbers[0]}", Priority.RESULT, podium, loud=True)
    _send(room, the_cup(room).thread, Priority.REPLY, loud=True)


@on(events.CupSought)
def _show_again(room: Room, sought: events.CupSought) -> None:
    _send(room, the_cup(room).thread, Priority.REPLY, loud=sought.urgently)


@on(events.CupChanged, OptionChanged)
def _edit(room: Room, _: Event) -> None:
    room = room.at(NO_TABLE)
    if room.group.cup is None or (cup := open_cup(room)) is None:
        return
    if find(room, Kind.CUP):
        touch(room, Kind.CUP, Priority.HAND)
    else:
        _send(room, cup.thread, Priority.REPLY, loud=False)  # Someone has deleted it.


@on(events.StageDrawn)
def _show_tables(room: Room, _: Event) -> None:
    """Show a stage's draw: in a new message with real cards, where people must find their seats."""
    cup = the_cup(room)
    withdraw_questions(room, Act.START_WITHOUT)
    if cup.real_cards:
        _send(room, cup.thread, Priority.RESULT, loud=True)
    else:
        room.tell(events.CupChanged())
    _stop_watching(room)


@on(events.StageBegan)
def _call_to_cards(room: Room, _: Event) -> None:
    """Send each private hand anew, as an edit would notify nobody and could lie far above."""
    for each in online.its_tables(room):
        for number in each.game.queue if each.game.private else ():
            if (player := players.get(room.conn, number)).reachable:
                post_hand(each, player, loud=number not in each.game.in_app)


@on(events.StageBegan)
def _keep_sheets_together(room: Room, _: Event) -> None:
    """Send the stage's sheets to the cup's topic, which a deadline knows nothing of."""
    thread = the_cup(room).thread
    for sheet in sheets.waiting(room) if thread else ():
        if sheet.tag and (screen := find(room, sheet_key(sheet))):
            outbox.move_to_topic(room.conn, screen, thread, room.now)


@on(events.StageBegan)
def _show_final_to_the_others(room: Room, _: Event) -> None:
    for each in online.its_tables(room):
        for player in set(each.game.watchers) - set(each.game.in_app):
            show_watched_table(each, player)


def show_watched_table(room: Room, number: int) -> None:
    """Send the room's table to a watcher's private chat, in place of any that they watched before."""
    _stop_watching(room, number)
    if (player := players.get(room.conn, number)).reachable and number in room.game.watchers:
        post(room, Kind.CUP, _watch_key(number), Priority.HAND, player=number, private_chat=player.user_id)


@on(RoundChanged)
def _edit_watched_table(room: Room, _: Event) -> None:
    for player in room.game.watchers:
        touch(room, _watch_key(player), Priority.HAND, ONLOOKER_GAP)


def _watch_key(player: int) -> str:
    return f"watch:{player}"


def _stop_watching(room: Room, player: int | None = None) -> None:
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind == Kind.CUP and screen.player_id and player in (None, screen.player_id):
            outbox.withdraw(room.conn, screen, room.now)


@on(events.CupEnded)
def _show_podium(room: Room, ended: events.CupEnded) -> None:
    cup = ended.cup
    withdraw_questions(room, *_ITS_QUESTIONS)
    _send(room, cup.thread, Priority.RESULT, loud=True, payload=_podium(ended.number, False).write())
    winners = {f"called{each.player}": each.player for each in ended.standings if each.rank == 1}
    # Those who played in private may not be looking at the group.
    for each in ended.standings if cup.several_tables and not cup.real_cards else ():
        if (player := players.get(room.conn, each.player)).reachable and player.id not in cup.withdrawn:
            figures = {"rank": each.rank, "players": len(ended.standings), "count": len(winners)}
            announce(room, Note(Phrase.CUP_OVER, figures, winners), player.id, private_chat=player.user_id)


@on(events.CupCancelled)
def _take_down(room: Room, cancelled: events.CupCancelled) -> None:
    withdraw_questions(room, *_ITS_QUESTIONS)
    withdraw(room, Kind.CUP)
    if cancelled.by is not None:
        announce(room, Note(Phrase.CUP_CANCELLED, people={"name": cancelled.by}))


@on(events.PodiumCorrected)
def _replace_podium(room: Room, corrected: events.PodiumCorrected) -> None:
    """Replace the newest cup's picture. An older one is shown again only if other people stand on it."""
    screen, payload = find(room, Kind.CUP), _podium(corrected.number, True)
    if screen and read_payload(screen.payload).numbers[0] == corrected.number:
        _send(room, screen.thread_id, Priority.REPLY, corrected.other_people, payload.write())
    elif corrected.other_people:
        post(room, Kind.PAGE, f"podium:{corrected.number}", Priority.REPLY, payload)
