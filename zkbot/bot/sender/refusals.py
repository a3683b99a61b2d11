"""Ephemeral messages that were just refused. Opening a hand outranks play, so futile tries must stay rare."""

import logging
from dataclasses import dataclass, field

from zkbot.bot.sender.delivery import Report, Step, Trouble
from zkbot.chat.table.picking_up import REOPEN_AFTER
from zkbot.store.payloads import EphemeralRight

log = logging.getLogger(__name__)

_OLD_SERVER_FOR = 600
_LASTING = {Trouble.REFUSED, Trouble.MUTED}


@dataclass
class Refusals:
    """The recent refusals. They are only in memory, as forgetting one costs a single call."""

    _everywhere_until: float = 0
    _until: dict[tuple[int, int, bool], float] = field(default_factory=dict)

    def note(self, report: Report) -> None:
        delivery = report.delivery
        if report.trouble is Trouble.WENT_PUBLIC:
            log.warning("The Bot API server ignores ephemeral messages: set ZKBOT_HANDS=private.")
            self._everywhere_until = report.at + _OLD_SERVER_FOR
        elif delivery.step is Step.OPEN and delivery.whisper and report.trouble in _LASTING:
            recent = {key: until for key, until in self._until.items() if until > report.at}
            self._until = recent | {_key(delivery.screen.chat_id, delivery.whisper): report.at + REOPEN_AFTER}

    def would_repeat(self, chat_id: int, whisper: EphemeralRight, now: float) -> bool:
        """Whether opening this hand would only be refused again."""
        return now < max(self._everywhere_until, self._until.get(_key(chat_id, whisper), 0))


def _key(chat_id: int, whisper: EphemeralRight) -> tuple[int, int, bool]:
    # A tap may well succeed where an ordinary command was refused.
    return chat_id, whisper.user_id, bool(whisper.query_id or whisper.command_id)
