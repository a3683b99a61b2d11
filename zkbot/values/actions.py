"""Actions: what a person asks for, as one shape for whoever offers it and whoever handles it.

One with an `Act` can be a button, `act:group:argument…`. Its fields go on the wire in order,
and sit in chats for years: add new ones last, with a default.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Protocol, Self, dataclass_transform

from zkbot.cup.state import Menu
from zkbot.values.buttons import Page, SetupMenu
from zkbot.values.ids import FIRST_TABLE, TABLES
from zkbot.values.sheets import Amendment


class Act(StrEnum):
    """These values sit in chats for years: never reuse one."""

    NEW = "new"
    ANOTHER_TABLE = "another"
    PICK_TABLE = "pick"
    PICK_PACE = "pace"
    SET_UP = "setup"
    SET_TABLE = "tset"
    OPEN_LOBBY = "lobby"
    FINAL_HANDS = "hands"
    UNSEAT = "unseat"
    FREE_SEAT = "free"
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    PRACTICE = "practice"
    ADD_COMPUTER = "add"
    DROP_COMPUTER = "drop"
    PANEL = "panel"
    PRIVATE = "private"
    BRING_HAND = "bring"
    PLAY = "p"
    CHOOSE = "c"
    GIVE_IN = "g"
    BACK = "back"
    HINT = "hint"
    PAUSE = "pause"
    RESUME = "resume"
    AGREE = "agree"
    DISAGREE = "disagree"
    KICK = "kick"
    REMOVE = "remove"
    STAND_IN = "standin"
    CONSENT = "consent"
    MORE = "more"
    NUDGE = "nudge"
    AWAY = "away"
    SOLO = "solo"
    SOLO_ANEW = "anew"
    PAGE = "page"
    STATS = "stats"
    SET = "set"
    SET_MINE = "mine"
    ASK_CLOSE_SEASON = "askseason"
    VOID = "void"
    SIZE = "size"
    RESTART = "restart"
    ASK_RESTART = "askrestart"
    RESTART_NOW = "rematch"
    RESIGN = "resign"
    ASK_STOP = "askstop"
    STOP = "stop"
    CLEAR = "clear"
    CLOSE_SEASON = "season"
    FORGET = "forget"
    IMPORT = "import"
    STOP_COPIES = "nocopies"
    CANCEL = "cancel"
    NEW_SHEET = "sheet"
    PLACE = "place"
    AMEND_SHEET = "amend"
    CONFIRM_SHEET = "confirm"
    VOID_ANYWAY = "revoid"
    CLAIM_GUEST = "claim"
    HAND_OVER = "heir"
    ERASE_GUEST = "erase"
    ENTER_CUP = "cupin"
    LEAVE_CUP = "cupout"
    WITHDRAW = "cupquit"
    CUP_CARDS = "cupcards"
    CUP_MENU = "cupmenu"
    SET_CUP = "cupset"
    ADD_TO_CUP = "cupadd"
    WHO_ENTERS = "cupwho"
    DROP_FROM_CUP = "cupaskdrop"
    DROP_ANYWAY = "cupdrop"
    START_CUP = "cupstart"
    START_WITHOUT = "cupgo"
    ASK_END_CUP = "cupaskend"
    END_CUP = "cupend"
    WATCH_TABLE = "watch"
    PUT_RIGHT = "mend"
    CONFIRM_ANYWAY = "dethrone"
    FORGET_NICKNAMES = "unnick"


def read_address(address: str) -> tuple[int, int]:
    """A group and one of its tables. Raises `ValueError`."""
    group, _, table = address.partition("_")
    if table and table not in map(str, TABLES):
        raise ValueError("no such table")
    return number(group), int(table or FIRST_TABLE)


def number(text: str) -> int:
    """A whole number that every database column can hold."""
    if not text.isascii() or abs(int(text)) >= 2**31:
        raise ValueError("out of range")
    return int(text)


class Place(Protocol):
    @property
    def address(self) -> str: ...


_READERS: dict[object, Callable[[str], Any]] = {int: number, bool: lambda text: number(text) == 1}


_SHAPES: dict[Act, Any] = {}


@dataclass_transform(frozen_default=True)
class _Shaped:
    ACT: ClassVar[Act]

    def __init_subclass__(cls, act: Act | None = None) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)
        if act:
            cls.ACT, _SHAPES[act] = act, cls


class Action(_Shaped):
    # Written once here, as generating them for each shape would slow the start.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    @property
    def args(self) -> tuple[str, ...]:
        return tuple([str(int(each) if type(each) is bool else each) for each in vars(self).values()])

    def data(self, place: Place) -> str:
        """The data of a chat button that asks for this."""
        return ":".join((self.ACT, place.address, *self.args))

    @classmethod
    def read(cls, args: Sequence[str]) -> Self:
        """Build the action from a button's arguments. Raises `ValueError`: a client may send anything."""
        readers: list[Any] = [_READERS.get(field.type, field.type) for field in fields(cls)]
        try:
            return cls(*(read(text) for read, text in zip(readers, args, strict=False)))
        except TypeError:
            raise ValueError("an argument is missing") from None


class Pressed(NamedTuple):
    action: Action
    group: int
    table: int


def read_action(act: str, args: Sequence[str]) -> Action:
    """Build the action that an act names. Raises `ValueError`."""
    action: Action = _SHAPES[Act(act)].read(args)
    return action


def unpack(data: str) -> Pressed | None:
    """Read a chat button's data. None if no button of ours carries it: a client may send anything."""
    try:
        act, address, *args = data.split(":")
        return Pressed(read_action(act, args), *read_address(address))
    except ValueError:
        return None


# The table


class Stamped(Action):
    stamp: int


class NewTable(Action, act=Act.NEW): ...


class AskForTable(Action):
    practice: bool


class SeekTable(Action): ...


class PickTable(Stamped, act=Act.PICK_TABLE):
    command: str  # That was typed, and may mean several tables.


class SetUp(Stamped, act=Act.SET_UP):
    menu: SetupMenu


class OpenLobby(Stamped, act=Act.OPEN_LOBBY): ...


class FinalHands(Stamped, act=Act.FINAL_HANDS):
    number: int  # In the league, by which it is found once its table has forgotten it. 0 for practice.


class SetTable(Stamped, act=Act.SET_TABLE):
    name: str
    value: str


class Unseat(Stamped, act=Act.UNSEAT):
    player: int


class Join(Stamped, act=Act.JOIN): ...


class Leave(Stamped, act=Act.LEAVE): ...


class DealNext(Stamped, act=Act.DEAL): ...


class SetPractice(Stamped, act=Act.PRACTICE):
    practice: bool


class AddComputer(Stamped, act=Act.ADD_COMPUTER):
    strong: bool


class DropComputer(Stamped, act=Act.DROP_COMPUTER):
    player: int


class Pause(Stamped, act=Act.PAUSE): ...


class AskToStop(Stamped, act=Act.ASK_STOP): ...


class Resume(Stamped, act=Act.RESUME): ...


class AboutASeat(Stamped):
    seat: int


class Agree(AboutASeat, act=Act.AGREE): ...


class Disagree(Stamped, act=Act.DISAGREE): ...


class Kick(AboutASeat, act=Act.KICK): ...


class StandIn(AboutASeat, act=Act.STAND_IN): ...


class Consent(Stamped, act=Act.CONSENT):
    to_stop: bool


class More(Stamped, act=Act.MORE): ...


class Nudge(Stamped, act=Act.NUDGE): ...


class Away(Stamped, act=Act.AWAY):
    days: int  # 0 on coming back.


class GiveInAtTable(Stamped, act=Act.GIVE_IN):
    turn: int
    way: str


class Solo(Action, act=Act.SOLO):
    opponents: int
    strong: bool


# The hand


class OpenPanel(Action, act=Act.PANEL): ...


class GoPrivate(Action, act=Act.PRIVATE): ...


class BringHand(Action, act=Act.BRING_HAND): ...


class OnHand(Stamped):
    revision: int


class Play(OnHand, act=Act.PLAY):
    move: str  # In record notation, or a way to give in.


class Choose(OnHand, act=Act.CHOOSE):
    card: str


class Back(OnHand, act=Act.BACK): ...


class AskHint(OnHand, act=Act.HINT): ...


class EnterApp(Action): ...


class TurnSeen(Stamped):
    revision: int


# Pages


class TurnPage(Action, act=Act.PAGE):
    page: Page
    first: int = 0
    second: int = 0
    apart: bool = False  # A message of its own, rather than turning this one.


class PickStats(Action, act=Act.STATS):
    player: int


class SetOption(Action, act=Act.SET):
    name: str
    value: str


class ChangeOption(Action):
    name: str
    value: str
    typed: bool  # Rather than chosen from a menu.
    pointing: bool  # At the table that it is brought to.


class SetMine(Action, act=Act.SET_MINE):
    name: str
    value: str


class AskToCloseSeason(Action, act=Act.ASK_CLOSE_SEASON): ...


class Void(Action, act=Act.VOID):
    round: int
    voided: bool
    page: int


class SetSize(Action, act=Act.SIZE):
    player: int
    size: int
    page: int


class AskToRestart(Action, act=Act.ASK_RESTART): ...


class RestartMatch(Action, act=Act.RESTART):
    """The first release's yes, which stood on a page."""

    rounds: int  # Finished when it was asked.


# Answers


class Yes(Action):
    subject: int  # A stamp, a season, or 0.
    asker: int


class Resign(Yes, act=Act.RESIGN): ...


class Stop(Yes, act=Act.STOP): ...


class ClearTable(Yes, act=Act.CLEAR):
    practice: bool


class AnotherTable(Yes, act=Act.ANOTHER_TABLE):
    """Its subject is the round that is left standing, if it answers the offer to clear that."""

    practice: bool


class PickPace(Yes, act=Act.PICK_PACE):
    """Its subject is the stamp of the table that is to have the pace, or 0 for the tables to come."""

    pace: int


class Remove(Yes, act=Act.REMOVE):
    player: int


class FreeSeat(Yes, act=Act.FREE_SEAT):
    player: int


class SoloAnew(Yes, act=Act.SOLO_ANEW):
    opponents: int
    strong: bool


class CloseSeason(Yes, act=Act.CLOSE_SEASON): ...


class RestartNow(Yes, act=Act.RESTART_NOW): ...


class Forget(Yes, act=Act.FORGET): ...


class No(Action, act=Act.CANCEL):
    question: Act
    asker: int


class ImportLeague(Yes, act=Act.IMPORT): ...


class StopCopies(Action, act=Act.STOP_COPIES):
    league: int  # The group's number, as the button is in a private chat.


class VoidAnyway(Yes, act=Act.VOID_ANYWAY):
    voided: bool
    page: int
    menu: int = 0  # The message that lists the rounds.

    @property
    def round(self) -> int:
        return self.subject


# Real cards and guests


class NewSheet(Action, act=Act.NEW_SHEET):
    after: int = 0  # The round whose players come first.


class WriteRounds(Action):
    text: str


class PutRight(Action, act=Act.PUT_RIGHT):
    round: int


class WriteCorrection(Action):
    text: str


class OnSheet(Action):
    sheet: int


class PlaceOnSheet(OnSheet, act=Act.PLACE):
    player: int


class AmendSheet(OnSheet, act=Act.AMEND_SHEET):
    how: Amendment


class ConfirmSheet(OnSheet, act=Act.CONFIRM_SHEET):
    revision: int


class ConfirmAnyway(Yes, act=Act.CONFIRM_ANYWAY):
    """Its subject is the sheet."""

    revision: int


class ForgetNicknames(Action, act=Act.FORGET_NICKNAMES):
    player: int


class AboutAGuest(Action):
    guest: int


class ClaimGuest(AboutAGuest, act=Act.CLAIM_GUEST): ...


class HandOver(AboutAGuest, act=Act.HAND_OVER):
    heir: int
    claimed: bool = False  # By the heir, rather than chosen from the menus.


class EraseGuest(AboutAGuest, act=Act.ERASE_GUEST): ...


# The cup


class AskForCup(Action): ...


class NameEntrants(Action):
    text: str


class OnCup(Action):
    cup: int  # Its stamp.


class EnterCup(OnCup, act=Act.ENTER_CUP): ...


class LeaveCup(OnCup, act=Act.LEAVE_CUP): ...


class Withdraw(Yes, act=Act.WITHDRAW): ...


class CupCards(OnCup, act=Act.CUP_CARDS): ...


class TurnCupMenu(OnCup, act=Act.CUP_MENU):
    menu: Menu
    page: int


class SetCup(OnCup, act=Act.SET_CUP):
    name: str
    value: str


class AddToCup(OnCup, act=Act.ADD_TO_CUP):
    player: int


class SayWhoEnters(OnCup, act=Act.WHO_ENTERS):
    left: int  # The questions that were open, which tells this one from the next.
    player: int


class DropFromCup(OnCup, act=Act.DROP_FROM_CUP):
    player: int


class DropAnyway(Yes, act=Act.DROP_ANYWAY):
    player: int


class StartCup(OnCup, act=Act.START_CUP): ...


class StartWithout(Yes, act=Act.START_WITHOUT): ...


class AskToEndCup(OnCup, act=Act.ASK_END_CUP): ...


class EndCup(Yes, act=Act.END_CUP): ...


class WatchTable(Action, act=Act.WATCH_TABLE):
    table: int
