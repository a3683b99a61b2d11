"""Plain values, which know no chat and no person."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]


class Upload(NamedTuple):
    name: str
    content: bytes

    def __repr__(self) -> str:
        return f"Upload({self.name!r}, {len(self.content)} bytes)"


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: str  # "photo" or "document"
    upload: Upload
    size: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False
    web_app: str | None = None  # the address of a Mini App


Keyboard = list[list[Button]]


@dataclass(frozen=True, slots=True)
class Toast:
    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(slots=True)
class Call:
    """One request. `status` is 0 if it was dropped before anything was done."""

    method: str
    params: Json
    at: float
    chat_id: int | None = None
    status: int = 0
    description: str = ""
    fault: str | None = None
