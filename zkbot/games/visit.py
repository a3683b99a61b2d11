"""A command or a tap, and the room as its sender finds it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from zkbot.games.room import Refused, Room, has_lapsed, question_key
from zkbot.rules.events import Events
from zkbot.rules.views import SeatView
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload, Whisper
from zkbot.store.players import Player
from zkbot.store.snapshot import Game
from zkbot.values.buttons import Act, Page, number, pack
from zkbot.values.notes import ANONYMOUS_ADMIN, Note, Word


class Person(NamedTuple):
    user_id: int
    first_name: str
    last_name: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    update_id: int
    chat_id: int
    title: str
    thread: int | None
    person: Person | None  # None for an anonymous sender.
    args: tuple[str, ...] = ()
    admin: bool = False
    incognito: bool = False  # An admin who hides their name.
    group: int | None = None  # The one that a button or a link names.
    query_id: str | None = None  # Only for a tap.
    message_id: int | None = None  # The tapped message.
    ephemeral_id: int | None = None  # The tapped panel, or the ephemeral command.
    about: Person | None = None  # Whom the command replies to.
    prepared: object = None  # What the route's `prepare` found.
    text: str = ""  # All that follows a command, as typed but for `typed.mention`.
    sent_at: float | None = None  # Only for a command.

    @property
    def private(self) -> bool:
        return self.chat_id > 0


class Link(NamedTuple):
    """Answers a tap by opening the private chat with this group's hand."""

    group: int


class Hint(NamedTuple):
    """Answers a tap with the computer's advice, worked out after the transaction."""

    view: SeatView
    history: Events


class Later(Enum):
    BY_SENDER = auto()  # It answers the tap, once it knows whether the hand could be opened.
    NEVER = auto()  # A repeated update, which has had its answer.


Reply = Note | Link | Hint | Later | None


@dataclass
class Visit(Room):
    request: Request
    known: Player | None  # Nobody is stored for merely looking.

    @property
    def thread(self) -> int | None:
        return self.request.thread

    @property
    def me(self) -> Player:
        if self.known is None:
            person = self.request.person
            if person is None:
                raise Refused(Word.ANONYMOUS)
            self.known = players.create(self.conn, person.user_id, person.first_name, person.last_name)
        return self.known

    @property
    def my_id(self) -> int | None:
        return self.known.id if self.known else None

    @property
    def signature(self) -> int:
        """Whom an announcement names as its author."""
        return ANONYMOUS_ADMIN if self.request.incognito else self.me.id

    @property
    def is_admin(self) -> bool:
        return self.request.admin or self.group.solo

    @property
    def is_opener(self) -> bool:
        return self.group.game is not None and self.group.game.opener == self.my_id

    @property
    def whisper(self) -> Whisper | None:
        request = self.request
        command_id = None if request.query_id else request.ephemeral_id
        return request.person and Whisper(
            request.person.user_id, self.now, request.query_id, command_id, request.message_id
        )

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Refused(Word.ADMINS_ONLY)

    def require_opener(self) -> None:
        if not (self.is_admin or self.is_opener):
            raise Refused(Word.OPENER_OR_ADMIN)

    def require_seat(self) -> None:
        if self.my_id not in self.game.queue:
            raise Refused(Word.NOT_SEATED if self.request.person else Word.ANONYMOUS)

    def text(self, index: int) -> str:
        if index >= len(self.request.args):
            raise Refused(Word.STALE)
        return self.request.args[index]

    def number(self, index: int) -> int:
        try:
            return number(self.text(index))
        except ValueError:
            raise Refused(Word.STALE) from None

    def require_this_table(self) -> None:
        """A button's first argument is its stamp. A command has none, and always means the present."""
        if self.request.query_id and not self.game.opened <= self.number(0) <= self.group.stamp:
            raise Refused(Word.STALE)

    def require_this_round(self) -> None:
        if self.request.query_id and self.number(0) != self.group.stamp:
            raise Refused(Word.STALE)

    def require_between_rounds(self) -> Game:
        self.require_this_round()
        if self.game.running:
            raise Refused(Word.ROUND_RUNNING)
        return self.game

    def show(self, page: Page, first: int = 0, second: int = 0, *, in_place: bool = False) -> None:
        payload = Payload(page=page, numbers=(first, second))
        if in_place and self.request.message_id:
            shown = outbox.showing_in(self.conn, self.request.chat_id, self.request.message_id)
            if any(screen.kind != Kind.PAGE for screen in shown):
                raise Refused(Word.STALE)  # That menu has become a game.
            key = f"turn:{page}:{self.my_id}"  # One member's taps merge, but never swallow another's.
            self.post(Kind.PAGE, key, Priority.HAND, payload, into=self.request.message_id)
        else:
            self.post(Kind.PAGE, f"page:{page}:{first}", Priority.REPLY, payload)

    def ask(self, word: Word, act: Act, subject: int = 0, *more: int) -> None:
        """Post a question whose yes is `act`. Its buttons carry the subject and who asked."""
        asker, group = self.signature, self.group.id
        buttons = (pack(act, group, subject, asker, *more), pack(Act.CANCEL, group, act, asker))
        note = Note(word, people={"name": asker}, buttons=buttons)
        self.post(Kind.QUESTION, question_key(act, asker), Priority.HAND, Payload(note=note), player=asker)

    def take_answer(self, act: Act, *, anyone: bool = False) -> None:
        """A question can be answered once."""
        asker = self.number(1)
        if not anyone and asker != self.my_id:
            raise Refused(Word.NOT_YOURS)

        question = outbox.find(self.conn, self.group.id, question_key(act, asker))
        if question:
            outbox.withdraw(self.conn, question, self.now)
        if question is None or has_lapsed(question, self.now):
            raise Refused(Word.STALE)


def answer_no(visit: Visit) -> None:
    """To any question. Whoever plays at a table may refuse to have it cleared."""
    act, game = visit.text(0), visit.group.game
    if act not in set(Act):
        raise Refused(Word.STALE)
    at_stake = act == Act.CLEAR and game is not None and visit.my_id in game.queue
    visit.take_answer(Act(act), anyone=visit.is_admin or at_stake)


UseCase = Callable[[Visit], Reply]
