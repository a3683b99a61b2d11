"""One line of the report."""

from typing import NamedTuple


class Finding(NamedTuple):
    healthy: bool
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{'ok' if self.healthy else 'FIX':<4}{self.subject:<10}{self.text}"


def ok(subject: str, text: str) -> Finding:
    return Finding(True, subject, text)


def fix(subject: str, text: str) -> Finding:
    return Finding(False, subject, text)
