"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, PlainValidator, TypeAdapter

from zkbot.miniapp.tables import ACTS, Tap
from zkbot.values.actions import Act
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, Page

Count = Annotated[int, Field(ge=0, lt=2**31)]


def _tap(text: object) -> Tap:
    if not isinstance(text, str) or len(text) > 64 or not text.isascii():
        raise ValueError("not a button's data")
    act, *args = text.split(":")
    if act not in ACTS:
        raise ValueError("not a button of the app")
    return Tap(Act(act), tuple(args))


class SignIn(BaseModel, strict=True):
    init_data: str = Field(repr=False)
    table: str | None = None


class Tapped(BaseModel, strict=True):
    type: Literal["tap"]
    tap: Annotated[Tap, PlainValidator(_tap)]


class Here(BaseModel, strict=True):
    type: Literal["here"]


class Seen(BaseModel, strict=True):
    type: Literal["seen"]
    stamp: Count
    revision: Count


class Asked(BaseModel, strict=True):
    type: Literal["rules", "standings", "replay"]
    scope: Annotated[int, Field(ge=THIS_EVENING, lt=2**31)] = ALL_TIME
    order: Literal[Page.LEADERBOARD, Page.BY_WIN_RATE, Page.BY_RATING] = Page.LEADERBOARD
    page: Count = 0


Message = Tapped | Here | Seen | Asked
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
