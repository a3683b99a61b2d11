"""Whether the bot hears its players. While it does not, their clocks must not run."""

import logging
from enum import Enum
from urllib.parse import urlsplit

from zkbot.bot import metrics

log = logging.getLogger(__name__)


class Cause(Enum):
    UNREACHABLE = "The Bot API server does not answer"
    RIVAL = "Another process is polling with this token, or has set a webhook: stop one of them"
    DATABASE = "The database does not keep up with the updates"
    WEBHOOK_FAILING = "Updates do not get through: check that ZKBOT_WEBHOOK_URL leads to the bot's PORT"
    WEBHOOK_TAKEN = (
        "Another process with this token has removed or moved the webhook: stop it, and restart the bot"
    )

    @property
    def label(self) -> str:
        return self.name.lower()


_PASSING = {Cause.UNREACHABLE, Cause.DATABASE}


class Hearing:
    def __init__(self) -> None:
        self.sound = False
        self.cause: Cause | None = None  # None also until the backlog has been read after a start.
        self._show()

    def lose(self, cause: Cause, detail: object) -> None:
        if cause is not self.cause:
            level = logging.WARNING if cause in _PASSING else logging.ERROR
            words = f"{cause.value} ({detail})" if detail else cause.value
            log.log(level, "The bot is deaf, so the clocks stand. %s.", words)
            self.sound, self.cause = False, cause
            self._show()

    def regain(self) -> None:
        self.sound = True
        if self.cause:
            log.info("The bot hears again, and the clocks run.")
            self.cause = None
            self._show()

    def _show(self) -> None:
        for cause in Cause:
            metrics.DEAF.labels(cause.label).set(cause is self.cause)


def host_of(url: str | None) -> str | None:
    """The host of a webhook's address. No more is ever shown, since people put secrets in the path."""
    return urlsplit(url or "").hostname
