"""How a page is declared: beside the code that builds its view, with who may open it and where."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.chat.core.request import Where
from zkbot.store.groups import Group
from zkbot.values.buttons import Page
from zkbot.values.cup import AnyCupView
from zkbot.values.pages import PageView


class Who(Enum):
    ANY_MEMBER = auto()  # By its button.
    THE_BOT = auto()  # Only as its answer to something else: anyone can make a button up.


class Form(Enum):
    TEXT = auto()
    PICTURE = auto()  # Always a message of its own, as text cannot be edited into one.
    HEAVY = auto()  # A chart or a file: also on its own, and drawn outside the sender's transaction.


class Lookup(NamedTuple):
    conn: Connection
    group: Group
    page: Page
    first: int  # `Page` says what the two numbers mean.
    second: int
    table: int


Build = Callable[[Lookup], PageView | AnyCupView]


@dataclass(frozen=True, slots=True)
class Declared:
    build: Build
    who: Who
    where: Where
    form: Form
    at_table: bool
    names_something: Callable[[Lookup], bool] | None  # For a page whose first number says what it is about.


class Pages(dict[Page, Declared]):
    """A module's pages."""

    def declare(
        self,
        *pages: Page,
        who: Who,
        where: Where,
        form: Form = Form.TEXT,
        at_table: bool = False,
        names_something: Callable[[Lookup], bool] | None = None,
    ) -> Callable[[Build], Build]:
        """Declare the decorated function as what builds the view of these pages."""

        def declare(build: Build) -> Build:
            self.update(dict.fromkeys(pages, Declared(build, who, where, form, at_table, names_something)))
            return build

        return declare
