"""Choosing the next calls for each chat, and claiming them in the database."""

import hashlib
from collections import defaultdict
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection

from zkbot.bot.api import TAP_TIMEOUT
from zkbot.bot.backend import CALL_TIMEOUT, UPLOAD_TIMEOUT
from zkbot.bot.sender import pacing
from zkbot.bot.sender.delivery import Delivery, Step
from zkbot.bot.sender.refusals import Refusals
from zkbot.chat.core.questions import has_lapsed
from zkbot.chat.pages.declaring import Form
from zkbot.chat.pages.index import PAGES
from zkbot.chat.screen_views import view_of
from zkbot.chat.table.private_covering import held_until
from zkbot.games.core.quiet import is_quiet
from zkbot.games.core.world import World
from zkbot.games.views.game_views import drawing
from zkbot.screens.content import Content, outdated
from zkbot.screens.hand import placeholder
from zkbot.screens.render import render
from zkbot.store import budgets, groups, outbox, pictures, players
from zkbot.store.budgets import Budget
from zkbot.store.database import is_fault
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.notes import Phrase
from zkbot.values.views import HandView

BATCH = 16  # Screens a transaction; more would keep taps waiting.
RUN = 3  # Edits under one claim: as many as a move needs.
_HEAVY_TIMEOUT = UPLOAD_TIMEOUT + 30  # It must be drawn first.
_LEASE_MARGIN = 5
_OPEN_WITHIN = 12  # Of the 15 s that a tap allows.
_ALL_CHATS = 0  # The budget that reminders share.
_UNSERVED_WAIT = 600
_STUCK_WAIT = 1


class Undrawable(Exception):
    """Drawing a screen failed. It ends the transaction, which PostgreSQL cannot go on with."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.kind)
        self.screen = screen


@dataclass
class Claims:
    """One transaction's choice of calls to make."""

    conn: Connection
    world: World
    limits: pacing.Limits
    now: float
    held: dict[int, Budget]  # Budgets that this transaction has locked, and will save.
    busy: frozenset[int]  # Chats whose last call this worker has yet to record.
    refusals: Refusals
    file_ids: dict[str, str]  # Of the pictures that this worker has looked up, which rarely change.
    more: bool = False  # Whether screens were left for another transaction.
    _groups: dict[int, Group] = field(default_factory=dict)

    def take(self) -> list[Delivery]:
        """Claim the calls that are due. Those of one chat stand together, in the order of making them."""
        due = outbox.due(self.conn, self.now, BATCH, released=list(self.held))
        cut_short = len(due) == BATCH
        if cut_short:
            # The cut may have left out a chat's most urgent screen.
            due = outbox.due_in(self.conn, self.now, list({screen.chat_id for screen in due}))
        chats: dict[int, list[Screen]] = defaultdict(list)
        for screen in due:
            if screen.chat_id not in self.busy:
                chats[screen.chat_id].append(screen)
            elif cut_short:
                # A chat whose call cannot be recorded must not fill every batch.
                outbox.look_again(self.conn, screen, self.now + _STUCK_WAIT)
        self._hold(*chats)
        self.more = cut_short and (not chats or not self.held.keys().isdisjoint(chats))
        free = {chat: self._unclaimed(chat, screens) for chat, screens in chats.items() if chat in self.held}
        # A screen's group must be read after the screen.
        wanted = {each.group_id for run in free.values() for each in run}
        with suppress(ValueError):  # Then each is read by itself, so that a damaged one stops no other.
            self._groups = groups.get_all(self.conn, wanted)
        # Not if each group is read by itself: it could move on between two of its screens.
        with drawing(self.conn, self._groups.values()) if self._groups else nullcontext():
            return [each for chat, screens in free.items() for each in self._run(self.held[chat], screens)]

    def _hold(self, *chats: int) -> None:
        if missing := [chat for chat in chats if chat not in self.held]:
            self.held |= budgets.lock(self.conn, missing, self.now)

    def _unclaimed(self, chat: int, screens: list[Screen]) -> list[Screen]:
        budget = self.held[chat]
        if budget.claimed_until > self.now:
            return []
        return self._after_a_crash(budget) if budget.claimed_until else screens

    def _run(self, budget: Budget, screens: list[Screen]) -> list[Delivery]:
        """Claim the chat's next call, or several plain edits, as none depends on how another ends."""
        run: list[Delivery] = []
        for screen in sorted(screens, key=lambda screen: pacing.order(screen, budget, self.now)):
            if run and not (len(run) < RUN and _is_plain_edit(run[-1].screen) and _is_plain_edit(screen)):
                break
            try:
                delivery = self._consider(screen, budget)
            except Exception as error:
                if is_fault(error):
                    raise
                raise Undrawable(screen) from error
            if delivery:
                delivery.counted = delivery.step is not Step.GIVE_UP and self.limits.counts(screen)
                if delivery.counted:
                    pacing.spend(delivery.screen, budget, self.limits, self.now)
                run.append(delivery)
        if run:
            heavy = run[0].step is Step.SEND and not run[0].content
            lease = (_HEAVY_TIMEOUT if heavy else CALL_TIMEOUT) + (TAP_TIMEOUT if run[0].members_of else 0)
            budget.claimed_until = self.now + lease + _LEASE_MARGIN
        for delivery in run:
            delivery.claimed_until = budget.claimed_until
        return run

    def _after_a_crash(self, budget: Budget) -> list[Screen]:
        """Free a claim whose call was never recorded, and doubt each screen that it may have been for."""
        budget.claimed_until = 0
        for screen in outbox.in_chat(self.conn, budget.chat_id):
            if screen.behind:
                outbox.mark_uncertain(self.conn, screen)
        return outbox.due_in(self.conn, self.now, [budget.chat_id])

    def _consider(self, screen: Screen, budget: Budget) -> Delivery | None:
        if has_lapsed(screen, self.now):
            outbox.withdraw(self.conn, screen, self.now)
            self.more = True  # Its message is due for deletion now.
            return None
        payload = read_payload(screen.payload)
        at = pacing.earliest(screen, budget, self.limits)
        if screen.fresh and (whisper := payload.whisper):
            futile = self.limits.rate and self.refusals.would_repeat(screen.chat_id, whisper, self.now)
            if futile or max(at, self.now) > whisper.at + _OPEN_WITHIN:
                return Delivery(screen, Step.GIVE_UP, whisper=whisper)
        if at <= self.now and self.limits.rate and screen.loud and screen.kind in (Kind.REMINDER, Kind.HAND):
            at = self._bulk_slot()
        if at > self.now:
            outbox.look_again(self.conn, screen, at)
            return None
        group = self._groups.get(screen.group_id) or groups.get(self.conn, screen.group_id)
        if group is None or not self.world.serves(*group.chat_ids):
            outbox.look_again(self.conn, screen, self.now + _UNSERVED_WAIT)
            return None
        if screen.kind == Kind.TRASH:
            return self._disposal(screen, group, payload)
        if screen.fresh and (at := held_until(self.conn, group, screen, self.now)) > self.now:
            outbox.look_again(self.conn, screen, at)
            return None
        delivery = self._showing(screen, group, payload)
        if delivery and screen.kind == Kind.TABLE and screen.message_id and delivery.digest == screen.digest:
            # The same table once more is only a reply to /table, and must not spend the share of play.
            delivery.screen = screen._replace(priority=Priority.REPLY)
            at = pacing.earliest(delivery.screen, budget, self.limits)
            if at > self.now:
                outbox.look_again(self.conn, screen, at)
                return None
        return delivery

    def _bulk_slot(self) -> float:
        self._hold(_ALL_CHATS)
        bulk = self.held.get(_ALL_CHATS)
        if bulk is None:
            return self.now + 0.1  # Another worker has it.
        at = pacing.free_slot(bulk.calls, pacing.BULK, pacing.BULK_WINDOW)
        if at <= self.now:
            bulk.calls = [*bulk.calls, self.now][-pacing.BULK :]
            return at
        # Each gets its own place in the queue, or all would ask again every second.
        bulk.blocked_until = max(at, bulk.blocked_until + pacing.BULK_SPACING)
        return bulk.blocked_until

    def _disposal(self, screen: Screen, group: Group, payload: Payload) -> Delivery | None:
        receiver = players.get(self.conn, screen.player_id).user_id if screen.player_id else None
        if (screen.player_id and not receiver) or outbox.back_in_use(self.conn, screen):
            outbox.drop(self.conn, screen.id)
            return None
        if payload.too_old:
            return Delivery(screen, Step.STRIP, outdated(group.options.language))
        return Delivery(screen, Step.DELETE, receiver=receiver)

    def _showing(self, screen: Screen, group: Group, payload: Payload) -> Delivery | None:
        if screen.kind == Kind.PANEL and screen.fresh:
            return Delivery(screen, Step.OPEN, placeholder(group.options.language), whisper=payload.whisper)
        if payload.page and PAGES[payload.page].form is Form.HEAVY:
            return Delivery(screen, Step.SEND)
        wanted = screen.fresh or screen.message_id
        view = view_of(self.conn, self.world, group, screen, payload) if wanted else None
        if view is None:
            outbox.withdraw(self.conn, screen, self.now)
            return None

        content = render(view)
        delivery = Delivery(screen, Step.EDIT, content, _digest(content), whisper=payload.whisper)
        if screen.kind == Kind.PANEL:
            assert screen.player_id is not None
            names = (
                view.table.venue.names
                if isinstance(view, HandView)
                else players.names(self.conn, [screen.player_id])
            )
            delivery.receiver = names[screen.player_id].user_id
        elif screen.fresh or (screen.picture and not content.picture):  # A photo cannot become text.
            delivery.step = Step.SEND
            delivery.silent = not screen.loud or is_quiet(self.now, group.options_at(screen.table))
        if delivery.step is Step.EDIT and delivery.digest == screen.digest:
            outbox.edited(self.conn, screen, self.now, screen.digest, screen.picture)
            return None
        if payload.note and payload.note.word == Phrase.TABLE_OPENED:
            delivery.members_of = group.chat_id
        if delivery.picture_key and delivery.brings_picture:
            delivery.file_id = self._file_id(delivery.picture_key)
        return delivery

    def _file_id(self, key: str) -> str | None:
        if key not in self.file_ids and (stored := pictures.find(self.conn, key)):
            self.file_ids[key] = stored
        return self.file_ids.get(key)


def _is_plain_edit(screen: Screen) -> bool:
    # A dealt hand may start its owner's clock, which the table must then show.
    return screen.kind in (Kind.TABLE, Kind.HAND, Kind.PANEL) and not screen.fresh and not screen.dealt_hand


def _digest(content: Content) -> str:
    rows = ["\1".join([part or "" for button in row for part in button]) for row in content.keyboard]
    shown = "\0".join([content.text, *rows, (content.picture and content.picture.key) or ""])
    return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()
