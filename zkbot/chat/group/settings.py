"""The settings menu and typed settings."""

from zkbot.chat.core import choosing, paging, repeats
from zkbot.chat.core.posting import announce
from zkbot.chat.core.request import ChatVisit
from zkbot.games import gate
from zkbot.games.core.answers import Answer, Done, Refused
from zkbot.games.core.events import OptionChanged
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Room
from zkbot.games.table import set_up
from zkbot.rules.house import CHOICES
from zkbot.screens.vocabulary import read_setting
from zkbot.values.actions import ChangeOption, SetMine, SetOption
from zkbot.values.buttons import Page
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.option_changes import NAMES, OF_A_TABLE, changed
from zkbot.values.options import GroupOptions

_PAGES = dict.fromkeys([*CHOICES, "preset"], Page.HOUSE) | {
    "season": Page.SEASONS,
    "pace": Page.PACE,
    "quiet": Page.QUIET,
    "zone": Page.QUIET,
    "record": Page.CORRECTIONS,
}

on = Reactions()


def settings(visit: ChatVisit) -> Answer | None:
    """Show the menu, or set what follows the command, as in `/settings zone Europe/London`."""
    match read_setting(visit.request.text):
        case ():
            paging.show(visit, Page.SETTINGS)
            return None
        case (name, value) if name.lower() in NAMES:
            return _change(visit, name.lower(), value)
    raise Refused(Phrase.BAD_SETTING)


def set_option(visit: ChatVisit, chosen: SetOption) -> Answer:
    answer = _change(visit, chosen.name, chosen.value)
    if not isinstance(answer, Done):
        return answer
    paging.show(visit, _PAGES.get(chosen.name, Page.SETTINGS), in_place=True)
    return Done(Note(Phrase.SAVED))


def set_mine(visit: ChatVisit, chosen: SetMine) -> Answer:
    answer = gate.perform(visit, chosen)
    if isinstance(answer, Done) and visit.group.solo:
        paging.show(visit, Page.MINE, in_place=True)
    return answer


def show_rules(visit: ChatVisit) -> None:
    repeats.show(choosing.if_clear(visit), Page.RULES)


def _change(visit: ChatVisit, name: str, value: str) -> Answer:
    table, typed = choosing.if_clear(visit), not visit.request.tapped
    if name == "pace" and (tables := choosing.for_a_pace(visit)):
        table, chosen = (
            visit.at(tables[0] if len(tables) == 1 else NO_TABLE),
            changed(visit.options, name, value),
        )
        # The menu says that it sets what new tables start with, so an admin's tap needs no question.
        if chosen and (typed or not is_admin(visit)) and (len(tables) > 1 or _upsets_others(table, chosen)):
            set_up.require_right_to_set(visit.at(tables[0]), name)
            return choosing.ask_whose_pace(visit, tables, chosen.pace)
    answer = gate.perform(table, ChangeOption(name, value, typed, pointing=bool(choosing.replied_to(visit))))
    if typed and isinstance(answer, Done) and answer.note:
        announce(table, answer.note, about=name)
    return answer


def _upsets_others(table: ChatVisit, chosen: GroupOptions) -> bool:
    """Whether the pace would turn a round between slow and live, for an admin with no part in it."""
    aloof = is_admin(table) and table.my_id not in table.game.queue and not choosing.replied_to(table)
    follows_the_default = table.options.pace == table.group.options.pace  # A pace of its own is kept anyway.
    return aloof and follows_the_default and bool(table.running) and chosen.live != table.options.live


@on(OptionChanged)
def _announce_change(room: Room, change: OptionChanged) -> None:
    if change.typed or not room.group.solo:
        args = {"option": change.option, "when": _takes_effect(room, change)}
        phrase = Phrase.CHANGED if change.default else Phrase.TABLE_CHANGED
        announce(room, Note(phrase, args, {"name": change.by}), about=change.option)


def _takes_effect(room: Room, change: OptionChanged) -> str:
    if change.option in OF_A_TABLE and room.group.games and not change.at_a_table:
        return "new-tables"
    return "next" if _PAGES.get(change.option) is Page.HOUSE else "now"
