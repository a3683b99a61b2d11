"""Who asks for something."""

from typing import NamedTuple


class Person(NamedTuple):
    user_id: int
    first_name: str
    last_name: str
    language: str | None


class Actor(NamedTuple):
    person: Person | None  # None for an anonymous sender.
    admin: bool = False  # Looked up only for actions that `gate.concerns_admins`.
    incognito: bool = False  # An admin who hides their name.
    member: bool | None = None  # Whether they are in the group. None unless Telegram was asked, and said.
