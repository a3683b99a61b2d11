"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, PlainValidator, TypeAdapter

from zkbot.games.gate import TABLE_ACTIONS
from zkbot.values.actions import Action, read_action
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, Page

Count = Annotated[int, Field(ge=0, lt=2**31)]


def _tap(text: object) -> Action:
    """Read `act:argument…`. It names no group or table: those come from the viewer's link."""
    if not isinstance(text, str) or len(text) > 64 or not text.isascii():
        raise ValueError("not a button's data")
    act, *args = text.split(":")
    action = read_action(act, args)
    if type(action) not in TABLE_ACTIONS:
        raise ValueError("not an action at a table")
    return action


class SignIn(BaseModel, strict=True):
    init_data: str = Field(repr=False)
    table: str | None = None


class Tapped(BaseModel, strict=True):
    type: Literal["tap"]
    tap: Annotated[Action, PlainValidator(_tap)]


class Here(BaseModel, strict=True):
    type: Literal["here"]


class Seen(BaseModel, strict=True):
    type: Literal["seen"]
    stamp: Count
    revision: Count


class Reacted(BaseModel, strict=True):
    type: Literal["react"]
    sign: str


class Asked(BaseModel, strict=True):
    type: Literal["rules", "setup", "standings", "result", "replay"]
    scope: Annotated[int, Field(ge=THIS_EVENING, lt=2**31)] = ALL_TIME
    order: Literal[Page.LEADERBOARD, Page.BY_WIN_RATE, Page.BY_RATING] = Page.LEADERBOARD
    page: Count = 0


Message = Tapped | Here | Seen | Reacted | Asked
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
