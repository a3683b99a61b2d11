"""Logging that never holds the token or a hand."""

import logging
import re

_TOKEN = re.compile(r"(?<=/bot)\d+:[\w-]+|\b\d{6,}:[\w-]{20,}")
_CREDENTIALS = re.compile(r"(?<=://)[^/\s]+@")


def redact(text: str) -> str:
    """The text without any token, or password in an address."""
    return _TOKEN.sub("<token>", _CREDENTIALS.sub("", text))


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting("%(asctime)s %(levelname)s %(message)s"))
    # Only our own loggers go below WARNING: at DEBUG, PTB logs the text of every message.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("zkbot").setLevel(level.upper())
    # It warns while cleaning up after an error that it then raises.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    # It logs a whole answer that it cannot parse, and we report the failure ourselves.
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
