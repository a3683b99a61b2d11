"""What every part of the bot does about a database that refuses it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from zkbot.bot import metrics
from zkbot.store.database import explain, is_fault

log = logging.getLogger(__name__)


def database_refused(error: BaseException, what: str) -> bool:
    """Whether the error is the database's fault. If so, it is logged and counted."""
    if not is_fault(error):
        return False
    metrics.DATABASE_ERRORS.inc()
    log.error("The database refused %s: %s", what, explain(error))
    return True


@contextmanager
def despite_refusal(what: str) -> Iterator[None]:
    """Go on after a block that the database refuses, for work that is tried again anyway."""
    try:
        yield
    except Exception as error:
        if not database_refused(error, what):
            raise
